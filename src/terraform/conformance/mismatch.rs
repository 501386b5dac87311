use std::mem::discriminant;
use std::rc::Rc;

use knowledge::{Check, Shape};
use syntax::hcl::{Attribute, Block};
use syntax::{Span, Text};
use value::Value;

use crate::module::Mode;
use crate::schema::{BlockSchema, Release};
use crate::versions::{Selection, Version};

/// Something that does not fit the newest allowed release of a provider, and what else we know that bears on it.
#[derive(Debug)]
pub struct Mismatch {
    pub misfit: Misfit,
    /// The folder of the root whose versions these are.
    pub root: String,
    pub selection: Rc<Selection>,
    pub release: Release,
    /// How it fits each other release that we know, oldest first.
    pub history: Vec<(Version, Fit)>,
    /// No caller, and no module that is not on disk, can add a constraint: `terraform init` takes the newest allowed.
    pub has_all_constraints: bool,
    /// The module's own constraints may be missing.
    pub is_fragment: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Fits,
    SameMisfit,
    /// The resource type or the block around it does not exist there.
    NoSuchPlace,
}

/// One disagreement with one release.
#[derive(Debug)]
pub struct Misfit {
    pub kind: MisfitKind,
    pub span: Span,
    /// The type, argument, block or attribute at fault.
    pub name: Text,
    /// The resource type, or the provider's name.
    pub owner: Text,
    /// The nested blocks that lead there from the owner, as in `node_config.taint`.
    pub path: String,
    /// Where `name` was looked up or, for a value that is refused, its own shape.
    pub scope: Shape,
    /// For an unknown argument, the attributes that are set beside it. None of them can be what was meant.
    pub taken: Vec<Text>,
    pub reach: Reach,
}

#[derive(Debug)]
pub enum MisfitKind {
    TypeUnknown(Mode),
    ArgumentUnknown(Written),
    /// A block where an attribute is wanted, or the reverse.
    SyntaxSwapped(Written),
    ReadOnly(Written),
    ArgumentMissing,
    TooFewBlocks {
        fewest: usize,
        /// A block that the schema lacks stands where this one is missed.
        has_unknown_sibling: bool,
    },
    TooManyBlocks {
        most: usize,
    },
    AttributeUnknown,
    SetIndexed,
    /// An attribute is taken from a list or set of objects.
    ElementNotChosen {
        is_set: bool,
    },
    ObjectIndexed,
    /// An attribute or element is taken from a string, number or bool.
    PrimitiveEntered,
    Refused(Box<Refusal>),
}

/// An evaluated value that one of the provider's validators refuses.
#[derive(Debug)]
pub struct Refusal {
    pub check: Check,
    /// For a demand among arguments, the block.
    pub value: Value,
    /// The arguments that exclude each other, or that need those which are missing.
    pub given: Vec<(Text, Value)>,
    /// With its value, if one is written that is null.
    pub missing: Vec<(Text, Option<Value>)>,
    pub is_confirmed: bool,
}

impl Refusal {
    /// The values that make the fault.
    pub fn values(&self) -> impl Iterator<Item = &Value> {
        let own = (self.given.is_empty() && self.missing.is_empty()).then_some(&self.value);
        let nulls = self.missing.iter().filter_map(|(_, null)| null.as_ref());
        own.into_iter().chain(self.given.iter().map(|(_, value)| value)).chain(nulls)
    }
}

/// How an argument stands in the file.
#[derive(Debug)]
pub enum Written {
    Attribute(Rc<Attribute>),
    /// All of one name in one body, `dynamic` ones too.
    Blocks(Vec<Rc<Block>>),
    /// A key of an object.
    Key(Span),
}

/// Whether Terraform gets to see a misfit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Always,
    /// It skips a provider block that nothing uses.
    IfUsed,
    /// It skips the content of a `dynamic` block over nothing.
    IfGenerated,
    /// It may check the values of a resource only if it creates one.
    IfCreated,
    /// Past a splat or a computed index, only evaluation follows a reference.
    IfEvaluated,
    /// It drops an unknown key of an object without a word.
    Never,
}

impl Mismatch {
    pub fn scope(&self) -> BlockSchema<'_> {
        BlockSchema::new(&self.misfit.scope)
    }
}

impl Misfit {
    /// How this fares in another release, given all that does not fit there.
    pub(super) fn fit_among(&self, others: &[Misfit]) -> Fit {
        let is_same = |other: &Misfit| {
            other.span == self.span && other.name == self.name && discriminant(&other.kind) == discriminant(&self.kind)
        };
        if others.iter().any(is_same) {
            Fit::SameMisfit
        } else if others.iter().any(|other| other.hides(self.span)) {
            Fit::NoSuchPlace
        } else {
            Fit::Fits
        }
    }

    pub(super) fn is_omission(&self) -> bool {
        match &self.kind {
            MisfitKind::Refused(refusal) => !refusal.missing.is_empty(),
            kind => matches!(kind, MisfitKind::ArgumentMissing | MisfitKind::TooFewBlocks { .. }),
        }
    }

    /// Whether a resource's schema has the arguments that this is about.
    pub(super) fn is_within(&self, resource: BlockSchema) -> bool {
        let block = self.path.split_terminator('.').try_fold(resource, |block, name| block.member(name)?.schema());
        let given = if let MisfitKind::Refused(refusal) = &self.kind { &refusal.given[..] } else { &[] };
        let names =
            given.iter().map(|(name, _)| name).chain([&self.name]).filter_map(|name| name.split_terminator('.').next());
        block.is_some_and(|block| names.into_iter().all(|name| block.member(name).is_some()))
    }

    /// Whether this keeps the check from looking at `span`.
    fn hides(&self, span: Span) -> bool {
        match &self.kind {
            MisfitKind::ArgumentUnknown(written) | MisfitKind::SyntaxSwapped(written) => {
                written.spans().iter().any(|extent| extent.contains(span))
            }
            MisfitKind::TypeUnknown(_) | MisfitKind::AttributeUnknown => true,
            _ => false,
        }
    }
}

impl Written {
    pub fn spans(&self) -> Vec<Span> {
        match self {
            Self::Attribute(attribute) => vec![attribute.span()],
            Self::Blocks(blocks) => blocks.iter().map(|block| block.span).collect(),
            Self::Key(entry) => vec![*entry],
        }
    }
}
