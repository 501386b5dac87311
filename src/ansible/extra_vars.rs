use options::{Options, UsageError};
use syntax::path;
use value::Value;

use super::files::{Files, Unloaded};
use super::{data, words};

/// What one `--extra-vars` gives: `key=value` words, JSON or YAML, or `@file`.
pub fn read(files: &Files, argument: &str, options: &Options) -> Result<Value, UsageError> {
    let wrong = |what: String| UsageError(format!("--extra-vars: {what}"));
    if let Some(name) = argument.strip_prefix('@') {
        let path = path::normalize(name);
        let name = options.shown_path(&path);
        return match files.peek(&path) {
            Err(Unloaded::Missing) => Err(wrong(format!("{name} does not exist"))),
            Ok(data) if data.known_entries().is_none() => Err(wrong(format!("{name} does not hold a dict"))),
            _ => Ok(files.variables(&path, true)),
        };
    }
    let file = files.sources.add("--extra-vars", argument);
    if argument.trim_start().starts_with(['{', '[']) {
        let data = data::of_file(files.sources, &file).map_err(|error| wrong(error.message))?;
        return data.as_entries().is_some().then_some(data).ok_or_else(|| wrong("the data is not a dict".into()));
    }
    match words::assignments(argument, file.span(), words::is_space) {
        (entries, others) if others.is_empty() => Ok(Value::object(entries)),
        _ => Err(wrong("expected key=value, a JSON or YAML dict, or @file".into())),
    }
}
