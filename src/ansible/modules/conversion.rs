//! What `AnsibleModule` does to a task's options before it judges them.

use knowledge::{Demand, Kind, Shape};
use syntax::Text;
use value::{Data, Entries, Number, Value};

use crate::jinja::python;
use crate::{data, words};

/// `value` with each option under its main name, of its type and marked if secret. What does not convert stays.
pub fn converted(value: &Value, shape: &Shape) -> Value {
    let value = &value.clone().sensitive_if(shape.sensitive);
    let converted = match shape.kind {
        _ if value.is_null() => None,
        Kind::Object => as_dict(value).map(|dict| options(&dict, shape)),
        Kind::Map => as_dict(value),
        _ if value.is_unknown() => None,
        Kind::String => Some(as_text(value, shape)),
        Kind::Integer | Kind::Number => as_number(value).map(Value::from),
        Kind::Bool => data::flag(value).map(Value::from),
        Kind::List | Kind::Set => as_list(value).map(|items| {
            let each = |item: Value| shape.items.as_ref().map_or_else(|| item.clone(), |shape| converted(&item, shape));
            Value::tuple(items.into_iter().map(each))
        }),
        Kind::Any => None,
    };
    converted.map_or_else(|| value.clone(), |converted| value.with_data(converted.data))
}

/// An alias wins over the main name.
fn options(given: &Value, shape: &Shape) -> Value {
    let Some(entries) = given.known_entries() else { return given.clone() };
    let (main, aliases): (Vec<_>, Vec<_>) = entries.iter().partition(|(name, _)| shape.fields.contains_key(name));
    let each = |(name, value): &(Text, Value)| match shape.field(name) {
        Some((name, field)) => (name.clone(), converted(value, field)),
        None => (name.clone(), value.clone()),
    };
    like(given, main.into_iter().chain(aliases).map(each).collect())
}

/// A dict of `entries` that is as well known as `model`.
pub fn like(model: &Value, entries: Entries) -> Value {
    if model.is_unknown() { Value::partly_known(entries, "not all options are known") } else { Value::object(entries) }
}

/// A dict stays one for those who read it, though the module gets its Python text.
fn as_text(value: &Value, shape: &Shape) -> Value {
    let choices =
        shape.checks.iter().filter_map(|check| if let Demand::Enum(all) = &check.demand { Some(all) } else { None });
    let mut choices = choices.flatten().map(|choice| Value::from(choice.clone()));
    match (&value.data, python::text(value)) {
        (Data::Mapping(_), _) => Value::partly_known(value.as_entries().cloned().unwrap_or_default(), "a dict as text"),
        // Among choices, YAML's `yes` is turned back into the word.
        (Data::Bool(flag), Some(text)) => {
            choices.find(|choice| data::flag(choice) == Some(*flag)).unwrap_or(text.into())
        }
        (_, Some(text)) => text.into(),
        (_, None) => Value::unseen("its text is unknown"),
    }
}

/// 2.19 also takes `2.0` and `"2.0"` for a whole number.
fn as_number(value: &Value) -> Option<Number> {
    match &value.data {
        Data::Bool(flag) => Some(i64::from(*flag).into()),
        _ => Number::parse(value.to_text()?.trim().trim_start_matches('+').replace('_', "").as_str()),
    }
}

fn as_list(value: &Value) -> Option<Vec<Value>> {
    let item = |text: &str| value.with_data(Value::from(text).data);
    match &value.data {
        Data::Sequence(list) => Some(list.items.clone()),
        Data::Mapping(_) => None,
        _ => Some(
            python::text(value)
                .map_or_else(|| vec![Value::unseen("its text is unknown")], |text| text.split(',').map(item).collect()),
        ),
    }
}

/// Text converts if it is JSON or `key=value` words.
fn as_dict(value: &Value) -> Option<Value> {
    match &value.data {
        Data::String(text) if text.starts_with('{') => {
            Some(data::from_json(value).unwrap_or_else(|| Value::unseen("a literal of Python's")))
        }
        Data::String(text) if text.contains('=') => {
            Some(Value::object(words::assignments(text, value.span()?, |byte| byte == b',' || byte == b' ').0))
        }
        Data::Mapping(_) | Data::Unknown(_) => Some(value.clone()),
        _ => None,
    }
}

/// Whether `value` is text with unknown parts that cannot become a dict.
pub fn is_plain_text(value: &Value) -> bool {
    let starts_known = value.parts().first().is_some_and(|first| first.as_str().is_some());
    value.is_unknown() && starts_known && !value.known_texts().iter().any(|text| text.contains(['=', '{']))
}
