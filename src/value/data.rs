use std::cmp::Ordering;
use std::rc::Rc;

use syntax::{Text, limits};

use super::collection::Contents;
use super::origin::Origin;
use super::secrecy::{self, Secrecy};
use super::{Cause, Entries, Mapping, MappingKind, Number, Sequence, SequenceKind, Type, Unknown, set};

/// Cheap to clone.
#[derive(Clone, Debug)]
pub struct Value {
    pub data: Data,
    /// Terraform's mark on this value as a whole. Its members may carry their own. To know whether it may be shown,
    /// ask `is_secret`.
    pub is_sensitive: bool,
    pub(super) secrecy: Secrecy,
    pub(super) origin: Option<Rc<Origin>>,
}

#[derive(Clone, Debug)]
pub enum Data {
    Null(Type),
    Bool(bool),
    Number(Number),
    String(Text),
    Sequence(Rc<Sequence>),
    Mapping(Rc<Mapping>),
    Unknown(Rc<Unknown>),
}

const BYTES_PER_WEIGHT: usize = 16;

impl Value {
    /// The longest text that is within the limits.
    pub const MOST_BYTES: usize = limits::VALUE_WEIGHT * BYTES_PER_WEIGHT;

    pub fn null() -> Self {
        Data::Null(Type::Any).into()
    }

    pub fn unknown(ty: Type, cause: Cause) -> Self {
        Unknown::new(ty, cause).into()
    }

    /// An unknown of any type that the real run may well know.
    pub fn unseen(why: &'static str) -> Self {
        Self::unknown(Type::Any, Cause::Unseen(why))
    }

    /// An object of which we know `attributes` and nothing else.
    pub fn partly_known(mut attributes: Entries, why: &'static str) -> Self {
        secrecy::mark_entries(&mut attributes);
        Unknown { attributes: Some(Rc::new(attributes)), ..Unknown::new(Type::Any, Cause::Unseen(why)).never_null() }
            .into()
    }

    /// The items of a list or set must be of its element type already.
    pub fn sequence(kind: SequenceKind, mut items: Vec<Value>) -> Self {
        let is_set = matches!(kind, SequenceKind::Set(_));
        if is_set {
            set::arrange(&mut items);
        }
        let element = if let SequenceKind::List(ty) | SequenceKind::Set(ty) = &kind { Some(ty) } else { None };
        let contents = Contents::of(items.iter()).typed(element);
        // A set's members have no place of their own to carry a mark.
        let is_sensitive = is_set && contents.has_sensitive;
        Self::from(Data::Sequence(Rc::new(Sequence { kind, items, contents }))).sensitive_if(is_sensitive)
    }

    /// The entries of a map must be of its element type already.
    pub fn mapping(kind: MappingKind, mut entries: Entries) -> Self {
        secrecy::mark_entries(&mut entries);
        let element = if let MappingKind::Map(ty) = &kind { Some(ty) } else { None };
        let mut contents = Contents::of(entries.values()).typed(element);
        contents.weight =
            entries.keys().map(|key| key.len() / BYTES_PER_WEIGHT).fold(contents.weight, usize::saturating_add);
        Data::Mapping(Rc::new(Mapping { kind, entries, contents })).into()
    }

    pub fn tuple(items: impl IntoIterator<Item = Value>) -> Self {
        Self::sequence(SequenceKind::Tuple, items.into_iter().collect())
    }

    pub fn object(entries: Entries) -> Self {
        Self::mapping(MappingKind::Object, entries)
    }

    /// Other data in this value's place: the origin and the marks stay.
    pub fn with_data(&self, data: Data) -> Self {
        Self { data, is_sensitive: self.is_sensitive, secrecy: self.secrecy, origin: self.origin.clone() }
    }

    pub fn sensitive_if(mut self, is_sensitive: bool) -> Self {
        self.is_sensitive |= is_sensitive;
        self
    }

    #[inline(always)]
    pub fn is_null(&self) -> bool {
        matches!(self.data, Data::Null(_))
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Data::Bool(flag) = self.data { Some(flag) } else { None }
    }

    pub fn as_number(&self) -> Option<&Number> {
        if let Data::Number(number) = &self.data { Some(number) } else { None }
    }

