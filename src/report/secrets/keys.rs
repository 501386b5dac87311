//! Walks the keys of a file, and hides the values of those that hold a secret.

use std::collections::HashMap;
use std::ops::Range;

use fnv::FnvHashMap;
use value::names_secret;

use super::declared::Declared;
use super::ranges::Ranges;
use super::scan::{Scan, indent_of};

/// Stands for every key that sets a sensitive variable.
const INPUTS: &str = "";
const MOST_LINES_BEFORE_KIND: usize = 1_000;

impl Scan<'_> {
    /// In a damaged file a secret may have lost its `=` or its quotes, so more is hidden.
    pub(super) fn keyed_values(&mut self, declared: &Declared, sets_variables: bool, is_damaged: bool) {
        // The keys that an earlier word has declared secret, and up to where.
        let mut announced = HashMap::from([(INPUTS, if sets_variables { usize::MAX } else { 0 })]);
        let secret_objects = self.secret_objects();
        // A large file repeats few keys.
        let mut verdicts = FnvHashMap::default();
        let (mut at, mut line) = (0, 0..0);
        while let Some(word) = self.next_word(at) {
            if word.start >= line.end {
                line = self.start_of_line(word.start)..self.end_of_line(word.start);
            }
            at = word.end;
            let name = &self.text[word.clone()];
            let is_announced = |key| announced.get(key).is_some_and(|until| word.start < *until);
            // YAML takes a stray character for a part of the key.
            let opens_map = || self.text[word.end..line.end].trim_start().chars().skip(1).take(2).eq([':']);
            let start = self.after_separator(word.end).or_else(|| opens_map().then_some(line.end));
            let mut holds_secret = || {
                let (by_name, as_input) =
                    *verdicts.entry(name).or_insert_with(|| (names_secret(name), declared.may_mean(name)));
                by_name
                    || as_input && is_announced(INPUTS)
                    || is_announced(name)
                    || name == "data" && secret_objects.covers(word.clone())
            };
            if (start.is_some() || is_damaged && may_be_key(&self.text[line.start..word.start])) && holds_secret() {
                let column = word.start - line.start;
                at = start.map_or(at, |start| self.value(start, Some(column)));
                if is_damaged {
                    at = at.max(self.damaged_value(start.unwrap_or(word.end)..line.end, column));
                }
            } else if start.is_none()
                && let Some(key) = announced_key(&self.text[line.start..word.start], name, declared)
                && !is_announced(key)
            {
                let end = if is_damaged { self.end_of_block(&line) } else { 0 };
                announced.insert(key, self.end_of_item(&line, word.end).max(end));
            }
        }
    }

    /// Hides the `rest` of a key's line, and the lines up to the next entry. Gives their end.
    fn damaged_value(&mut self, rest: Range<usize>, column: usize) -> usize {
        let is_within = |line: &&str| indent_of(line, &[' ', '\t']) > column || !is_entry(line.trim());
        let lines = self.text[rest.end..].split_inclusive('\n').take_while(is_within);
        let end = rest.end + lines.map(str::len).sum::<usize>();
        let written = self.text[rest.clone()].trim();
        let is_reference = ["var.", "local."].iter().any(|start| written.starts_with(start)) && !written.contains('"');
        if !is_reference && !matches!(written, "{" | "[") {
            self.hide_lines(rest.clone());
        }
        self.hide_lines(rest.end..end);
        end
    }

    /// The objects whose `kind` is `Secret`, which may stand before their data or after it.
    fn secret_objects(&self) -> Ranges {
        let (mut objects, mut end) = (Vec::new(), 0);
        for (at, word) in self.text.match_indices("Secret") {
            let key = self.text[..at].trim_end_matches([' ', '"', '\'', '=', ':']);
            if at < end || !key.ends_with("kind") || self.text[at + word.len()..].starts_with(char::is_alphabetic) {
                continue;
            }
            let line = self.start_of_line(at)..self.end_of_line(at);
            let indent = indent_of(&self.text[line.clone()], &[' ', '\t', '-']);
            let is_within = |line: &&str| {
                line.trim().is_empty() || indent_of(line, &[' ', '\t', '-']) >= indent && !line.starts_with("---")
            };
            let before = self.text[..line.start].split_inclusive('\n').rev().take(MOST_LINES_BEFORE_KIND);
            let start = line.start - before.take_while(is_within).map(str::len).sum::<usize>();
            end = self.end_of_item(&line, at).max(line.end);
            objects.push(start..end);
        }
        objects.into_iter().collect()
    }

    /// The end of the block that `line` opens, or else of the object that `at` stands in.
    fn end_of_item(&self, line: &Range<usize>, at: usize) -> usize {
        let rest = self.text[at..line.end].trim_end();
        let opens_block = rest.ends_with(['{', '[']);
        match rest.find('}') {
            Some(close) if !opens_block => at + close,
            _ => {
                let indent = indent_of(&self.text[line.clone()], &[' ', '\t', '-']);
                self.end_of_indented(line.end, indent + usize::from(opens_block))
            }
        }
    }

    /// Where the next line starts that opens a block at the top level.
    fn end_of_block(&self, line: &Range<usize>) -> usize {
        let is_header = |line: &str| line.starts_with(char::is_alphabetic) && line.trim_end().ends_with('{');
        let lines = self.text[line.end..].split_inclusive('\n').take_while(|line| !is_header(line));
        line.end + lines.map(str::len).sum::<usize>()
    }

    fn next_word(&self, from: usize) -> Option<Range<usize>> {
        let is_part = |c: char| c.is_ascii_alphanumeric() || "_.-\\".contains(c);
        let start = from + self.text[from..].find(|c: char| c.is_ascii_alphabetic())?;
        Some(start..self.text[start..].find(|c| !is_part(c)).map_or(self.text.len(), |length| start + length))
    }

    /// Where the value starts, if the word that ends at `from` is a key.
    fn after_separator(&self, from: usize) -> Option<usize> {
        let rest = self.text[from..].trim_start_matches(['"', '\'', ' ', '\t']);
        let is_yaml_or_json = rest.starts_with(": ") || self.text[from..].starts_with(['"', '\'']);
        let is_key = match rest.as_bytes() {
            [b'=', b'=' | b'>', ..] => false,
            [b'=', ..] | [b':', b'\r' | b'\n' | b'\t', ..] => true,
            // In `a ? var.token : "none"` the name is no key.
            [b':', ..] => is_yaml_or_json && !(self.has_expressions && self.text[from..].starts_with(' ')),
            _ => false,
        };
        is_key.then(|| self.text.len() - rest[1..].trim_start_matches([' ', '\t']).len())
    }
}

