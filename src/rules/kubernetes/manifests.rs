//! Each object as the API server reads it, whatever sends it.

use knowledge::{Kind, Shape};
use model::{Object, Sender, View};

use super::rebuild::{with_entries, with_entry, with_items};
use super::schemas::{Schema, Schemas, Source};
use super::typed;
use crate::prelude::*;

pub struct Manifest<'a> {
    pub object: &'a Object,
    pub kind: &'a str,
    pub body: Field,
    pub schema: Option<Schema>,
}

/// Where each kind of workload has the template of its Pods. A Pod is its own.
const POD_TEMPLATES: &[(&str, &str)] = &[
    ("CronJob", "spec.jobTemplate.spec.template"),
    ("DaemonSet", "spec.template"),
    ("Deployment", "spec.template"),
    ("Job", "spec.template"),
    ("ReplicaSet", "spec.template"),
    ("StatefulSet", "spec.template"),
];

impl<'a> Manifest<'a> {
    pub fn of(object: &'a Object, schemas: &Schemas) -> Option<Self> {
        let (kind, schema) = (object.group_and_kind()?.1, schemas.schema(object));
        let built_in = schema.as_ref().filter(|schema| schema.source == Source::BuiltIn).map(|schema| &*schema.shape);
        let sent = match object.sender {
            Sender::TypedResource => typed::manifest(&object.body.value, built_in?),
            _ => object.body.value.clone(),
        };
        let value = built_in.map_or(sent.clone(), |shape| without_zeros(&sent, shape));
        value.known_entries()?;
        Some(Self { object, kind, body: Field { value, ..object.body }, schema })
    }

    pub fn is_built_in(&self) -> bool {
        self.schema.as_ref().is_some_and(|schema| schema.source == Source::BuiltIn)
    }

    /// Absent where the environment decides.
    pub fn namespace(&self) -> Field {
        let namespace = self.object.namespace.clone();
        match self.object.sender {
            Sender::TypedResource | Sender::KubectlManifest => namespace.or_default("default"),
            _ => namespace,
        }
    }

    /// The `metadata` and the `spec` of its Pods.
    pub fn pod(&self) -> Option<Field> {
        let template = POD_TEMPLATES.iter().find(|(kind, _)| *kind == self.kind).map(|(_, path)| self.body.get(path));
        template.or_else(|| (self.kind == "Pod").then(|| self.body.clone())).filter(|_| self.is_built_in())
    }

    /// As `object.Service` or `custom.Certificate`, and `pod.spec` for a workload.
    pub fn views(&self) -> impl Iterator<Item = View> {
        let Object { site, api_version, kind, name, .. } = self.object;
        let metadata = [("name", name.value.clone()), ("namespace", self.namespace().value)];
        let set = |map: Value, (name, member)| with_entry(&map, name, member);
        let metadata = metadata.into_iter().fold(self.body.key("metadata").value, set);
        let envelope =
            [("apiVersion", api_version.value.clone()), ("kind", kind.value.clone()), ("metadata", metadata)];
        let whole = envelope.into_iter().fold(self.body.value.clone(), set);
        let family = if self.is_built_in() { "object" } else { "custom" };
        let view = |name: &str, value| View { name: name.into(), site: site.clone(), value };
        let pod = self.pod().map(|pod| view("pod.spec", pod.key("spec").value));
        [view(&format!("{family}.{}", self.kind), whole)].into_iter().chain(pod)
    }
}

/// In Go a field that is `""`, `[]` or 0 is as good as not set.
pub fn without_zeros(value: &Value, shape: &Shape) -> Value {
    match (shape.kind, &shape.items) {
        (Kind::List, Some(items)) => with_items(value, &|item| without_zeros(item, items)),
        (Kind::Object, _) => with_entries(value, &|name, member| {
            let read = match shape.fields.get(name) {
                Some(field) if is_zero(member, field) => return None,
                Some(field) if may_be_zero(member, field) => member.with_data(Value::unseen("it may be empty").data),
                Some(field) => without_zeros(member, field),
                None => member.clone(),
            };
            Some((name.clone(), read))
        }),
        _ => value.clone(),
    }
}

fn is_zero(value: &Value, field: &Shape) -> bool {
    match field.kind {
        Kind::String | Kind::Any => value.as_str() == Some(""),
        Kind::List => value.as_items().is_some_and(<[_]>::is_empty),
        Kind::Integer => !field.required && value.as_number().and_then(|number| number.as_integer()) == Some(0),
        _ => false,
    }
}

fn may_be_zero(value: &Value, field: &Shape) -> bool {
    let is_partly_known =
        || matches!(value.call(), Some(("concat", _))) || value.known_texts().iter().any(|it| !it.is_empty());
    value.is_unknown() && field.kind != Kind::Object && value.known_entries().is_none() && !is_partly_known()
}
