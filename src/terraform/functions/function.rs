//! What every function shares: its signature, and the handling of wrong, null, unknown and sensitive arguments.

use syntax::Span;
use value::{Cause, Type, Unknown, Value, convert};

use super::Files;
use super::call::{Call, Failure, Outcome, fail};
use crate::{Fault, Problem};

/// A [`Type`] that can stand in a constant table.
#[derive(Clone, Copy)]
pub enum Shape {
    Any,
    Bool,
    Number,
    Str,
    List(&'static Shape),
    Set(&'static Shape),
    Map(&'static Shape),
    /// For a parameter, that it takes null. For a result, that it may be null.
    Nullable(&'static Shape),
}

impl Shape {
    pub fn ty(self) -> Type {
        match self {
            Self::Any => Type::Any,
            Self::Bool => Type::Bool,
            Self::Number => Type::Number,
            Self::Str => Type::String,
            Self::List(element) => Type::List(element.ty().into()),
            Self::Set(element) => Type::Set(element.ty().into()),
            Self::Map(element) => Type::Map(element.ty().into()),
            Self::Nullable(shape) => shape.ty(),
        }
    }

    pub fn is_nullable(self) -> bool {
        matches!(self, Self::Nullable(_))
    }
}

/// The unknowns that a function's body deals with itself. Any other makes the result unknown.
#[derive(Clone, Copy)]
pub enum Unknowns {
    None,
    /// Those inside a collection.
    Members,
    All,
}

/// Which marks on the arguments make the result sensitive as a whole.
#[derive(Clone, Copy)]
pub enum Marks {
    /// Those at any depth.
    Deep,
    /// Those on the arguments themselves. Members take theirs along.
    Outer,
    /// The body decides.
    Own,
}

/// What an `Any` parameter takes, which Terraform holds against an unknown argument's type too.
#[derive(Clone, Copy)]
pub enum Kind {
    Entries,
    OrderedItems,
}

impl Kind {
    fn check(self, call: &Call, index: usize) -> Outcome<()> {
        match (self, call.arguments[index].as_unknown().map(|unknown| &unknown.ty)) {
            (Self::Entries, Some(Type::Map(_) | Type::Object(_)))
            | (Self::OrderedItems, Some(Type::List(_) | Type::Tuple(_))) => Ok(()),
            (Self::Entries, _) => call.entries(index).map(drop),
            (Self::OrderedItems, _) => call.list_or_tuple(index).map(drop),
        }
    }
}

pub struct Function {
    pub name: &'static str,
    parameters: &'static [Shape],
    pub result: Shape,
    body: fn(&Call) -> Outcome,
    fewest_arguments: usize,
    most_arguments: usize,
    unknowns: Unknowns,
    marks: Marks,
    /// Of the first parameter.
    kind: Option<Kind>,
}

pub const fn function(
    name: &'static str,
    parameters: &'static [Shape],
    result: Shape,
    body: fn(&Call) -> Outcome,
) -> Function {
    let (fewest_arguments, most_arguments) = (parameters.len(), parameters.len());
    let (unknowns, marks) = (Unknowns::None, Marks::Deep);
    Function { name, parameters, result, body, fewest_arguments, most_arguments, unknowns, marks, kind: None }
}

impl Function {
    /// The last parameter repeats.
    pub const fn at_least(self, fewest_arguments: usize) -> Self {
        self.between(fewest_arguments, usize::MAX)
    }

    pub const fn between(self, fewest_arguments: usize, most_arguments: usize) -> Self {
        Self { fewest_arguments, most_arguments, ..self }
    }

    pub const fn unknowns(self, unknowns: Unknowns) -> Self {
        Self { unknowns, ..self }
    }

    pub const fn marks(self, marks: Marks) -> Self {
        Self { marks, ..self }
    }

    pub const fn of(self, kind: Kind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// For a function that moves the members of collections without looking at them.
    pub const fn regrouping(self) -> Self {
        self.unknowns(Unknowns::Members).marks(Marks::Outer)
    }

    pub fn call(&self, arguments: Vec<Value>, span: Span, files: &Files) -> Result<Value, Box<Problem>> {
        match self.apply(&arguments, span, files) {
            // A value that is merely handed on stays what it was.
            Ok(result) if result.has_origin() => Ok(result),
            Ok(result) => Ok(result.computed(self.name, arguments, span)),
            Err(Failure::Refused(reason)) => {
                Err(Fault::FunctionFails { function: self.name, arguments, reason }.at(span))
            }
            Err(Failure::Problem(problem)) => Err(problem),
            Err(_) => Err(Fault::Limit(format!("the result of `{}` is too large", self.name)).at(span)),
        }
    }

    fn apply(&self, given: &[Value], span: Span, files: &Files) -> Outcome {
        let arguments = &self.accept(given)?;
        let call = Call { function: self, arguments, span, files };
        // Terraform checks nothing while any argument has no type.
        if let Some(kind) = self.kind.filter(|_| arguments.iter().any(Value::is_unknown))
            && arguments.iter().all(|argument| {
                !argument.is_null() && argument.as_unknown().is_none_or(|unknown| unknown.ty != Type::Any)
            })
        {
            let repeats = if self.parameters.len() == 1 { arguments.len() } else { 1 };
            // It also looks no further than a list of unknown length.
            let open =
                arguments.iter().position(|each| matches!(each.as_unknown(), Some(Unknown { ty: Type::List(_), .. })));
            (0..open.map_or(repeats, |open| repeats.min(open + 1))).try_for_each(|index| kind.check(&call, index))?;
        }
        let blocked = match self.unknowns {
            Unknowns::None => Cause::of(arguments).map(|cause| call.blocked_by(cause)),
            Unknowns::Members => call.blocked(),
            Unknowns::All => None,
        };
        let result = match blocked {
            Some(unknown) => unknown,
            None => match (self.body)(&call) {
                Err(Failure::Unseen(why)) => call.unknown(Cause::Unseen(why)).into(),
                outcome => outcome?,
            },
        };
        if !result.is_within_limits() {
            return Err(Failure::TooLarge);
        }
        let result = if matches!(self.marks, Marks::Deep) { result.made_from(self.name, arguments) } else { result };
        Ok(result.sensitive_if(match self.marks {
            Marks::Deep => arguments.iter().any(Value::has_sensitive),
            Marks::Outer => arguments.iter().any(|argument| argument.is_sensitive),
            Marks::Own => false,
        }))
    }

    /// The arguments, each converted to the type of its parameter.
    fn accept(&self, given: &[Value]) -> Outcome<Vec<Value>> {
        let (count, fewest, most) = (given.len(), self.fewest_arguments, self.most_arguments);
        if count < fewest {
            return fail(format!("not enough arguments: it needs {fewest}, and has {count}"));
        } else if count > most {
            return fail(format!("too many arguments: it takes {most}, and has {count}"));
        }
        let parameters = self.parameters.iter().chain(self.parameters.last().into_iter().cycle());
        let accepted = given.iter().zip(parameters).zip(1..).map(|((argument, parameter), position)| {
            if argument.is_null() && !parameter.is_nullable() {
                return fail(format!("argument {position} must not be null"));
            }
            convert(argument, &parameter.ty()).or_else(|why| fail(format!("argument {position}: {why}")))
        });
        accepted.collect()
    }
}
