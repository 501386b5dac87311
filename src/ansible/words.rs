//! The `key=value` form of a task's options, of `--extra-vars` and of an INI inventory's hosts.

use std::ops::Range;

use syntax::Span;
use value::{Entries, Value};

const TAGS: [[&str; 2]; 3] = [["{{", "}}"], ["{%", "%}"], ["{#", "#}"]];

/// The quote and the tags that are open. Ansible keeps count of each without regard to the others.
#[derive(Default, PartialEq)]
struct Open {
    quote: Option<u8>,
    tags: [usize; 3],
}

impl Open {
    fn pass(&mut self, piece: &str) {
        let mut is_escaped = false;
        for byte in piece.bytes() {
            if !is_escaped && matches!(byte, b'"' | b'\'') && self.quote.is_none_or(|open| open == byte) {
                self.quote = self.quote.xor(Some(byte));
            }
            is_escaped = byte == b'\\';
        }
        if piece.contains(['{', '}']) {
            for (depth, [start, end]) in self.tags.iter_mut().zip(TAGS) {
                *depth = (*depth + piece.matches(start).count()).saturating_sub(piece.matches(end).count());
            }
        }
    }
}

/// Where the words of `text` lie. Quotes and Jinja's tags hold a word together.
pub fn split(text: &str, is_separator: fn(u8) -> bool) -> Vec<Range<usize>> {
    let (mut words, mut start, mut end, mut open) = (Vec::new(), 0, 0, Open::default());
    for piece in text.split(|c: char| c.is_ascii() && is_separator(c as u8)) {
        open.pass(piece);
        end += piece.len() + 1;
        if open == Open::default() || end > text.len() {
            words.push(std::mem::replace(&mut start, end)..end - 1);
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

/// Whether Ansible finds each quote and tag closed.
pub fn is_balanced(text: &str) -> bool {
    let mut open = Open::default();
    text.split([' ', '\n']).for_each(|piece| open.pass(piece));
    open == Open::default()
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
                let value = if value.contains('\\') { Value::unseen("it has escapes") } else { unquoted(value).into() };
                let value = value.written_at(value_span).keyed(key_span, value_span);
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
