//! A computed string as text that a YAML parser can read, and the way back from that text to what it was made of.

use std::ops::Range;

use syntax::yaml::Style;
use syntax::{Span, Text, limits};

use crate::{Cause, Data, Type, Unknown, Value};

/// An unknown is written as its number between two of these, a character that Unicode leaves to private use.
const MARK: char = '\u{10fffd}';
const MOST_TEMPLATES: usize = 10_000;

/// Functions that write a value as YAML, of which JSON is a part.
const ENCODERS: &[&str] = &["yamlencode", "jsonencode", "to_yaml", "to_nice_yaml", "to_json", "to_nice_json"];
/// Functions that change only white space, and the position of their text among their arguments.
const SPACERS: &[(&str, usize)] = &[("indent", 1), ("chomp", 0), ("trimspace", 0)];

#[derive(Default)]
pub(super) struct Rendering {
    pub text: String,
    pieces: Vec<Piece>,
    /// Where unknowns are directives or start a line, and so may be any number of lines and keys.
    unknown_lines: Vec<usize>,
    /// The values of several lines that templates put in, each with where it starts.
    insertions: Vec<(usize, Value)>,
    /// A template may be secret though none of its pieces is.
    is_secret: bool,
}

struct Piece {
    bytes: Range<usize>,
    value: Value,
    span: Option<Span>,
    /// `span` holds this very text, so that each byte has a place of its own.
    is_verbatim: bool,
}

impl Rendering {
    /// `None` if too little is known of `text`, or it is too large.
    pub fn of(text: &Value) -> Option<Self> {
        let mut rendering = Self::default();
        let (mut pending, mut templates) = (vec![text], 0);
        while let Some(part) = pending.pop() {
            let is_own_text = part.span() == part.made_at() && part.call().is_none() && part.joined_from().is_none();
            if templates > 0 && !is_own_text && line_ends(part) > 0 {
                rendering.insertions.push((rendering.text.len(), part.clone()));
            }
            // A value of one line stays whole, so that it keeps its identity.
            match part.joined_from().filter(|_| templates == 0 || line_ends(part) > 0) {
                Some(parts) if templates < MOST_TEMPLATES => {
                    templates += 1;
                    pending.extend(parts.iter().rev());
                    rendering.is_secret |= part.is_wholly_secret();
                }
                _ => rendering.push(part, text.span())?,
            }
        }
        Some(rendering)
    }

    fn push(&mut self, part: &Value, fallback: Option<Span>) -> Option<()> {
        let start = self.text.len();
        if part.is_unknown() {
            if is_directive(part) || is_line_start(&self.text) && encoded(part).is_none() {
                self.unknown_lines.push(start);
            }
            self.text += &format!("{MARK}{}{MARK}", self.pieces.len());
        } else {
            self.text += &part.to_text().filter(|text| !text.contains(MARK))?;
        }
        let bytes = start..self.text.len();
        let is_literal = part.as_str().is_some() && part.call().is_none() && part.joined_from().is_none();
        let verbatim = part.made_at().filter(|span| is_literal && span.bytes().len() == bytes.len());
        let span = verbatim.or_else(|| part.span()).or(fallback);
        if !bytes.is_empty() {
            self.pieces.push(Piece { bytes, value: part.clone(), span, is_verbatim: verbatim.is_some() });
        }
        (self.text.len() <= limits::FILE_BYTES).then_some(())
    }

    /// Where `bytes` of the text come from.
    pub fn place(&self, bytes: Range<usize>) -> Option<Span> {
        let pieces = self.pieces_in(bytes.clone());
        let (first, last) = (pieces.first()?.place(&bytes)?, pieces.last()?.place(&bytes));
        let ends_later = |last: &Span| last.file == first.file && last.end >= first.end;
        Some(last.filter(ends_later).map_or(first, |last| first.to(last)))
    }

    pub fn may_add_keys(&self, bytes: Range<usize>) -> bool {
        let first = self.unknown_lines.partition_point(|start| *start < bytes.start);
        self.unknown_lines.get(first).is_some_and(|start| *start < bytes.end)
    }

