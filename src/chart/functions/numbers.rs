use value::Number;

use super::{Builtin, Invocation, MANY};
use crate::datum::{Attempt, Datum, Halt, Sort};

pub const BUILTINS: &[Builtin] = &[
    ("int", 1..=1, as_integer),
    ("int64", 1..=1, as_integer),
    ("atoi", 1..=1, |it| Ok(it[0].text()?.parse::<i64>().unwrap_or(0).into())),
    ("float64", 1..=1, |it| {
        let number = match &it[0].sort {
            Sort::Float(number) => number.clone(),
            Sort::Text(_) => Number::parse(&it[0].text()?).ok_or(Halt::Unknown)?,
            _ => integer(&it[0])?.into(),
        };
        Ok(Sort::Float(number).into())
    }),
    ("add", 1..=MANY, |it| folded(it, i64::checked_add)),
    ("add1", 1..=1, |it| integer(&it[0])?.checked_add(1).map(Datum::from).ok_or(Halt::Unknown)),
    ("sub", 2..=2, |it| folded(it, i64::checked_sub)),
    ("mul", 1..=MANY, |it| folded(it, i64::checked_mul)),
    ("div", 2..=2, |it| folded(it, i64::checked_div)),
    ("mod", 2..=2, |it| folded(it, i64::checked_rem)),
    ("max", 1..=MANY, |it| folded(it, |a, b| Some(a.max(b)))),
    ("biggest", 1..=MANY, |it| folded(it, |a, b| Some(a.max(b)))),
    ("min", 1..=MANY, |it| folded(it, |a, b| Some(a.min(b)))),
    ("until", 1..=1, |it| counted(0, it[0].int()?, 1, it)),
    ("untilStep", 3..=3, |it| counted(it[0].int()?, it[1].int()?, it[2].int()?, it)),
];

fn as_integer(it: &Invocation) -> Attempt {
    let (integer, given) = (integer(&it[0])?, it[0].outline());
    let is_same = given.to_text().is_some_and(|text| *text == integer.to_string());
    Ok(if is_same { Datum { sort: Sort::Int(integer), origin: given } } else { integer.into() })
}

/// Sprig makes 0 of whatever is no number.
fn integer(datum: &Datum) -> Attempt<i64> {
    match &datum.sort {
        Sort::Int(integer) => Some(*integer),
        Sort::Bool(flag) => Some((*flag).into()),
        Sort::Float(number) => number.to_string().split('.').next().and_then(|whole| whole.parse().ok()),
        Sort::Text(_) => match &*datum.text()? {
            text if !text.starts_with(|first: char| first.is_ascii_digit() || "+-".contains(first)) => Some(0),
            text if text.ends_with(['%', 'i', 'm', 's']) => Some(0),
            text => text.parse().ok().filter(|integer: &i64| integer.to_string() == text),
        },
        _ => datum.type_name().ok().map(|_| 0),
    }
    .ok_or(Halt::Unknown)
}

fn folded(it: &Invocation, operation: fn(i64, i64) -> Option<i64>) -> Attempt {
    let step = |so_far, next| operation(so_far, integer(next)?).ok_or(Halt::Unknown);
    it.arguments[1..].iter().try_fold(integer(&it[0])?, step).map(Datum::from)
}

fn counted(start: i64, end: i64, step: i64, it: &Invocation) -> Attempt {
    let step = usize::try_from(step).ok().filter(|step| *step > 0 && start <= end).ok_or(Halt::Unknown)?;
    it.heap.spend(usize::try_from(end.abs_diff(start)).unwrap_or(usize::MAX) / step)?;
    Ok(Datum::list((start..end).step_by(step).map(Datum::from)))
}
