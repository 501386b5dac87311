family! {
    file_not_found,
    source_not_found,
    template_syntax,
    template_value_not_string,
    template_variable_missing,
    template_variable_name_invalid,
}
