//! Finds secrets by the look of the text. It needs no parser, since the excerpt of a syntax error must be safe too.

use std::ops::Range;

use syntax::SourceFile;
use value::{evident_secrets, names_secret};

use super::declared::Declared;

/// Functions whose first argument is a path, however secret the content.
const READERS: &[&str] = &["file(", "filebase64(", "pathexpand("];
const NOT_SECRET: &[&str] = &["true", "false", "null", "yes", "no", "~", "string"];
const LOOK_AROUND_BYTES: usize = 200;

pub struct Scan<'a> {
    pub(super) text: &'a str,
    /// A bare name is then a reference, and not text.
    pub(super) has_expressions: bool,
    /// The values of keys that name a secret, references included.
    pub values: Vec<Range<usize>>,
    /// The text that must not be shown.
    pub literals: Vec<Range<usize>>,
}

impl<'a> Scan<'a> {
    pub fn new(file: &'a SourceFile) -> Self {
        let has_expressions = [".tf", ".tofu", ".hcl"].iter().any(|extension| file.path.ends_with(extension));
        Self { text: &file.text, has_expressions, values: Vec::new(), literals: Vec::new() }
    }

    pub fn whole(file: &'a SourceFile, declared: &Declared, is_damaged: bool) -> Self {
        let mut scan = Self::new(file);
        if names_secret(&file.path) {
            scan.hide_lines(0..file.text.len());
        }
        let sets_variables = file.path.contains(".tfvars") || file.path.ends_with(".hcl");
        scan.keyed_values(declared, sets_variables, is_damaged);
        scan.marked_values();
        evident_secrets(&file.text).for_each(|bytes| scan.hide_lines(bytes));
        scan
    }

    /// Takes the value that is written at `bytes` for a secret, unless only a name stands there.
    pub fn value_at(&mut self, bytes: Range<usize>) {
        let Some(written) = self.text.get(bytes.clone()) else { return };
        let is_code = self.has_expressions || self.is_interpolated(bytes.start);
        if is_code && written.starts_with(char::is_alphabetic) && !is_call(written) {
            return;
        }
        let whole = self.text;
        self.text = &whole[..bytes.end];
        let end = self.value(bytes.start, None);
        if !is_code {
            self.hide_lines(end..bytes.end);
        }
        self.text = whole;
    }

    fn is_interpolated(&self, at: usize) -> bool {
        let near = &self.text[self.text.floor_char_boundary(at.saturating_sub(LOOK_AROUND_BYTES))..at];
        let open = near.rsplit(['\n', '}']).next().unwrap_or_default();
        ["{{", "{%", "${"].iter().any(|opener| open.contains(opener))
    }

    /// What is written within `sensitive(…)`.
    fn marked_values(&mut self) {
        const CALL: &str = "sensitive(";
        let (text, mut end) = (self.text, 0);
        for (at, _) in text.match_indices(CALL).filter(|(at, _)| !text[..*at].ends_with(char::is_alphabetic)) {
            if self.has_expressions && at >= end {
                end = self.expression(at + CALL.len());
            }
        }
    }

    /// Records the value at `start`, whose key stands in `column`, and gives its end.
    pub(super) fn value(&mut self, start: usize, column: Option<usize>) -> usize {
        let rest = &self.text[start..];
        let name = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default();
        let after_name = &rest[name.len()..];
        let is_reference = self.has_expressions && rest.starts_with(char::is_alphabetic) && after_name.starts_with('.');
        let is_keyword = NOT_SECRET.contains(&name) && after_name.trim_start_matches(' ').starts_with([',', '}', '#']);
        let has_delimiter = rest.starts_with(['"', '\'', '[', '{']) && !rest.starts_with("{{");
        let end = if rest.starts_with("<<") {
            self.heredoc(start)
        } else if has_delimiter || is_reference || is_keyword || self.has_expressions && is_call(rest) {
            self.expression(start)
        } else {
            self.plain(start, column)
        };
        self.values.push(start..end);
        end
    }

    fn heredoc(&mut self, start: usize) -> usize {
        let body = self.end_of_line(start);
        let marker = self.text[start..body].trim_start_matches(['<', '-']).trim();
        let lines = self.text[body..].split_inclusive('\n').take_while(|line| line.trim() != marker);
        let end = body + lines.map(str::len).sum::<usize>();
        self.hide_lines(body..end);
        self.end_of_line(end)
    }

    /// Up to the comma, bracket or line end that closes it.
    fn expression(&mut self, start: usize) -> usize {
        let (mut at, mut depth) = (start, 0_usize);
        while let Some(byte) = self.text.as_bytes().get(at) {
            match byte {
                b'"' | b'\'' => at = self.quoted(at) - 1,
                b'<' if self.text[at..].starts_with("<<") => at = self.heredoc(at) - 1,
                b':' if !self.has_expressions && self.text[at..].starts_with(": ") => at = self.flow_scalar(at + 2) - 1,
                b'[' | b',' if !self.has_expressions && (*byte == b'[' || depth > 0) => {
                    depth += usize::from(*byte == b'[');
                    at = self.flow_scalar(at + 1) - 1;
                }
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' | b',' | b'\n' | b'#' if depth == 0 => break,
                b')' | b']' | b'}' => depth -= 1,
                _ => {}
            }
            at += 1;
        }
        at
    }

