//! A file as a report shows it: in lines and columns, and without its secrets.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use syntax::SourceFile;

use super::Position;
use super::secrets::{HIDDEN, Ranges};

const BYTE_ORDER_MARK: char = '\u{feff}';
/// A long line is counted from the nearest milestone, not from its start.
const MILESTONE_BYTES: usize = 1024;

pub(super) struct Document {
    pub file: Rc<SourceFile>,
    line_starts: Vec<usize>,
    /// The UTF-16 units before every `MILESTONE_BYTES`th byte.
    milestones: Vec<usize>,
    /// The lines that start a top-level block or a named task.
    headings: OnceCell<Vec<usize>>,
    pub hidden: Ranges,
}

impl Document {
    pub fn new(file: Rc<SourceFile>, hidden: Ranges) -> Self {
        let first = if file.text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len_utf8() } else { 0 };
        let line_starts = [first].into_iter().chain(file.text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let totals = file.text.as_bytes().chunks(MILESTONE_BYTES).scan(0, |total, chunk| {
            *total += utf16_units(chunk);
            Some(*total)
        });
        Self {
            milestones: [0].into_iter().chain(totals).collect(),
            headings: OnceCell::new(),
            line_starts,
            hidden,
            file,
        }
    }

    pub fn position(&self, offset: usize) -> Position {
        let (line, before) = self.line_and_bytes_before(offset);
        Position { line, column: self.units_before(before.end) - self.units_before(before.start) + 1 }
    }

    /// The line of `offset`, and the bytes of that line that come before it.
    pub fn line_and_bytes_before(&self, offset: usize) -> (usize, Range<usize>) {
        let line = self.line_starts.partition_point(|start| *start <= offset).max(1);
        let bytes = self.line(line);
        (line, bytes.start..self.file.text.floor_char_boundary(offset.clamp(bytes.start, bytes.end)))
    }

    /// The bytes of a line, without its end.
    pub fn line(&self, line: usize) -> Range<usize> {
        let start_of = |index: usize| self.line_starts.get(index).copied().unwrap_or(self.file.text.len());
        let start = start_of(line - 1);
        let text = &self.file.text[start..start_of(line)];
        let text = text.strip_suffix('\n').unwrap_or(text);
        start..start + text.strip_suffix('\r').unwrap_or(text).len()
    }

    /// The line that starts the top-level block or the task around `line`.
    pub fn heading(&self, line: usize) -> Option<Range<usize>> {
        let is_heading = |line: &usize| {
            let text = &self.file.text[self.line(*line)];
            text.starts_with(char::is_alphabetic) || text.trim_start().starts_with("- name:")
        };
        let headings = self.headings.get_or_init(|| (1..=self.line_starts.len()).filter(is_heading).collect());
        Some(self.line(*headings[..headings.partition_point(|heading| *heading <= line)].last()?))
    }

    pub fn line_end(&self) -> &'static str {
        if self.file.text[self.line(1).end..].starts_with("\r\n") { "\r\n" } else { "\n" }
    }

    /// The text of `bytes` with a mark for each secret. Every line stays a line.
    pub fn shown(&self, bytes: Range<usize>) -> String {
        let text = &self.file.text;
        let (mut shown, mut at) = (String::new(), bytes.start);
        for secret in self.hidden.overlapping(bytes.clone()) {
            let (start, end) = (secret.start.max(bytes.start), secret.end.min(bytes.end));
            shown.push_str(&text[at..start]);
            shown.push_str(HIDDEN);
            shown.extend(text[start..end].matches('\n'));
            at = end;
        }
        shown + &text[at..bytes.end]
    }

    /// Whether `replacement` repeats a secret that stands in `bytes`, or may have been made from it.
    pub fn would_reveal(&self, bytes: Range<usize>, replacement: &str, is_about_secret: bool) -> bool {
        let is_repeated = |secret: &Range<usize>| replacement.contains(&self.file.text[secret.clone()]);
        !replacement.is_empty() && self.hidden.overlapping(bytes).any(|secret| is_about_secret || is_repeated(secret))
    }

    fn units_before(&self, offset: usize) -> usize {
        let milestone = offset / MILESTONE_BYTES;
        self.milestones[milestone] + utf16_units(&self.file.text.as_bytes()[milestone * MILESTONE_BYTES..offset])
    }
}

/// Counts by first bytes, so that the slice may start or end within a character.
fn utf16_units(bytes: &[u8]) -> usize {
    bytes.iter().map(|byte| usize::from(!matches!(byte, 0x80..0xc0)) + usize::from(*byte >= 0xf0)).sum()
}

#[cfg(test)]
mod tests {
    use syntax::{MemoryFileSystem, Sources};

    use super::*;

    fn position_of_x(text: &str) -> (usize, usize) {
        let file = Sources::new(MemoryFileSystem::default()).add("file", text);
        let position = Document::new(file, Ranges::default()).position(text.find('x').unwrap_or(text.len()));
        (position.line, position.column)
    }

    #[test]
    fn columns_count_utf16_units() {
        assert_eq!(position_of_x("a\né😀x"), (2, 4));
        assert_eq!(position_of_x(&format!("a\n{}x", "é😀".repeat(1000))), (2, 3001));
    }

    #[test]
    fn a_byte_order_mark_and_carriage_returns_change_nothing() {
        assert_eq!(position_of_x("\u{feff}ax"), (1, 2));
        assert_eq!(position_of_x("\u{feff}a\r\nbx\r\n"), (2, 2));
    }

    #[test]
    fn the_end_of_a_file_has_a_position() {
        assert_eq!(position_of_x(""), (1, 1));
        assert_eq!(position_of_x("a\n"), (2, 1));
    }
}
