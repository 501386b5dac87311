//! The words within `{{ }}`, and the text between.

use std::ops::Range;

use syntax::{FileId, Span, SyntaxError, Text};
use value::Number;

use super::Term;

const SPACES: [char; 4] = [' ', '\t', '\r', '\n'];

pub(super) struct Scanner<'a> {
    text: &'a str,
    file: FileId,
    pub at: usize,
    /// The last action ended in `-}}`.
    trims: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, file: FileId) -> Self {
        Self { text, file, at: if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 }, trims: false }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn span(&self, bytes: Range<usize>) -> Span {
        Span::new(self.file, bytes)
    }

    pub fn error(&self, start: usize, message: impl Into<String>) -> SyntaxError {
        let line = self.text[start..].lines().next().unwrap_or_default();
        let length = line.find("}}").map_or(line.len(), |end| end + 2);
        SyntaxError { real_error: "parse error at (", ..SyntaxError::new(self.span(start..start + length), message) }
    }

    /// The text up to the next action, without the white space that `-` takes away.
    pub fn text(&mut self) -> (Text, Span) {
        if std::mem::take(&mut self.trims) {
            self.skip_spaces();
        }
        let (start, rest) = (self.at, self.rest());
        let (text, action) = rest.split_at(rest.find("{{").unwrap_or(rest.len()));
        self.at += text.len();
        let text = if opens_trimming(action) { text.trim_end_matches(SPACES) } else { text };
        (text.into(), self.span(start..start + text.len()))
    }

    /// Takes `{{`, and tells whether an action follows. A comment is taken whole.
    pub fn open(&mut self) -> Result<bool, SyntaxError> {
        let start = self.at;
        self.at += if opens_trimming(self.rest()) { "{{- ".len() } else { "{{".len() };
        if !self.take("/*") {
            return Ok(true);
        }
        self.at += self.rest().find("*/").ok_or_else(|| self.error(start, "unclosed comment"))? + "*/".len();
        self.trims = self.rest().strip_prefix(SPACES).is_some_and(|rest| rest.starts_with("-}}"));
        self.at += if self.trims { " -".len() } else { 0 };
        if self.take("}}") { Ok(false) } else { Err(self.error(start, "comment ends before closing delimiter")) }
    }

    /// Takes white space, and tells whether the action ends after it.
    pub fn is_at_close(&mut self) -> bool {
        self.skip_spaces();
        self.rest().starts_with("}}") || self.rest().starts_with("-}}") && self.text[..self.at].ends_with(SPACES)
    }

    pub fn close(&mut self) -> Result<(), SyntaxError> {
        if !self.is_at_close() {
            return Err(self.unexpected());
        }
        self.trims = self.take("-");
        self.take("}}");
        Ok(())
    }

    pub fn unexpected(&self) -> SyntaxError {
        match self.rest().chars().next() {
            Some(character) => self.error(self.at, format!("unexpected {character:?} in an action")),
            None => self.error(self.text.rfind("{{").unwrap_or_default(), "unclosed action"),
        }
    }

    pub fn skip_spaces(&mut self) {
        self.at = self.text.len() - self.rest().trim_start_matches(SPACES).len();
    }

    pub fn take(&mut self, wanted: &str) -> bool {
        let is_there = self.rest().starts_with(wanted);
        self.at += if is_there { wanted.len() } else { 0 };
        is_there
    }

    pub fn take_keyword(&mut self, keyword: &str) -> bool {
        self.skip_spaces();
        self.rest().strip_prefix(keyword).is_some_and(|rest| !rest.starts_with(is_in_word)) && self.take(keyword)
    }

    pub fn word(&mut self) -> &'a str {
        self.take_while(is_in_word)
    }

    /// Whether an operand may end here.
    pub fn is_at_break(&self) -> bool {
        self.rest().starts_with(SPACES) || self.rest().starts_with(['|', ')']) || self.rest().starts_with("}}")
    }

    pub fn is_at_number(&self) -> bool {
        let rest = self.rest().strip_prefix(['+', '-']).unwrap_or(self.rest());
        rest.strip_prefix('.').unwrap_or(rest).starts_with(|first: char| first.is_ascii_digit())
    }

    pub fn number(&mut self) -> Term {
        let written = self.take_while(|character| is_in_word(character) || "+-.".contains(character));
        let digits = written.trim_start_matches(['+', '-']);
        match written.parse() {
            Ok(_) if digits.starts_with('0') => i64::from_str_radix(written, 8).map_or(Term::Unread, Term::Int),
            Ok(integer) => Term::Int(integer),
            Err(_) => Number::parse(written).map_or(Term::Unread, Term::Float),
        }
    }

    /// A string or a character in any of Go's quotes.
    pub fn quoted(&mut self) -> Result<Term, SyntaxError> {
        let (start, mut characters) = (self.at, self.rest().chars());
        let (quote, mut text, mut is_read) = (characters.next(), String::new(), true);
        loop {
            match characters.next() {
                closing if closing == quote => break,
                Some('\r') if quote == Some('`') => {}
                Some(character) if quote == Some('`') => text.push(character),
                None | Some('\n') => return Err(self.error(start, "unterminated quoted string")),
                Some('\\') => match characters.next() {
                    Some(same @ ('\\' | '"' | '\'')) => text.push(same),
                    Some('n') => text.push('\n'),
                    Some('r') => text.push('\r'),
                    Some('t') => text.push('\t'),
                    Some('a' | 'b' | 'f' | 'v' | 'x' | 'u' | 'U' | '0'..='7') => is_read = false,
                    _ => return Err(self.error(start, "invalid syntax: a backslash in quotes is written `\\\\`")),
                },
                Some(character) => text.push(character),
            }
        }
        self.at = self.text.len() - characters.as_str().len();
        match quote {
            Some('\'') if text.chars().count() > 1 => {
                Err(self.error(start, "malformed character constant: a string takes double quotes"))
            }
            Some('"' | '`') if is_read => Ok(Term::String(text.into())),
            _ => Ok(Term::Unread),
        }
    }

    fn take_while(&mut self, is_wanted: fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.len() - rest.trim_start_matches(is_wanted).len()];
        self.at += taken.len();
        taken
    }
}

pub(super) fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn opens_trimming(action: &str) -> bool {
    action.strip_prefix("{{-").is_some_and(|rest| rest.starts_with(SPACES))
}
