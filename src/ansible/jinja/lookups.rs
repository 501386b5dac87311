//! The lookup plugins that only rearrange their terms, which `with_` loops and `query` share.

use syntax::Span;
use value::{Key, Value};

use super::arguments::Arguments;
use super::filters::{self, flattened};
use super::python;

/// `None` for another plugin, or where we cannot tell the items.
pub fn looked_up(plugin: &str, given: &Value, span: Span) -> Option<Vec<Value>> {
    let members = || {
        let each = |(index, item): (usize, &Value)| item.clone().member_of(given, Key::Index(index), span);
        Some(given.as_items()?.iter().enumerate().map(each).collect::<Vec<_>>())
    };
    match plugin {
        "list" => members(),
        "items" => flattened(&members().unwrap_or_else(|| vec![given.clone()]), 1),
        "flattened" => flattened(&members()?, usize::MAX),
        "indexed_items" => Some(
            flattened(&members()?, 1)?
                .into_iter()
                .enumerate()
                .map(|(index, item)| Value::tuple([index.into(), item]))
                .collect(),
        ),
        "subelements" => paired("subelements", members()?, span),
        "nested" | "cartesian" => paired("product", members()?, span),
        "sequence" => sequence(given.as_str()?, span),
        "dict" => {
            let items = python::named_pairs(given.as_entries()?, ["key".into(), "value".into()], span);
            Some(items.map(|item| item.sensitive_if(given.is_sensitive)).collect())
        }
        _ => None,
    }
}

/// The items of a plugin that does what a filter of two arguments does, unless it would flatten them further.
fn paired(filter: &str, terms: Vec<Value>, span: Span) -> Option<Vec<Value>> {
    let [first, second] = &terms[..] else { return None };
    first.as_items().filter(|_| second.as_items().is_some() == (filter == "product"))?;
    let pairs = filters::apply(filter, &Arguments { positional: terms, named: Vec::new(), span })?;
    let is_flat = |member: &Value| member.as_items().is_none() && !member.is_unknown();
    let pairs = pairs.as_items()?;
    pairs.iter().filter_map(Value::as_items).flatten().all(is_flat).then(|| pairs.to_vec())
}

/// Only `start`, and `end` or `count`. The numbers are text.
fn sequence(settings: &str, span: Span) -> Option<Vec<Value>> {
    let (mut start, mut end, mut count) = (1, None, None);
    for setting in settings.split_whitespace() {
        let (name, number) = setting.split_once('=')?;
        let number = number.parse::<u8>().ok().filter(|_| number == "0" || !number.starts_with('0'))?;
        match name {
            "start" => start = usize::from(number),
            "end" => end = Some(usize::from(number) + 1),
            "count" => count = Some(usize::from(number)),
            _ => return None,
        }
    }
    let numbers = start..end.xor(count.map(|count| start + count))?;
    (!numbers.is_empty()).then(|| numbers.map(|number| Value::from(number.to_string()).written_at(span)).collect())
}
