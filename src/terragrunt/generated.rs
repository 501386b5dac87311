//! The text of a generated file, and where in the project each piece of it is written.

use std::ops::Range;

use syntax::{Sources, Span};
use value::Value;

use crate::layout::{names_checkout, text_of_machine};

/// An expression that Terraform's evaluator takes for an unknown.
const UNKNOWN: &str = "provider::terragrunt::unknown()";
const MOST_VISITS: usize = 10_000;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct GeneratedText {
    pub text: String,
    pieces: Vec<Piece>,
    /// An unknown stands where it may declare anything.
    pub has_unseen_code: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Piece {
    bytes: Range<usize>,
    /// Absent where the real file may have other text.
    written: Option<Span>,
}

impl GeneratedText {
    /// Text without a place of its own is put down to `fallback`.
    pub fn of(contents: &Value, fallback: Span) -> Self {
        let mut generated = Self::default();
        generated.add(contents, Some(fallback), &mut MOST_VISITS.clone());
        generated
    }

    pub fn is_certain(&self) -> bool {
        self.pieces.iter().all(|piece| piece.written.is_some())
    }

    /// Where these bytes of the text are written, unless the real file may have others there.
    pub fn written(&self, bytes: Range<usize>, sources: &Sources) -> Option<Span> {
        let first = self.pieces.partition_point(|piece| piece.bytes.end <= bytes.start);
        let first = first.min(self.pieces.len().checked_sub(1)?);
        let further = self.pieces[first + 1..].iter().take_while(|piece| piece.bytes.start < bytes.end);
        let mut places = [&self.pieces[first]].into_iter().chain(further).map(|piece| {
            let (whole, own) = (piece.written?, &self.text[piece.bytes.clone()]);
            // Escapes and quotes make the two texts differ.
            let Some(offset) = sources.file(whole.file).text[whole.bytes()].find(own) else { return Some(whole) };
            let moved = |at: usize| {
                whole.start as usize + offset + at.clamp(piece.bytes.start, piece.bytes.end) - piece.bytes.start
            };
            Some(Span::new(whole.file, moved(bytes.start)..moved(bytes.end)))
        });
        let start = places.next()??;
        places.try_fold(start, |so_far, next| {
            let next = next?;
            Some(if next.file == so_far.file && next.start >= so_far.end { so_far.to(next) } else { so_far })
        })
    }

    /// `fallback` is absent within a branch that may not be taken.
    fn add(&mut self, value: &Value, fallback: Option<Span>, visits: &mut usize) {
        *visits = visits.saturating_sub(1);
        let line = self.text.rsplit('\n').next().unwrap_or_default();
        let is_quoted = (line.matches('"').count() - line.matches("\\\"").count()) % 2 == 1;
        let is_value = is_quoted || line.contains('=');
        let is_comment = line.trim_start().starts_with(['#', '/']);
        // These name a provider's configuration or a module, and so decide what else exists.
        let declares =
            !is_value || matches!(line.split([' ', '=']).find(|word| !word.is_empty()), Some("alias" | "source"));
        match (value.joined_from(), value.to_text(), value.call()) {
            (Some(parts), ..) if *visits > 0 => parts.iter().for_each(|part| self.add(part, fallback, visits)),
            (_, Some(text), _) if names_checkout(&text) => self.add(&text_of_machine(), fallback, visits),
            (_, Some(text), _) => self.push(&text, fallback.map(|fallback| value.made_at().unwrap_or(fallback))),
            _ if is_comment => {}
            (.., Some(("?:" | "%{}", [_, then, otherwise]))) if !is_value && *visits > 0 => {
                [then, otherwise].into_iter().for_each(|branch| self.add(branch, None, visits));
            }
            _ => {
                self.has_unseen_code |= declares;
                let stand_in = if is_quoted {
                    &format!("${{{UNKNOWN}}}")
                } else if is_value {
                    UNKNOWN
                } else {
                    " "
                };
                self.push(stand_in, None);
            }
        }
    }

    fn push(&mut self, text: &str, written: Option<Span>) {
        let bytes = self.text.len()..self.text.len() + text.len();
        self.pieces.extend((!bytes.is_empty()).then_some(Piece { bytes, written }));
        self.text.push_str(text);
    }
}
