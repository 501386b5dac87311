//! The `key=value` form of a task's options, of `--extra-vars` and of an INI inventory's hosts.

use std::ops::Range;

use syntax::Span;
use value::{Entries, Value};

/// Where the words of `text` lie. Quotes and Jinja's braces hold a word together.
pub fn split(text: &str, is_separator: fn(u8) -> bool) -> Vec<Range<usize>> {
    let (mut words, mut start, mut quote, mut braces) = (Vec::new(), 0, None, 0_usize);
    for (at, byte) in text.bytes().enumerate() {
        match (byte, quote) {
            (_, Some(open)) => quote = (byte != open).then_some(open),
            (b'"' | b'\'', None) => quote = Some(byte),
            (b'{', None) => braces += 1,
            (b'}', None) => braces = braces.saturating_sub(1),
            _ if braces == 0 && is_separator(byte) => words.push(std::mem::replace(&mut start, at + 1)..at),
            _ => {}
        }
    }
    words.push(start..text.len());
    words.retain(|word| !word.is_empty());
    words
}

pub fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace()
}

pub fn unquoted(text: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text)
}

/// The `key=value` words of `text`, and its other words. Each has a place of its own where `span` is the very text.
pub fn assignments(text: &str, span: Span, is_separator: fn(u8) -> bool) -> (Entries, Vec<Value>) {
    let place = |bytes: Range<usize>| match span.bytes().len() == text.len() {
        true => Span::new(span.file, span.start as usize + bytes.start..span.start as usize + bytes.end),
        false => span,
    };
    let (mut entries, mut others) = (Vec::new(), Vec::new());
    for bytes in split(text, is_separator) {
        let word = &text[bytes.clone()];
        match word.split_once('=').filter(|(key, _)| !key.is_empty() && !key.contains(['{', '"', '\''])) {
            Some((key, value)) => {
                let equals = bytes.start + key.len();
                let (key_span, value_span) = (place(bytes.start..equals), place(equals + 1..bytes.end));
                let value = Value::from(unquoted(value)).written_at(value_span).keyed(key_span, value_span);
                entries.push((key.into(), value));
            }
            None => others.push(Value::from(unquoted(word)).written_at(place(bytes))),
        }
    }
    (entries.into(), others)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_and_braces_hold_a_word_together() {
        let text = r#"a={{ x | default('y z') }}  b="c d" é"#;
        let words: Vec<_> = split(text, is_space).into_iter().map(|bytes| &text[bytes]).collect();
        assert_eq!(words, ["a={{ x | default('y z') }}", "b=\"c d\"", "é"]);
    }
}
