use std::collections::BTreeMap;

use syntax::hcl::{For, Iteration};
use syntax::{Span, Text, limits};
use value::{Cause, Data, Key, SequenceKind, Type, Value};

use super::{Evaluator, OBJECT_STEPS, Outcome};
use crate::{Fault, unknown_keys};

/// The keys and values of a collection, or `None` where we do not know which there are.
pub fn elements(collection: &Value, span: Span) -> Outcome<Option<Vec<(Value, Value)>>> {
    let member = |member: &Value, key| member.clone().member_of(collection, key, span);
    match &collection.data {
        Data::Mapping(mapping) => {
            let pairs = mapping.entries.iter().map(|(name, value)| {
                let value = member(value, Key::Name(name.clone()));
                let written = value.key_and_value_spans().map_or(span, |(key, _)| key);
                (Value::from(name.clone()).written_at(written).sensitive_if(collection.is_sensitive), value)
            });
            Ok(Some(pairs.collect()))
        }
        Data::Sequence(sequence) => {
            let is_set = matches!(sequence.kind, SequenceKind::Set(_));
            // What we do not see of a set may be a duplicate, and decides the order.
            if is_set && sequence.items.len() > 1 && matches!(collection.unknown_within(), Some(Cause::Unseen(_))) {
                return Ok(None);
            }
            let pairs = sequence.items.iter().enumerate().map(|(index, item)| {
                let item = member(item, Key::Index(index));
                (if is_set { item.clone() } else { index.into() }, item)
            });
            Ok(Some(pairs.collect()))
        }
        Data::Unknown(unknown) if !unknown.ty.is_primitive() => Ok(None),
        _ => {
            let (role, wanted) = ("what is iterated over", "a list, set or map");
            Err(Fault::WrongType { value: collection.clone(), role, wanted }.at(span))
        }
    }
}

/// What a `for` expression has gathered so far.
#[derive(Default)]
struct Gathered {
    items: Vec<Value>,
    groups: BTreeMap<Text, Vec<Value>>,
    /// Conditions and keys that leave the result's shape open.
    unknowns: Vec<Value>,
    /// The entries under those of `unknowns` that are keys.
    pairs: Vec<(Value, Value)>,
    weight: usize,
    is_sensitive: bool,
}

impl Evaluator<'_> {
    /// As [`elements`], and in a plan also those under keys that we do not know.
    pub fn elements(&self, collection: &Value, needs_order: bool, span: Span) -> Outcome<Option<Vec<(Value, Value)>>> {
        let known = elements(collection, span)?;
        if known.is_some() || !self.environment.is_planning {
            return Ok(known);
        }
        self.environment.spend(unknown_keys::cost(collection), span)?;
        Ok(if needs_order {
            unknown_keys::pairs_in_order(collection, span)
        } else {
            unknown_keys::pairs(collection, span)
        })
    }

    /// Runs `body` for each element, and returns the collection and whether its elements were known.
    pub(super) fn iterate(
        &mut self,
        iteration: &Iteration,
        needs_order: bool,
        mut body: impl FnMut(&mut Self) -> Outcome<()>,
    ) -> Outcome<(Value, bool)> {
        let collection = self.evaluate(&iteration.collection)?;
        let Some(elements) = self.elements(&collection, needs_order, iteration.collection.span)? else {
            self.doubts += 1;
            return Ok((collection, false));
        };
        self.environment.spend(elements.len(), iteration.collection.span)?;
        for (key, value) in elements {
            let names =
                iteration.key.clone().map(|name| (name, key)).into_iter().chain([(iteration.value.clone(), value)]);
            self.with(names, &mut body)?;
        }
        Ok((collection, true))
    }

    pub(super) fn for_expression(&mut self, each: &For, span: Span) -> Outcome {
        let mut gathered = Gathered::default();
        self.environment.spend(if each.key.is_some() { OBJECT_STEPS } else { 0 }, span)?;
        let needs_order = each.key.is_none() || each.is_grouping;
        let (collection, is_known) =
            self.iterate(&each.iteration, needs_order, |this| this.gather(each, &mut gathered, span))?;
        let is_sensitive = gathered.is_sensitive || collection.is_sensitive;
        if !is_known {
            gathered.unknowns.push(collection);
        }
        let result = match (Cause::of(&gathered.unknowns), &each.key) {
            // A key that is made twice is an error, so these are distinct.
            (Some(cause), _) if gathered.pairs.len() == gathered.unknowns.len() => {
                let known = gathered.groups.into_iter();
                gathered.pairs.extend(known.filter_map(|(name, mut group)| Some((name.into(), group.pop()?))));
                unknown_keys::map_of(gathered.pairs, cause).computed("for", gathered.unknowns, span)
            }
            (Some(cause), _) => Value::unknown(Type::Any, cause).computed("for", gathered.unknowns, span),
            (None, None) => Value::tuple(gathered.items).written_at(span),
            (None, Some(_)) => {
                let entries = gathered.groups.into_iter().filter_map(|(name, mut group)| {
                    Some((name, if each.is_grouping { Value::tuple(group) } else { group.pop()? }))
                });
                Value::object(entries.collect()).written_at(span)
            }
        };
        Ok(result.sensitive_if(is_sensitive))
    }

    fn gather(&mut self, each: &For, gathered: &mut Gathered, span: Span) -> Outcome<()> {
        if let Some(condition) = &each.condition {
            let condition = self.condition(condition)?;
            gathered.is_sensitive |= condition.is_sensitive;
            if condition.as_bool() != Some(true) {
                self.doubts += usize::from(condition.is_unknown());
                gathered.unknowns.extend(Some(condition).filter(Value::is_unknown));
                return Ok(());
            }
        }
        let key = each.key.as_ref().map(|key| self.primitive(key, &Type::String, "an object's key")).transpose()?;
        gathered.is_sensitive |= key.as_ref().is_some_and(|key| key.is_sensitive);
        if let Some(key) = key.as_ref().filter(|key| key.is_unknown()) {
            self.doubts += 1;
            gathered.unknowns.push(key.clone());
            if each.is_grouping || !self.environment.is_planning || key.unknown_within() == Some(Cause::UntilApply) {
                return Ok(());
            }
        }
        let value = self.evaluate(&each.value)?;
        gathered.weight += value.weight();
        if gathered.weight > limits::VALUE_WEIGHT {
            return Err(super::too_large(span));
        }
        let Some((key, key_expr)) = key.zip(each.key.as_ref()) else {
            gathered.items.push(value);
            return Ok(());
        };
        if key.is_unknown() {
            gathered.pairs.push((key, value));
            return Ok(());
        }
        let group = gathered.groups.entry(key.to_text().unwrap_or_default()).or_default();
        if !group.is_empty() && !each.is_grouping {
            return Err(Fault::ForDuplicateKey { key }.at(key_expr.span));
        }
        group.push(value);
        Ok(())
    }
}