    /// Whether unknown lines follow what ends at `end`. They may be indented to any depth, and so be a part of it.
    pub fn may_go_on(&self, end: usize) -> bool {
        if self.unknown_lines.is_empty() {
            return false;
        }
        let own_line = self.line_at(end.saturating_sub(1));
        let is_blank = |line: &&str| line.trim().is_empty() || line.trim().starts_with('#');
        let blanks = self.text[own_line.end..].split_inclusive('\n').take_while(is_blank);
        self.may_add_keys(self.line_at(own_line.end + blanks.map(str::len).sum::<usize>()))
    }

    /// The scalar at `bytes`, which reads as `typed`, with the origin of whatever was put there.
    pub fn scalar(&self, typed: Value, text: &str, style: Style, bytes: Range<usize>) -> Value {
        let span = self.place(bytes.clone());
        if !text.is_ascii() && text.contains(MARK) {
            return self.unknown_scalar(text, style, span);
        }
        let Some(span) = span else { return typed };
        let pieces = self.pieces_in(bytes);
        let typed = typed.secret_if(self.is_secret || pieces.iter().any(|piece| piece.value.is_wholly_secret()));
        let inserted = pieces.iter().filter(|piece| !piece.is_verbatim);
        match &inserted.map(|piece| piece.value.clone()).collect::<Vec<_>>()[..] {
            [] => typed.written_at(span),
            [whole] if whole.to_text().as_deref() == Some(text) => whole.with_data(typed.data),
            several => typed.computed("yaml", several.to_vec(), span),
        }
    }

    fn unknown_scalar(&self, text: &str, style: Style, span: Option<Span>) -> Value {
        let numbered = |number: &str| Some(self.pieces.get(number.parse::<usize>().ok()?)?.value.clone());
        let parts: Vec<Value> = (text.split(MARK).enumerate())
            .filter(|(_, part)| !part.is_empty())
            .map(|(index, part)| numbered(part).filter(|_| index % 2 == 1).unwrap_or_else(|| Text::from(part).into()))
            .collect();
        let cause = Cause::of(&parts).unwrap_or(Cause::Unseen("a part of the YAML is unknown"));
        let unknown = match style {
            Style::Plain => Unknown::new(Type::Any, cause),
            Style::Quoted | Style::Block => Unknown::new(Type::String, cause).never_null(),
        };
        match (&parts[..], span) {
            ([whole], _) => (encoded(whole).filter(|_| style == Style::Plain).map(as_decoded))
                .unwrap_or_else(|| whole.with_data(Data::Unknown(unknown.into()))),
            (_, Some(span)) => Value::from(unknown).rendered(parts, span),
            (_, None) => unknown.into(),
        }
    }

    /// Whether text that is unknown, from `start` on, could mend what goes wrong at `offset`.
    pub fn may_mend(&self, start: usize, offset: usize) -> bool {
        let line = self.line_at(offset);
        let line = line.start.max(start)..line.end;
        // A key's value comes too late to mend what goes wrong at the key.
        let offset = self.text.floor_char_boundary(offset);
        let end = self.text[offset..line.end].find(": ").map_or(line.end, |colon| offset + colon);
        self.may_add_keys(start..line.end)
            || self.text[line.start..end].contains(MARK)
            || self.has_encoded(start..offset)
    }

    /// The runs of top-level entries in the first document that hold no unknown lines. What lies between two runs is
    /// taken to close the quotes and brackets that it opens.
    pub fn closed_stretches(&self) -> Vec<Range<usize>> {
        let (mut stretches, mut start, mut entry, mut at) = (Vec::new(), None, 0, 0);
        for line in self.text.split_inclusive('\n') {
            let bytes = at..at + line.len();
            at = bytes.end;
            // A directive that ends in `~}` leaves the next line beside it.
            let leading_directive =
                self.pieces_in(bytes.start..bytes.start + 1).first().filter(|it| is_directive(&it.value));
            let own = leading_directive.map_or(bytes.start, |directive| directive.bytes.end)..bytes.end;
            let is_open = |bytes: Range<usize>| self.may_add_keys(bytes.clone()) || self.has_encoded(bytes);
            if line.starts_with(['{', '[', '"']) || line.starts_with("---") && start.is_some() {
                break;
            }
            if is_open(bytes.start..own.start) {
                stretches.extend(start.take().map(|start| start..entry));
            }
            if starts_with_key(&self.text[own.clone()]) {
                (entry, start) = (own.start, start.or(Some(own.start)));
            }
            if is_open(own) {
                stretches.extend(start.take().map(|start| start..entry));
            }
        }
        stretches.extend(start.map(|start| start..if at == self.text.len() { at } else { entry }));
        stretches
    }

