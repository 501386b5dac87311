//! A quick pass over the tokens before the library parses them.
//!
//! The library reports an unclosed string or a stray operator far from where it is, and takes exponential time to
//! give up on some. This pass finds those faults first, enforces our limits, and tells [`Mask`] what it sees.

use std::borrow::Cow;
use std::ops::Range;

use super::workarounds::{Mask, ObjectLayout};
use crate::excerpt::Excerpt;
use crate::{SyntaxError, limits};

pub(super) const NO_EXPRESSION: &str = "Expected the start of an expression";
pub(super) const NO_DEFINITION: &str = "Argument or block definition required";

pub(super) type Scanned = Result<(), SyntaxError>;

pub(super) struct Scan<'a> {
    /// The text to give to the library.
    pub masked: Cow<'a, str>,
    /// The lines of each top-level block, if there is no argument among them.
    pub blocks: Option<Vec<Range<usize>>>,
}

pub(super) struct Scanner<'a> {
    pub source: Excerpt<'a>,
    pub at: usize,
    pub mask: Mask<'a>,
    pub depth: usize,
    /// How many have been opened so far.
    pub scopes: usize,
    blocks: Option<Vec<Range<usize>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Body,
    Object,
    /// All of the text.
    Expression,
    /// Parentheses, arguments, a tuple or an index.
    Brackets,
    For,
    Interpolation,
    Directive,
}

/// The state of one scope.
pub(super) struct Run<'a> {
    pub scope: Scope,
    /// The offset of the opening bracket.
    pub open: Option<usize>,
    pub is_first: bool,
    pub last: Last,
    /// Where the argument, block or object entry at hand starts.
    pub item: Option<usize>,
    pub is_assigned: bool,
    pub open_conditionals: usize,
    pub layout: ObjectLayout<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Last {
    Operand,
    Unary,
    Dot,
    Other,
}

impl<'a> Scanner<'a> {
    pub fn run(source: Excerpt<'a>, scan: impl FnOnce(&mut Self) -> Scanned) -> Result<Scan<'a>, SyntaxError> {
        let mut scanner =
            Self { source, at: 0, mask: Mask::new(source.text), depth: 0, scopes: 0, blocks: Some(Vec::new()) };
        scan(&mut scanner)?;
        Ok(Scan { masked: scanner.mask.finish(), blocks: scanner.blocks })
    }

    #[inline(always)]
    pub fn rest(&self) -> &'a [u8] {
        self.source.text.as_bytes().get(self.at..).unwrap_or_default()
    }

    /// Gives the number of bytes skipped.
    #[inline(always)]
    pub fn skip_while(&mut self, is_wanted: impl Fn(u8) -> bool) -> usize {
        let (rest, mut length) = (self.rest(), 0);
        while length < rest.len() && is_wanted(rest[length]) {
            length += 1;
        }
        self.at += length;
        length
    }

