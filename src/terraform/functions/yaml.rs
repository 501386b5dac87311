use value::yaml::{self, Dialect};
use value::{Type, Value};

use super::call::{Call, Failure, Outcome, fail, unseen};
use super::files::decoded_once;
use super::function::Shape::{Any, Nullable, Str};
use super::function::{Function, Unknowns, function};
use super::yaml_writer;

pub const FUNCTIONS: &[Function] = &[
    function("yamldecode", &[Str], Nullable(&Any), decode).unknowns(Unknowns::All),
    function("yamlencode", &[Nullable(&Any)], Str, yaml_writer::encode),
    function("provider::kubernetes::manifest_decode", &[Str], Any, decode_manifest).unknowns(Unknowns::All),
    function("provider::kubernetes::manifest_decode_multi", &[Str], Any, |call| Ok(Value::tuple(manifests(call)?)))
        .unknowns(Unknowns::All),
];

const NOT_MANIFEST: &str = "the text is not certainly made of manifests";

fn decode(call: &Call) -> Outcome {
    match documents(call, Dialect::Terraform)?.as_slice() {
        // Terraform knows nothing of it, not even the type.
        [only] if let Some(unknown) = only.as_unknown().filter(|unknown| unknown.ty != Type::Any) => {
            Ok(only.with_data(Value::unknown(Type::Any, unknown.cause).data))
        }
        // We know its structure, but Terraform knows nothing of it yet, which only the call can tell.
        [only] if call.arguments[0].is_unknown() && only.as_entries().is_some() => {
            Ok(only.clone().computed("yamldecode", call.arguments.to_vec(), call.span))
        }
        [only] if only.has_origin() => Ok(only.clone().passed_at(call.span)),
        [only] => Ok(only.clone()),
        [] => refuse(call, "missing start of document".into()),
        _ => refuse(call, "unexpected extra content after value".into()),
    }
}

fn decode_manifest(call: &Call) -> Outcome {
    match manifests(call)?.as_slice() {
        [only] => Ok(only.clone()),
        [] => unseen(NOT_MANIFEST),
        _ => refuse(call, "YAML manifest contains multiple resources: use manifest_decode_multi".into()),
    }
}

fn manifests(call: &Call) -> Outcome<Vec<Value>> {
    let mut documents = documents(call, Dialect::Helm)?;
    documents.retain(|document| !document.is_null());
    let is_object = |it: &Value| it.as_entries().is_some() || it.as_unknown().is_some_and(|it| it.attributes.is_some());
    if documents.iter().all(is_object) { Ok(documents) } else { unseen(NOT_MANIFEST) }
}

fn documents(call: &Call, dialect: Dialect) -> Outcome<Vec<Value>> {
    let text = &call.arguments[0];
    let decode = || {
        yaml::decode(text, dialect).or_else(|error| match error.is_limit {
            true => Err(Failure::TooLarge),
            false => {
                refuse(call, error.line.map_or(String::new(), |line| format!("on line {line}: ")) + &error.message)
            }
        })
    };
    let Some(file) = call.files.whole(text).filter(|_| !text.is_sensitive) else { return decode() };
    Ok(decoded_once(call, &file, &|| decode().map(Value::tuple))?.as_items().unwrap_or_default().into())
}

/// Terraform reads the text only once all of it is known.
fn refuse<T>(call: &Call, reason: String) -> Outcome<T> {
    if call.arguments[0].is_unknown() { unseen("a part of the YAML is unknown") } else { fail(reason) }
}
