//! Functions of maps and objects. Their members are handed on as they are.

use std::collections::BTreeMap;

use syntax::Text;
use value::{Cause, Data, Entries, Key, MappingKind, SequenceKind, Type, Unknown, Value, convert};

use super::call::{Call, Outcome, fail, list, unseen};
use super::function::Shape::{Any, List, Map, Nullable, Str};
use super::function::{Function, Kind, Marks, Unknowns, function};
use crate::unknown_keys::entry_under_unknown;

pub const FUNCTIONS: &[Function] = &[
    function("keys", &[Any], Any, keys).of(Kind::Entries).unknowns(Unknowns::All).marks(Marks::Outer),
    function("lookup", &[Any, Str, Nullable(&Any)], Nullable(&Any), lookup)
        .of(Kind::Entries)
        .between(2, 3)
        .unknowns(Unknowns::All)
        .marks(Marks::Own),
    function("merge", &[Nullable(&Any)], Any, merge)
        .of(Kind::Entries)
        .at_least(0)
        .unknowns(Unknowns::All)
        .marks(Marks::Own),
    function("transpose", &[Map(&List(&Str))], Map(&List(&Str)), transpose),
    function("values", &[Any], Any, values).of(Kind::Entries).regrouping(),
    function("zipmap", &[List(&Str), Any], Any, zip_map).regrouping(),
    function("map", &[Nullable(&Any)], Any, |_| fail("it is no longer available; use tomap({ ... })"))
        .at_least(0)
        .unknowns(Unknowns::All),
];

/// The element type of a map, as opposed to an object.
fn map_element(value: &Value) -> Option<&Type> {
    match &value.data {
        Data::Mapping(mapping) if let MappingKind::Map(element) = &mapping.kind => Some(element),
        Data::Null(Type::Map(element)) => Some(element),
        Data::Unknown(unknown) if let Type::Map(element) = &unknown.ty => Some(element),
        _ => None,
    }
}

fn keys(call: &Call) -> Outcome {
    let given = &call.arguments[0];
    if let Some(unknown) = given.as_unknown() {
        return Ok(match &unknown.ty {
            Type::Object(attributes) => Value::tuple(attributes.keys().cloned().map(Value::from)),
            Type::Map(_) => Unknown { ty: List(&Str).ty(), ..call.unknown(unknown.cause) }.into(),
            _ => call.unknown(unknown.cause_of_test()).into(),
        });
    }
    let keys = call.entries(0)?.keys().cloned().map(Value::from);
    Ok(if map_element(given).is_some() { list(Type::String, keys) } else { Value::tuple(keys) })
}

fn values(call: &Call) -> Outcome {
    let given = &call.arguments[0];
    let member = |(key, value): &(Text, Value)| {
        let mut member = value.clone().member_of(given, Key::Name(key.clone()), call.span);
        member.is_sensitive = value.is_sensitive;
        member
    };
    let kind = map_element(given).cloned().map_or(SequenceKind::Tuple, SequenceKind::List);
    Ok(Value::sequence(kind, call.entries(0)?.iter().map(member).collect()))
}

fn lookup(call: &Call) -> Outcome {
    let (map, key) = (&call.arguments[0], &call.arguments[1]);
    if let Some(entry) = entry_under_unknown(map, key, call.span) {
        return Ok(entry);
    }
    let element = map_element(map).unwrap_or(&Type::Any);
    let Ok(default) = call.arguments.get(2).map(|default| convert(default, element)).transpose() else {
        return fail("the default value must have the same type as the map elements");
    };
    let entries = match map.as_unknown() {
        Some(unknown) => unknown.attributes.as_deref(),
        None => Some(call.entries(0)?),
    };
    let member = |value: Value| value.member_of(map, Key::Name(call.text(1).into()), call.span);
    let found = entries.zip(key.as_str()).and_then(|(entries, key)| entries.get(key));
    let result = match (found, Cause::of([map, key].into_iter().filter(|value| value.is_unknown())), default) {
        (Some(found), ..) => member(found.clone()),
        (None, Some(cause), default) => {
            let is_refined = map.as_unknown().is_some_and(Unknown::has_known_shape);
            let unknown = Unknown { ty: element.clone(), is_refined, ..call.unknown(cause) }.into();
            // A blank is as good as no entry.
            let is_blank = |default: Value| default.is_null() || default.as_str() == Some("");
            if default.is_none_or(is_blank) && !key.is_unknown() { member(unknown) } else { unknown }
        }
        (None, None, Some(default)) => default,
        (None, None, None) => return fail(format!("lookup failed to find key {key}")),
    };
    Ok(result.sensitive_if(map.is_sensitive || key.is_sensitive))
}

