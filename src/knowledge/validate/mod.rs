//! The one validator. It reports only what holds however the unknowns are filled in.

mod relations;
mod scalars;
mod violation;

use std::collections::BTreeSet;

use syntax::{Span, Text, limits};
use value::{Data, Key, Type, Value, convert};
pub use violation::{Breach, Violation};

use super::{Check, Constraints, Demand, Kind, Shape};

/// How the tool at hand reads values.
pub struct Reading<'a> {
    /// The versions that may be in use.
    pub versions: Constraints,
    /// What the tool makes of a known value that is not of the wanted kind, if it takes it.
    pub convert: &'a dyn Fn(&Value, &Shape) -> Option<Value>,
    /// Whether a field that is null counts as given.
    pub null_is_set: bool,
    /// The caller has no use for unknown or missing fields, or for kinds.
    pub only_checks: bool,
}

impl Reading<'_> {
    /// Nothing is converted, as in a JSON schema.
    pub fn strict() -> Self {
        Self { versions: Constraints::default(), convert: &|_, _| None, null_is_set: false, only_checks: false }
    }

    /// Strings, numbers and bools are converted as Terraform does it.
    pub fn terraform() -> Self {
        Self { convert: &as_terraform, ..Self::strict() }
    }
}

fn as_terraform(value: &Value, shape: &Shape) -> Option<Value> {
    let wanted = match shape.kind {
        Kind::Bool => Type::Bool,
        Kind::Integer | Kind::Number => Type::Number,
        Kind::String => Type::String,
        _ => return None,
    };
    convert(value, &wanted).ok().filter(|converted| is_of_kind(converted, shape.kind))
}

/// All the ways in which `value` does not fit `shape`. A single value breaks one check at most.
pub fn validate<'a>(value: &Value, shape: &'a Shape, reading: &Reading) -> Vec<Violation<'a>> {
    let mut walk =
        Walk { reading, path: Vec::new(), around: None, is_certain: true, steps: limits::STEPS, found: Vec::new() };
    walk.visit(value, shape);
    walk.found
}

struct Walk<'a, 'r> {
    reading: &'r Reading<'r>,
    path: Vec<Key>,
    /// The place of the nearest value around this one that has a place.
    around: Option<Span>,
    is_certain: bool,
    steps: usize,
    found: Vec<Violation<'a>>,
}

