//! The part of the scanner that reads one token, and tells whether it may stand there.

use std::ops::Range;

use super::scan::{Last, NO_DEFINITION, NO_EXPRESSION, Run, Scanned, Scanner, Scope};
use super::scan_template::Ending;
use crate::{NOT_UTF8, SyntaxError, limits};

impl<'a> Scanner<'a> {
    pub fn token(&mut self, run: &mut Run<'a>) -> Scanned {
        let (start, rest) = (self.at, self.rest());
        let is_word = matches!(rest, [b'a'..=b'z' | b'A'..=b'Z' | b'_' | 0x80.., ..]);
        if run.scope == Scope::Body && run.item.is_none() && !is_word && !rest[0].is_ascii_control() {
            return self.fail_with(
                NO_DEFINITION,
                start,
                "expected the name of an argument or a block; only brackets let a value go on here",
            );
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
        let (expected, real_error) = match run.scope {
            Scope::Body => ("a new line or an operator", "Missing newline after argument"),
            Scope::Object if !run.is_assigned => ("`=`", "Missing key/value separator"),
            Scope::Object | Scope::Brackets => ("a comma, an operator or a closing bracket", "Missing item separator"),
            Scope::Interpolation | Scope::Directive => ("`}` or an operator", ""),
            Scope::Expression | Scope::For => ("an operator", ""),
        };
        self.fail_with(real_error, offset, format!("expected {expected} before this"))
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
            _ => {
                return self.fail_with(
                    NO_EXPRESSION,
                    start,
                    format!("expected a value before this `{}`", &self.source.text[bytes]),
                );
            }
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
