//! Python's view of a value. Each answer is `None` where an unknown, or the version of Ansible, decides.

use std::cmp::Ordering;

use syntax::{Span, Text};
pub use value::logic::{all, any};
use value::yaml::FLOAT;
use value::{Data, Entries, Number, Value};

use super::special::{as_loose, holds_omit, is_omit};

/// Our numbers do not tell `1.0` from `1`, so the origin does.
pub fn float(number: Value, span: Span) -> Value {
    number.computed(FLOAT, Vec::new(), span)
}

pub fn is_float(value: &Value) -> bool {
    let value = as_loose(value).unwrap_or(value);
    value.as_number().is_some_and(|number| {
        number.as_integer().is_none() || value.call().is_some_and(|(function, _)| function == FLOAT)
    })
}

pub fn integer(value: &Value) -> Option<i64> {
    number(value)?.as_integer().filter(|_| !is_float(value))
}

pub fn number(value: &Value) -> Option<&Number> {
    value.as_number().filter(|_| as_loose(value).is_none())
}

pub fn type_name(value: &Value) -> Option<&'static str> {
    Some(match &value.data {
        Data::Null(_) => "NoneType",
        Data::Bool(_) => "bool",
        Data::Number(_) => number(value).map(|_| if is_float(value) { "float" } else { "int" })?,
        Data::String(_) if !is_omit(value) => "str",
        Data::Sequence(_) => "list",
        Data::Mapping(_) => "dict",
        _ => return None,
    })
}

/// Whether Python itself may give the value a method or an attribute of this name.
pub fn has_attribute(value: &Value, name: &str) -> bool {
    let names = match value.data {
        _ if name.starts_with('_') => return true,
        Data::Null(_) => "",
        Data::Sequence(_) => "append clear copy count extend index insert pop remove reverse sort",
        Data::Mapping(_) => "clear copy fromkeys get items keys pop popitem setdefault update values",
        // A date is text to us.
        Data::String(ref text) if !text.starts_with(|c: char| c.is_ascii_digit()) => {
            "capitalize casefold center count decode encode endswith expandtabs find format format_map index isalnum \
             isalpha isascii isdecimal isdigit isidentifier islower isnumeric isprintable isspace istitle isupper join \
             ljust lower lstrip maketrans partition removeprefix removesuffix replace rfind rindex rjust rpartition \
             rsplit rstrip split splitlines startswith strip swapcase title translate upper zfill"
        }
        Data::Bool(_) | Data::Number(_) if as_loose(value).is_none() => {
            "as_integer_ratio bit_count bit_length conjugate denominator hex imag is_integer numerator real to_bytes"
        }
        _ => return true,
    };
    names.split(' ').any(|own| own == name)
}

pub fn truth(value: &Value) -> Option<bool> {
    match &value.data {
        Data::Null(_) => Some(false),
        Data::Bool(flag) => Some(*flag),
        Data::Number(number) if number.as_integer() == Some(0) => as_loose(value).is_none().then_some(false),
        Data::Number(_) => Some(true),
        Data::String(text) => Some(!text.is_empty()),
        Data::Sequence(list) => Some(!list.items.is_empty()),
        Data::Mapping(dict) => Some(!dict.entries.is_empty()),
        Data::Unknown(unknown) => unknown.attributes.as_ref().filter(|known| !known.is_empty()).map(|_| true),
    }
}

/// `str(value)`.
pub fn text(value: &Value) -> Option<Text> {
    match &value.data {
        Data::String(text) => (!holds_omit(text)).then(|| text.clone()),
        Data::Number(number) => number_text(number, is_float(value)).map(Text::from),
        _ => repr(value).map(Text::from),
    }
}

fn repr(value: &Value) -> Option<String> {
    Some(match &value.data {
        Data::Null(_) => "None".into(),
        Data::Bool(flag) => if *flag { "True" } else { "False" }.into(),
        Data::Number(_) => number_text(number(value)?, is_float(value))?,
        Data::String(text) => quoted(text)?,
        Data::Sequence(list) => format!("[{}]", list.items.iter().map(repr).collect::<Option<Vec<_>>>()?.join(", ")),
        Data::Mapping(dict) => {
            let entries = in_order(&dict.entries).into_iter();
            let entries = entries.map(|(key, value)| Some(format!("{}: {}", quoted(key)?, repr(value)?)));
            format!("{{{}}}", entries.collect::<Option<Vec<_>>>()?.join(", "))
        }
        Data::Unknown(_) => return None,
    })
}

