//! A shape as Terraform sees it: attributes and blocks.

use std::rc::Rc;

use knowledge::{Bounds, Demand, Kind, Shape};
use value::{AttributeType, Type, Value};

/// The members of a resource, a nested block or an object.
#[derive(Clone, Copy)]
pub struct BlockSchema<'a>(&'a Shape);

/// An attribute or a nested block.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    name: &'a str,
    shape: &'a Shape,
}

/// What a member holds: its type, without the cost of building one.
#[derive(Clone, Copy)]
pub struct Holding<'a>(&'a Shape);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nesting {
    Single,
    List,
    Set,
    Map,
}

impl<'a> BlockSchema<'a> {
    pub fn new(object: &'a Shape) -> Self {
        Self(object)
    }

    pub fn shape(self) -> &'a Shape {
        self.0
    }

    pub fn holding(self) -> Holding<'a> {
        Holding(self.0)
    }

    /// In the order of their names.
    pub fn members(self) -> impl Iterator<Item = Member<'a>> {
        self.0.fields.iter().map(|(name, shape)| Member { name, shape })
    }

    pub fn member(self, name: &str) -> Option<Member<'a>> {
        self.0.fields.get_key_value(name).map(|(name, shape)| Member { name, shape })
    }

    pub fn attribute(self, name: &str) -> Option<Member<'a>> {
        self.member(name).filter(|member| !member.is_block())
    }

    pub fn block(self, name: &str) -> Option<Member<'a>> {
        self.member(name).filter(|member| member.is_block())
    }
}

impl<'a> Member<'a> {
    pub fn name(self) -> &'a str {
        self.name
    }

    pub fn holding(self) -> Holding<'a> {
        Holding(self.shape)
    }

    /// As a constraint: what a nested attribute may leave out is `optional`.
    pub fn ty(self) -> Type {
        self.holding().ty(self.is_nested() || self.is_block())
    }

    pub fn nesting(self) -> Nesting {
        self.holding().nesting()
    }

    /// The members of each block, or of each object that an attribute holds.
    pub fn schema(self) -> Option<BlockSchema<'a>> {
        self.holding().element().unwrap_or(self.holding()).as_object()
    }

    pub fn is_block(self) -> bool {
        self.shape.block
    }

    /// Terraform lets a list or set of objects be written as blocks too, for the sake of the legacy provider SDK.
    pub fn takes_blocks(self) -> bool {
        let is_sequence = matches!(self.nesting(), Nesting::List | Nesting::Set);
        self.is_block() || self.shape.unconfirmed || (is_sequence && !self.is_nested() && self.schema().is_some())
    }

    /// Whether it is an attribute whose objects have required and optional members, as a block has.
    pub fn is_nested(self) -> bool {
        self.shape.nested
    }

    pub fn is_required(self) -> bool {
        self.shape.required
    }

    /// The provider gives it a value, unless the configuration does.
    pub fn is_computed(self) -> bool {
        self.shape.computed || self.shape.read_only
    }

    pub fn is_read_only(self) -> bool {
        self.shape.read_only
    }

    pub fn is_sensitive(self) -> bool {
        self.shape.sensitive
    }

    /// The fewest blocks that must be written, if any is.
    pub fn min_items(self) -> usize {
        self.count().and_then(|Bounds(least, _)| least).map_or(self.is_required().into(), |least| least as usize)
    }

    /// The most blocks that may be written.
    pub fn max_items(self) -> Option<usize> {
        let declared = || self.count().and_then(|Bounds(_, most)| most).map(|most| most as usize);
        if self.nesting() == Nesting::Single { Some(1) } else { declared() }
    }

    fn count(self) -> Option<Bounds> {
        self.shape
            .checks
            .iter()
            .find_map(|check| if let Demand::Count(bounds) = check.demand { Some(bounds) } else { None })
    }
}

impl<'a> Holding<'a> {
    pub fn nesting(self) -> Nesting {
        match self.0.kind {
            Kind::List => Nesting::List,
            Kind::Set => Nesting::Set,
            Kind::Map => Nesting::Map,
            _ => Nesting::Single,
        }
    }

    /// What a list, set or map holds.
    pub fn element(self) -> Option<Self> {
        self.0.items.as_deref().map(Self)
    }

    pub fn is_primitive(self) -> bool {
        matches!(self.0.kind, Kind::Bool | Kind::Number | Kind::String)
    }

    pub fn as_object(self) -> Option<BlockSchema<'a>> {
        (self.0.kind == Kind::Object).then_some(BlockSchema(self.0))
    }

    /// An object that is merely a type has no optional attributes.
    fn ty(self, has_optionals: bool) -> Type {
        let attribute = |member: Member| {
            let default = (has_optionals && !member.is_required()).then(Value::null);
            (member.name().into(), AttributeType { ty: member.ty(), default })
        };
        let element = || Rc::new(self.element().map_or(Type::Any, |element| element.ty(has_optionals)));
        match self.0.kind {
            Kind::Any => Type::Any,
            Kind::Bool => Type::Bool,
            Kind::Integer | Kind::Number => Type::Number,
            Kind::String => Type::String,
            Kind::List => Type::List(element()),
            Kind::Set => Type::Set(element()),
            Kind::Map => Type::Map(element()),
            Kind::Object => Type::Object(Rc::new(BlockSchema(self.0).members().map(attribute).collect())),
        }
    }
}
