use value::{self, Data, Unknown, Value};

use super::call::{Call, Failure, Outcome, fail, unseen};
use super::files::decoded_once;
use super::function::Shape::{Any, Nullable, Str};
use super::function::{Function, Unknowns, function};

pub const FUNCTIONS: &[Function] = &[
    function("jsondecode", &[Str], Nullable(&Any), json_decode),
    function("jsonencode", &[Nullable(&Any)], Str, json_encode).unknowns(Unknowns::All),
];

fn json_decode(call: &Call) -> Outcome {
    let file = call.files.holding(&call.arguments[0]);
    let value = decoded_once(call, &file, &|| match value::json::to_value(&file) {
        Ok(value) => Ok(value),
        Err(error) if error.is_limit => Err(Failure::TooLarge),
        Err(_) if file.text.to_ascii_lowercase().contains("\\ud") => unseen("Terraform takes half a surrogate pair"),
        Err(error) => fail(error.message),
    })?;
    Ok(match file.span().is_builtin() {
        true => value.computed("jsondecode", call.arguments.into(), call.span),
        false => value.passed_at(call.span),
    })
}

fn json_encode(call: &Call) -> Outcome {
    Ok(match call.arguments[0].unknown_within() {
        Some(cause) => Unknown { is_refined: true, ..call.unknown(cause) }.into(),
        None => encode(&call.arguments[0]).into(),
    })
}

/// A value without unknowns, as `jsonencode` writes it.
pub fn encode(value: &Value) -> String {
    let mut out = String::new();
    write(value, &mut out);
    out
}

fn write(value: &Value, out: &mut String) {
    match &value.data {
        Data::String(text) => write_string(text, out),
        Data::Sequence(sequence) => {
            out.push('[');
            for (index, item) in sequence.items.iter().enumerate() {
                out.push_str(if index > 0 { "," } else { "" });
                write(item, out);
            }
            out.push(']');
        }
        Data::Mapping(mapping) => {
            out.push('{');
            for (index, (key, entry)) in mapping.entries.iter().enumerate() {
                out.push_str(if index > 0 { "," } else { "" });
                write_string(key, out);
                out.push(':');
                write(entry, out);
            }
            out.push('}');
        }
        _ => out.push_str(value.to_text().as_deref().unwrap_or("null")),
    }
}

/// Go also escapes what is unsafe in a web page.
fn write_string(text: &str, out: &mut String) {
    for character in serde_json::Value::from(text).to_string().chars() {
        match character {
            '<' | '>' | '&' | '\u{2028}' | '\u{2029}' => out.push_str(&format!("\\u{:04x}", u32::from(character))),
            _ => out.push(character),
        }
    }
}
