//! Views into a pack. Only `Packer` makes packs, so their offsets are trusted.

use std::cmp::Ordering;
use std::ffi::CStr;
use std::rc::Rc;

use value::{AttributeType, Type, Value};

use super::format::{MEMBER_BYTES, OFFSET_BYTES, decode, flag, kind};

/// The members of a resource, a nested block or an object.
#[derive(Clone, Copy)]
pub struct BlockSchema<'a> {
    pack: &'a [u8],
    at: usize,
}

/// A block within its release, for keeping: see `Release::block`.
#[derive(Clone, Copy, Debug)]
pub struct BlockId(usize);

/// An attribute or a nested block.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    pack: &'a [u8],
    at: usize,
}

/// What a member holds: its type, without the cost of building one.
#[derive(Clone, Copy)]
pub struct Shape<'a> {
    pack: &'a [u8],
    at: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nesting {
    Single,
    List,
    Set,
    Map,
}

impl<'a> BlockSchema<'a> {
    pub(super) fn root(pack: &'a [u8]) -> Self {
        Self { pack, at: decode(pack, pack.len() - OFFSET_BYTES) }
    }

    pub(super) fn with_id(pack: &'a [u8], BlockId(at): BlockId) -> Self {
        Self { pack, at }
    }

    pub fn id(self) -> BlockId {
        BlockId(self.at)
    }

    /// In the order of their names.
    pub fn members(self) -> impl Iterator<Item = Member<'a>> {
        (0..self.count()).map(move |index| self.nth(index))
    }

    pub fn member(self, name: &str) -> Option<Member<'a>> {
        let (mut low, mut high) = (0, self.count());
        while low < high {
            let middle = low.midpoint(high);
            match self.nth(middle).compare_name(name.as_bytes()) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return Some(self.nth(middle)),
                Ordering::Greater => high = middle,
            }
        }
        None
    }

    pub fn attribute(self, name: &str) -> Option<Member<'a>> {
        self.member(name).filter(|member| !member.is_block())
    }

    pub fn block(self, name: &str) -> Option<Member<'a>> {
        self.member(name).filter(|member| member.is_block())
    }

    fn count(self) -> usize {
        decode(self.pack, self.at + 1)
    }

    #[inline(always)]
    fn nth(self, index: usize) -> Member<'a> {
        Member { pack: self.pack, at: self.at + 1 + OFFSET_BYTES + index * MEMBER_BYTES }
    }
}

impl<'a> Member<'a> {
    pub fn name(self) -> &'a str {
        CStr::from_bytes_until_nul(self.name_onwards()).ok().and_then(|name| name.to_str().ok()).unwrap_or_default()
    }

    pub fn shape(self) -> Shape<'a> {
        Shape { pack: self.pack, at: decode(self.pack, self.at + OFFSET_BYTES + 1) }
    }

    /// As a constraint: what a nested attribute may leave out is `optional`.
    pub fn ty(self) -> Type {
        self.shape().ty()
    }

    pub fn nesting(self) -> Nesting {
        self.shape().nesting()
    }

    /// The members of each block, or of each object that an attribute holds.
    pub fn schema(self) -> Option<BlockSchema<'a>> {
        self.shape().element().unwrap_or(self.shape()).as_object()
    }

    pub fn is_block(self) -> bool {
        self.has(flag::BLOCK)
    }

    /// Terraform lets a list or set of objects be written as blocks too, for the sake of the legacy provider SDK.
    pub fn takes_blocks(self) -> bool {
        let is_sequence = matches!(self.nesting(), Nesting::List | Nesting::Set);
        self.is_block() || (is_sequence && !self.is_nested() && self.schema().is_some())
    }

    /// Whether it is an attribute whose objects have required and optional members, as a block has.
    pub fn is_nested(self) -> bool {
        self.has(flag::NESTED)
    }

    pub fn is_required(self) -> bool {
        self.has(flag::REQUIRED)
    }

    pub fn is_optional(self) -> bool {
        self.has(flag::OPTIONAL)
    }

    /// The provider gives it a value, unless the configuration does.
    pub fn is_computed(self) -> bool {
        self.has(flag::COMPUTED)
    }

    pub fn is_read_only(self) -> bool {
        self.is_computed() && !self.is_optional()
    }

    pub fn is_sensitive(self) -> bool {
        self.has(flag::SENSITIVE)
    }

    /// The fewest blocks that must be written.
    pub fn min_items(self) -> usize {
        self.shape().limits().map_or(self.is_required().into(), |[fewest, _]| fewest.into())
    }

    /// The most blocks that may be written.
    pub fn max_items(self) -> Option<usize> {
        self.shape().limits().map_or(Some(1), |[_, most]| (most > 0).then_some(most.into()))
    }

    /// Without a search for the end of its own.
    #[inline(always)]
    fn compare_name(self, name: &[u8]) -> Ordering {
        let own = self.name_onwards();
        // Most names differ at once, and a call of `memcmp` costs more than that.
        let by_rest = || own[..name.len().min(own.len())].cmp(name).then_with(|| own[name.len()].cmp(&0));
        own[0].cmp(name.first().unwrap_or(&0)).then_with(by_rest)
    }

    #[inline(always)]
    fn name_onwards(self) -> &'a [u8] {
        &self.pack[decode(self.pack, self.at)..]
    }

    fn has(self, flag: u8) -> bool {
        self.pack[self.at + OFFSET_BYTES] & flag != 0
    }
}

impl<'a> Shape<'a> {
    pub fn nesting(self) -> Nesting {
        match self.kind() {
            kind::LIST => Nesting::List,
            kind::SET => Nesting::Set,
            kind::MAP => Nesting::Map,
            _ => Nesting::Single,
        }
    }

    /// What a list, set or map holds.
    pub fn element(self) -> Option<Self> {
        self.limits().map(|_| Self { at: decode(self.pack, self.at + 3), ..self })
    }

    pub fn is_primitive(self) -> bool {
        matches!(self.kind(), kind::BOOL | kind::NUMBER | kind::STRING)
    }

    pub fn as_object(self) -> Option<BlockSchema<'a>> {
        (self.kind() == kind::OBJECT).then_some(BlockSchema { pack: self.pack, at: self.at })
    }

    pub fn ty(self) -> Type {
        let attribute = |member: Member| {
            let default = (member.is_optional() || member.is_computed()).then(Value::null);
            (member.name().into(), AttributeType { ty: member.ty(), default })
        };
        match (self.kind(), self.element(), self.as_object()) {
            (kind::BOOL, ..) => Type::Bool,
            (kind::NUMBER, ..) => Type::Number,
            (kind::STRING, ..) => Type::String,
            (kind::LIST, Some(element), _) => Type::List(element.ty().into()),
            (kind::SET, Some(element), _) => Type::Set(element.ty().into()),
            (kind::MAP, Some(element), _) => Type::Map(element.ty().into()),
            (.., Some(object)) => Type::Object(Rc::new(object.members().map(attribute).collect())),
            _ => Type::Any,
        }
    }

    fn kind(self) -> u8 {
        self.pack[self.at]
    }

    fn limits(self) -> Option<[u8; 2]> {
        (self.nesting() != Nesting::Single).then(|| [self.pack[self.at + 1], self.pack[self.at + 2]])
    }
}
