//! The manifest that a typed resource, such as `kubernetes_deployment_v1`, sends.

use knowledge::{Kind, Shape};
use syntax::Text;
use value::Value;

use super::rebuild::{with_entries, with_entry, with_items};
use crate::complaint::letters;

/// Arguments that are not named for their field. Each counts only beside a field that is the first of the three.
const RENAMED: &[(&str, &str, &str)] = &[
    ("stringData", "data", "stringData"),
    ("stringData", "data_wo", "stringData"),
    ("stringData", "binary_data", "data"),
    ("stringData", "binary_data_wo", "data"),
    ("provisioner", "storage_provisioner", "provisioner"),
    ("updateStrategy", "strategy", "updateStrategy"),
];

/// The provider takes these in another form than it sends: as plain text for base64, or in octal.
const RECODED: &[&str] = &["ca_bundle", "default_mode", "mode", "request"];

/// The provider leaves these out where the server would refuse them.
pub const SENT_ONLY_IF_ALLOWED: &[&str] = &["ports.0.nodePort", "loadBalancerClass"];

/// Arguments that stand for no field are left out.
pub fn manifest(arguments: &Value, shape: &Shape) -> Value {
    match (shape.kind, &shape.items, arguments.as_items()) {
        (Kind::Object, _, Some([block])) => manifest(block, shape).sensitive_if(arguments.is_sensitive),
        (Kind::Object, _, Some(_)) => Value::null(),
        (Kind::Object, ..) if arguments.is_unknown() => Value::unseen("the block may not be there"),
        (Kind::Object, ..) => with_defaults(
            with_entries(arguments, &|name, argument| {
                let (name, field) = field_for(name, shape)?;
                Some((name.clone(), manifest(argument, field))).filter(|(_, member)| !member.is_null())
            }),
            shape,
        ),
        (Kind::List, Some(items), _) => with_items(arguments, &|item| manifest(item, items)),
        _ => arguments.clone(),
    }
}

/// A block that is repeated has the singular for its name.
fn field_for<'a>(argument: &str, shape: &'a Shape) -> Option<(&'a Text, &'a Shape)> {
    let renamed = RENAMED.iter().find(|(beside, name, _)| *name == argument && shape.fields.contains_key(*beside));
    let name = Some(renamed.map_or(argument, |(.., field)| field)).filter(|name| !RECODED.contains(name))?;
    let spelt = |stem: &str, ending: &str| {
        shape.fields.iter().find(|(field, _)| letters(field).eq(letters(stem).chain(ending.bytes())))
    };
    ["", "s", "es"].into_iter().find_map(|ending| spelt(name, ending)).or_else(|| spelt(name.strip_suffix('y')?, "ies"))
}

/// The subject of a binding is in `default`, unless it says otherwise.
fn with_defaults(block: Value, shape: &Shape) -> Value {
    let is_subject = shape.fields.keys().map(|name| &**name).eq(["apiGroup", "kind", "name", "namespace"]);
    match block.as_entries() {
        Some(entries) if is_subject && !entries.contains_key("namespace") => {
            with_entry(&block, "namespace", "default".into())
        }
        _ => block,
    }
}
