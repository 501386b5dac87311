pub mod renames;
pub mod stand_in_words;
pub mod wording;

family! {
    input_key_dropped,
    input_missing,
    input_other_version,
    input_type,
    input_unknown,
    provider_conflict,
    submodule_missing,
}
