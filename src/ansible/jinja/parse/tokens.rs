//! Cuts a template into text and the tokens of its tags.

use std::ops::Range;

use super::{Delimiters, Refusal};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Text,
    VariableStart,
    BlockStart,
    /// Of either kind of tag.
    TagEnd,
    Name,
    /// With its quotes.
    String,
    Integer,
    Float,
    Sign,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn bytes(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

const LONG_SIGNS: [&str; 6] = ["**", "//", "==", "!=", "<=", ">="];
const SHORT_SIGNS: &str = "+-*/%~[](){}<>=.:|,;";

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    delimiters: &'a Delimiters,
    tokens: Vec<Token<'a>>,
}

/// The tokens of `text` from `start` on. The last is `End`.
pub fn of_template<'a>(text: &'a str, start: usize, delimiters: &'a Delimiters) -> Result<Vec<Token<'a>>, Refusal> {
    let mut scanner = Scanner { text, at: start, delimiters, tokens: Vec::new() };
    while let Some((opening, [start, end])) = scanner.next_opening() {
        let is_variable = *start == delimiters.variable[0];
        scanner.text_until(opening, start, !is_variable);
        let mark = opening..opening + start.len();
        scanner.at = scanner.past_modifier(mark.end);
        if *start == delimiters.comment[0] {
            scanner.comment(mark)?;
        } else if !is_variable && scanner.take_lone_tag("raw") {
            scanner.raw(mark)?;
        } else {
            let kind = if is_variable { Kind::VariableStart } else { Kind::BlockStart };
            scanner.tokens.push(Token { kind, text: start, start: opening });
            if !scanner.tag(Some(end), !is_variable)? {
                return Err(Refusal::new(mark, format!("this `{start}` is never closed with `{end}`")));
            }
        }
    }
    scanner.text_until(text.len(), "", false);
    scanner.push(Kind::End, 0);
    Ok(scanner.tokens)
}

