//! What the body of a function is given, and what it gives back.

use syntax::Span;
use value::pattern::Unusable;
use value::{Cause, Data, Entries, Mismatch, Number, Sequence, SequenceKind, Type, Unknown, Value};

use super::Files;
use super::function::Function;
use crate::Problem;

pub type Outcome<T = Value> = Result<T, Failure>;

pub enum Failure {
    /// Terraform refuses the call, for this reason.
    Refused(String),
    /// We cannot tell what Terraform does with the call, for this reason.
    Unseen(&'static str),
    TooLarge,
    Problem(Box<Problem>),
}

impl From<Box<Problem>> for Failure {
    fn from(problem: Box<Problem>) -> Self {
        Self::Problem(problem)
    }
}

impl From<Mismatch> for Failure {
    fn from(mismatch: Mismatch) -> Self {
        Self::Refused(mismatch.to_string())
    }
}

impl From<Unusable> for Failure {
    fn from(unusable: Unusable) -> Self {
        match unusable {
            Unusable::Invalid(why) => Self::Refused(format!("invalid regexp pattern: {why}")),
            Unusable::Unsupported => Self::Unseen("preapply cannot run this regular expression"),
        }
    }
}

pub fn fail<T>(reason: impl Into<String>) -> Outcome<T> {
    Err(Failure::Refused(reason.into()))
}

pub fn unseen<T>(why: &'static str) -> Outcome<T> {
    Err(Failure::Unseen(why))
}

/// To be asked before making text of this many bytes.
pub fn allow_bytes(bytes: usize) -> Outcome<()> {
    if bytes > Value::MOST_BYTES { Err(Failure::TooLarge) } else { Ok(()) }
}

pub fn representable(number: Option<Number>) -> Outcome<Number> {
    number.ok_or(Failure::Unseen(Number::BEYOND))
}

pub fn list(element: Type, items: impl IntoIterator<Item = Value>) -> Value {
    Value::sequence(SequenceKind::List(element), items.into_iter().collect())
}

/// The arguments have the number and the types that the function's signature promises.
pub struct Call<'a> {
    pub function: &'a Function,
    pub arguments: &'a [Value],
    pub span: Span,
    pub files: &'a Files<'a>,
}

impl<'a> Call<'a> {
    pub fn text(&self, index: usize) -> &'a str {
        self.arguments[index].as_str().unwrap_or_default()
    }

    pub fn number(&self, index: usize) -> &'a Number {
        const ZERO: &Number = &Number::Integer(0);
        self.arguments[index].as_number().unwrap_or(ZERO)
    }

    pub fn integer(&self, index: usize) -> Outcome<i64> {
        let refusal = || fail(format!("argument {} must be a whole number of at most 64 bits", index + 1));
        self.number(index).as_integer().map_or_else(refusal, Ok)
    }

    pub fn items(&self, index: usize) -> &'a [Value] {
        self.arguments[index].as_items().unwrap_or_default()
    }

    pub fn sequence(&self, index: usize) -> Outcome<&'a Sequence> {
        match &self.arguments[index].data {
            Data::Sequence(sequence) => Ok(sequence),
            _ => self.wrong_type(index, "a list, set or tuple"),
        }
    }

    pub fn list_or_tuple(&self, index: usize) -> Outcome<&'a Sequence> {
        match &self.arguments[index].data {
            Data::Sequence(sequence) if !matches!(sequence.kind, SequenceKind::Set(_)) => Ok(sequence),
            _ => self.wrong_type(index, "a list or tuple"),
        }
    }

    pub fn entries(&self, index: usize) -> Outcome<&'a Entries> {
        self.arguments[index].as_entries().map_or_else(|| self.wrong_type(index, "a map or object"), Ok)
    }

    pub fn wrong_type<T>(&self, index: usize, wanted: &str) -> Outcome<T> {
        fail(format!("argument {} must be {wanted}, not {}", index + 1, self.arguments[index].ty()))
    }

    /// An unknown of the function's result type.
    pub fn unknown(&self, cause: Cause) -> Unknown {
        let result = self.function.result;
        Unknown { is_never_null: !result.is_nullable(), ..Unknown::new(result.ty(), cause) }
    }

    /// The result, if an argument is wholly unknown.
    pub fn blocked(&self) -> Option<Value> {
        Cause::of(self.arguments.iter().filter(|argument| argument.is_unknown())).map(|cause| self.blocked_by(cause))
    }

    pub fn blocked_by(&self, cause: Cause) -> Value {
        let is_refined = self.arguments.iter().filter_map(Value::as_unknown).any(Unknown::has_known_shape);
        Unknown { is_refined, ..self.unknown(cause) }.into()
    }

    /// The unknown string that `parts` make when joined.
    pub fn rendered(&self, unknown: Unknown, mut parts: Vec<Value>) -> Value {
        parts.retain(|part| part.as_str() != Some(""));
        Value::from(unknown).rendered(parts, self.span)
    }
}
