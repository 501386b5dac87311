//! JSON within strings, which may have unknown parts.

use syntax::{SourceFile, Span, SyntaxError};
use value::yaml::{self, Dialect};
use value::{Data, Value};

use super::lists::Items;

/// JSON is YAML, whose reader keeps the places in a template and the identity of the unknowns in it.
pub fn decode(text: &Value) -> Option<Value> {
    if !text.is_unknown() && text.as_str().is_none() {
        return Some(text.clone());
    }
    if matches!(text.call(), Some(("jsonencode", _))) {
        return yaml::decode_first(text, Dialect::Terraform).ok();
    }
    let strict = parse(text).transpose().ok()?.filter(|_| !text.is_unknown());
    let strict = strict.zip(text.span()).map(|(value, span)| value.written_at(span).secret_if(text.is_secret()));
    yaml::decode_first(text, Dialect::Terraform).ok().or(strict)
}

/// Why `text` is no JSON, at the place where it breaks. Null if it is JSON.
pub fn error(text: &Value) -> Option<Value> {
    let error = match text.call() {
        Some(("jsonencode", _)) => None,
        _ => parse(text)?.err(),
    };
    let Some(error) = error else { return Some(Value::null()) };
    let (mut offset, mut place) = (error.span.start as usize, None);
    for part in text.parts() {
        let length = part.to_text().map_or(0, |text| text.len());
        place = part.made_at().or(place);
        if let Some(span) = part.made_at().filter(|span| offset < length && span.bytes().len() == length) {
            let start = span.start as usize + offset;
            place = Some(Span::new(span.file, start..start + error.span.bytes().len().min(length - offset)));
        }
        let Some(rest) = offset.checked_sub(length) else { break };
        offset = rest;
    }
    let message = Value::from(error.message);
    (!error.is_limit).then_some(message.written_at(place.or(text.span())?))
}

/// `None` where an unknown may be more than a part of a JSON string.
fn parse(text: &Value) -> Option<Result<Value, SyntaxError>> {
    let (mut known, mut is_quoted, mut is_escaped) = (String::new(), false, false);
    for part in text.parts_if_unknown() {
        let Some(part) = part.to_text() else {
            (is_quoted && !is_escaped && !matches!(part.call(), Some(("%{}" | "jsonencode" | "join", _))))
                .then_some(())?;
            continue;
        };
        for byte in part.bytes() {
            is_quoted ^= byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
        }
        known += &part;
    }
    Some(value::json::to_value(&SourceFile::detached(&known)))
}

/// The fewest characters that `value` takes as JSON, without white space.
pub fn least_length(value: &Value) -> usize {
    let text = |text: &str| text.chars().filter(|each| !each.is_whitespace()).count();
    // A provider may leave these out.
    let is_empty = |it: &Value| it.is_null() || it.as_str() == Some("") || it.as_items().is_some_and(<[_]>::is_empty);
    let joined = |lengths: &mut dyn Iterator<Item = usize>| 1 + lengths.map(|length| length + 1).sum::<usize>().max(1);
    match &value.data {
        Data::Mapping(map) => joined(
            &mut map
                .entries
                .iter()
                .filter(|(_, entry)| !is_empty(entry))
                .map(|(key, entry)| text(key) + 3 + least_length(entry)),
        ),
        Data::Sequence(list) => joined(&mut list.items.iter().map(least_length)),
        Data::Unknown(_) if matches!(value.call(), Some(("concat", _))) => {
            Items::of(value).known.iter().map(least_length).sum()
        }
        Data::String(_) | Data::Unknown(_) => 2 + value.known_texts().iter().map(|part| text(part)).sum::<usize>(),
        _ => value.to_text().map_or("null".len(), |text| text.len()),
    }
}