    #[inline(always)]
    pub fn as_str(&self) -> Option<&str> {
        if let Data::String(text) = &self.data { Some(text) } else { None }
    }

    #[inline(always)]
    pub fn as_items(&self) -> Option<&[Value]> {
        if let Data::Sequence(sequence) = &self.data { Some(&sequence.items) } else { None }
    }

    pub fn as_entries(&self) -> Option<&Entries> {
        if let Data::Mapping(mapping) = &self.data { Some(&mapping.entries) } else { None }
    }

    /// The entries of a map, or those that we know of an object that is known in part.
    pub fn known_entries(&self) -> Option<&Entries> {
        self.as_entries().or_else(|| self.as_unknown()?.attributes.as_deref())
    }

    /// This value itself, and not merely a member, as an unknown.
    #[inline(always)]
    pub fn as_unknown(&self) -> Option<&Unknown> {
        if let Data::Unknown(unknown) = &self.data { Some(unknown) } else { None }
    }

    #[inline(always)]
    pub fn is_unknown(&self) -> bool {
        self.as_unknown().is_some()
    }

    /// A string, number or bool as the text that Terraform converts it to.
    pub fn to_text(&self) -> Option<Text> {
        match &self.data {
            Data::String(text) => Some(text.clone()),
            Data::Number(number) => Some(number.to_string().into()),
            Data::Bool(flag) => Some(flag.to_string().into()),
            _ => None,
        }
    }

    /// Why this value, or something in it, is unknown.
    pub fn unknown_within(&self) -> Option<Cause> {
        self.contents().unknown
    }

    /// Why the length and the order of this set are open: its unknown members may turn out equal to others.
    pub fn open_length(&self) -> Option<Cause> {
        let Data::Sequence(sequence) = &self.data else { return None };
        self.unknown_within().filter(|_| matches!(sequence.kind, SequenceKind::Set(_)) && sequence.items.len() > 1)
    }

    /// This value, or a part of this string, if Terraform certainly does not know it when it plans from empty state.
    pub fn part_until_apply(&self) -> Option<&Value> {
        self.parts().into_iter().find(|part| part.as_unknown().is_some_and(|part| part.cause == Cause::UntilApply))
    }

    pub fn has_sensitive(&self) -> bool {
        self.contents().has_sensitive
    }

    /// One for each value within, and one for each 16 bytes of text.
    pub fn weight(&self) -> usize {
        self.contents().weight
    }

    pub fn is_within_limits(&self) -> bool {
        let contents = self.contents();
        contents.weight <= limits::VALUE_WEIGHT && contents.depth <= limits::NESTING
    }

    pub fn ty(&self) -> Type {
        match &self.data {
            Data::Null(ty) => ty.clone(),
            Data::Bool(_) => Type::Bool,
            Data::Number(_) => Type::Number,
            Data::String(_) => Type::String,
            Data::Sequence(sequence) => match &sequence.kind {
                SequenceKind::Tuple => Type::Tuple(sequence.items.iter().map(Value::ty).collect()),
                SequenceKind::List(element) => Type::List(element.clone().into()),
                SequenceKind::Set(element) => Type::Set(element.clone().into()),
            },
            Data::Mapping(mapping) => match &mapping.kind {
                MappingKind::Object => {
                    Type::object(mapping.entries.iter().map(|(name, value)| (name.clone(), value.ty())))
                }
                MappingKind::Map(element) => Type::Map(element.clone().into()),
            },
            Data::Unknown(unknown) => unknown.ty.clone(),
        }
    }

    /// The type, but of an object or a tuple without its members, which may be many.
    pub fn outer_type(&self) -> Type {
        match &self.data {
            Data::Sequence(list) if matches!(list.kind, SequenceKind::Tuple) => Type::Tuple([].into()),
            Data::Mapping(mapping) if matches!(mapping.kind, MappingKind::Object) => Type::object([]),
            _ => self.ty(),
        }
    }

