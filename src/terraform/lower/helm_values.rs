//! The values of a `helm_release`. Version 2 of the provider has `set` blocks where version 3 has lists of objects,
//! which come to the same.

use model::Field;
use model::helm_values::{HelmValues, Layer, Set, SetKind};
use value::{Type, Value};

/// In the order in which the provider applies them, after `values`, and whether each is secret.
const SETTERS: &[(&str, bool)] = &[("set", false), ("set_list", false), ("set_sensitive", true), ("set_wo", true)];

pub fn helm_values(config: &Field) -> HelmValues {
    let mut all = layers(config.key("values"), Layer::Yaml);
    for (argument, is_secret) in SETTERS {
        all.extend(layers(config.key(argument), |entry| {
            let mut value = entry.key("value");
            value.value.is_sensitive |= is_secret;
            let kind = if *argument == "set_list" { SetKind::List } else { kind(&entry.key("type")) };
            Layer::Set(Set { name: entry.key("name"), value, kind, entry })
        }));
    }
    HelmValues::new(config.span, all)
}

fn layers(list: Field, layer: impl Fn(Field) -> Layer) -> Vec<Layer> {
    let unseen = |field| Layer::Plain(Field { value: Value::unseen("unknown values"), ..field });
    if !list.is_unknown() && !list.is_absent() && list.value.as_items().is_none() {
        return vec![unseen(list)];
    }
    // An unknown text may be known in part, which a list that stands for its items is not.
    let is_item = |item: &Field| !list.is_unknown() || !item.is_unknown() || item.value.ty() == Type::String;
    let items = list.listed().into_iter().filter(|item| !item.is_absent());
    items.map(|item| if is_item(&item) { layer(item) } else { unseen(item) }).collect()
}

fn kind(ty: &Field) -> SetKind {
    match ty.text() {
        Some("string") => SetKind::String,
        Some("literal") => SetKind::Literal,
        Some("" | "auto") => SetKind::Auto,
        _ if ty.is_absent() => SetKind::Auto,
        _ => SetKind::Unknown,
    }
}
