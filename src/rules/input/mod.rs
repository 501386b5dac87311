mod debris;
mod indentation;

family! {
    limit_exceeded,
    syntax_error,
}
