//! `count`, `for_each` and OpenTofu's `enabled`.

use std::fmt;

use syntax::hcl::{Block, Expr};
use syntax::{Span, limits};
use value::{Cause, Data, SequenceKind, Type, Value, convert};

use super::{At, Planner};
use crate::expression::{Outcome, elements};
use crate::module::{instance_key, repeater};
use crate::{Fault, unknown_keys};

/// Which instance of a block this is. An unknown index or key stands for any, or none.
#[derive(Clone)]
pub enum Repetition {
    Single,
    /// The one instance, under an `enabled` that is unknown.
    Perhaps,
    Count(Value),
    Each(Value, Value),
    /// One that certainly exists, though we do not know all of its key.
    Unnamed(Value, Value),
}

impl Repetition {
    pub fn key(&self) -> Option<&Value> {
        match self {
            Self::Single | Self::Perhaps => None,
            Self::Count(key) | Self::Each(key, _) | Self::Unnamed(key, _) => Some(key),
        }
    }

    pub fn is_certain(&self) -> bool {
        match self {
            Self::Single | Self::Unnamed(..) => true,
            Self::Perhaps => false,
            Self::Count(key) | Self::Each(key, _) => !key.is_unknown(),
        }
    }

    fn any_index() -> Self {
        Self::Count(Value::unknown(Type::Number, UNDECIDED))
    }

    /// Terraform does not type `each.value` until there is an instance, so a misuse of it is not yet an error.
    fn any_key() -> Self {
        Self::Each(Value::unknown(Type::String, UNDECIDED), Value::unknown(Type::Any, UNDECIDED))
    }
}

const UNDECIDED: Cause = Cause::Unseen("a `count` or `for_each` that is unknown");

/// The end of an address.
impl fmt::Display for Repetition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.key().map_or(Ok(()), |key| f.write_str(&instance_key(key)))
    }
}

/// What a reference to a whole block gives: its one instance, or a tuple or object of them.
pub fn gather<'a>(block: &Block, instances: impl IntoIterator<Item = (&'a Repetition, Value)>) -> Value {
    let mut instances: Vec<_> = instances.into_iter().collect();
    if let Some((Repetition::Unnamed(..), _)) = instances.first() {
        let pairs = instances.into_iter().filter_map(|(each, value)| Some((each.key()?.clone(), value)));
        return unknown_keys::map_of(pairs.collect(), UNDECIDED);
    }
    match instances.pop_if(|(repetition, _)| repetition.key().is_none_or(Value::is_unknown)) {
        Some((Repetition::Single, only)) => only,
        // An index into it still leads to the resource.
        Some((Repetition::Count(_), any)) => any.with_data(Value::unknown(Type::Any, UNDECIDED).data),
        Some(_) => Value::unknown(Type::Any, UNDECIDED),
        None if repeater(block).is_none() => Value::null().written_at(block.header()),
        None if block.body.attribute("count").is_some() => Value::tuple(instances.into_iter().map(|(_, value)| value)),
        None => Value::object(
            instances.into_iter().filter_map(|(each, value)| Some((each.key()?.to_text()?, value))).collect(),
        ),
    }
}

