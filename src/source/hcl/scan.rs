//! A quick pass over the tokens before the library parses them.
//!
//! The library reports an unclosed string or a stray operator far from where it is, and takes exponential time to
//! give up on some. This pass finds those faults first, enforces our limits, and tells [`Mask`] what it sees.

use std::borrow::Cow;
use std::ops::Range;

use super::scan_template::Ending;
use super::workarounds::{Mask, ObjectLayout};
use crate::source::excerpt::Excerpt;
use crate::source::{NOT_UTF8, SyntaxError, limits};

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
    depth: usize,
    /// How many have been opened so far.
    scopes: usize,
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
struct Run<'a> {
    scope: Scope,
    /// The offset of the opening bracket.
    open: Option<usize>,
    is_first: bool,
    last: Last,
    /// Where the argument, block or object entry at hand starts.
    item: Option<usize>,
    is_assigned: bool,
    open_conditionals: usize,
    layout: ObjectLayout<'a>,
}

#[derive(Clone, Copy, PartialEq)]
enum Last {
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

    fn end_item(&mut self, run: &mut Run, separator: Range<usize>) -> Scanned {
        let Some(item) = run.item.take() else { return Ok(()) };
        if run.last != Last::Operand {
            let last = self.source.text[..separator.start].trim_end().len().saturating_sub(1);
            return self.fail(last, "expected a value after this, on the same line or within parentheses");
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
            (None, Some(found)) => return self.fail(self.at, format!("this `{found}` closes nothing")),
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

    fn unclosed(&self, open: usize) -> Scanned {
        let line = 1 + self.source.text[..open].matches('\n').count();
        let (opener, found) = (&self.source.text[open..=open], &self.source.text[self.at..=self.at]);
        self.fail(self.at, format!("the `{opener}` on line {line} is still open at this `{found}`"))
    }

    fn token(&mut self, run: &mut Run<'a>) -> Scanned {
        let (start, rest) = (self.at, self.rest());
        let is_word = matches!(rest, [b'a'..=b'z' | b'A'..=b'Z' | b'_' | 0x80.., ..]);
        if run.scope == Scope::Body && run.item.is_none() && !is_word && !rest[0].is_ascii_control() {
            return self
                .fail(start, "expected the name of an argument or a block; only brackets let a value go on here");
        }
        run.item.get_or_insert(start);
        let follows_operand = run.last == Last::Operand && (run.scope != Scope::Body || run.is_assigned);
        let is_first = std::mem::take(&mut run.is_first);
        match rest {
            _ if is_word => match self.name()? {
                "for" if is_first && self.may_start_for(run) => {
                    run.scope = Scope::For;
                    return Ok(());
                }
                "in" | "if" if follows_operand && matches!(run.scope, Scope::For | Scope::Directive) => {
                    run.last = Last::Other;
                    return Ok(());
                }
                _ if follows_operand => return self.missing_separator(run, start),
                _ => {}
            },
            [b'0'..=b'9' | b'"' | b'{', ..] | [b'<', b'<', ..] if follows_operand => {
                return self.missing_separator(run, start);
            }
            [b'0'..=b'9', ..] => self.number(run.last == Last::Dot)?,
            [b'"', ..] | [b'<', b'<', ..] => self.text(run)?,
            [opener @ (b'(' | b'[' | b'{'), ..] => {
                self.at += 1;
                match opener {
                    b'{' if run.scope == Scope::Body && !run.is_assigned => self.code(Scope::Body, Some(start)),
                    b'{' => self.code(Scope::Object, Some(start)),
                    _ => self.code(Scope::Brackets, Some(start)),
                }?;
            }
            _ => return self.operator(run),
        }
        run.last = Last::Operand;
        Ok(())
    }

    /// A string or a heredoc.
    fn text(&mut self, run: &Run) -> Scanned {
        let (start, scopes) = (self.at, self.scopes);
        if self.rest()[0] == b'"' {
            self.at += 1;
            self.template(Ending::Quote, start)?;
        } else {
            self.heredoc()?;
        }
        let is_value = run.is_assigned || !matches!(run.scope, Scope::Body | Scope::Object);
        if is_value && self.scopes == scopes && self.depth <= limits::NESTING {
            self.mask.plain_text(start..self.at);
        }
        Ok(())
    }

    fn may_start_for(&self, run: &Run) -> bool {
        let is_in_square_brackets = run.open.is_some_and(|open| self.source.text[open..].starts_with('['));
        run.scope == Scope::Object || is_in_square_brackets
    }

    fn missing_separator(&self, run: &Run, offset: usize) -> Scanned {
        let expected = match run.scope {
            Scope::Body => "a new line or an operator",
            Scope::Object if !run.is_assigned => "`=`",
            Scope::Object | Scope::Brackets => "a comma, an operator or a closing bracket",
            Scope::Interpolation | Scope::Directive => "`}` or an operator",
            Scope::Expression | Scope::For => "an operator",
        };
        self.fail(offset, format!("expected {expected} before this"))
    }

    fn name(&mut self) -> Result<&'a str, SyntaxError> {
        let (start, word) = (self.at, self.word());
        if !word.is_ascii() && hcl::edit::Ident::try_new(word).is_err() {
            self.stray(start + word.find(|c: char| !c.is_ascii() && !c.is_alphabetic()).unwrap_or_default())?;
        }
        Ok(word)
    }

    fn number(&mut self, is_index: bool) -> Scanned {
        let start = self.at;
        let digits = |scanner: &mut Self| scanner.skip_while(|byte| byte.is_ascii_digit());
        if digits(self) > u64::MAX.ilog10() as usize && is_index {
            return Err(self.source.limit(start, "this index is too large"));
        }
        if !is_index {
            self.at +=
                usize::from(matches!(self.rest(), [b'.', b'0'..=b'9', ..] | [b'.', b'e' | b'E', b'0'..=b'9', ..]));
            digits(self);
            if let [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = self.rest() {
                self.at += 2;
                digits(self);
            }
        }
        self.mask.number(start..self.at, is_index);
        match self.rest() {
            [b'.', b'0'..=b'9', ..] if is_index => self.fail(start, "write these indices in brackets, as in `[0][1]`"),
            [b'.', b'0'..=b'9', ..] => self.fail(start, "this is not a number; an address or a version needs quotes"),
            _ => Ok(()),
        }
    }

    fn operator(&mut self, run: &mut Run<'a>) -> Scanned {
        let (start, rest) = (self.at, self.rest());
        let length = match rest {
            [b'.', b'.', b'.', ..] => 3,
            [b'=' | b'!' | b'<' | b'>', b'=', ..] | [b'=', b'>', ..] => 2,
            [first @ (b'&' | b'|' | b':'), second, ..] if first == second => 2,
            [b'=' | b',' | b'.' | b':' | b'?' | b'!' | b'-' | b'+' | b'*' | b'/' | b'%' | b'<' | b'>', ..] => 1,
            _ => return self.stray(start),
        };
        let (operator, bytes) = (&rest[..length], start..start + length);
        run.last = match (operator, run.last) {
            (b"!", Last::Operand) => return self.missing_separator(run, start),
            (_, Last::Operand) => return self.infix(run, operator, bytes),
            (b"!" | b"-", _) => Last::Unary,
            (b"*", _) => Last::Operand,
            _ => return self.fail(start, format!("expected a value before this `{}`", &self.source.text[bytes])),
        };
        self.at = bytes.end;
        Ok(())
    }

    fn infix(&mut self, run: &mut Run<'a>, operator: &[u8], bytes: Range<usize>) -> Scanned {
        match (operator, run.scope) {
            (b"?", _) => run.open_conditionals += 1,
            (b":", _) if run.open_conditionals > 0 => run.open_conditionals -= 1,
            (b"=" | b":", Scope::Object) if !run.is_assigned => {
                run.is_assigned = true;
                run.layout.keys.push(self.source.text[run.item.unwrap_or(bytes.start)..bytes.start].trim_end());
                run.layout.separators.push(bytes.clone());
            }
            (b"=", Scope::Body) if !run.is_assigned => run.is_assigned = true,
            (b":", Scope::Body) if !run.is_assigned => {
                return self.fail(self.at, "an argument is set with `=`, not `:`");
            }
            (b"=", Scope::Brackets) if let Some(open) = run.open => return self.unclosed(open),
            (b"=", _) => return self.fail(self.at, "this `=` sets nothing; a comparison is `==`"),
            (b":", scope) if scope != Scope::For => return self.fail(self.at, "this `:` has no `?` before it"),
            (b",", Scope::Body) => return self.fail(self.at, "each argument has a line of its own, and no comma"),
            (b",", Scope::Object) => self.end_item(run, bytes.clone())?,
            _ => {}
        }
        run.last = match operator {
            b"..." => Last::Operand,
            b"." => Last::Dot,
            _ => Last::Other,
        };
        self.at = bytes.end;
        Ok(())
    }

    pub fn stray(&self, offset: usize) -> Scanned {
        let message = match self.source.text[offset..].chars().next().unwrap_or_default() {
            '\'' | '‘' | '’' | '“' | '”' | '`' => "a string is written in straight double quotes".into(),
            half @ ('&' | '|') => format!("`{half}` is no operator; write `{half}{half}`"),
            NOT_UTF8 => "this character is not saved as UTF-8".into(),
            '\r' => "this line ends in a carriage return alone; save the file with LF or CRLF".into(),
            '$' => "`$` is not valid outside a string, where a value needs no `${ }`".into(),
            other => format!("`{}` is not valid outside a string", other.escape_debug()),
        };
        self.fail(offset, message)
    }
}

#[inline(always)]
pub(super) fn is_in_word(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'-' | 0x80..)
}
