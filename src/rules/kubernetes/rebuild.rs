//! Changed copies of maps and lists, also of those that are known in part. They keep their origins and their marks.

use syntax::Text;
use value::Value;

type Entry = (Text, Value);

pub fn with_entries(map: &Value, change: &dyn Fn(&Text, &Value) -> Option<Entry>) -> Value {
    let Some(entries) = map.known_entries() else { return map.clone() };
    filled(map, entries.iter().filter_map(|(name, member)| change(name, member)).collect())
}

/// What is absent becomes a map, and what is unknown becomes known in part.
pub fn with_entry(map: &Value, name: &str, member: Value) -> Value {
    if map.known_entries().is_none() && !map.is_null() && !map.is_unknown() {
        return map.clone();
    }
    let mut entries = map.known_entries().cloned().unwrap_or_default();
    entries.extend([(name.into(), member)]);
    filled(map, entries)
}

pub fn with_items(list: &Value, change: &dyn Fn(&Value) -> Value) -> Value {
    match (list.as_items(), list.call(), list.span()) {
        (Some(items), ..) => list.with_data(Value::tuple(items.iter().map(change)).data),
        (None, Some(("concat", parts)), Some(span)) => {
            list.clone().computed("concat", parts.iter().map(|part| with_items(part, change)).collect(), span)
        }
        _ => list.clone(),
    }
}

fn filled(map: &Value, entries: value::Entries) -> Value {
    let filled =
        if map.is_unknown() { Value::partly_known(entries, "it is known in part") } else { Value::object(entries) };
    map.with_data(filled.data)
}
