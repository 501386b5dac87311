use std::rc::Rc;

use super::{Entries, Type, Value};

/// A value that we do not have. What else is known of it, such as which attribute it is, lies in its origin.
#[derive(Clone, Debug)]
pub struct Unknown {
    pub ty: Type,
    pub cause: Cause,
    pub is_never_null: bool,
    /// Terraform may know more of it than we do: how it starts, its length or its bounds.
    pub is_refined: bool,
    /// For an object that we know in part, such as a resource, the attributes that we do know.
    pub attributes: Option<Rc<Entries>>,
    /// For a map whose keys hold unknowns, all that is in it.
    pub pairs: Option<Rc<Pairs>>,
}

#[derive(Debug)]
pub struct Pairs {
    /// No two are the same text.
    pub keys: Vec<Value>,
    /// A sequence with one item for each key.
    pub values: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The real run may well know it. The text says why we do not.
    Unseen(&'static str),
    /// Terraform itself certainly does not know it when it plans from empty state.
    UntilApply,
}

impl Cause {
    /// A run for each workspace follows, in which it is known.
    pub const WORKSPACE: Self = Self::Unseen("the workspace");

    /// The cause for a result that rests on both: whatever we do not see might decide it at plan.
    pub fn and(self, other: Cause) -> Cause {
        if self == Cause::UntilApply { other } else { self }
    }

    /// The cause for a result that rests on all of `values`, if any of them holds an unknown.
    pub fn of<'a>(values: impl IntoIterator<Item = &'a Value>) -> Option<Cause> {
        values.into_iter().filter_map(Value::unknown_within).reduce(Cause::and)
    }
}

impl Unknown {
    pub fn new(ty: Type, cause: Cause) -> Self {
        Self { ty, cause, is_never_null: false, is_refined: false, attributes: None, pairs: None }
    }

    pub fn never_null(self) -> Self {
        Self { is_never_null: true, ..self }
    }

    /// Whether Terraform may know its length or its keys.
    pub fn has_known_shape(&self) -> bool {
        matches!(self.ty, Type::Tuple(_) | Type::Object(_)) || self.is_refined && !self.ty.is_primitive()
    }

    /// The cause for a comparison or a measure of it, which Terraform can sometimes make without the value.
    pub fn cause_of_test(&self) -> Cause {
        if self.is_refined {
            self.cause.and(Cause::Unseen("Terraform may know enough of the value"))
        } else {
            self.cause
        }
    }

    /// The cause for a result that rests on its items, unless it is certainly not a list, set or tuple.
    pub fn cause_as_sequence(&self) -> Option<Cause> {
        match self.ty {
            Type::List(_) | Type::Set(_) | Type::Tuple(_) => Some(self.cause),
            Type::Any if self.attributes.is_none() => Some(self.cause.and(Cause::Unseen("its type is unknown"))),
            _ => None,
        }
    }
}
