//! The lines of a file that some labels point at.

use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Snippet};

use crate::Location;
use crate::words::{one_line, printable};

/// Of a longer span only the first line is marked.
const MOST_MARKED_LINES: usize = 6;
/// Labels further apart get an excerpt each.
const MOST_LINES_APART: usize = 40;
/// How much of a very long line is kept on each side of a mark's start.
const MARGIN_BYTES: usize = 1000;

pub struct Mark<'a> {
    pub kind: AnnotationKind,
    pub location: &'a Location,
    pub label: &'a str,
}

type Excerpt = Snippet<'static, Annotation<'static>>;

/// The marks in the given order. Neighbours in one file share an excerpt.
pub fn excerpts(marks: &[Mark]) -> Vec<Excerpt> {
    let are_neighbours = |a: &Mark, b: &Mark| {
        let (a, b) = (a.location, b.location);
        a.span.file == b.span.file
            && a.range.start.line.abs_diff(b.range.start.line) <= MOST_LINES_APART
            && a.span.start.abs_diff(b.span.start) as usize <= MOST_LINES_APART * MARGIN_BYTES
    };
    marks.chunk_by(are_neighbours).map(excerpt).collect()
}

fn excerpt(marks: &[Mark]) -> Excerpt {
    let Location { document, file, .. } = marks[0].location;
    let marked: Vec<_> = marks.iter().map(|mark| marked_bytes(mark.location)).collect();
    let all = marked.iter().cloned().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default();
    let (first_line, before) = document.line_and_bytes_before(all.start);
    let last_line = document.line(document.position(all.end).line);
    let start = document.file.text.floor_char_boundary(before.start.max(all.start.saturating_sub(MARGIN_BYTES)));
    let end = document.file.text.floor_char_boundary(last_line.end.min(all.end + MARGIN_BYTES));

    let shown_up_to = |end| printable(&document.shown(start..end));
    let annotations = marks.iter().zip(marked).map(|(mark, bytes)| {
        let label = (!mark.label.is_empty()).then(|| one_line(mark.label));
        mark.kind.span(shown_up_to(bytes.start).len()..shown_up_to(bytes.end).len()).label(label)
    });
    Snippet::source(shown_up_to(end) + "\n").path(one_line(file)).line_start(first_line).annotations(annotations)
}

fn marked_bytes(Location { document, span, range, .. }: &Location) -> Range<usize> {
    let within_line = |offset| document.line_and_bytes_before(offset).1.end;
    let start = within_line(span.start as usize);
    let is_long = range.end.line - range.start.line >= MOST_MARKED_LINES;
    let end = if is_long { document.line(range.start.line).end } else { span.end as usize };
    let end = within_line(end.clamp(start, start + MARGIN_BYTES));
    start..start + document.file.text[start..end].trim_end().len()
}
