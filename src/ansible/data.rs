//! Reading YAML and JSON as Ansible does.

use std::rc::Rc;

use syntax::yaml::{Node, NodeKind};
use syntax::{SourceFile, Sources, Span, SyntaxError, Text};
use value::yaml::{self, Dialect};
use value::{Value, json};

/// The one document of a playbook, a task file or a variables file. Any of them may be JSON.
pub fn of_file(sources: &Sources, file: &SourceFile) -> Result<Value, SyntaxError> {
    let refused = |span, message: &str| Err(SyntaxError::new(span, message));
    match sources.yaml(file).as_deref() {
        Ok([]) => Ok(Value::null()),
        Ok([document]) => match unquoted_template(document) {
            Some(span) => refused(span, "a value that starts with `{{` needs quotes, or YAML reads it as a map"),
            None => Ok(yaml::to_value(document, Dialect::Ansible)),
        },
        Ok([_, second, ..]) => {
            refused(second.span.before(), "Ansible reads one document from a file, and here is a second")
        }
        Err(error) => {
            json::to_value(file).map_err(|other| if file.path.ends_with(".json") { other } else { error.clone() })
        }
    }
}

fn unquoted_template(node: &Rc<Node>) -> Option<Span> {
    match &node.kind {
        NodeKind::Scalar(..) => None,
        NodeKind::Sequence(items) => items.iter().find_map(unquoted_template),
        NodeKind::Mapping(entries) => entries.iter().find_map(|(key, value)| match key.kind {
            NodeKind::Mapping(_) => Some(node.span),
            _ => unquoted_template(value),
        }),
    }
}

/// The documents in a string, which may have unknown parts.
pub fn from_yaml(text: &Value) -> Option<Vec<Value>> {
    (text.as_str().is_some() || text.is_unknown()).then(|| yaml::decode(text, Dialect::Ansible).ok())?
}

pub fn from_json(text: &Value) -> Option<Value> {
    let is_json = text.as_str().is_none_or(|text| serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok());
    from_yaml(text).filter(|_| is_json)?.pop()
}

/// The entry under `key`, unless it is null.
pub fn get<'a>(dict: &'a Value, key: &str) -> Option<&'a Value> {
    dict.known_entries()?.get(key).filter(|value| !value.is_null())
}

/// The keys of a dict that are not `known`, each with its place.
pub fn unknown_keys(dict: &Value, is_known: impl Fn(&str) -> bool) -> impl Iterator<Item = (&Text, Span)> {
    let entries = dict.as_entries().into_iter().flatten().filter(move |(key, _)| !is_known(key));
    entries.filter_map(|(key, value)| Some((key, value.key_and_value_spans()?.0)))
}

pub fn first_key_span(dict: &Value) -> Option<Span> {
    unknown_keys(dict, |_| false).map(|(_, span)| span).min()
}

/// The items of a list. Ansible mostly takes a lone value for a list of one.
pub fn listed(value: Option<&Value>) -> &[Value] {
    value.map_or(&[], |value| value.as_items().unwrap_or(std::slice::from_ref(value)))
}

/// A keyword or option that is a bool, in any spelling that Ansible takes.
pub fn flag(value: &Value) -> Option<bool> {
    match &*value.to_text()?.trim().to_lowercase() {
        "true" | "t" | "yes" | "y" | "on" | "1" => Some(true),
        "false" | "f" | "no" | "n" | "off" | "0" => Some(false),
        _ => None,
    }
}
