use std::ops::Range;

use super::{Span, SyntaxError, limits};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Text to parse, and where it stands: a whole file, or the decoded content of a string in one.
#[derive(Clone, Copy)]
pub(super) struct Excerpt<'a> {
    pub text: &'a str,
    pub place: Span,
}

impl<'a> Excerpt<'a> {
    /// All of `text` but a byte order mark.
    pub fn of(text: &'a str, place: Span) -> Self {
        Self { text, place }.after(if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len_utf8() } else { 0 })
    }

    pub fn after(&self, offset: usize) -> Self {
        Self { text: &self.text[offset..], place: self.span(offset..self.text.len()) }
    }

    /// Where `bytes` of the text stand. Once escapes have shifted them, that is only known to be within the whole.
    pub fn span(&self, bytes: Range<usize>) -> Span {
        let start = self.place.start as usize;
        let is_verbatim = self.text.len() == self.place.bytes().len();
        if is_verbatim { Span::new(self.place.file, start + bytes.start..start + bytes.end) } else { self.place }
    }

    /// The character at `offset`, or the last one that shows if there is only white space from there on.
    fn character(&self, offset: usize) -> Span {
        let visible = self.text.trim_end();
        let start = visible.floor_char_boundary(offset.min(visible.len().saturating_sub(1)));
        self.span(start..visible.ceil_char_boundary(start + 1))
    }

    pub fn error(&self, offset: usize, message: impl Into<String>) -> SyntaxError {
        SyntaxError::new(self.character(offset), message)
    }

    pub fn limit(&self, offset: usize, message: impl Into<String>) -> SyntaxError {
        SyntaxError::limit(self.character(offset), message)
    }

    pub fn too_deep(&self, offset: usize) -> SyntaxError {
        self.limit(offset, format!("this is nested more than {} levels deep", limits::NESTING))
    }
}
