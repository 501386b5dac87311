use model::helm_values::{HelmValues, Layer, Set, SetKind};
use model::{Field, Object, Release, Sender, Site};
use value::Value;

use crate::jinja::without_loose_types;
use crate::task::Intent;
use crate::{Task, data};

/// The model takes all tasks for one cluster. Where they name several, what one of those lacks is out of our sight.
pub fn reach_several_clusters(tasks: &[Task]) -> bool {
    ["kubeconfig", "context", "host"].into_iter().any(|option| {
        let mut named = tasks
            .iter()
            .filter(|task| task.module.kind.is_some() && task.intent != Intent::Other)
            .filter_map(|task| data::get(&task.options.value, option));
        named.next().is_some_and(|first| named.any(|other| !other.is_same_as(first)))
    })
}

pub fn release(site: Site, task: &Task) -> Release {
    let get = |name| task.options.key(name);
    let values = get("release_values");
    let sets =
        get("set_values").items().map_or_else(|| vec![unseen_layer(&values)], |sets| sets.iter().map(set).collect());
    let layers = (task.documents.iter().cloned().map(Layer::Yaml))
        .chain([Layer::Plain(Field { value: without_loose_types(&values.value), ..values })])
        .chain(sets);
    Release {
        namespace: get("release_namespace"),
        creates_namespace: get("create_namespace"),
        repository: get("chart_repo_url"),
        version: get("chart_version"),
        skips_crds: get("skip_crds"),
        post_renderer: get("post_renderer"),
        chart_folder: task.chart_folder.clone(),
        values: HelmValues::new(site.span, layers),
        ..Release::new(site, get("release_name"), get("chart_ref"))
    }
}

fn unseen_layer(near: &Field) -> Layer {
    Layer::Plain(Field { value: Value::unseen("`set_values` is not known"), span: near.span })
}

/// An entry of `set_values`, whose `value` is all of `name=value`.
fn set(entry: &Field) -> Layer {
    let assignment = entry.key("value");
    let Some((name, value)) = assignment.text().and_then(|text| text.split_once('=')) else {
        return unseen_layer(entry);
    };
    let part = |text: &str| Field { value: assignment.value.with_data(Value::from(text).data), span: assignment.span };
    let kind = match entry.key("value_type").or_default("raw").text() {
        Some("raw") => SetKind::Auto,
        Some("string") => SetKind::String,
        _ => return unseen_layer(entry),
    };
    Layer::Set(Set { name: part(name), value: part(value), kind, entry: entry.clone() })
}

/// The task's `kind`, `name` and the like fill in what a definition leaves out.
pub fn objects(site: &Site, task: &Task) -> Vec<Object> {
    let get = |name| task.options.key(name);
    let has_manifests = ["resource_definition", "src", "template"]
        .iter()
        .any(|name| task.options.value.known_entries().is_some_and(|all| all.contains_key(name)));
    let bare = (!has_manifests).then(|| Field::absent(site.span));
    let bodies = task.documents.iter().cloned().chain(bare).flat_map(|body| match body.key("kind").text() {
        Some(kind) if kind.ends_with("List") && !body.key("items").is_absent() => {
            body.key("items").items().unwrap_or_default()
        }
        _ => vec![body],
    });
    let object = |body| {
        let object = Object::new(site.clone(), Sender::AnsibleTask, body);
        Object {
            api_version: object.api_version.or(get("api_version")).or_default("v1"),
            kind: object.kind.or(get("kind")),
            name: object.name.or(get("name")),
            namespace: object.namespace.or(get("namespace")),
            ..object
        }
    };
    bodies.map(object).collect()
}
