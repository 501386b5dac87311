//! The filters that playbooks use to shape options. Any other gives an unknown.

mod collections;
mod scalars;
mod text;

pub use collections::{comparable, flattened};
pub use text::{fits, join, percent_format, regex, replace, split, stripped};
use value::{Cause, Type, Unknown, Value};

use super::arguments::Arguments;
use super::python;
use super::special::is_defined;

pub fn apply(name: &str, given: &Arguments) -> Option<Value> {
    let input = given.input()?;
    match (name, input.as_unknown()) {
        ("default" | "d", _) => default(given),
        ("mandatory", _) => Some(input.clone()),
        ("string" | "trim" | "lower" | "upper" | "int", Some(unknown)) if unknown.is_never_null => {
            let result = Value::from(Unknown::new(Type::Any, Cause::Unseen("its input is unknown")).never_null());
            Some(given.marking(result.computed("a filter", vec![input.clone()], given.span)))
        }
        _ => given.call([scalars::FILTERS, text::FILTERS, collections::FILTERS].into_iter().flatten(), name),
    }
}

fn default(given: &Arguments) -> Option<Value> {
    let input = given.input()?;
    let replaces_empty = given.flag(2, "boolean", false)?;
    let is_kept = is_defined(input)? && (!replaces_empty || python::truth(input)?);
    Some(if is_kept { input.clone() } else { given.get(1, "default_value").cloned().unwrap_or_else(|| "".into()) })
}
