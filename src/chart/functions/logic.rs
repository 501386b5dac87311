//! Conditions, comparisons, types, and the two ways in which a chart refuses its values.

use std::cmp::Ordering;

use value::Value;
use value::logic::{all, any};

use super::{Builtin, Invocation, MANY};
use crate::capabilities::Capabilities;
use crate::datum::{Attempt, Datum, Halt, Sort};

pub const BUILTINS: &[Builtin] = &[
    ("not", 1..=1, |it| Ok((!it[0].truth()?).into())),
    ("empty", 1..=1, |it| Ok((!it[0].truth()?).into())),
    ("all", 0..=MANY, |it| all(truths(it)).map(Datum::from).ok_or(Halt::Unknown)),
    ("any", 0..=MANY, |it| any(truths(it)).map(Datum::from).ok_or(Halt::Unknown)),
    ("default", 1..=MANY, |it| first_filled(&it.arguments[1..it.arguments.len().min(2)], &it[0])),
    ("coalesce", 0..=MANY, |it| first_filled(it.arguments, &Sort::Nil.into())),
    ("ternary", 3..=3, |it| match it[2].sort {
        Sort::Bool(flag) => Ok(it[usize::from(!flag)].clone()),
        _ => it[2].is_not("bool"),
    }),
    ("eq", 2..=MANY, |it| is_equal(it).map(Datum::from)),
    ("ne", 2..=2, |it| Ok((!is_equal(it)?).into())),
    ("lt", 2..=2, |it| Ok(order(&it[0], &it[1])?.is_lt().into())),
    ("le", 2..=2, |it| Ok(order(&it[0], &it[1])?.is_le().into())),
    ("gt", 2..=2, |it| Ok(order(&it[0], &it[1])?.is_gt().into())),
    ("ge", 2..=2, |it| Ok(order(&it[0], &it[1])?.is_ge().into())),
    ("deepEqual", 2..=2, |it| it[0].equals(&it[1], it.heap).map(Datum::from)),
    ("kindOf", 1..=1, |it| only(kinds(&it[0])?)),
    ("typeOf", 1..=1, |it| only(types(&it[0])?)),
    ("kindIs", 2..=2, |it| is_among(&it[0], kinds(&it[1])?)),
    ("typeIs", 2..=2, |it| is_among(&it[0], types(&it[1])?)),
    ("required", 2..=2, required),
    ("fail", 1..=1, |it| Err(Halt::Refuses { message: it[0].rope()?.to_value(None), subject: Value::null() })),
];

fn truths<'a>(it: &'a Invocation) -> impl Iterator<Item = Option<bool>> + 'a {
    it.arguments.iter().map(|argument| argument.truth().ok())
}

fn first_filled(candidates: &[Datum], fallback: &Datum) -> Attempt {
    for candidate in candidates {
        // The cluster's version is unknown, and yet never empty.
        if Capabilities::is_version(candidate) || candidate.truth()? {
            return Ok(candidate.clone());
        }
    }
    Ok(fallback.clone())
}

fn required(it: &Invocation) -> Attempt {
    let is_missing = it[1].is_nil() || matches!(&it[1].sort, Sort::Text(rope) if rope.is_empty() == Some(true));
    let message = it[0].rope()?.to_value(None);
    if is_missing { Err(Halt::Refuses { message, subject: it[1].outline() }) } else { Ok(it[1].clone()) }
}

fn is_equal(it: &Invocation) -> Attempt<bool> {
    for other in &it.arguments[1..] {
        let is_scalar = |datum: &Datum| !matches!(datum.sort, Sort::List(..) | Sort::Dict(_));
        if !it[0].is_nil() && !other.is_nil() {
            if !is_scalar(&it[0]) && !is_scalar(other) {
                return Err(Halt::Unknown);
            }
            comparable(&it[0], other)?;
        }
        if it[0].equals(other, it.heap)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn comparable(a: &Datum, b: &Datum) -> Attempt<()> {
    match (a.type_name()?, b.type_name()?) {
        (left, right) if left == right => Ok(()),
        (left, right) => a.fails(format!("incompatible types for comparison: {left} and {right}")),
    }
}

fn order(a: &Datum, b: &Datum) -> Attempt<Ordering> {
    comparable(a, b)?;
    match (&a.sort, &b.sort) {
        (Sort::Int(a), Sort::Int(b)) => Ok(a.cmp(b)),
        (Sort::Float(a), Sort::Float(b)) => Ok(a.cmp(b)),
        (Sort::Text(_), _) => Ok(a.text()?.cmp(&b.text()?)),
        _ => a.fails("invalid type for comparison"),
    }
}

/// The kinds that Go may hold it as.
fn kinds(datum: &Datum) -> Attempt<Vec<&'static str>> {
    Ok(match datum.sort {
        Sort::Nil => vec!["invalid"],
        Sort::List(..) => vec!["slice"],
        Sort::Dict(_) => vec!["map"],
        _ => types(datum)?,
    })
}

fn types(datum: &Datum) -> Attempt<Vec<&'static str>> {
    Ok(match datum.sort {
        Sort::Int(_) => vec!["int", "int64"],
        // What comes straight from the values is of the plain type.
        Sort::List(..) if !datum.origin.has_origin() => vec!["[]interface {}", "[]string", "[]int"],
        _ => vec![datum.type_name()?],
    })
}

fn only(names: Vec<&str>) -> Attempt {
    if let [name] = names[..] { Ok(name.into()) } else { Err(Halt::Unknown) }
}

fn is_among(name: &Datum, names: Vec<&str>) -> Attempt {
    let is_there = names.contains(&&*name.text()?);
    if is_there && names.len() > 1 { Err(Halt::Unknown) } else { Ok(is_there.into()) }
}