/// `variable "password"`, `name = "auth.password"` and their like put the secret under a key of another name.
fn announced_key(before: &str, word: &str, declared: &Declared) -> Option<&'static str> {
    let before = before.trim_end_matches([' ', '"', '\'', '=', ':']);
    match word {
        "set_sensitive" => Some("value"),
        "kubernetes_secret" | "kubernetes_secret_v1" if before.ends_with("resource") => Some("data"),
        _ if before.ends_with("module") => Some(INPUTS),
        _ if before.ends_with("variable") && (names_secret(word) || declared.contains(word)) => Some("default"),
        _ if (before.ends_with("name") || before.ends_with("output")) && names_secret(word) => Some("value"),
        _ => None,
    }
}

fn may_be_key(before: &str) -> bool {
    let before = before.strip_suffix('"').unwrap_or(before).trim_end_matches([' ', '\t', '-']);
    !before.ends_with(|last: char| last.is_alphanumeric() || last == '"')
}

/// Whether a line starts an argument, a key or a block, or only closes one.
fn is_entry(line: &str) -> bool {
    let is_of_name = |c: char| c.is_ascii_alphanumeric() || "_.-".contains(c);
    let key = line.trim_start_matches(['-', ' ', '"']);
    let rest = key.trim_start_matches(is_of_name).trim_start_matches('"');
    let is_named = rest.len() < key.len() && ([" =", "= ", "  ", ": "].iter().any(|sign| rest.starts_with(sign)));
    is_named
        || rest == ":"
        || line.ends_with(" {")
        || line.starts_with("---")
        || matches!(line, "}" | "}," | "]" | "],")
}
