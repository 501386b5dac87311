//! `regex`, `regexall` and `replace`.

use regex_lite::{Captures, Regex};
use syntax::limits;
use value::pattern::compile;
use value::{Cause, Data, Type, Unknown, Value};

use super::call::{Call, Failure, Outcome, allow_bytes, fail, list};
use super::function::Shape::{Any, List, Str};
use super::function::{Function, Unknowns, function};
use super::unknown_text;

pub const FUNCTIONS: &[Function] = &[
    function("regex", &[Str, Str], Any, first_match).unknowns(Unknowns::All),
    function("regexall", &[Str, Str], List(&Any), all_matches).unknowns(Unknowns::All),
    function("replace", &[Str, Str, Str], Str, replace).unknowns(Unknowns::All),
];

fn first_match(call: &Call) -> Outcome {
    let regex = compile(call.text(0), call.text(1))?;
    let ty = match_type(&regex)?;
    if let Some(cause) = Cause::of(call.arguments) {
        let ty = if call.arguments[0].is_unknown() { Type::Any } else { ty };
        return Ok(Unknown { ty, ..call.unknown(cause) }.into());
    }
    match regex.captures(call.text(1)) {
        Some(captures) => Ok(match_value(&regex, &captures)),
        None => fail("pattern did not match any part of the given string"),
    }
}

fn all_matches(call: &Call) -> Outcome {
    let regex = compile(call.text(0), call.text(1))?;
    let (ty, mut weight) = (match_type(&regex)?, 0);
    if let Some(cause) = Cause::of(call.arguments) {
        return Ok(call.unknown(cause).into());
    }
    let matches = regex.captures_iter(call.text(1)).map(|captures| {
        let value = match_value(&regex, &captures);
        weight += value.weight();
        if weight > limits::VALUE_WEIGHT { Err(Failure::TooLarge) } else { Ok(value) }
    });
    Ok(list(ty, matches.collect::<Outcome<Vec<_>>>()?))
}

fn match_type(regex: &Regex) -> Outcome<Type> {
    let names: Vec<_> = regex.capture_names().flatten().collect();
    match regex.captures_len() - 1 {
        0 => Ok(Type::String),
        groups if names.is_empty() => Ok(Type::Tuple(vec![Type::String; groups].into())),
        groups if names.len() == groups => Ok(Type::object(names.into_iter().map(|name| (name.into(), Type::String)))),
        _ => fail("invalid regexp pattern: cannot mix both named and unnamed capture groups"),
    }
}

fn match_value(regex: &Regex, captures: &Captures) -> Value {
    let group = |index| captures.get(index).map_or(Data::Null(Type::String).into(), |found| found.as_str().into());
    let groups = (1..captures.len()).map(group);
    match regex.capture_names().nth(1) {
        None => group(0),
        Some(None) => Value::tuple(groups),
        Some(Some(_)) => Value::object(regex.capture_names().flatten().map(Into::into).zip(groups).collect()),
    }
}

fn replace(call: &Call) -> Outcome {
    if let Some(unknown) = call.blocked() {
        return Ok(unknown_text::replace(call).unwrap_or(unknown));
    }
    let (text, wanted, replacement) = (call.text(0), call.text(1), call.text(2));
    let Some(pattern) = wanted.strip_prefix('/').and_then(|rest| rest.strip_suffix('/')) else {
        allow_bytes(text.matches(wanted).count().saturating_mul(replacement.len()))?;
        return Ok(text.replace(wanted, replacement).into());
    };
    let (mut result, mut end, references) = (String::new(), 0, replacement.matches('$').count());
    for captures in compile(pattern, text)?.captures_iter(text) {
        let Some(found) = captures.get(0) else { continue };
        allow_bytes(found.len().saturating_mul(references).saturating_add(result.len()))?;
        result.push_str(&text[end..found.start()]);
        captures.expand(replacement, &mut result);
        end = found.end();
    }
    Ok((result + &text[end..]).into())
}
