//! The built-in functions of Terraform and OpenTofu, a file for each group.
//!
//! The evaluator itself does those that need expressions: `try`, `can`, `convert` and the templates.

mod assumptions;
mod call;
mod dates;
mod encoding;
mod files;
mod format;
mod function;
mod hashes;
mod json;
mod lists;
mod maps;
mod network;
mod numbers;
mod regex;
mod search;
mod sets;
mod strings;
mod types;
mod unknown_text;
mod yaml;
mod yaml_writer;

use std::sync::LazyLock;

pub use dates::seconds_since_epoch;
pub use files::Files;
use function::Function;
pub use json::encode as json_text;
use rustc_hash::FxHashMap;
use syntax::Span;
use value::Value;

use super::{Fault, Problem};

const GROUPS: &[&[Function]] = &[
    search::FUNCTIONS,
    maps::FUNCTIONS,
    lists::FUNCTIONS,
    types::FUNCTIONS,
    strings::FUNCTIONS,
    format::FUNCTIONS,
    regex::FUNCTIONS,
    files::FUNCTIONS,
    sets::FUNCTIONS,
    numbers::FUNCTIONS,
    network::FUNCTIONS,
    json::FUNCTIONS,
    yaml::FUNCTIONS,
    encoding::FUNCTIONS,
    hashes::FUNCTIONS,
    dates::FUNCTIONS,
    assumptions::FUNCTIONS,
];
pub const DONE_BY_EVALUATOR: [&str; 5] = ["can", "convert", "templatefile", "templatestring", "try"];

fn all() -> impl Iterator<Item = &'static Function> {
    GROUPS.iter().copied().flatten()
}

/// The name of every function that a configuration may call without a provider.
pub fn names() -> impl Iterator<Item = &'static str> {
    all().map(|function| function.name).filter(|name| !name.contains("::")).chain(DONE_BY_EVALUATOR)
}

pub fn call(name: &str, arguments: Vec<Value>, span: Span, files: &Files) -> Result<Value, Box<Problem>> {
    static BY_NAME: LazyLock<FxHashMap<&str, &Function>> =
        LazyLock::new(|| all().map(|function| (function.name, function)).collect());
    match BY_NAME.get(name) {
        Some(function) => function.call(arguments, span, files),
        None if name.starts_with("provider::") || name.starts_with("symbols::") => {
            let is_sensitive = arguments.iter().any(Value::has_sensitive);
            let result = Value::unseen("only the provider can compute its function").sensitive_if(is_sensitive);
            Ok(result.computed("provider function", arguments, span))
        }
        None => Err(Fault::FunctionUnknown { name: name.into() }.at(span)),
    }
}