    /// Terraform's `==`, which converts nothing. `None` where an unknown decides.
    pub fn equals(&self, other: &Value) -> Option<bool> {
        match (&self.data, &other.data) {
            (Data::Unknown(unknown), Data::Null(_)) | (Data::Null(_), Data::Unknown(unknown)) => {
                unknown.is_never_null.then_some(false)
            }
            (Data::Unknown(_), _) | (_, Data::Unknown(_)) => None,
            (Data::Null(_), Data::Null(_)) => Some(true),
            (Data::Bool(a), Data::Bool(b)) => Some(a == b),
            (Data::Number(a), Data::Number(b)) => Some(a == b),
            (Data::String(a), Data::String(b)) => Some(a == b),
            (Data::Sequence(_), Data::Sequence(_)) | (Data::Mapping(_), Data::Mapping(_))
                if Cause::of([self, other]).is_some() =>
            {
                None
            }
            (Data::Sequence(a), Data::Sequence(b)) => Some(a.kind == b.kind && self.order(other).is_eq()),
            (Data::Mapping(a), Data::Mapping(b)) => Some(a.kind == b.kind && self.order(other).is_eq()),
            _ => Some(false),
        }
    }

    /// Whether both are one collection in memory with the same mark, which is quick to tell.
    pub fn shares_members(&self, other: &Value) -> bool {
        let is_shared = match (&self.data, &other.data) {
            (Data::Sequence(a), Data::Sequence(b)) => Rc::ptr_eq(a, b),
            (Data::Mapping(a), Data::Mapping(b)) => Rc::ptr_eq(a, b),
            _ => false,
        };
        is_shared && self.is_sensitive == other.is_sensitive
    }

    /// A total order that is Terraform's for the members of a set of strings, numbers or bools.
    pub fn order(&self, other: &Value) -> Ordering {
        fn by_members<'a>(a: impl Iterator<Item = &'a Value>, b: impl Iterator<Item = &'a Value>) -> Ordering {
            a.zip(b).map(|(a, b)| a.order(b)).find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
        }
        match (&self.data, &other.data) {
            (Data::Bool(a), Data::Bool(b)) => a.cmp(b),
            (Data::Number(a), Data::Number(b)) => a.cmp(b),
            (Data::String(a), Data::String(b)) => a.cmp(b),
            (Data::Sequence(a), Data::Sequence(b)) => {
                by_members(a.items.iter(), b.items.iter()).then(a.items.len().cmp(&b.items.len()))
            }
            (Data::Mapping(a), Data::Mapping(b)) => {
                a.entries.keys().cmp(b.entries.keys()).then_with(|| by_members(a.entries.values(), b.entries.values()))
            }
            _ => self.rank().cmp(&other.rank()),
        }
    }

    fn rank(&self) -> u8 {
        match self.data {
            Data::Bool(_) => 0,
            Data::Number(_) => 1,
            Data::String(_) => 2,
            Data::Sequence(_) => 3,
            Data::Mapping(_) => 4,
            Data::Unknown(_) => 5,
            Data::Null(_) => 6,
        }
    }

    pub(super) fn contents(&self) -> Contents {
        let leaf = Contents { weight: 1, ..Contents::default() };
        let contents = match &self.data {
            Data::Sequence(sequence) => sequence.contents,
            Data::Mapping(mapping) => mapping.contents,
            Data::String(text) => Contents { weight: 1 + text.len() / BYTES_PER_WEIGHT, ..leaf },
            Data::Number(number) => Contents { weight: 1 + number.rough_length() / BYTES_PER_WEIGHT, ..leaf },
            Data::Unknown(unknown) => {
                let within = unknown.pairs.as_ref().map_or(leaf, |pairs| pairs.values.contents());
                Contents { unknown: Some(unknown.cause), has_sensitive: false, ..within }
            }
            _ => leaf,
        };
        let has_secret = contents.has_secret || self.secrecy != Secrecy::None;
        Contents { has_sensitive: contents.has_sensitive || self.is_sensitive, has_secret, ..contents }
    }
}

impl From<Data> for Value {
    fn from(data: Data) -> Self {
        Self { data, is_sensitive: false, secrecy: Secrecy::None, origin: None }
    }
}

macro_rules! values_from {
    ($($source:ty => $variant:ident),*) => {$(
        impl From<$source> for Value {
            fn from(source: $source) -> Self {
                Data::$variant(source.into()).into()
            }
        }
    )*};
}

values_from!(bool => Bool, Number => Number, i64 => Number, usize => Number, Unknown => Unknown);
values_from!(&str => String, String => String, Text => String);
