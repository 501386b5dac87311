//! Terraform's conversion of a value to a type. Where an unknown of any type decides, it succeeds.

use std::collections::BTreeMap;
use std::fmt;

use syntax::Text;

use super::unify::{is_convertible, unify};
use super::{
    AttributeType, Cause, Data, Entries, Key, MappingKind, Number, Pairs, Sequence, SequenceKind, Type, Unknown, Value,
};

type Attributes = BTreeMap<Text, AttributeType>;

/// Why a value does not convert, in Terraform's words. It never quotes the value.
#[derive(Clone, Debug)]
pub struct Mismatch(String);

impl Mismatch {
    fn between(found: &Type, wanted: &Type) -> Self {
        let wanted = wanted.to_string().replace("any type", "any single type");
        Self(format!("{wanted} required, but have {found}"))
    }

    /// Two types may have one name, as `list of object`, and differ within.
    fn of_types(found: &Type, wanted: &Type) -> Self {
        let inner = match (found, wanted) {
            (Type::Object(given), Type::Object(attributes)) => attributes.iter().find_map(|(name, attribute)| {
                let Some(given) = given.get(name) else {
                    return attribute.default.is_none().then(|| Self(format!("attribute {name:?} is required")));
                };
                Some(narrowed(&given.ty, &attribute.ty).err()?.within(format_args!("attribute {name:?}")))
            }),
            _ if found.to_string() == wanted.to_string() => (found.element().zip(wanted.element()))
                .map(|(found, wanted)| Self::of_types(found, wanted).within(format_args!("each element"))),
            _ => None,
        };
        inner.unwrap_or_else(|| Self::between(found, wanted))
    }

    fn within(self, member: fmt::Arguments) -> Self {
        Self(format!("{member}: {}", self.0))
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Origins and marks stay, `optional` attributes take their defaults, and attributes not wanted are dropped.
pub fn convert(value: &Value, wanted: &Type) -> Result<Value, Mismatch> {
    if is_already(value, wanted) {
        return Ok(value.clone());
    }
    let converted: Value = match (&value.data, wanted) {
        (Data::Null(found), _) => Data::Null(narrowed(found, wanted)?).into(),
        (Data::Unknown(unknown), _) => from_unknown(value, unknown, wanted)?,
        (Data::Bool(flag), Type::String) => flag.to_string().into(),
        (Data::Number(number), Type::String) => number.to_string().into(),
        (Data::String(text), Type::Bool) => to_bool(text)?,
        (Data::String(text), Type::Number) => to_number(text)?,
        (Data::Sequence(sequence), Type::List(element) | Type::Set(element)) => {
            to_list_or_set(value, sequence, wanted, element)?
        }
        (Data::Sequence(sequence), Type::Tuple(types))
            if sequence.kind == SequenceKind::Tuple && sequence.items.len() == types.len() =>
        {
            Value::tuple(convert_items(&sequence.items, types.iter())?)
        }
        (Data::Mapping(mapping), Type::Map(element)) => to_map(value, &mapping.entries, wanted, element)?,
        (Data::Mapping(mapping), Type::Object(attributes)) => to_object(&mapping.entries, attributes)?,
        _ => return Err(Mismatch::between(&value.ty(), wanted)),
    };
    Ok(value.with_data(converted.data).sensitive_if(converted.is_sensitive))
}

/// Whether `convert` has nothing to do.
pub fn is_already(value: &Value, wanted: &Type) -> bool {
    let fits = |found: &Type, wanted: &Type| *wanted == Type::Any || found == wanted && !has_defaults(wanted);
    match (&value.data, wanted) {
        (_, Type::Any) | (Data::Bool(_), Type::Bool) | (Data::Number(_), Type::Number) => true,
        (Data::String(_), Type::String) => true,
        (Data::Sequence(sequence), _) => match (&sequence.kind, wanted) {
            (SequenceKind::List(found), Type::List(wanted)) | (SequenceKind::Set(found), Type::Set(wanted)) => {
                fits(found, wanted)
            }
            _ => false,
        },
        (Data::Mapping(mapping), Type::Map(wanted)) => {
            matches!(&mapping.kind, MappingKind::Map(found) if fits(found, wanted))
        }
        _ => false,
    }
}

fn to_bool(text: &str) -> Result<Value, Mismatch> {
    match text {
        "true" | "1" => Ok(true.into()),
        "false" | "0" => Ok(false.into()),
        _ if ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word)) => {
            Err(Mismatch("a bool is required; to convert from string, use lowercase".into()))
        }
        _ => Err(Mismatch("a bool is required".into())),
    }
}

fn to_number(text: &str) -> Result<Value, Mismatch> {
    if !Number::is_numeral(text) {
        return Err(Mismatch("a number is required".into()));
    }
    let beyond = || Value::unknown(Type::Number, Cause::Unseen(Number::BEYOND));
    Ok(Number::parse(text).map_or_else(beyond, Value::from))
}

