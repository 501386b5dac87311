mod debris;

family! {
    limit_exceeded,
    syntax_error,
}
