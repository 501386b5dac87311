use syntax::{SourceFile, Span};
use value::{Entries, Number, Value};

use super::Inventory;
use crate::words;

pub fn read(inventory: &mut Inventory, file: &SourceFile) {
    let (mut group, mut section, mut offset) = ("ungrouped", "", 0);
    for whole in file.text.split_inclusive('\n') {
        let line = whole.trim_start_matches(|c: char| c == '\u{feff}' || c.is_whitespace());
        let start = offset + whole.len() - line.len();
        offset += whole.len();
        let place = |from: usize, text: &str| Span::new(file.id, start + from..start + from + text.len());
        let bare = without_comment(line).trim_end();
        match (bare.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')), section) {
            _ if bare.is_empty() || bare.starts_with(['#', ';']) => {}
            (Some(header), _) => {
                (group, section) = header.split_once(':').unwrap_or((header, ""));
                inventory.group(group);
            }
            (None, "children") => drop(inventory.group(bare).parents.insert(group.into())),
            (None, "vars") => {
                let Some((key, given)) = line.split_once('=') else { continue };
                let (key, text) = (key.trim_end(), given.trim());
                let span = place(line.len() - given.trim_start().len(), text);
                let value = literal(text).written_at(span).keyed(place(0, key), span);
                inventory.group(group).variables.push(Value::object(Entries::from([(key.into(), value)])));
            }
            (None, _) => {
                let (entries, names) = words::assignments(bare, place(0, bare), words::is_space);
                let typed =
                    |value: Value| value.as_str().map_or(value.clone(), |text| value.with_data(literal(text).data));
                let variables = Value::object(entries.into_iter().map(|(key, value)| (key, typed(value))).collect());
                if let Some(name) = names.first().and_then(Value::as_str) {
                    inventory.add_host(name, group, variables);
                }
            }
        }
    }
}

/// A `#` starts one where it starts a word, and anywhere after a section's name.
fn without_comment(line: &str) -> &str {
    let words = words::split(line, words::is_space);
    let start = words.into_iter().map(|word| word.start).find(|start| line[*start..].starts_with('#'));
    let after_header = line.find("]#").filter(|_| line.starts_with('[')).map(|at| at + 1);
    &line[..after_header.or(start).unwrap_or(line.len())]
}

/// Ansible reads a value as a literal of Python's if it is one.
fn literal(text: &str) -> Value {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_number = digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
        && (digits == "0" || !digits.starts_with('0') || digits.contains('.'));
    match (text, Number::parse(text).filter(|_| is_number)) {
        ("True" | "False", _) => (text == "True").into(),
        ("None", _) => Value::null(),
        (_, Some(number)) if number.as_integer().is_none() || !text.contains('.') => number.into(),
        (_, None) if !text.contains('#') && (!text.starts_with(['[', '(', '{']) || text.starts_with("{{")) => {
            words::unquoted(text).into()
        }
        _ => Value::unseen("a literal of Python's"),
    }
}