fn from_unknown(value: &Value, unknown: &Unknown, wanted: &Type) -> Result<Value, Mismatch> {
    if let (Some(known), Type::Object(attributes)) = (&unknown.attributes, wanted) {
        let member = |name: &Text| {
            let member = known.get(name).cloned().unwrap_or_else(|| Value::unknown(Type::Any, unknown.cause));
            match value.span() {
                Some(span) => member.member_of(value, Key::Name(name.clone()), span),
                None => member,
            }
        };
        return to_object(&attributes.keys().map(|name| (name.clone(), member(name))).collect(), attributes);
    }
    let attributes = match (&unknown.attributes, wanted) {
        (Some(known), Type::Map(element)) if element.is_primitive() => {
            let entries = known.iter().filter_map(|(key, entry)| Some((key.clone(), convert(entry, element).ok()?)));
            Some(entries.collect::<Entries>().into())
        }
        (Some(_), Type::Map(_)) | (None, _) => None,
        (Some(_), _) => return Err(Mismatch::between(&Type::Object(Default::default()), wanted)),
    };
    let is_refined = unknown.is_refined || unknown.has_known_shape();
    let pairs = unknown.pairs.as_ref().and_then(|pairs| {
        let Type::Map(element) = wanted else { return None };
        let values = convert(&pairs.values, &Type::List(element.clone())).ok()?;
        Some(Pairs { keys: pairs.keys.clone(), values }.into())
    });
    Ok(Unknown { ty: narrowed(&unknown.ty, wanted)?, is_refined, attributes, pairs, ..unknown.clone() }.into())
}

fn to_list_or_set(value: &Value, sequence: &Sequence, wanted: &Type, element: &Type) -> Result<Value, Mismatch> {
    let is_list = matches!(wanted, Type::List(_));
    let kind = if is_list { SequenceKind::List } else { SequenceKind::Set };
    if sequence.items.is_empty() {
        return Ok(Value::sequence(kind(element_of_empty(value, wanted)?), Vec::new()));
    }
    let mut items = convert_items(&sequence.items, std::iter::repeat(element))?;
    let element = settle(element, items.iter_mut().collect(), if is_list { "list" } else { "set" })?;
    Ok(match value.open_length().filter(|_| is_list) {
        Some(cause) => Unknown::new(Type::List(element.into()), cause).never_null().into(),
        None => Value::sequence(kind(element), items),
    })
}

fn convert_items<'a>(items: &[Value], types: impl Iterator<Item = &'a Type>) -> Result<Vec<Value>, Mismatch> {
    (items.iter().zip(types).enumerate())
        .map(|(index, (item, ty))| convert(item, ty).map_err(|why| why.within(format_args!("element {index}"))))
        .collect()
}

fn to_map(value: &Value, entries: &Entries, wanted: &Type, element: &Type) -> Result<Value, Mismatch> {
    if entries.is_empty() {
        return Ok(Value::mapping(MappingKind::Map(element_of_empty(value, wanted)?), Entries::new()));
    }
    let mut converted = entries.clone();
    for (key, entry) in entries.keys().zip(converted.values_mut()) {
        let shown = if value.is_secret() { "(sensitive)" } else { key };
        *entry = convert(entry, element).map_err(|why| why.within(format_args!("element {shown:?}")))?;
    }
    let element = settle(element, converted.values_mut().collect(), "map")?;
    Ok(Value::mapping(MappingKind::Map(element), converted))
}

fn to_object(entries: &Entries, attributes: &Attributes) -> Result<Value, Mismatch> {
    let is_missing =
        |(name, attribute): &(&Text, &AttributeType)| attribute.default.is_none() && !entries.contains_key(name);
    let missing: Vec<_> = attributes.iter().filter(is_missing).map(|(name, _)| format!("{name:?}")).collect();
    match missing.as_slice() {
        [] => {}
        [only] => return Err(Mismatch(format!("attribute {only} is required"))),
        [first, last] => return Err(Mismatch(format!("attributes {first} and {last} are required"))),
        [most @ .., last] => return Err(Mismatch(format!("attributes {}, and {last} are required", most.join(", ")))),
    }
    let members = attributes.iter().filter_map(|(name, attribute)| {
        let given = entries.get(name);
        let default = attribute.default.as_ref().filter(|default| given.is_none() || !default.is_null());
        let member = given.filter(|given| !given.is_null()).or(default).or(given)?;
        let converted = convert(member, &attribute.ty).map_err(|why| why.within(format_args!("attribute {name:?}")));
        Some(converted.map(|member| (name.clone(), member)))
    });
    Ok(Value::object(members.collect::<Result<_, _>>()?))
}

fn element_of_empty(value: &Value, wanted: &Type) -> Result<Type, Mismatch> {
    Ok(narrowed(&value.ty(), wanted)?.element().cloned().unwrap_or(Type::Any))
}