    pub fn word(&mut self) -> &'a str {
        let length = self.skip_while(is_in_word);
        &self.source.text[self.at - length..self.at]
    }

    pub fn fail(&self, offset: usize, message: impl Into<String>) -> Scanned {
        Err(self.source.error(offset, message))
    }

    pub fn fail_with(&self, real_error: &'static str, offset: usize, message: impl Into<String>) -> Scanned {
        Err(SyntaxError { real_error, ..self.source.error(offset, message) })
    }

    /// Scans up to and over the bracket that closes the one at `open`.
    pub fn code(&mut self, scope: Scope, open: Option<usize>) -> Scanned {
        if self.depth > limits::NESTING {
            return Err(self.source.too_deep(open.unwrap_or_default()));
        }
        self.depth += 1;
        self.scopes += 1;
        let layout = ObjectLayout::default();
        let mut run = Run {
            scope,
            open,
            is_first: true,
            last: Last::Other,
            item: None,
            is_assigned: false,
            open_conditionals: 0,
            layout,
        };
        loop {
            self.skip_while(|byte| matches!(byte, b' ' | b'\t'));
            match self.rest() {
                [b'\n' | b'#', ..] | [b'\r', b'\n', ..] | [b'/', b'/', ..] => self.line_end(&mut run)?,
                [b'/', b'*', ..] => self.inline_comment()?,
                [b'~', b'}', ..] if matches!(scope, Scope::Interpolation | Scope::Directive) => self.at += 1,
                [] | [b')' | b']' | b'}', ..] => break,
                _ => self.token(&mut run)?,
            }
        }
        self.depth -= 1;
        self.close(run)
    }

    pub fn inline_comment(&mut self) -> Scanned {
        let open = self.at;
        self.at += 2;
        loop {
            self.skip_while(|byte| byte != b'*');
            match self.rest() {
                [] => return self.fail(open, "this comment is never closed with `*/`"),
                [_, b'/', ..] => break,
                _ => self.at += 1,
            }
        }
        self.at += 2;
        self.mask.comment(open..self.at);
        Ok(())
    }

    /// A line's end, with the comment before it.
    fn line_end(&mut self, run: &mut Run) -> Scanned {
        let start = self.at;
        loop {
            self.skip_while(|byte| !matches!(byte, b'\n' | b'\r'));
            match self.rest() {
                [] | [b'\n', ..] => break,
                [b'\r', b'\n', ..] => {}
                _ => self.mask.carriage_return(self.at),
            }
            self.at += 1;
        }
        self.at += self.rest().len().min(1);
        match run.scope {
            Scope::Body | Scope::Object => return self.end_item(run, start..self.at),
            Scope::For | Scope::Directive | Scope::Expression => self.mask.line_end(start..self.at),
            _ if run.last == Last::Unary => self.mask.line_end(start..self.at),
            _ => {}
        }
        Ok(())
    }

    pub fn end_item(&mut self, run: &mut Run, separator: Range<usize>) -> Scanned {
        let Some(item) = run.item.take() else { return Ok(()) };
        if run.last != Last::Operand {
            let last = self.source.text[..separator.start].trim_end().len().saturating_sub(1);
            return self.fail_with(
                NO_EXPRESSION,
                last,
                "expected a value after this, on the same line or within parentheses",
            );
        }
        if run.scope == Scope::Object {
            if !run.is_assigned {
                return self.fail(item, "expected `=` and a value after this key");
            }
            run.layout.separators.push(separator);
        } else if run.open.is_none() {
            self.blocks.take_if(|_| run.is_assigned);
            self.blocks.iter_mut().for_each(|blocks| blocks.push(item..separator.end));
        }
        (run.last, run.is_assigned, run.open_conditionals) = (Last::Other, false, 0);
        Ok(())
    }

    fn close(&mut self, mut run: Run) -> Scanned {
        let found = self.rest().first().map(|byte| char::from(*byte));
        let opener = run.open.map(|open| (open, char::from(self.source.text.as_bytes()[open])));
        match (opener, found) {
            (None, None) | (Some((_, '(')), Some(')')) | (Some((_, '[')), Some(']')) | (Some((_, '{')), Some('}')) => {}
            (None, Some(found)) => {
                return self.fail_with(NO_DEFINITION, self.at, format!("this `{found}` closes nothing"));
            }
            (Some((open, '{')), None) => {
                return self.fail_with("Unclosed configuration block", open, "this `{` is never closed");
            }
            (Some((open, opener)), None) => return self.fail(open, format!("this `{opener}` is never closed")),
            (Some((open, _)), Some(_)) => return self.unclosed(open),
        }
        if matches!(run.scope, Scope::Body | Scope::Object) {
            self.end_item(&mut run, self.at..self.at)?;
        }
        if let (Scope::Object, Some(open)) = (run.scope, run.open) {
            if run.layout.keys.len() > limits::OBJECT_KEYS {
                return Err(self.source.limit(open, format!("this object has more than {} keys", limits::OBJECT_KEYS)));
            }
            self.mask.object(open, self.at, &run.layout);
        }
        self.at += 1;
        Ok(())
    }

    pub fn unclosed(&self, open: usize) -> Scanned {
        let lines = self.source.text[open..self.at].matches('\n').count();
        let place = match lines {
            0 => "on this line".into(),
            1 => "on the line above".into(),
            _ => format!("{lines} lines above"),
        };
        let (opener, found) = (&self.source.text[open..=open], &self.source.text[self.at..=self.at]);
        self.fail(self.at, format!("the `{opener}` {place} is still open at this `{found}`"))
    }
}

#[inline(always)]
pub(super) fn is_in_word(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'-' | 0x80..)
}