fn merge(call: &Call) -> Outcome {
    let given = call.arguments.iter().enumerate().filter(|(_, argument)| !argument.is_null());
    let is_sensitive = given.clone().any(|(_, argument)| argument.is_sensitive);
    if let Some(cause) = Cause::of(call.arguments.iter().filter(|argument| argument.is_unknown())) {
        return Ok(merge_unknown(call, cause).sensitive_if(is_sensitive));
    }
    let mut merged = Vec::new();
    for (index, argument) in given {
        // Terraform stops checking types at the first null that has none.
        if argument.as_items().is_some_and(<[Value]>::is_empty) && call.arguments[..index].iter().any(Value::is_null) {
            return unseen("whether an empty list will do depends on the type of a null");
        }
        merged.extend_from_slice(call.entries(index)?);
    }
    let element = call.arguments.first().and_then(map_element);
    let shared = element.filter(|_| call.arguments.iter().all(|argument| map_element(argument) == element));
    Ok(Value::mapping(shared.cloned().map_or(MappingKind::Object, MappingKind::Map), merged.into())
        .sensitive_if(is_sensitive))
}

/// What follows the last unknown argument is in the result whatever that holds.
fn merge_unknown(call: &Call, cause: Cause) -> Value {
    let last = call.arguments.rsplit(Value::is_unknown).next().unwrap_or_default();
    let mut known: Entries = last.iter().filter_map(Value::as_entries).flat_map(Entries::clone).collect();
    // No limit sees into an unknown, so what is known in part must not nest.
    let is_flat =
        |value: &Value| value.as_unknown().map_or(value.unknown_within().is_none(), |it| it.attributes.is_none());
    known.retain(|_, value| is_flat(value) || value.as_items().is_some_and(|items| items.iter().all(is_flat)));
    let attributes = (cause != Cause::UntilApply && !known.is_empty()).then(|| known.into());
    let is_refined = call.arguments.iter().filter_map(Value::as_unknown).any(Unknown::has_known_shape);
    Unknown { attributes, is_refined, ..call.unknown(cause) }.into()
}

fn transpose(call: &Call) -> Outcome {
    let mut transposed = BTreeMap::<Text, Vec<Value>>::new();
    for (key, items) in call.entries(0)? {
        let Some(items) = items.as_items() else { return fail("input must not contain null list") };
        for item in items {
            let Some(text) = item.to_text() else { return fail("input list must not contain null string") };
            transposed.entry(text).or_default().push(key.clone().into());
        }
    }
    let entries = transposed.into_iter().map(|(key, items)| (key, list(Type::String, items)));
    Ok(Value::mapping(MappingKind::Map(List(&Str).ty()), entries.collect()))
}

fn zip_map(call: &Call) -> Outcome {
    let (keys, values) = (call.items(0), call.list_or_tuple(1)?);
    if let Some(cause) = Cause::of(keys) {
        return Ok(call.unknown(cause).into());
    } else if keys.len() != values.items.len() {
        return fail(format!(
            "number of keys ({}) does not match number of values ({})",
            keys.len(),
            values.items.len()
        ));
    }
    let entries = keys.iter().zip(&values.items).map(|(key, value)| Some((key.to_text()?, value.clone())));
    let Some(entries) = entries.collect() else { return fail("keys list has a null value") };
    let kind = if let SequenceKind::List(element) = &values.kind {
        MappingKind::Map(element.clone())
    } else {
        MappingKind::Object
    };
    Ok(Value::mapping(kind, entries).sensitive_if(call.arguments[0].has_sensitive()))
}
