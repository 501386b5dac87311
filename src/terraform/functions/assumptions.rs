//! OpenTofu's hints about a value that is not known until apply. A known value stays as it is.

use value::{Cause, Type, Value};

use super::call::{Call, Outcome};
use super::function::Shape::{Any, Nullable, Number, Str};
use super::function::{Function, Marks, Shape, Unknowns, function};

const BOUNDS: &[Shape] = &[Any, Number, Number];
const BOUND: &[Shape] = &[Any, Number];

pub const FUNCTIONS: &[Function] = &[
    hint("assumeequal", &[Nullable(&Any), Nullable(&Any)]),
    hint("assumelistlength", BOUNDS),
    hint("assumelistlengthmax", BOUND),
    hint("assumelistlengthmin", BOUND),
    hint("assumemaplength", BOUNDS),
    hint("assumemaplengthmax", BOUND),
    hint("assumemaplengthmin", BOUND),
    hint("assumenotnull", &[Nullable(&Any)]),
    hint("assumesetlength", BOUNDS),
    hint("assumesetlengthmax", BOUND),
    hint("assumesetlengthmin", BOUND),
    hint("assumestringprefix", &[Nullable(&Any), Str]),
];

const fn hint(name: &'static str, parameters: &'static [Shape]) -> Function {
    function(name, parameters, Nullable(&Any), hinted).unknowns(Unknowns::All).marks(Marks::Own)
}

/// The hint may settle at plan what is otherwise unknown. A collection may also be converted.
fn hinted(call: &Call) -> Outcome {
    let given = &call.arguments[0];
    let open = Value::unknown(Type::Any, Cause::Unseen("OpenTofu is given a hint about it"));
    Ok(if given.to_text().is_some() { given.clone() } else { given.with_data(open.data) })
}