impl Planner<'_> {
    pub(super) fn expand(&mut self, at: &At, block: &Block) -> Vec<Repetition> {
        let (expanded, any) = match (block.body.expr("count"), block.body.expr("for_each")) {
            (Some(count), _) => (self.by_count(at, count), Repetition::any_index()),
            (None, Some(for_each)) => (self.by_key(self.value(at, for_each), for_each.span), Repetition::any_key()),
            (None, None) => (self.if_enabled(at, block), Repetition::Perhaps),
        };
        let is_undecided = match &expanded {
            Ok(all) => all.iter().any(|each| each.key().is_some_and(Value::is_unknown)),
            // A set that has come through a plan's JSON looks like a list.
            Err(problem) => matches!(problem.fault, Fault::ForEachType { .. }),
        };
        let expanded = is_undecided.then(|| self.saved_repetitions(at, block)).flatten().map_or(expanded, Ok);
        let expanded = expanded.map_err(|problem| self.report(at, problem)).ok();
        let expanded = expanded.filter(|_| !self.is_validating()).unwrap_or(vec![any]);
        self.instance_count += expanded.len();
        expanded
    }

    fn if_enabled(&self, at: &At, block: &Block) -> Outcome<Vec<Repetition>> {
        self.make_room(1, block.header())?;
        let Some(enabled) = block.body.blocks("lifecycle").find_map(|lifecycle| lifecycle.body.expr("enabled")) else {
            return Ok(vec![Repetition::Single]);
        };
        Ok(match self.with_evaluator(at, |evaluator| evaluator.condition(enabled))?.as_bool() {
            Some(true) => vec![Repetition::Single],
            Some(false) => Vec::new(),
            None => vec![Repetition::Perhaps],
        })
    }

    fn by_count(&self, at: &At, expr: &Expr) -> Outcome<Vec<Repetition>> {
        let value = self.value(at, expr);
        let number =
            convert(&value, &Type::Number).map_err(|_| Fault::CountType { value: value.clone() }.at(expr.span))?;
        match (number.unknown_within(), number.as_number().and_then(|number| number.as_integer())) {
            (Some(Cause::UntilApply), _) => Err(Fault::CountUnknown { value }.at(expr.span)),
            (Some(_), _) => Ok(vec![Repetition::any_index()]),
            (None, Some(count @ 0..)) => {
                self.make_room(count.try_into().unwrap_or(usize::MAX), expr.span)?;
                Ok((0..count).map(|index| Repetition::Count(Value::from(index).written_at(expr.span))).collect())
            }
            (None, _) => Err(Fault::CountType { value }.at(expr.span)),
        }
    }

    fn by_key(&self, value: Value, span: Span) -> Outcome<Vec<Repetition>> {
        let is_usable = match &value.data {
            Data::Mapping(_) => true,
            Data::Sequence(sequence) => {
                let is_key = |item: &Value| !item.is_null() && matches!(item.ty(), Type::String | Type::Any);
                matches!(sequence.kind, SequenceKind::Set(_)) && sequence.items.iter().all(is_key)
            }
            Data::Unknown(unknown) => matches!(unknown.ty, Type::Any | Type::Map(_) | Type::Object(_) | Type::Set(_)),
            _ => false,
        };
        let keys = value.as_items().or(value.is_unknown().then(|| std::slice::from_ref(&value))).unwrap_or_default();
        if value.is_sensitive {
            Err(Fault::ForEachSensitive { value }.at(span))
        } else if !is_usable {
            Err(Fault::ForEachType { value }.at(span))
        } else if let Some(key) = keys.iter().find(|key| key.unknown_within() == Some(Cause::UntilApply)) {
            Err(Fault::ForEachUnknown { collection: value.clone(), unknown: key.clone() }.at(span))
        } else if let Some(pairs) = elements(&value, span)?.filter(|_| Cause::of(keys).is_none()) {
            self.make_room(pairs.len(), span)?;
            Ok(pairs.into_iter().map(|(key, value)| Repetition::Each(key, value)).collect())
        } else if let Some(pairs) = unknown_keys::pairs(&value, span) {
            self.make_room(pairs.len(), span)?;
            Ok(pairs.into_iter().map(|(key, value)| Repetition::Unnamed(key, value)).collect())
        } else {
            Ok(vec![Repetition::any_key()])
        }
    }

    pub(super) fn make_room(&self, instances: usize, span: Span) -> Outcome<()> {
        if self.instance_count.saturating_add(instances) > limits::INSTANCES {
            return Err(Fault::Limit(format!("the root has more than {} instances", limits::INSTANCES)).at(span));
        }
        Ok(())
    }
}
