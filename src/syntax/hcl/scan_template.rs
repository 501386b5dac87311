//! The part of the scanner that reads strings, heredocs and template files.

use super::scan::{Scanned, Scanner, Scope};
use super::template::escape;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending<'a> {
    Quote,
    /// A line that holds only this marker.
    Marker(&'a str),
    Text,
}

/// The keyword and the offset of each directive that has yet to end.
type OpenDirectives<'a> = Vec<(&'a str, usize)>;

impl<'a> Scanner<'a> {
    pub fn heredoc(&mut self) -> Scanned {
        let start = self.at;
        self.at += if self.rest().starts_with(b"<<-") { 3 } else { 2 };
        let marker = self.word();
        self.at += usize::from(self.rest().starts_with(b"\r"));
        if marker.is_empty() || !self.rest().starts_with(b"\n") {
            return self.fail(start, "a heredoc starts with `<<`, a marker such as `EOT`, and then a new line");
        }
        if self.next_line_ends(marker) {
            self.mask.empty_heredoc(start..self.at);
            return Ok(());
        }
        self.template(Ending::Marker(marker), start)
    }

    /// Scans up to and over the end of the template that starts at `open`.
    pub fn template(&mut self, ending: Ending<'a>, open: usize) -> Scanned {
        let mut directives = OpenDirectives::new();
        loop {
            self.skip_while(|byte| !matches!(byte, b'"' | b'\\' | b'\n' | b'\r' | b'$' | b'%' | 0xEF));
            match (self.rest(), ending) {
                ([], Ending::Text) => break,
                ([b'"', ..], Ending::Quote) => {
                    self.at += 1;
                    break;
                }
                ([] | [b'\n' | b'\r', ..], Ending::Quote) => {
                    return self.fail_with("Invalid multi-line string", open, "this string does not end on its line");
                }
                ([], Ending::Marker(_)) => {
                    return self.fail_with(
                        "Unterminated template string",
                        open,
                        "this heredoc never ends: no line holds only its marker",
                    );
                }
                ([b'\n', ..], Ending::Marker(marker)) => {
                    if self.next_line_ends(marker) {
                        break;
                    }
                }
                ([b'\\', ..], Ending::Quote) => match escape(&self.source.text[self.at..]) {
                    Some((_, length)) => self.at += length,
                    None => {
                        return self.fail_with(
                            "Invalid escape sequence",
                            self.at,
                            "this is no escape sequence; a backslash is written `\\\\`",
                        );
                    }
                },
                ([b'$', b'$', b'{', ..] | [b'%', b'%', b'{', ..], _) => self.at += 3,
                ([b'$', b'{', ..], _) => {
                    let brace = self.open_marker();
                    self.code(Scope::Interpolation, Some(brace))?;
                }
                ([b'%', b'{', ..], _) => self.directive(&mut directives)?,
                _ => self.at += 1,
            }
        }
        match directives.pop() {
            Some(("for", offset)) => self.fail(offset, "this `for` has no `%{ endfor }`"),
            Some((_, offset)) => self.fail(offset, "this directive has no `%{ endif }`"),
            None => Ok(()),
        }
    }

    /// Steps over a line feed, and over the marker too if the line after it ends the heredoc.
    fn next_line_ends(&mut self, marker: &str) -> bool {
        self.at += 1;
        self.skip_while(|byte| matches!(byte, b' ' | b'\t'));
        let Some(after) = self.rest().strip_prefix(marker.as_bytes()) else { return false };
        let is_end = after.iter().find(|byte| !matches!(byte, b' ' | b'\t' | b'\r')).is_none_or(|byte| *byte == b'\n');
        match is_end {
            true => self.at += marker.len(),
            false => self.mask.marker_in_text(self.at..self.at + marker.len()),
        }
        is_end
    }

    /// Steps over `${` or `%{` and a strip marker, and gives the offset of the brace.
    fn open_marker(&mut self) -> usize {
        let brace = self.at + 1;
        self.at += if self.rest().get(2) == Some(&b'~') { 3 } else { 2 };
        brace
    }

    fn directive(&mut self, open: &mut OpenDirectives<'a>) -> Scanned {
        let (start, brace) = (self.at, self.open_marker());
        loop {
            match self.rest() {
                [b' ' | b'\t' | b'\r' | b'\n', ..] => self.at += 1,
                [b'#', ..] | [b'/', b'/', ..] => _ = self.skip_while(|byte| byte != b'\n'),
                [b'/', b'*', ..] => self.inline_comment()?,
                _ => break,
            }
        }
        match (self.word(), open.last().map(|(keyword, _)| *keyword)) {
            (keyword @ ("if" | "for"), _) => open.push((keyword, start)),
            ("else", Some("if")) => {
                open.pop();
                open.push(("else", start));
            }
            ("endif", Some("if" | "else")) | ("endfor", Some("for")) => drop(open.pop()),
            (keyword @ ("else" | "endif" | "endfor"), _) => {
                return self.fail(start, format!("this `{keyword}` does not belong to the directive that is open"));
            }
            _ => {
                return self.fail(start, "`%{` starts a directive, such as `if` or `for`; as text it is written `%%{`");
            }
        }
        self.code(Scope::Directive, Some(brace))
    }
}
