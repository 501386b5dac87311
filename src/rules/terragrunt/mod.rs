family! {
    backend_missing,
    config_invalid,
    dependency_cycle,
    generate_conflict,
    input_missing,
    input_misspelt,
    input_not_parsed,
    module_not_copied,
    name_undeclared,
    output_unknown,
    path_not_found,
}
