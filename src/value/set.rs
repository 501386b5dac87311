//! The order of a set's members, which shows in `for`, `tolist` and every encoding.

use super::{Data, MappingKind, Notation, Number, SequenceKind, Value};

/// Drops known duplicates, and puts the rest in Terraform's order.
pub fn arrange(items: &mut Vec<Value>) {
    items.sort_by(Value::order);
    items.dedup_by(|a, b| a.equals(b) == Some(true));
    let collections = items.iter().take_while(|item| matches!(item.data, Data::Sequence(_) | Data::Mapping(_))).count();
    items[..collections].sort_by_key(|item| {
        let mut key = String::new();
        write_key(item, &mut key);
        key
    });
}

/// Terraform orders collections by the text that it hashes them from.
fn write_key(value: &Value, key: &mut String) {
    match &value.data {
        Data::Null(_) => key.push('~'),
        Data::Unknown(_) => key.push('?'),
        Data::Bool(flag) => key.push(if *flag { 'T' } else { 'F' }),
        Data::Number(Number::Integer(small @ -9_999_999_999..=9_999_999_999)) => key.push_str(&small.to_string()),
        Data::Number(number) => key.push_str(&number.written(Notation::General, Some(10))),
        Data::String(text) => key.push_str(&format!("{text:?}")),
        Data::Sequence(sequence) => {
            let is_tuple = sequence.kind == SequenceKind::Tuple;
            key.push(if is_tuple { '<' } else { '[' });
            for item in &sequence.items {
                write_key(item, key);
                key.push(';');
            }
            key.push(if is_tuple { '>' } else { ']' });
        }
        Data::Mapping(mapping) => {
            let is_object = mapping.kind == MappingKind::Object;
            key.push(if is_object { '<' } else { '{' });
            for (name, entry) in &mapping.entries {
                if !is_object {
                    key.push_str(&format!("{name:?}:"));
                }
                write_key(entry, key);
                key.push(';');
            }
            key.push(if is_object { '>' } else { '}' });
        }
    }
}
