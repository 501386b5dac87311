use std::cmp::Ordering;

use syntax::{Span, limits};
use value::{Cause, Data, Key, Number, Type, Unknown, Value};

use super::filters::{fits, percent_format};
use super::python;
use super::special::{as_missing, is_closed, is_omit, missing, not_evaluated};
use super::tree::Operator;

pub fn binary(operator: Operator, left: &Value, right: &Value, span: Span) -> Option<Value> {
    let ordered = |wanted: fn(Ordering) -> bool| python::compare(left, right).map(wanted).map(Value::from);
    let result = match (operator, &left.data, &right.data) {
        (Operator::Concatenate, ..)
        | (Operator::Add, Data::String(_), Data::String(_) | Data::Unknown(_))
        | (Operator::Add, Data::Unknown(_), Data::String(_)) => {
            return Some(joined(vec![left.clone(), right.clone()], span));
        }
        (Operator::Equal, ..) => python::equal(left, right)?.into(),
        (Operator::NotEqual, ..) => (!python::equal(left, right)?).into(),
        (Operator::In, ..) => python::contains(right, left)?.into(),
        (Operator::Less, ..) => ordered(Ordering::is_lt)?,
        (Operator::LessOrEqual, ..) => ordered(Ordering::is_le)?,
        (Operator::Greater, ..) => ordered(Ordering::is_gt)?,
        (Operator::GreaterOrEqual, ..) => ordered(Ordering::is_ge)?,
        (Operator::Add, Data::Sequence(a), Data::Sequence(b)) => Value::tuple(a.items.iter().chain(&b.items).cloned()),
        (Operator::Multiply, Data::String(text), _) => {
            let times = usize::try_from(python::integer(right)?).ok()?;
            fits(text.len(), times).then(|| text.repeat(times))?.into()
        }
        (Operator::Remainder, Data::String(format), _) => {
            percent_format(format, right.as_items().unwrap_or(std::slice::from_ref(right)))?.into()
        }
        _ if operator == Operator::Divide || python::is_float(left) || python::is_float(right) => {
            return Some(python::float(float_arithmetic(operator, left, right)?.into(), span));
        }
        _ => integer_arithmetic(operator, python::integer(left)?, python::integer(right)?)?.into(),
    };
    let is_sensitive = left.has_sensitive() || right.has_sensitive();
    Some(result.computed("an operator", vec![left.clone(), right.clone()], span).sensitive_if(is_sensitive))
}

fn integer_arithmetic(operator: Operator, a: i64, b: i64) -> Option<i64> {
    match operator {
        Operator::Add => a.checked_add(b),
        Operator::Subtract => a.checked_sub(b),
        Operator::Multiply => a.checked_mul(b),
        Operator::FloorDivide if b > 0 => a.checked_div_euclid(b),
        Operator::Remainder if b > 0 => a.checked_rem_euclid(b),
        Operator::Power => a.checked_pow(b.try_into().ok()?),
        _ => None,
    }
}

fn float_arithmetic(operator: Operator, left: &Value, right: &Value) -> Option<Number> {
    let float = |value| python::number(value)?.to_string().parse::<f64>().ok();
    let (a, b) = (float(left)?, float(right)?);
    let result = match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        Operator::Divide => a / b,
        _ => return None,
    };
    Number::parse(&result.to_string())
}

/// The text of `parts`. With an unknown among them it is an unknown that knows its parts.
pub fn joined(parts: Vec<Value>, span: Span) -> Value {
    let weight = parts.iter().fold(0_usize, |sum, part| sum.saturating_add(part.weight()));
    if weight > limits::VALUE_WEIGHT {
        return not_evaluated();
    }
    let as_text = |part: Value| match python::text(&part) {
        Some(text) => part.with_data(Data::String(text)).sensitive_if(part.has_sensitive()),
        None if part.is_unknown() => part,
        None => part.with_data(not_evaluated().data),
    };
    let parts: Vec<_> = parts.into_iter().map(as_text).collect();
    let whole: Value = match parts.iter().map(Value::as_str).collect::<Option<String>>() {
        Some(text) => text.into(),
        None => Unknown::new(Type::String, Cause::Unseen("a part of the text is unknown")).never_null().into(),
    };
    whole.sensitive_if(parts.iter().any(Value::has_sensitive)).rendered(parts, span)
}

/// `container[key]`.
pub fn member(container: &Value, key: &Value, span: Span) -> Option<Value> {
    if as_missing(container).is_some() {
        return Some(container.clone());
    }
    let (name, index) = (key.to_text()?, python::integer(key));
    let is_absent_name = || key.as_str().is_some() && !python::has_attribute(container, &name);
    let found = match &container.data {
        Data::Mapping(dict) => dict.entries.get(&name).cloned(),
        Data::Unknown(unknown) => {
            let other = || Unknown { ty: Type::Any, attributes: None, ..(**unknown).clone() }.into();
            let known = unknown.attributes.as_ref().and_then(|known| known.get(&name)).cloned();
            known.or_else(|| (!is_closed(container)).then(other))
        }
        _ if is_absent_name() && !is_omit(container) => None,
        Data::Sequence(list) => position(index?, list.items.len()).and_then(|index| list.items.get(index)).cloned(),
        Data::String(text) => text.chars().nth(position(index?, text.chars().count())?).map(|c| c.to_string().into()),
        _ => index.map(|_| None)?,
    };
    let length = container.as_items().map_or(0, <[_]>::len);
    let place = index.filter(|_| container.as_entries().is_none()).and_then(|index| position(index, length));
    Some(match found {
        Some(found) => found.member_of(container, place.map_or(Key::Name(name), Key::Index), span),
        None => missing(container, key, span).sensitive_if(container.is_sensitive),
    })
}

/// A negative index counts from the end.
fn position(index: i64, length: usize) -> Option<usize> {
    (if index < 0 { index + length as i64 } else { index }).try_into().ok()
}

pub fn slice([whole, start, stop, step]: &[Value; 4], span: Span) -> Option<Value> {
    let mut items = python::items(whole).filter(|_| whole.as_entries().is_none())?;
    let length = items.len();
    let bound = |given: &Value, default| match given.is_null() {
        true => Some(default),
        false => Some(position(python::integer(given)?, length).unwrap_or(0).min(length)),
    };
    match if step.is_null() { 1 } else { python::integer(step)? } {
        1 => items = items.get(bound(start, 0)?..bound(stop, length)?).unwrap_or_default().to_vec(),
        -1 if start.is_null() && stop.is_null() => items.reverse(),
        _ => return None,
    }
    let part = match whole.as_str() {
        Some(_) => items.iter().filter_map(Value::as_str).collect::<String>().into(),
        None => Value::tuple(items),
    };
    Some(part.computed("a slice", vec![whole.clone()], span).sensitive_if(whole.is_sensitive))
}