impl<'a> Walk<'a, '_> {
    fn visit(&mut self, value: &Value, shape: &'a Shape) {
        let Some(steps) = self.steps.checked_sub(1).filter(|_| !value.is_null()) else { return };
        self.steps = steps;
        let outer = (self.around, self.is_certain);
        self.around = violation::place(value).or(self.around);
        self.is_certain &= !shape.unconfirmed;
        if value.is_unknown() || is_of_kind(value, shape.kind) {
            self.contents(value, shape);
        } else if let Some(converted) = (self.reading.convert)(value, shape) {
            self.contents(&value.with_data(converted.data), shape);
        } else {
            self.report(Breach::Kind, value, shape);
        }
        (self.around, self.is_certain) = outer;
    }

    fn contents(&mut self, value: &Value, shape: &'a Shape) {
        self.checks(value, shape, &shape.checks);
        if let Some(item_shape) = shape.items.as_deref().filter(|items| self.is_of_use(items)) {
            for (index, item) in first_items(value).iter().enumerate() {
                self.at(Key::Index(index), |walk| walk.visit(item, item_shape));
            }
        }
        if matches!(shape.kind, Kind::Object | Kind::Map) || !shape.fields.is_empty() {
            for (name, member) in value.known_entries().into_iter().flatten() {
                let own = || shape.fields.get(name).or(shape.items.as_deref());
                if !self.reading.only_checks || own().is_some_and(|own| self.is_of_use(own)) {
                    self.at(Key::Name(name.clone()), |walk| walk.member(name, member, value, shape));
                }
            }
            if !self.reading.only_checks {
                self.required_fields(value, shape);
            }
        }
    }

    fn is_of_use(&self, shape: &Shape) -> bool {
        !self.reading.only_checks || !shape.checks.is_empty() || !shape.fields.is_empty() || shape.items.is_some()
    }

    fn member(&mut self, name: &str, member: &Value, object: &Value, shape: &'a Shape) {
        let member = &member.clone().sensitive_if(object.is_sensitive);
        match (shape.field(name), &shape.items) {
            (Some((_, field)), _) if self.reading.versions.overlaps(&field.versions()) => self.visit(member, field),
            (Some((_, field)), _) => self.report(Breach::FieldOfOtherVersions, member, field),
            (None, Some(items)) => self.visit(member, items),
            (None, None) if shape.kind == Kind::Object => self.report(Breach::FieldUnknown, member, shape),
            (None, None) => {}
        }
    }

    fn required_fields(&mut self, object: &Value, shape: &'a Shape) {
        for (name, field) in shape.fields.iter().filter(|(_, field)| field.required) {
            if self.is_missing(object, shape, name) {
                self.for_versions(&field.versions(), field.unconfirmed, |walk| {
                    walk.report(Breach::FieldMissing(name), object, shape);
                });
            }
        }
    }

    fn checks(&mut self, value: &Value, shape: &'a Shape, checks: &'a [Check]) {
        let before = self.found.len();
        for check in checks {
            self.for_versions(&check.versions, check.unconfirmed, |walk| walk.check(value, shape, check));
            if value.known_entries().is_none() && self.found[before..].iter().any(|found| found.is_certain) {
                self.found.drain(before..self.found.len() - 1);
                return;
            }
        }
    }

    fn check(&mut self, value: &Value, shape: &'a Shape, check: &'a Check) {
        let is_broken = match &check.demand {
            Demand::Count(bounds) => count(value, shape).is_some_and(|count| !bounds.holds(count as f64)),
            Demand::Unique(fields) => return self.unique(value, shape, check, fields),
            Demand::AnyOf(shapes) => shapes.iter().all(|shape| self.certainly_fails(value, shape)),
            Demand::Keys(keys) => {
                for (name, member) in value.known_entries().into_iter().flatten() {
                    let key = Value::from(name.clone()).sensitive_if(value.is_sensitive);
                    let key = member.key_and_value_spans().map_or(key.clone(), |(span, _)| key.written_at(span));
                    self.at(Key::Name(name.clone()), |walk| walk.visit(&key, keys));
                }
                false
            }
            Demand::When(condition) => {
                if self.holds(condition, value, shape) {
                    self.checks(value, shape, &condition.then);
                }
                false
            }
            demand if value.known_entries().is_some() => return self.relation(value, shape, check, demand),
            demand => scalars::breaks(value, demand),
        };
        if is_broken {
            self.report(Breach::Check(check), value, shape);
        }
    }

    fn certainly_fails(&mut self, value: &Value, shape: &'a Shape) -> bool {
        let (before, was_certain) = (self.found.len(), std::mem::replace(&mut self.is_certain, true));
        self.visit(value, shape);
        self.is_certain = was_certain;
        self.found.drain(before..).any(|found| found.is_certain)
    }

    fn unique(&mut self, list: &Value, shape: &'a Shape, check: &'a Check, fields: &[Text]) {
        let mut seen = BTreeSet::new();
        for (index, item) in list.as_items().into_iter().flatten().enumerate() {
            let field =
                |name: &Text| item.as_entries()?.get(name).map_or(Some(None), |field| field.to_text().map(Some));
            let identity: Option<Vec<_>> = if fields.is_empty() {
                item.to_text().map(|text| vec![Some(text)])
            } else {
                fields.iter().map(field).collect()
            };
            if identity.is_some_and(|identity| identity.iter().any(Option::is_some) && !seen.insert(identity)) {
                self.at(Key::Index(index), |walk| walk.report(Breach::Check(check), item, shape));
            }
        }
    }

    /// Runs `judge` if what holds for `versions` may hold here.
    fn for_versions(&mut self, versions: &Constraints, is_unconfirmed: bool, judge: impl FnOnce(&mut Self)) {
        let holds_for_all = self.reading.versions.is_within(versions);
        if holds_for_all || self.reading.versions.overlaps(versions) {
            let was_certain = self.is_certain;
            self.is_certain &= holds_for_all && !is_unconfirmed;
            judge(self);
            self.is_certain = was_certain;
        }
    }

    fn at(&mut self, key: Key, judge: impl FnOnce(&mut Self)) {
        self.path.push(key);
        judge(self);
        self.path.pop();
    }

    fn report(&mut self, breach: Breach<'a>, value: &Value, shape: &'a Shape) {
        let span = breach.place(value).or(self.around);
        let (path, is_certain) = (self.path.clone(), self.is_certain);
        self.found.push(Violation { breach, path, value: value.clone(), shape, span, is_certain });
    }
}

fn is_of_kind(value: &Value, kind: Kind) -> bool {
    match (&value.data, kind) {
        (Data::Number(number), Kind::Integer) => number.to_big_integer().is_some(),
        (_, Kind::Any)
        | (Data::Bool(_), Kind::Bool)
        | (Data::Number(_), Kind::Number)
        | (Data::String(_), Kind::String)
        | (Data::Sequence(_), Kind::List | Kind::Set)
        | (Data::Mapping(_), Kind::Map | Kind::Object) => true,
        _ => false,
    }
}

/// The items of a list, or those that an unknown one is known to start with.
fn first_items(value: &Value) -> &[Value] {
    let start = || value.call().filter(|(function, _)| *function == "concat")?.1.first()?.as_items();
    value.as_items().or_else(start).unwrap_or_default()
}

fn count(value: &Value, shape: &Shape) -> Option<usize> {
    if let (Kind::Set, Some(items @ [_, _, ..])) = (shape.kind, value.as_items()) {
        // Equal items are one.
        let mut distinct: Vec<_> = items.iter().collect();
        distinct.sort_by(|a, b| a.order(b));
        distinct.dedup_by(|a, b| a.order(b).is_eq());
        return value.unknown_within().is_none().then_some(distinct.len());
    }
    let items = value.as_items().filter(|_| value.open_length().is_none());
    items.map(<[Value]>::len).or(value.as_entries().map(|entries| entries.len()))
}
