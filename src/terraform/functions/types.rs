//! Conversions and marks. The value stays the one that it was.

use value::{Data, Unknown, Value, convert};

use super::call::{Call, Outcome, fail, unseen};
use super::function::Shape::{self, Any, Bool, List, Map, Nullable, Number, Set, Str};
use super::function::{Function, Marks, Unknowns, function};

pub const FUNCTIONS: &[Function] = &[
    of_anything("ephemeralasnull", Nullable(&Any), |_| unseen("preapply does not follow what is ephemeral")),
    of_anything("issensitive", Bool, is_sensitive),
    of_anything("nonsensitive", Nullable(&Any), non_sensitive),
    of_anything("sensitive", Nullable(&Any), |call| Ok(call.arguments[0].clone().sensitive_if(true))),
    of_anything("tobool", Bool, to_result_type),
    of_anything("tolist", List(&Any), to_result_type),
    of_anything("tomap", Map(&Any), to_result_type),
    of_anything("tonumber", Number, to_result_type),
    of_anything("toset", Set(&Any), to_result_type),
    of_anything("tostring", Str, to_result_type),
];

const fn of_anything(name: &'static str, result: Shape, body: fn(&Call) -> Outcome) -> Function {
    function(name, &[Nullable(&Any)], result, body).unknowns(Unknowns::All).marks(Marks::Own)
}

fn to_result_type(call: &Call) -> Outcome {
    let (given, wanted) = (&call.arguments[0], call.function.result.ty());
    let converted =
        convert(given, &wanted).or_else(|why| fail(format!("cannot convert {} to {wanted}: {why}", given.ty())))?;
    // Of an unknown, Terraform forgets the element type.
    Ok(match converted.as_unknown() {
        Some(unknown) => converted.with_data(Data::Unknown(Unknown { ty: wanted, ..unknown.clone() }.into())),
        None => converted,
    })
}

/// What is taken out of a sensitive collection is marked, to keep it out of messages. In Terraform only the whole is,
/// so the marks within a sensitive value go too.
fn unmarked(value: &Value) -> Value {
    let data = match &value.data {
        _ if !value.has_sensitive() => return value.clone(),
        Data::Sequence(it) => Value::sequence(it.kind.clone(), it.items.iter().map(unmarked).collect()).data,
        Data::Mapping(it) => {
            let entries = it.entries.iter().map(|(key, entry)| (key.clone(), unmarked(entry)));
            Value::mapping(it.kind.clone(), entries.collect()).data
        }
        data => data.clone(),
    };
    let mut value = value.with_data(data);
    value.is_sensitive = false;
    value
}

fn non_sensitive(call: &Call) -> Outcome {
    let given = &call.arguments[0];
    Ok(if given.is_sensitive { unmarked(given) } else { given.clone() })
}

fn is_sensitive(call: &Call) -> Outcome {
    match &call.arguments[0] {
        given if given.is_unknown() && !given.is_sensitive => unseen("an unknown may turn out to be sensitive"),
        given => Ok(given.is_sensitive.into()),
    }
}
