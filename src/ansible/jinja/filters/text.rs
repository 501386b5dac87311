use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use regex_lite::Regex;
use syntax::{Span, limits};
use value::{Cause, Type, Unknown, Value};

use crate::data;
use crate::jinja::arguments::{ANY, Arguments, Callable};
use crate::jinja::{operators, python};

/// Finding every match can take time that grows with the square of the text.
const MOST_SEARCHED_BYTES: usize = 4_096;

pub static FILTERS: &[Callable] = &[
    ("string", &[], |given| Some(given.text(0)?.into())),
    ("lower", &[], |given| Some(given.text(0)?.to_lowercase().into())),
    ("upper", &[], |given| Some(given.text(0)?.to_uppercase().into())),
    ("trim", &["chars"], |given| stripped(given, true, true)),
    ("replace", &["old", "new", "count"], replace),
    ("split", &["sep", "maxsplit"], split),
    ("format", ANY, |given| Some(percent_format(&given.text(0)?, given.rest())?.into())),
    ("quote", &[], |given| {
        let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || b"@%+=:,./-_".contains(&byte);
        let text = given.input()?.as_str().filter(|text| !text.contains('\''))?;
        Some(if !text.is_empty() && text.bytes().all(is_safe) { text.into() } else { format!("'{text}'").into() })
    }),
    ("basename", &[], |given| Some(given.text(0)?.rsplit('/').next()?.into())),
    ("dirname", &[], |given| Some(given.text(0)?.rsplit_once('/').filter(|(folder, _)| !folder.is_empty())?.0.into())),
    ("b64encode", &[], |given| Some(BASE64_STANDARD.encode(&*given.text(0)?).into())),
    ("b64decode", &[], |given| Some(String::from_utf8(BASE64_STANDARD.decode(&*given.text(0)?).ok()?).ok()?.into())),
    ("regex_replace", &["pattern", "replacement"], regex_replace),
    ("regex_search", &["regex"], |given| {
        let text = given.text(0)?;
        Some(regex(&given.text(1)?)?.find(&text).map_or_else(Value::null, |found| found.as_str().into()))
    }),
    ("from_json", &[], |given| data::from_json(given.input()?)),
    ("from_yaml", &[], |given| match given.input()? {
        parsed if parsed.as_entries().is_some() || parsed.as_items().is_some() => Some(parsed.clone()),
        text => data::from_yaml(text).filter(|documents| documents.len() == 1)?.pop(),
    }),
    ("from_yaml_all", &[], |given| {
        data::from_yaml(given.input()?).filter(|all| !all.iter().any(Value::is_unknown)).map(Value::tuple)
    }),
    // We write no such text, but whatever reads it back finds the value in its origin.
    ("to_json", ANY, encoded),
    ("to_nice_json", ANY, encoded),
    ("to_yaml", ANY, encoded),
    ("to_nice_yaml", ANY, encoded),
];

fn encoded(_: &Arguments) -> Option<Value> {
    Some(Unknown::new(Type::String, Cause::Unseen("data written as text")).never_null().into())
}

/// Whether so many copies of so many bytes make a text that we would keep.
pub fn fits(bytes: usize, copies: usize) -> bool {
    bytes.saturating_mul(copies) <= limits::VALUE_WEIGHT
}

pub fn stripped(given: &Arguments, at_start: bool, at_end: bool) -> Option<Value> {
    let text = given.text(0)?;
    let chosen = match given.get(1, "chars") {
        Some(chosen) => Some(chosen.as_str().filter(|chosen| fits(chosen.len(), text.len()))?),
        None => None,
    };
    let is_stripped = |c: char| chosen.map_or(c.is_whitespace(), |chosen| chosen.contains(c));
    let text = if at_start { text.trim_start_matches(is_stripped) } else { &text };
    Some(if at_end { text.trim_end_matches(is_stripped) } else { text }.into())
}

pub fn replace(given: &Arguments) -> Option<Value> {
    let (text, old, new) = (given.text(0)?, given.text(1)?, given.text(2)?);
    let count = usize::try_from(given.integer(3, "count", -1)?).unwrap_or(usize::MAX);
    fits(new.len(), text.matches(&*old).count()).then(|| text.replacen(&*old, &new, count).into())
}

pub fn split(given: &Arguments) -> Option<Value> {
    let text = given.input()?.as_str()?;
    let most = usize::try_from(given.integer(2, "maxsplit", -1)?).ok();
    let pieces: Vec<_> = match given.get(1, "sep") {
        Some(separator) => {
            let separator = separator.as_str().filter(|separator| !separator.is_empty())?;
            text.splitn(most.map_or(usize::MAX, |most| most.saturating_add(1)), separator).collect()
        }
        None => most.is_none().then(|| text.split_whitespace().collect())?,
    };
    Some(Value::tuple(pieces.into_iter().map(Value::from)))
}

pub fn join(items: Vec<Value>, separator: &Value, span: Span) -> Option<Value> {
    let parts = items.into_iter().flat_map(|item| [separator.clone(), item]).skip(1);
    separator.as_str().map(|_| operators::joined(parts.collect(), span))
}

/// Python's `%` with `%s`, `%d` and `%02d`.
pub fn percent_format(format: &str, values: &[Value]) -> Option<String> {
    let (mut values, mut pieces) = (values.iter(), format.split('%'));
    let mut result = pieces.next()?.to_string();
    for piece in pieces {
        let (width, rest) = piece.split_at(piece.find(|c: char| !c.is_ascii_digit())?);
        let ((kind, rest), value) = (rest.split_at_checked(1)?, values.next()?);
        result += &match (width, kind) {
            ("", "s") => python::text(value)?.to_string(),
            ("", "d") => python::integer(value)?.to_string(),
            (_, "d") => format!("{:01$}", python::integer(value)?, width.strip_prefix('0')?.parse::<u8>().ok()?.into()),
            _ => return None,
        };
        result += rest;
    }
    values.next().is_none().then_some(result)
}

/// `None` for a pattern that Python may read otherwise than the library does.
pub fn regex(pattern: &str) -> Option<Regex> {
    let is_portable = !["\\<", "\\>", "[[", "{,"].iter().any(|doubtful| pattern.contains(doubtful));
    Regex::new(pattern).ok().filter(|_| is_portable)
}

fn regex_replace(given: &Arguments) -> Option<Value> {
    let (text, replacement) = (given.text(0)?, given.text_or(2, "replacement", "")?);
    let pattern = regex(&python::text(given.get(1, "pattern")?)?)?;
    // Python also matches emptily right after a match, and lets `$` match before a last line break.
    let may_differ = text.ends_with('\n')
        || !text.is_ascii()
        || pattern.is_match("") && !pattern.as_str().starts_with('^') && pattern.as_str() != "$";
    if may_differ || text.len() > MOST_SEARCHED_BYTES || !fits(text.len(), replacement.len()) {
        return None;
    }
    let escaped = replacement.replace('$', "$$");
    let mut pieces = escaped.split('\\');
    let mut expansion = pieces.next()?.to_string();
    for piece in pieces {
        let (group, rest) = match piece.strip_prefix("g<") {
            Some(named) => named.split_once('>')?,
            None => piece.split_at(piece.find(|c: char| !c.is_ascii_digit()).unwrap_or(piece.len())),
        };
        expansion += &format!("${{{}}}{rest}", Some(group).filter(|group| !group.is_empty())?);
    }
    Some(pattern.replace_all(&text, expansion).into_owned().into())
}
