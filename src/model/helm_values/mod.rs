//! The values of a Helm release as Helm will see them: its layers read and merged in order.

mod set;
#[cfg(test)]
mod tests;
mod tree;

pub use set::{Assignment, Set, SetError, SetKind, pieces};
use syntax::Span;
use value::yaml::{self, Dialect, YamlError};
use value::{Key, Value};

use self::tree::Tree;
use super::Field;

/// One source of values. A later one overrides an earlier one.
pub enum Layer {
    /// The text of a values file.
    Yaml(Field),
    /// Values that are a map already. An unknown one stands for any layers that we cannot see.
    Plain(Field),
    Set(Set),
}

pub struct HelmValues {
    /// Without the chart's own defaults. What an unknown layer may override is unknown.
    pub merged: Field,
    /// The `Yaml` layers.
    pub texts: Vec<Field>,
    /// The `Set` layers that parse, each with what it assigns.
    pub sets: Vec<(Set, Vec<Assignment>)>,
    pub faults: Vec<ValuesFault>,
}

/// A layer that Helm refuses.
pub enum ValuesFault {
    InvalidYaml {
        text: Field,
        error: YamlError,
    },
    NotAMap {
        text: Field,
        document: Value,
    },
    UnparsableSet {
        set: Set,
        error: SetError,
    },
    /// The name leads through `found`, at `path`, which is not the map or list that it takes it for.
    PathConflict {
        set: Set,
        path: Vec<Key>,
        needs_list: bool,
        found: Value,
    },
}

impl HelmValues {
    /// `span` is the place to blame for a value that is absent.
    pub fn new(span: Span, layers: impl IntoIterator<Item = Layer>) -> Self {
        let mut values = Self { merged: Field::absent(span), texts: Vec::new(), sets: Vec::new(), faults: Vec::new() };
        let mut tree = Tree::default();
        for layer in layers {
            match layer {
                Layer::Yaml(text) | Layer::Plain(text) if text.is_absent() => {}
                Layer::Yaml(text) => values.add_yaml(text, &mut tree),
                Layer::Plain(map) => tree.merge(map.value),
                Layer::Set(set) => values.add_set(set, &mut tree),
            }
        }
        values.merged.value = tree.into_value();
        values
    }

    /// The merged value at `path`.
    pub fn at(&self, path: &[Key]) -> Field {
        path.iter().fold(self.merged.clone(), |field, key| match key {
            Key::Name(name) => field.key(name),
            Key::Index(index) => field.item(*index),
        })
    }

    /// Visits each merged value that is neither a map nor a list, with its path.
    pub fn leaves(&self, visit: &mut dyn FnMut(&[Key], &Value)) {
        fn walk(value: &Value, path: &mut Vec<Key>, visit: &mut dyn FnMut(&[Key], &Value)) {
            let mut member = |key, member| {
                path.push(key);
                walk(member, path, visit);
                path.pop();
            };
            match (value.known_entries(), value.as_items()) {
                (Some(entries), _) => entries.iter().for_each(|(name, value)| member(Key::Name(name.clone()), value)),
                (_, Some(items)) => items.iter().enumerate().for_each(|(index, item)| member(Key::Index(index), item)),
                _ => visit(path, value),
            }
        }
        walk(&self.merged.value, &mut Vec::new(), visit);
    }

    /// The last `set` that assigns to `path`.
    pub fn set_of(&self, path: &[Key]) -> Option<&Set> {
        self.sets.iter().rfind(|(_, assignments)| assignments.iter().any(|each| each.path == path)).map(|(set, _)| set)
    }

    fn add_yaml(&mut self, text: Field, tree: &mut Tree) {
        self.texts.push(text.clone());
        let fault = match yaml::decode_first(&text.value, Dialect::Helm) {
            Ok(document) if document.is_null() => return,
            Ok(document) if document.as_entries().is_some() || document.is_unknown() => {
                return tree.merge(document.passed_at(text.span));
            }
            Ok(document) => ValuesFault::NotAMap { text, document },
            Err(error) => ValuesFault::InvalidYaml { text, error },
        };
        tree.merge(Value::unseen("values that do not load"));
        self.faults.push(fault);
    }

    fn add_set(&mut self, set: Set, tree: &mut Tree) {
        match set.assignments() {
            Ok(assignments) => {
                for assignment in &assignments {
                    if let Some((depth, found)) = tree.assign(&assignment.path, assignment.value.clone()) {
                        let path = assignment.path[..depth].to_vec();
                        let needs_list = matches!(assignment.path.get(depth), Some(Key::Index(_)));
                        self.faults.push(ValuesFault::PathConflict { set: set.clone(), path, needs_list, found });
                    }
                }
                self.sets.push((set, assignments));
            }
            Err(error) => self.faults.push(ValuesFault::UnparsableSet { set, error }),
        }
    }
}