/// Decides each `any` in the element type of a collection, and brings the members to the type that results.
fn settle(element: &Type, members: Vec<&mut Value>, collection: &str) -> Result<Type, Mismatch> {
    if element.is_decided() {
        return Ok(without_defaults(element));
    }
    let differ = || Mismatch(format!("all {collection} elements must have the same type"));
    let typed = members.iter().filter(|member| !matches!(member.data, Data::Null(Type::Any)));
    let types: Vec<_> = typed.map(|member| member.ty()).collect();
    let common = if types.is_empty() { Type::Any } else { unify(&types).ok_or_else(differ)? };
    if types.len() < members.len() || types.iter().any(|ty| *ty != common) {
        for member in members {
            *member = convert(member, &common)?;
        }
    }
    Ok(common)
}

/// The type that a value of type `found`, which we cannot look into, has once converted.
fn narrowed(found: &Type, wanted: &Type) -> Result<Type, Mismatch> {
    if !is_convertible(found, wanted) {
        return Err(Mismatch::of_types(found, wanted));
    }
    Ok(match (wanted, found.element()) {
        (Type::Any, _) => found.clone(),
        (Type::List(wanted), Some(found)) => Type::List(narrowed(found, wanted)?.into()),
        (Type::Set(wanted), Some(found)) => Type::Set(narrowed(found, wanted)?.into()),
        (Type::Map(wanted), Some(found)) => Type::Map(narrowed(found, wanted)?.into()),
        _ => without_defaults(wanted),
    })
}

fn has_defaults(ty: &Type) -> bool {
    match ty {
        Type::Tuple(types) => types.iter().any(has_defaults),
        Type::Object(attributes) => attributes.values().any(|it| it.default.is_some() || has_defaults(&it.ty)),
        _ => ty.element().is_some_and(has_defaults),
    }
}

/// `optional` belongs to a constraint, and never to the type of a value.
fn without_defaults(ty: &Type) -> Type {
    match ty {
        _ if !has_defaults(ty) => ty.clone(),
        Type::List(element) => Type::List(without_defaults(element).into()),
        Type::Set(element) => Type::Set(without_defaults(element).into()),
        Type::Map(element) => Type::Map(without_defaults(element).into()),
        Type::Tuple(types) => Type::Tuple(types.iter().map(without_defaults).collect()),
        Type::Object(attributes) => {
            Type::object(attributes.iter().map(|(name, attribute)| (name.clone(), without_defaults(&attribute.ty))))
        }
        Type::Any | Type::Bool | Type::Number | Type::String => ty.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn object<const N: usize>(entries: [(&str, Value); N]) -> Value {
        Value::object(entries.map(|(name, value)| (name.into(), value)).into())
    }

    #[test]
    fn a_mismatch_gives_the_path_and_not_the_value() {
        let wanted = Type::List(Type::object([("name".into(), Type::String), ("size".into(), Type::Number)]).into());
        let why = |item| convert(&Value::tuple([item]), &wanted).unwrap_err().to_string();
        assert_eq!(why(object([("size", 1_i64.into())])), r#"element 0: attribute "name" is required"#);
        assert_eq!(why(object([])), r#"element 0: attributes "name" and "size" are required"#);
        let secret = object([("name", "a".into()), ("size", "hunter2".into())]);
        assert_eq!(why(secret), r#"element 0: attribute "size": a number is required"#);
        assert_eq!(why("hunter2".into()), "element 0: object required, but have string");
    }

    #[test]
    fn types_of_one_name_are_told_apart() {
        let list_of = |name: &str, ty| Type::List(Type::object([(name.into(), ty)]).into());
        let why = |found| narrowed(&found, &list_of("size", Type::Number)).unwrap_err().to_string();
        assert_eq!(why(list_of("name", Type::Number)), r#"each element: attribute "size" is required"#);
        assert_eq!(
            why(list_of("size", Type::Bool)),
            r#"each element: attribute "size": number required, but have bool"#
        );
    }

    #[test]
    fn an_unknown_of_any_type_leaves_the_other_members_as_they_are() {
        let mixed = Value::tuple([1_i64.into(), true.into(), Value::unseen("it may be a string")]);
        let list = convert(&mixed, &Type::List(Type::Any.into())).unwrap();
        assert_eq!(list.to_string(), "[1, true, (unknown)]");
    }

    #[test]
    fn a_sensitive_member_makes_a_set_sensitive_but_not_a_list() {
        let items = Value::tuple([Value::from(1_i64).sensitive_if(true)]);
        assert!(convert(&items, &Type::Set(Type::String.into())).unwrap().is_sensitive);
        assert_eq!(convert(&items, &Type::List(Type::String.into())).unwrap().to_string(), "[(sensitive)]");
    }
}