fn quoted(text: &str) -> Option<String> {
    let needs_escapes = text.contains(|c: char| c.is_control() || c == '\'' || c == '\\');
    (!needs_escapes && !holds_omit(text)).then(|| format!("'{text}'"))
}

fn number_text(number: &Number, is_float: bool) -> Option<String> {
    let text = number.to_string();
    // Beyond these, Python rounds or writes an exponent.
    let is_plain = !is_float || text.len() <= 15 && !text.trim_start_matches('-').starts_with("0.0000");
    is_plain.then(|| if is_float && !text.contains('.') { text + ".0" } else { text })
}

pub fn equal(a: &Value, b: &Value) -> Option<bool> {
    match (&a.data, &b.data) {
        (Data::Unknown(_), _) | (_, Data::Unknown(_)) => None,
        (Data::Sequence(a), Data::Sequence(b)) if a.items.len() == b.items.len() => {
            all(a.items.iter().zip(&b.items).map(|(a, b)| equal(a, b)))
        }
        (Data::Mapping(a), Data::Mapping(b)) if a.entries.keys().eq(b.entries.keys()) => {
            all(a.entries.values().zip(b.entries.values()).map(|(a, b)| equal(a, b)))
        }
        (Data::Sequence(_) | Data::Mapping(_), _) | (_, Data::Sequence(_) | Data::Mapping(_)) => Some(false),
        _ if as_loose(a).or(as_loose(b)).is_some() => (text(a) != text(b) && numeric(a) != numeric(b)).then_some(false),
        _ => numeric(a).zip(numeric(b)).map(|(a, b)| a == b).or_else(|| a.equals(b)),
    }
}

fn numeric(value: &Value) -> Option<Number> {
    value.as_number().cloned().or_else(|| value.as_bool().map(|flag| i64::from(flag).into()))
}

pub fn compare(a: &Value, b: &Value) -> Option<Ordering> {
    match (number(a), number(b)) {
        (Some(a), Some(b)) => Some(a.cmp(b)),
        _ => Some(a.as_str()?.cmp(b.as_str()?)),
    }
}

/// `member in container`.
pub fn contains(container: &Value, member: &Value) -> Option<bool> {
    match &container.data {
        Data::String(text) => Some(text.contains(member.as_str()?)),
        Data::Sequence(list) => any(list.items.iter().map(|item| equal(item, member))),
        Data::Mapping(dict) => Some(dict.entries.contains_key(&member.to_text()?)),
        _ => None,
    }
}

/// What `for` goes through.
pub fn items(value: &Value) -> Option<Vec<Value>> {
    match &value.data {
        Data::Sequence(list) => Some(list.items.clone()),
        Data::Mapping(dict) => Some(in_order(&dict.entries).into_iter().map(|(key, _)| key.clone().into()).collect()),
        Data::String(text) => Some(text.chars().map(|c| c.to_string().into()).collect()),
        _ => None,
    }
}

/// Python keeps a dict in the order of writing, and our mappings are sorted by key.
pub fn in_order(entries: &Entries) -> Vec<&(Text, Value)> {
    let mut ordered: Vec<_> = entries.iter().collect();
    ordered.sort_by_key(|(_, value)| value.key_and_value_spans().map(|(key, _)| key));
    ordered
}

/// Each entry as a dictionary of its key and its value, under these two names.
pub fn named_pairs(entries: &Entries, [key_name, value_name]: [Text; 2], span: Span) -> impl Iterator<Item = Value> {
    in_order(entries).into_iter().map(move |(key, value)| {
        let key = Value::from(key.clone()).written_at(value.key_and_value_spans().map_or(span, |(key, _)| key));
        Value::object([(key_name.clone(), key), (value_name.clone(), value.clone())].into())
    })
}

/// The dict of these keys and values. A key has no mark of its own, so a secret one makes the whole dict secret.
pub fn dict(pairs: Vec<[Value; 2]>) -> Option<Value> {
    let has_secret_key = pairs.iter().any(|[key, _]| key.is_sensitive);
    let entries = pairs.into_iter().map(|[key, value]| Some((key.to_text()?, value)));
    Some(Value::object(entries.collect::<Option<_>>()?).sensitive_if(has_secret_key))
}
