//! How the rules of this family write a path, and where they may edit.

use model::helm_values::Set;
use syntax::{Span, hcl};
use value::Key;

use crate::prelude::*;

/// A path as the name of a `set` gives it.
pub fn set_name(path: &[Key]) -> String {
    let keys = path.iter().enumerate().map(|(position, key)| match key {
        Key::Name(name) => format!("{}{}", if position == 0 { "" } else { "." }, name.replace('.', "\\.")),
        Key::Index(index) => format!("[{index}]"),
    });
    keys.collect()
}

/// The string literal in a Terraform file that is this very value.
pub fn literal(value: &Value, cx: &Context) -> Option<Span> {
    let text = hcl::quote(value.as_str()?);
    value.made_at().filter(|span| is_in_terraform(*span, cx) && cx.text(*span) == text)
}

pub fn is_in_terraform(span: Span, cx: &Context) -> bool {
    cx.project.sources.file(span.file).is_hcl()
}

/// The edit that makes Helm take the commas in the value of a `set` as text.
pub fn escaping_commas(set: &Set, cx: &Context) -> Option<Edit> {
    let commas = match set.value.value.call() {
        Some(("join", [separator, ..])) => separator,
        _ => &set.value.value,
    };
    let text =
        commas.as_str().filter(|text| text.contains(',') && !text.contains(['\\', '{']) && !commas.is_sensitive)?;
    // What is written elsewhere may have other uses.
    let span = literal(commas, cx).filter(|span| set.value.span.contains(*span))?;
    Some(Edit::replace(span, hcl::quote(&text.replace(',', "\\,"))))
}
