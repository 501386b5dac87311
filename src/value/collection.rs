use syntax::limits;

use super::{Cause, Entries, Type, Value};

#[derive(Debug)]
pub struct Sequence {
    pub kind: SequenceKind,
    pub items: Vec<Value>,
    pub(super) contents: Contents,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SequenceKind {
    Tuple,
    List(Type),
    /// In Terraform's order and without known duplicates. Unknown items may yet turn out equal.
    Set(Type),
}

#[derive(Debug)]
pub struct Mapping {
    pub kind: MappingKind,
    pub entries: Entries,
    pub(super) contents: Contents,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MappingKind {
    Object,
    Map(Type),
}

/// What a value holds at any depth. Collections share their parts, so walking them to find out could take for ever.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Contents {
    pub unknown: Option<Cause>,
    pub has_sensitive: bool,
    pub has_secret: bool,
    pub weight: usize,
    pub depth: usize,
}

impl Contents {
    /// A list, set or map weighs at least as much as its element type.
    pub fn typed(self, element: Option<&Type>) -> Self {
        let size = element.map_or(Some(0), |element| element.size_within(limits::VALUE_WEIGHT));
        Self { weight: self.weight.max(size.unwrap_or(usize::MAX)), ..self }
    }

    pub fn of<'a>(members: impl Iterator<Item = &'a Value>) -> Self {
        members.map(Value::contents).fold(Self { weight: 1, depth: 1, ..Self::default() }, |all, member| Self {
            unknown: member.unknown.map_or(all.unknown, |cause| Some(all.unknown.map_or(cause, |all| all.and(cause)))),
            has_sensitive: all.has_sensitive || member.has_sensitive,
            has_secret: all.has_secret || member.has_secret,
            weight: all.weight.saturating_add(member.weight),
            depth: all.depth.max(member.depth + 1),
        })
    }
}
