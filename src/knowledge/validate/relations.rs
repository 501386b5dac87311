//! Demands among the fields of an object.

use serde_json::Value as Json;
use syntax::Text;
use value::{Cause, Value};

use super::{Breach, Walk};
use crate::{Check, Condition, Demand, Kind, Shape};

#[derive(Clone, Copy)]
enum Presence<'v, 's> {
    Given(&'v Value),
    Defaulted(&'s Json),
    Absent,
    Unknown,
}

impl<'a> Walk<'a, '_> {
    pub(super) fn relation(&mut self, object: &Value, shape: &'a Shape, check: &'a Check, demand: &'a Demand) {
        let given = |names: &'a [Text]| -> Vec<(&'a Text, Value)> {
            let value = |name: &'a Text| match self.presence(object, Some(shape), name) {
                Presence::Given(value) => Some((name, value.clone())),
                _ => None,
            };
            names.iter().filter_map(value).collect()
        };
        let missing = |names: &'a [Text]| -> Vec<_> {
            names.iter().filter(|name| self.is_missing(object, shape, name)).collect()
        };
        let (given, missing) = match demand {
            Demand::Required(names) if !missing(names).is_empty() => (Vec::new(), missing(names)),
            Demand::Forbidden(names) if !given(names).is_empty() => (given(names), Vec::new()),
            Demand::Conflicts(names) | Demand::ExactlyOne(names) if given(names).len() > 1 => {
                (given(names), Vec::new())
            }
            Demand::ExactlyOne(names) | Demand::AtLeastOne(names) if missing(names).len() == names.len() => {
                (Vec::new(), missing(names))
            }
            Demand::Together(names) | Demand::Requires(names) => {
                let causes = if matches!(demand, Demand::Requires(_)) { &names[..names.len().min(1)] } else { names };
                match given(causes) {
                    given if given.is_empty() || missing(names).is_empty() => return,
                    given => (given, missing(names)),
                }
            }
            _ => return,
        };
        self.report(Breach::Relation { check, given, missing }, object, shape);
    }

    pub(super) fn is_missing(&self, object: &Value, shape: &Shape, path: &str) -> bool {
        matches!(self.presence(object, Some(shape), path), Presence::Absent)
    }

    pub(super) fn holds(&self, condition: &Condition, object: &Value, shape: &Shape) -> bool {
        let text = match self.presence(object, Some(shape), &condition.field) {
            Presence::Given(value) => {
                let field = shape.field(&condition.field).map(|(_, field)| field);
                field.and_then(|field| (self.reading.convert)(value, field)).unwrap_or_else(|| value.clone()).to_text()
            }
            Presence::Defaulted(default) => {
                Some(default.as_str().map_or_else(|| default.to_string().into(), Text::from))
            }
            Presence::Absent | Presence::Unknown => return false,
        };
        condition.is.is_empty() || text.is_some_and(|text| condition.is.contains(&text))
    }

    fn presence<'v, 's>(&self, value: &'v Value, shape: Option<&'s Shape>, path: &str) -> Presence<'v, 's> {
        let is_lone_block = shape.is_some_and(|shape| shape.block && shape.kind == Kind::Object);
        let value = value.as_items().and_then(<[Value]>::first).filter(|_| is_lone_block).unwrap_or(value);
        let is_one_name = shape.is_some_and(|shape| shape.fields.contains_key(path))
            || value.known_entries().is_some_and(|entries| entries.contains_key(path));
        let (name, rest) = path.split_once('.').filter(|_| !is_one_name).map_or((path, None), |(a, b)| (a, Some(b)));
        let (member, member_shape) = match (name.parse::<usize>(), value.as_items()) {
            (Ok(index), Some(items)) => (items.get(index), shape.and_then(|shape| shape.items.as_deref())),
            _ => {
                let field = shape.and_then(|shape| shape.fields.get(name));
                let aliases = field.into_iter().flat_map(|field| &field.aliases).map(|alias| &**alias);
                (std::iter::once(name).chain(aliases).find_map(|name| value.known_entries()?.get(name)), field)
            }
        };
        match (member.filter(|member| self.reading.null_is_set || !member.is_null()), rest) {
            (Some(member), Some(rest)) => self.presence(member, member_shape, rest),
            (Some(member), None) => {
                if may_be_null(member) && !self.reading.null_is_set {
                    Presence::Unknown
                } else {
                    Presence::Given(member)
                }
            }
            (None, _) if value.is_unknown() => Presence::Unknown,
            (None, _) => {
                member_shape.and_then(|shape| shape.default.as_deref()).map_or(Presence::Absent, Presence::Defaulted)
            }
        }
    }
}

/// The `id` or `arn` that a new resource gets is never null.
fn may_be_null(value: &Value) -> bool {
    let is_identity = || value.references().iter().any(|it| ["id", "arn"].contains(&it.attribute().as_str()));
    value.as_unknown().is_some_and(|it| !(it.is_never_null || it.cause == Cause::UntilApply && is_identity()))
}