/// The tokens of a condition, which has no braces.
pub fn of_expression<'a>(text: &'a str, delimiters: &'a Delimiters) -> Result<Vec<Token<'a>>, Refusal> {
    let mut scanner = Scanner { text, at: 0, delimiters, tokens: Vec::new() };
    scanner.tag(None, false)?;
    scanner.push(Kind::End, 0);
    Ok(scanner.tokens)
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn push(&mut self, kind: Kind, length: usize) {
        self.tokens.push(Token { kind, text: &self.rest()[..length], start: self.at });
        self.at += length;
    }

    fn skip_spaces(&mut self) {
        self.at = self.text.len() - self.rest().trim_start().len();
    }

    fn past_modifier(&self, at: usize) -> usize {
        at + usize::from(self.text[at..].starts_with(['-', '+']))
    }

    fn next_opening(&self) -> Option<(usize, &'a [syntax::Text; 2])> {
        let Delimiters { block, variable, comment, .. } = self.delimiters;
        let (pairs, rest) = ([block, variable, comment], self.rest().as_bytes());
        let [a, b, c] = pairs.map(|[start, _]| start.as_bytes()[0]);
        memchr::memchr3_iter(a, b, c, rest).find_map(|at| {
            let fitting = pairs.into_iter().filter(|[start, _]| rest[at..].starts_with(start.as_bytes()));
            Some((self.at + at, fitting.max_by_key(|[start, _]| start.len())?))
        })
    }

    /// The text before the tag that `mark` opens at `end`, less the spaces that the tag takes away.
    fn text_until(&mut self, end: usize, mark: &str, is_block: bool) {
        let (whole, after) = (&self.text[self.at..end], &self.text[end + mark.len()..]);
        let indent = self.text[..end].trim_end_matches([' ', '\t']);
        let starts_line = indent.len() >= self.at && (indent.is_empty() || indent.ends_with('\n'));
        let length = match after.chars().next() {
            Some('-') => whole.trim_end().len(),
            Some('+') => whole.len(),
            _ if is_block && self.delimiters.strips_before_blocks && starts_line => indent.len() - self.at,
            _ => whole.len(),
        };
        if length > 0 {
            self.push(Kind::Text, length);
        }
        self.at = end;
    }

    /// Passes `end`, if it comes next, and the spaces that it takes away.
    fn take_end(&mut self, end: &str, is_block: bool) -> bool {
        let after = |modifier: &str| self.rest().strip_prefix(modifier)?.strip_prefix(end);
        let trimmed = |rest: &'a str| match is_block && self.delimiters.trims_blocks {
            true => rest.strip_prefix('\n').or(rest.strip_prefix("\r\n")).unwrap_or(rest),
            false => rest,
        };
        let rest = after("-").map(str::trim_start).or(after("+").filter(|_| is_block)).or(after("").map(trimmed));
        self.at = rest.map_or(self.at, |rest| self.text.len() - rest.len());
        rest.is_some()
    }

    /// Passes the rest of a block tag if it holds nothing but `name`.
    fn take_lone_tag(&mut self, name: &str) -> bool {
        let Some(rest) = self.rest().trim_start().strip_prefix(name) else { return false };
        let before = std::mem::replace(&mut self.at, self.text.len() - rest.trim_start().len());
        let is_lone = self.take_end(&self.delimiters.block[1], name != "raw");
        self.at = if is_lone { self.at } else { before };
        is_lone
    }

    fn comment(&mut self, mark: Range<usize>) -> Result<(), Refusal> {
        let [start, end] = &self.delimiters.comment;
        let unclosed = || Refusal::new(mark, format!("`{start}` starts a comment here, and no `{end}` ends it"));
        let length = self.rest().find(&**end).ok_or_else(unclosed)?;
        self.at += length - usize::from(self.rest()[..length].ends_with(['-', '+']));
        self.take_end(end, true);
        Ok(())
    }

    fn raw(&mut self, mark: Range<usize>) -> Result<(), Refusal> {
        let (start, opening) = (self.at, &*self.delimiters.block[0]);
        for (at, _) in self.rest().match_indices(opening) {
            self.at = self.past_modifier(start + at + opening.len());
            if self.take_lone_tag("endraw") {
                let after = std::mem::replace(&mut self.at, start);
                self.text_until(start + at, opening, true);
                self.at = after;
                return Ok(());
            }
        }
        Err(Refusal::new(mark, "this `raw` has no `endraw`".into()))
    }

    /// Tells whether `end` came before the text ran out. Within brackets it ends nothing.
    fn tag(&mut self, end: Option<&'a str>, is_block: bool) -> Result<bool, Refusal> {
        let mut open = Vec::new();
        loop {
            self.skip_spaces();
            let (start, rest) = (self.at, self.rest());
            if let Some(end) = end.filter(|end| open.is_empty() && self.take_end(end, is_block)) {
                let start = start + usize::from(!rest.starts_with(end));
                self.tokens.push(Token { kind: Kind::TagEnd, text: end, start });
                return Ok(true);
            }
            let Some(first) = rest.chars().next() else { return Ok(false) };
            let refused = |message| Err(Refusal::new(start..start + first.len_utf8(), message));
            match first {
                '(' | '[' | '{' => open.push(if first == '(' {
                    ')'
                } else if first == '[' {
                    ']'
                } else {
                    '}'
                }),
                ')' | ']' | '}' => match open.pop() {
                    Some(wanted) if wanted == first => {}
                    Some(wanted) => return refused(format!("a `{wanted}` is missing before this `{first}`")),
                    None => return refused(format!("this `{first}` closes nothing")),
                },
                _ => {}
            }
            let (kind, length) = match first {
                '0'..='9' => number(rest, self.text[..start].ends_with('.')),
                '"' | '\'' => match quoted_length(rest) {
                    Some(length) => (Kind::String, length),
                    None => return refused("this quote is never closed".into()),
                },
                _ if is_of_name(first) => (Kind::Name, rest.find(|c| !is_of_name(c)).unwrap_or(rest.len())),
                _ if LONG_SIGNS.iter().any(|sign| rest.starts_with(sign)) => (Kind::Sign, 2),
                _ if SHORT_SIGNS.contains(first) => (Kind::Sign, 1),
                _ => return refused(format!("Jinja has no use for `{}`", first.escape_debug())),
            };
            self.push(kind, length);
        }
    }
}

fn is_of_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn quoted_length(text: &str) -> Option<usize> {
    let (quote, mut is_escaped) = (text.as_bytes()[0], false);
    let closes = |byte| {
        let was_escaped = is_escaped;
        is_escaped = !was_escaped && byte == b'\\';
        !was_escaped && byte == quote
    };
    text.bytes().skip(1).position(closes).map(|at| at + 2)
}

/// After a dot, as in `pairs.0.1`, a number has no fraction.
fn number(text: &str, is_index: bool) -> (Kind, usize) {
    let bytes = text.as_bytes();
    let run = |from: usize, fits: fn(&u8) -> bool| from + bytes[from..].iter().take_while(|byte| fits(byte)).count();
    let digits = |from| run(from, |byte| byte.is_ascii_digit() || *byte == b'_');
    if matches!(bytes, [b'0', b'x' | b'X' | b'o' | b'O' | b'b' | b'B', ..]) {
        return (Kind::Integer, run(2, |byte| byte.is_ascii_hexdigit() || *byte == b'_'));
    }
    let whole = digits(0);
    let fraction = if matches!(bytes[whole..], [b'.', b'0'..=b'9', ..]) { digits(whole + 1) } else { whole };
    let end = match bytes[fraction..] {
        [b'e' | b'E', b'0'..=b'9', ..] => digits(fraction + 1),
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => digits(fraction + 2),
        _ => fraction,
    };
    match bytes[0] {
        _ if end > whole && !is_index => (Kind::Float, end),
        // So `0644` is two numbers, which no expression takes.
        b'0' => (Kind::Integer, run(0, |byte| matches!(byte, b'0' | b'_'))),
        _ => (Kind::Integer, whole),
    }
}
