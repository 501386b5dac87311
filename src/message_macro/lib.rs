//! The half of `diagnostic::message!` that `macro_rules!` cannot do: finding the names in a string.

use proc_macro::{Delimiter, Group, Ident, TokenStream, TokenTree};

/// Turns `(sink) "a {b} {}" (c)` into `sink!("a ", b, " ", c, "")`.
#[proc_macro]
pub fn split_template(input: TokenStream) -> TokenStream {
    let mut input = input.into_iter();
    let (mut call, template) = (inner(input.next()), inner(input.next()));
    let span = template.clone().into_iter().next().expect("a template").span();
    let source = template.to_string();
    let mut rest = source.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).expect("a plain string");
    let (mut parts, mut words) = (TokenStream::new(), String::new());
    while let Some(at) = rest.find(['{', '}']) {
        words += &rest[..at];
        rest = &rest[at..];
        if rest.starts_with("{{") || rest.starts_with("}}") {
            words += &rest[..1];
            rest = &rest[2..];
            continue;
        }
        let (name, after) = rest[1..].split_once('}').expect("a `}` for each `{`");
        let argument = match name {
            "" => input.next().expect("an argument for each `{}`"),
            // With the string's span, the name is looked up where the string stands.
            _ => Ident::new(name, span).into(),
        };
        parts.extend([code(&format!("\"{}\",", std::mem::take(&mut words))), argument.into(), code(",")]);
        rest = after;
    }
    assert!(input.next().is_none(), "more arguments than `{{}}`");
    parts.extend(code(&format!("\"{words}{rest}\"")));
    call.extend([code("!"), TokenTree::from(Group::new(Delimiter::Parenthesis, parts)).into()]);
    call
}

fn inner(tree: Option<TokenTree>) -> TokenStream {
    match tree {
        Some(TokenTree::Group(group)) => group.stream(),
        other => other.into_iter().collect(),
    }
}

fn code(text: &str) -> TokenStream {
    text.parse().expect("valid tokens")
}
