//! Text that remembers what it was joined from, and may be known in part.

use std::ops::Range;
use std::rc::Rc;

use syntax::Span;
use value::{Cause, Data, Type, Value};

/// Choices within choices, beyond which the text is simply unknown.
const MOST_CHOICES: usize = 16;

#[derive(Clone, Default)]
pub struct Rope(pub Vec<Strand>);

#[derive(Clone)]
pub enum Strand {
    /// A string that is not empty, or an unknown.
    Part(Value),
    /// What a condition that we cannot decide may give: any of these, or nothing.
    Choice(Rc<[Rope]>),
}

impl Rope {
    /// A string or an unknown, with its origin.
    pub fn of(value: &Value) -> Self {
        let mut rope = Self::default();
        for part in value.parts_if_unknown() {
            let part = match part.to_text() {
                // The YAML reader would go by the parts that it was joined from, and those may be stale.
                Some(text) if text.contains('\n') && part.joined_from().is_some() => derived(&text, part),
                Some(text) => part.with_data(Data::String(text)),
                None => part.clone(),
            };
            rope.push(part.secret_if(value.is_secret()));
        }
        rope
    }

    pub fn choice(mut options: Vec<Rope>) -> Self {
        options.retain(|option| !option.0.is_empty());
        match options.iter().map(Rope::choices).max() {
            None => Self::default(),
            Some(MOST_CHOICES..) => Self::of(&undecided()),
            Some(_) => Self(vec![Strand::Choice(options.into())]),
        }
    }

    pub fn push(&mut self, part: impl Into<Value>) {
        let part = part.into();
        if part.as_str() != Some("") {
            self.0.push(Strand::Part(part));
        }
    }

    pub fn append(&mut self, other: &Rope) {
        self.0.extend_from_slice(&other.0);
    }

    pub fn known(&self) -> Option<String> {
        self.0.iter().map(Strand::as_str).collect()
    }

    pub fn is_empty(&self) -> Option<bool> {
        if self.0.iter().any(|strand| strand.as_str().is_some()) {
            Some(false)
        } else {
            self.0.is_empty().then_some(true)
        }
    }

    /// The text with each choice's options one after the other, and `?` for each unknown.
    pub fn sketch(&self) -> String {
        let sketch = |strand: &Strand| match strand {
            Strand::Part(part) => part.as_str().unwrap_or("?").into(),
            Strand::Choice(options) => options.iter().map(Rope::sketch).collect::<String>(),
        };
        self.0.iter().map(sketch).collect()
    }

    pub fn weight(&self) -> usize {
        let weight = |strand: &Strand| match strand {
            Strand::Part(part) => part.weight(),
            Strand::Choice(options) => options.iter().map(Rope::weight).sum(),
        };
        self.0.iter().map(weight).sum()
    }

    /// One string or unknown, which stands at `span` unless it has a place of its own.
    pub fn to_value(&self, span: Option<Span>) -> Value {
        let parts = self.parts();
        if let [only] = &parts[..] {
            return only.clone();
        }
        let joined = match Cause::of(&parts) {
            Some(cause) => Value::unknown(Type::String, cause),
            None => self.known().unwrap_or_default().into(),
        };
        match span.or_else(|| parts.iter().find_map(Value::span)) {
            Some(span) => joined.rendered(parts, span),
            None => joined.secret_if(parts.iter().any(Value::is_secret)),
        }
    }

    /// Each choice counts as one unknown.
    pub fn parts(&self) -> Vec<Value> {
        self.0.iter().map(|strand| if let Strand::Part(part) = strand { part.clone() } else { undecided() }).collect()
    }

