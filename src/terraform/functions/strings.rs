use syntax::limits;
use unicode_segmentation::UnicodeSegmentation;
use value::{Cause, Type, Value};

use super::call::{Call, Failure, Outcome, allow_bytes, fail, list};
use super::function::Shape::{Bool, List, Number, Str};
use super::function::{Function, Unknowns, function};
use super::unknown_text;

pub const FUNCTIONS: &[Function] = &[
    function("chomp", &[Str], Str, |call| Ok(call.text(0).trim_end_matches(['\r', '\n']).into())),
    function("endswith", &[Str, Str], Bool, |call| Ok(call.text(0).ends_with(call.text(1)).into())),
    function("indent", &[Number, Str], Str, indent),
    function("join", &[Str, List(&Str)], Str, join).at_least(2).unknowns(Unknowns::Members),
    function("lower", &[Str], Str, |call| Ok(call.text(0).chars().map(lower).collect::<String>().into())),
    function("split", &[Str, Str], List(&Str), split).unknowns(Unknowns::All),
    function("startswith", &[Str, Str], Bool, starts_with).unknowns(Unknowns::All),
    function("strcontains", &[Str, Str], Bool, |call| Ok(call.text(0).contains(call.text(1)).into())),
    function("strrev", &[Str], Str, |call| Ok(call.text(0).graphemes(true).rev().collect::<String>().into())),
    function("substr", &[Str, Number, Number], Str, substr),
    function("title", &[Str], Str, title),
    function("trim", &[Str, Str], Str, trim),
    function("trimprefix", &[Str, Str], Str, |call| Ok(trimmed(call, call.text(0).strip_prefix(call.text(1))))),
    function("trimspace", &[Str], Str, trim_space).unknowns(Unknowns::All),
    function("trimsuffix", &[Str, Str], Str, |call| Ok(trimmed(call, call.text(0).strip_suffix(call.text(1))))),
    function("upper", &[Str], Str, |call| Ok(call.text(0).chars().map(upper).collect::<String>().into())),
];

/// Terraform maps each character to exactly one, so `ß` stays.
fn upper(character: char) -> char {
    let mut mapped = character.to_uppercase();
    mapped.next().filter(|_| mapped.len() == 0).unwrap_or(character)
}

fn lower(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}

fn title(call: &Call) -> Outcome {
    let separates = |c: char| if c.is_ascii() { !c.is_alphanumeric() && c != '_' } else { c.is_whitespace() };
    // A digraph has a title case of its own.
    let upper = |c| match c {
        'Ǆ'..='ǆ' => 'ǅ',
        'Ǉ'..='ǉ' => 'ǈ',
        'Ǌ'..='ǌ' => 'ǋ',
        'Ǳ'..='ǳ' => 'ǲ',
        _ => upper(c),
    };
    let before = std::iter::once(' ').chain(call.text(0).chars());
    let titled = call.text(0).chars().zip(before).map(|(c, before)| if separates(before) { upper(c) } else { c });
    Ok(titled.collect::<String>().into())
}

fn trim(call: &Call) -> Outcome {
    let cut: std::collections::BTreeSet<char> = call.text(1).chars().collect();
    Ok(call.text(0).trim_matches(|character| cut.contains(&character)).into())
}

fn trim_space(call: &Call) -> Outcome {
    Ok(match call.blocked() {
        Some(unknown) => unknown_text::trim_space(call).unwrap_or(unknown),
        None => call.text(0).trim().into(),
    })
}

fn trimmed(call: &Call, rest: Option<&str>) -> Value {
    rest.unwrap_or(call.text(0)).into()
}

fn indent(call: &Call) -> Outcome {
    let (spaces, text) = (call.integer(0)?, call.text(1));
    if spaces < 0 {
        return fail("the number of spaces must not be negative");
    }
    let spaces = usize::try_from(spaces).unwrap_or(usize::MAX);
    allow_bytes(spaces.saturating_mul(text.matches('\n').count().max(1)))?;
    Ok(text.replace('\n', &format!("\n{}", " ".repeat(spaces))).into())
}

fn join(call: &Call) -> Outcome {
    let items: Vec<_> = (1..call.arguments.len()).flat_map(|index| call.items(index)).collect();
    allow_bytes(call.text(0).len().saturating_mul(items.len()))?;
    if let Some(cause) = Cause::of(call.arguments) {
        let parts = items.into_iter().flat_map(|item| [&call.arguments[0], item]).skip(1).cloned();
        return Ok(call.rendered(call.unknown(cause), parts.collect()));
    }
    if let Some(index) = items.iter().position(|item| item.is_null()) {
        return fail(format!("element {index} is null; cannot concatenate null values"));
    }
    Ok(items.iter().filter_map(|item| item.as_str()).collect::<Vec<_>>().join(call.text(0)).into())
}

fn split(call: &Call) -> Outcome {
    if let Some(unknown) = call.blocked() {
        return Ok(unknown_text::split(call).unwrap_or(unknown));
    }
    let (separator, text) = (call.text(0), call.text(1));
    let pieces = text.split(separator).filter(|piece| !(separator.is_empty() && piece.is_empty()));
    if pieces.clone().nth(limits::VALUE_WEIGHT).is_some() {
        return Err(Failure::TooLarge);
    }
    Ok(list(Type::String, pieces.map(Value::from)))
}

fn starts_with(call: &Call) -> Outcome {
    let (text, Some(prefix)) = (&call.arguments[0], call.arguments[1].as_str()) else {
        return Ok(call.unknown(Cause::of(&call.arguments[1..]).unwrap_or(Cause::UntilApply)).into());
    };
    let Some(unknown) = text.as_unknown() else { return Ok(call.text(0).starts_with(prefix).into()) };
    let start: String = text.parts().into_iter().map_while(Value::as_str).collect();
    if start.starts_with(prefix) || !prefix.starts_with(&start) {
        return Ok(start.starts_with(prefix).into());
    }
    Ok(call.unknown(unknown.cause_of_test()).into())
}

fn substr(call: &Call) -> Outcome {
    let (offset, length, characters) = (call.integer(1)?, call.integer(2)?, call.text(0).graphemes(true));
    let start = if offset < 0 { offset + characters.clone().count() as i64 } else { offset };
    // Counted from the end, a length of zero takes all the rest too.
    let is_to_end = length < 0 || length == 0 && offset < 0;
    let size = |count: i64| usize::try_from(count.max(0)).unwrap_or(usize::MAX);
    let taken = characters.skip(size(start)).take(if is_to_end { usize::MAX } else { size(length) });
    Ok(taken.collect::<String>().into())
}
