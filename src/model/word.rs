//! Telling whether two names are the same text, also where they hold unknowns.

use std::hash::BuildHasher;
use std::rc::Rc;

use fnv::FnvBuildHasher;
use value::Value;

use super::{Field, region_of};

/// A name, or a segment of a path. An empty one is left to the environment.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Word(Vec<Letter>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Letter {
    Known(char),
    /// Any text, which is the same wherever this attribute or variable is read.
    Read(u64),
    /// Any text.
    Opaque,
}

impl Word {
    pub fn of(field: &Field) -> Self {
        if let Some(text) = field.text() {
            return text.into();
        }
        let mut letters = Vec::new();
        for part in field.value.parts_if_unknown().into_iter().filter(|part| !part.is_null()) {
            match part.to_text() {
                Some(text) => letters.extend(text.chars().map(Letter::Known)),
                None => letters.push(Letter::of_unknown(part)),
            }
        }
        Self(letters)
    }

    pub fn opaque() -> Self {
        Self(vec![Letter::Opaque])
    }

    /// The last segment of what may be a path.
    pub fn last_of(field: &Field) -> Self {
        Self::of(field).split_last().1
    }

    pub fn region_of(location: &Field) -> Self {
        location.text().map_or_else(|| Self::of(location), |text| region_of(text).into())
    }

    /// What comes before the last `/`, if there is one, and what comes after.
    pub fn split_last(mut self) -> (Option<Self>, Self) {
        let Some(slash) = self.0.iter().rposition(|letter| *letter == Letter::Known('/')) else { return (None, self) };
        let last = Self(self.0.split_off(slash + 1));
        self.0.pop();
        (Some(self), last)
    }

    pub fn segments(&self) -> Vec<Self> {
        self.0.split(|letter| *letter == Letter::Known('/')).map(|segment| Self(segment.into())).collect()
    }

    pub fn text(&self) -> Option<String> {
        let known = |letter: &Letter| if let Letter::Known(known) = letter { Some(*known) } else { None };
        self.0.iter().map(known).collect::<Option<_>>().filter(|_| !self.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether an equal word in the same run is the same text.
    pub fn is_comparable(&self) -> bool {
        !self.0.contains(&Letter::Opaque)
    }

    /// Whether it certainly sorts before `other`, a word of the same run.
    pub fn precedes(&self, other: &Self) -> bool {
        let shared = self.0.iter().zip(&other.0).take_while(|(a, b)| a == b && **a != Letter::Opaque).count();
        match (self.0.get(shared), other.0.get(shared)) {
            (Some(Letter::Known(own)), Some(Letter::Known(other))) => own < other,
            (None, _) => other.0[shared..].iter().any(Letter::is_known),
            _ => false,
        }
    }

    /// Whether both are the same text, if we can tell. Two runs may have different environments.
    pub fn agrees(&self, other: &Self, is_same_run: bool) -> Option<bool> {
        if self.is_empty() || other.is_empty() {
            return (is_same_run && self == other).then_some(true);
        }
        let is_shared = |a: &Letter, b: &Letter| a == b && *a != Letter::Opaque;
        let (mut own, mut other) = (&self.0[..], &other.0[..]);
        while let ([a, own_rest @ ..], [b, other_rest @ ..]) = (own, other)
            && is_shared(a, b)
        {
            (own, other) = (own_rest, other_rest);
        }
        while let ([own_rest @ .., a], [other_rest @ .., b]) = (own, other)
            && is_shared(a, b)
        {
            (own, other) = (own_rest, other_rest);
        }
        match (own, other) {
            ([], []) => Some(true),
            ([], rest) | (rest, []) => rest.iter().any(Letter::is_known).then_some(false),
            ([Letter::Known(_), ..], [Letter::Known(_), ..]) | ([.., Letter::Known(_)], [.., Letter::Known(_)]) => {
                Some(false)
            }
            _ => None,
        }
    }
}

impl From<&str> for Word {
    fn from(text: &str) -> Self {
        let mut letters = Vec::with_capacity(text.len());
        letters.extend(text.chars().map(Letter::Known));
        Self(letters)
    }
}

impl Letter {
    fn of_unknown(part: &Value) -> Self {
        let Some(reference) = part.references().pop() else { return Self::Opaque };
        Self::Read(FnvBuildHasher::default().hash_one((Rc::as_ptr(&reference.subject), reference.path)))
    }

    fn is_known(&self) -> bool {
        matches!(self, Self::Known(_))
    }
}

/// A setting as a name.
impl Field {
    /// Whether it is certainly not empty.
    pub fn is_name(&self) -> bool {
        Word::of(self).0.iter().any(Letter::is_known)
    }

    /// Whether both are the same name, if we can tell.
    pub fn agrees(&self, other: &Field) -> Option<bool> {
        let own = Word::of(self);
        own.agrees(&Word::of(other), true).filter(|_| !own.is_empty())
    }

    /// The bare name, of what may be a path.
    pub fn last_segment(&self) -> Option<String> {
        Word::last_of(self).text()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A digit is an unknown that has an identity, and `?` one that has none.
    fn word(text: &str) -> Word {
        let letter = |each: char| match each.to_digit(10) {
            Some(digit) => Letter::Read(digit.into()),
            None if each == '?' => Letter::Opaque,
            None => Letter::Known(each),
        };
        Word(text.chars().map(letter).collect())
    }

    #[test]
    fn known_letters_can_tell_names_apart() {
        for (a, b, expected) in [
            ("pods", "pods", Some(true)),
            ("1-pods", "1-pods", Some(true)),
            ("1-pods", "1-pod", Some(false)),
            ("1-pods", "2-svc", Some(false)),
            ("pods-?", "svc-?", Some(false)),
            ("1-pods", "pods", Some(false)),
            ("1-pods", "2-pods", None),
            ("?-pods", "?-pods", None),
            ("1-pods", "dev-pods", None),
            ("1pods", "pods", None),
            ("1", "pods", None),
            ("", "pods", None),
        ] {
            assert_eq!(word(a).agrees(&word(b), true), expected, "{a} and {b}");
            assert_eq!(word(b).agrees(&word(a), true), expected, "{b} and {a}");
        }
    }
}