    /// The text as it would be if every unknown were empty, at the same offsets.
    pub fn without_unknowns(&self) -> Option<String> {
        let piece_text = |piece: &Piece| match piece.value.is_unknown() {
            true => " ".repeat(piece.bytes.len()),
            false => self.text[piece.bytes.clone()].into(),
        };
        self.text.contains(MARK).then(|| self.pieces.iter().map(piece_text).collect())
    }

    /// The value of several lines that was put in at `offset` or on the line before, and its indentation.
    pub fn lines_inserted_near(&self, offset: usize) -> Option<(Value, Option<usize>)> {
        let before = |start: usize| &self.text[self.line_at(start).start..start];
        let is_cause = |(start, value): &&(usize, Value)| {
            let Some(way) = self.text.get(*start..offset) else { return false };
            let is_one_line = value.as_str().is_some_and(|text| !text.trim().contains('\n'));
            !is_one_line && !before(*start).is_empty() && way.matches('\n').count() <= line_ends(value) + 1
        };
        let (start, value) = self.insertions.iter().rfind(is_cause)?;
        Some((value.clone(), before(*start).trim().is_empty().then_some(before(*start).len())))
    }

    fn has_encoded(&self, bytes: Range<usize>) -> bool {
        let is_encoded = |piece: &Piece| piece.value.is_unknown() && encoded(&piece.value).is_some();
        !bytes.is_empty() && self.pieces_in(bytes).iter().any(is_encoded)
    }

    fn line_at(&self, offset: usize) -> Range<usize> {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(offset));
        before.rfind('\n').map_or(0, |end| end + 1)..before.len() + after.find('\n').unwrap_or(after.len())
    }

    /// For no bytes at all, the piece that they stand in or at the end of.
    fn pieces_in(&self, bytes: Range<usize>) -> &[Piece] {
        let start = bytes.start.min(bytes.end.saturating_sub(1));
        let rest = &self.pieces[self.pieces.partition_point(|piece| piece.bytes.end <= start)..];
        &rest[..rest.partition_point(|piece| piece.bytes.start < bytes.end.max(1))]
    }
}

impl Piece {
    /// Where this piece's share of `bytes` comes from.
    fn place(&self, bytes: &Range<usize>) -> Option<Span> {
        let span = self.span?;
        let in_file =
            |offset: usize| span.start as usize + offset.clamp(self.bytes.start, self.bytes.end) - self.bytes.start;
        Some(if self.is_verbatim { Span::new(span.file, in_file(bytes.start)..in_file(bytes.end)) } else { span })
    }
}

/// How many line ends `text` is known to have.
fn line_ends(text: &Value) -> usize {
    text.parts_if_unknown().into_iter().filter_map(Value::as_str).map(|part| part.matches('\n').count()).sum()
}

fn is_directive(part: &Value) -> bool {
    part.call().is_some_and(|(function, _)| function == "%{}")
}

fn starts_with_key(line: &str) -> bool {
    let after_name = line.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_-".contains(c));
    line.starts_with(char::is_alphabetic)
        && after_name.strip_prefix(':').is_some_and(|rest| rest.starts_with(char::is_whitespace))
}

fn is_line_start(before: &str) -> bool {
    before.trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|last| last == '\n')
}

/// The value that `text` is the YAML of.
pub(super) fn encoded(text: &Value) -> Option<&Value> {
    let (function, arguments) = text.call()?;
    match SPACERS.iter().find(|(name, _)| *name == function) {
        Some((_, position)) => encoded(arguments.get(*position)?),
        None => arguments.first().filter(|_| ENCODERS.contains(&function)),
    }
}

/// What is left of `value` after encoding and decoding: its origins, and of its types only those that YAML has.
pub(super) fn as_decoded(value: &Value) -> Value {
    let decoded = match &value.data {
        Data::Null(_) => Value::null(),
        Data::Sequence(sequence) => Value::tuple(sequence.items.iter().map(as_decoded)),
        Data::Mapping(mapping) => {
            Value::object(mapping.entries.iter().map(|(name, value)| (name.clone(), as_decoded(value))).collect())
        }
        Data::Unknown(unknown) if !unknown.ty.is_primitive() => Unknown { ty: Type::Any, ..(**unknown).clone() }.into(),
        _ => return value.clone(),
    };
    value.with_data(decoded.data)
}