    /// Hides what stands without quotes in YAML's `[a, b]` or `{key: c}`.
    fn flow_scalar(&mut self, start: usize) -> usize {
        let stop = self.text[start..].find([',', '[', ']', '{', '}', '"', '\'', ':', '=', '\n']);
        let end = stop.map_or(self.text.len(), |length| start + length);
        if !self.text[end..].starts_with([':', '=']) {
            self.hide(start..end);
        }
        end
    }

    fn quoted(&mut self, start: usize) -> usize {
        let bytes = self.text.as_bytes();
        let (mut at, mut depth) = (start + 1, 0_usize);
        while at < bytes.len() && bytes[at] != b'\n' && (bytes[at] != bytes[start] || depth > 0) {
            match bytes[at] {
                b'\\' if bytes.get(at + 1).is_some_and(|next| b"\\\"".contains(next)) => at += 1,
                b'{' if depth > 0 || bytes[at - 1] == b'$' => depth += 1,
                b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            at += 1;
        }
        let end = at + usize::from(bytes.get(at) == Some(&bytes[start]));
        let before = &self.text[..start];
        let is_key = self.text[end..].starts_with(':') || self.text[end..].trim_start_matches(' ').starts_with("= ");
        if !self.looks_up(before) && !is_key && !READERS.iter().any(|reader| before.ends_with(reader)) {
            self.hide(start + 1..at);
        }
        end
    }

    /// Whether the string after `before` is the key by which a map is read.
    fn looks_up(&self, before: &str) -> bool {
        if let Some(map) = before.strip_suffix('[') {
            return map.ends_with(|c: char| c.is_alphanumeric() || self.has_expressions && ")]".contains(c));
        }
        let is_of_name = |c: char| c.is_ascii_alphanumeric() || "_.-".contains(c);
        let map = before.trim_end_matches(' ').strip_suffix(',').filter(|_| self.has_expressions);
        let call = map.and_then(|map| map.trim_end_matches(is_of_name).strip_suffix("lookup("));
        call.is_some_and(|start| !start.ends_with(is_of_name))
    }

    /// The rest of the line, and the lines that YAML would count to the same key.
    fn plain(&mut self, start: usize, column: Option<usize>) -> usize {
        let line_end = self.end_of_line(start);
        let end = column.map_or(line_end, |column| self.end_of_indented(line_end, column + 1));
        let first = &self.text[start..line_end];
        if first.trim_start_matches("!vault ").starts_with(['|', '>']) {
            self.hide_lines(line_end..end);
        } else if first.trim().is_empty() {
            self.hide_entries(line_end..end);
        } else {
            self.hide_lines(start..end);
        }
        end
    }

    /// Hides the lines of a YAML mapping, but for their keys.
    fn hide_entries(&mut self, bytes: Range<usize>) {
        let mut start = bytes.start;
        for line in self.text[bytes].split_inclusive('\n') {
            let entry = line.trim_start_matches([' ', '-']);
            let after_key = entry.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_.-".contains(c));
            let value = after_key.strip_prefix(':').filter(|value| value.starts_with(char::is_whitespace));
            start += line.len();
            self.hide(start - value.unwrap_or(entry).len()..start);
        }
    }

    pub(super) fn hide_lines(&mut self, bytes: Range<usize>) {
        let mut start = bytes.start;
        for line in self.text[bytes].split_inclusive('\n') {
            self.hide(start..start + line.len());
            start += line.len();
        }
    }

    fn hide(&mut self, bytes: Range<usize>) {
        let text = self.text[bytes.clone()].trim_start();
        let (start, text) = (bytes.end - text.len(), text.trim_end());
        let is_only = |open, close| {
            let inner = text.trim_matches(['"', '\'']).strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
            inner.is_some_and(|inner: &str| !inner.contains(close) && !inner.contains("default("))
        };
        if !(text.is_empty() || NOT_SECRET.contains(&text) || is_only("${", "}") || is_only("{{", "}}")) {
            self.literals.push(start..start + text.len());
        }
    }

    pub(super) fn start_of_line(&self, from: usize) -> usize {
        self.text[..from].rfind('\n').map_or(0, |end| end + 1)
    }

    pub(super) fn end_of_line(&self, from: usize) -> usize {
        self.text[from..].find('\n').map_or(self.text.len(), |length| from + length)
    }

    /// The end of the lines after `line_end` that are blank or indented by `least` or more.
    pub(super) fn end_of_indented(&self, line_end: usize, least: usize) -> usize {
        let is_within = |line: &&str| {
            let indent = indent_of(line, &[' ', '\t']);
            // A list may stand as far left as its key.
            let is_indented = indent >= least || indent + 1 == least && line[indent..].starts_with("- ");
            line.trim().is_empty() || is_indented && line.trim_end() != "---"
        };
        line_end + self.text[line_end..].split_inclusive('\n').take_while(is_within).map(str::len).sum::<usize>()
    }
}

fn is_call(text: &str) -> bool {
    text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_:".contains(c)).starts_with('(')
}

pub(super) fn indent_of(line: &str, filling: &[char]) -> usize {
    line.len() - line.trim_start_matches(filling).len()
}