    /// With `new` for each `old` that lies within one part.
    pub fn replace(&self, old: &str, new: &str) -> Self {
        let mut rope = Self::default();
        for strand in &self.0 {
            match (strand, strand.as_str()) {
                (Strand::Part(part), Some(text)) if text.contains(old) => {
                    let mut start = 0;
                    for (at, _) in text.match_indices(old) {
                        rope.push(slice(part, start..at));
                        rope.push(new);
                        start = at + old.len();
                    }
                    rope.push(slice(part, start..text.len()));
                }
                (Strand::Choice(options), _) => {
                    rope.append(&Self::choice(options.iter().map(|option| option.replace(old, new)).collect()));
                }
                _ => rope.0.push(strand.clone()),
            }
        }
        rope
    }

    /// Without the white space that is known to be at either end.
    pub fn trim(&self) -> Self {
        let is_filled = |strand: &Strand| strand.as_str().is_none_or(|text| !text.trim().is_empty());
        let (Some(first), Some(last)) = (self.0.iter().position(is_filled), self.0.iter().rposition(is_filled)) else {
            return Self::default();
        };
        let mut strands = self.0[first..=last].to_vec();
        if let Some(Strand::Part(part)) = strands.first_mut()
            && let Some(text) = part.as_str()
        {
            *part = slice(part, text.len() - text.trim_start().len()..text.len());
        }
        if let Some(Strand::Part(part)) = strands.last_mut()
            && let Some(text) = part.as_str()
        {
            *part = slice(part, 0..text.trim_end().len());
        }
        Self(strands)
    }

    /// Between two `quote`s, with its known text put through `escape`.
    pub fn quoted(&self, quote: &str, escape: impl Fn(&str) -> String) -> Self {
        let (parts, mut rope) = (self.parts(), Self::default());
        let mark = |beside: Option<&Value>| beside.map_or(quote.into(), |part| derived(quote, part));
        rope.push(mark(parts.first()));
        for part in &parts {
            let escaped = part.as_str().map(&escape).filter(|escaped| Some(&**escaped) != part.as_str());
            rope.push(escaped.map_or_else(|| part.clone(), |escaped| derived(&escaped, part)));
        }
        rope.push(mark(parts.last()));
        rope
    }

    /// With `source` as the origin of the text that has no place in a file.
    pub fn placed_at(&self, source: &Value) -> Self {
        let placed = |strand: &Strand| match (strand, strand.as_str()) {
            (Strand::Part(part), Some(text)) if part.span().is_none() => {
                Strand::Part(derived(text, source).secret_if(part.is_secret()))
            }
            _ => strand.clone(),
        };
        Self(self.0.iter().map(placed).collect())
    }

    fn choices(&self) -> usize {
        let depth = |strand: &Strand| match strand {
            Strand::Part(_) => 0,
            Strand::Choice(options) => 1 + options.iter().map(Rope::choices).max().unwrap_or(0),
        };
        self.0.iter().map(depth).max().unwrap_or(0)
    }
}

impl From<&str> for Rope {
    fn from(text: &str) -> Self {
        Self::of(&text.into())
    }
}

impl Strand {
    pub fn as_str(&self) -> Option<&str> {
        if let Self::Part(part) = self { part.as_str() } else { None }
    }
}

pub fn undecided() -> Value {
    Value::unseen("a template depends on what is unknown")
}

/// Text that was made of `source`.
pub fn derived(text: &str, source: &Value) -> Value {
    let value = Value::from(text).secret_if(source.is_secret());
    match source.span() {
        Some(span) => value.computed("template", vec![source.clone()], span),
        None => value,
    }
}

/// Some bytes of a string. Those of a template's own text keep their very place.
pub fn slice(part: &Value, bytes: Range<usize>) -> Value {
    let text = part.as_str().unwrap_or_default();
    let is_verbatim = |span: &Span| span.bytes().len() == text.len() && part.span() == Some(*span);
    match part.made_at().filter(is_verbatim).filter(|_| part.call().is_none()) {
        _ if bytes.len() == text.len() => part.clone(),
        Some(span) => {
            let place = Span::new(span.file, span.start as usize + bytes.start..span.start as usize + bytes.end);
            Value::from(&text[bytes]).written_at(place).secret_if(part.is_secret())
        }
        None => derived(&text[bytes], part),
    }
}
