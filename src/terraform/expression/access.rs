//! Attributes, indices and splats.

use syntax::Span;
use syntax::hcl::{Step, StepKind};
use value::{Cause, Data, Key, MappingKind, SequenceKind, Type, Unknown, Value, convert};

use super::{Evaluator, Outcome, Suspicion};
use crate::{Fault, unknown_keys};

impl Evaluator<'_> {
    /// Follows `steps` from `value`. `whole` is the expression that they end.
    pub(super) fn traverse(&mut self, mut value: Value, mut steps: &[Step], whole: Span) -> Outcome {
        while let [step, rest @ ..] = steps {
            let (span, mut taken) = (whole.to(step.span), 0);
            value = match &step.kind {
                StepKind::Attribute(name) => self.member(value, name.clone().into(), span)?,
                StepKind::LegacyIndex(index) => self.member(value, (*index).into(), span)?,
                StepKind::Index(key) => self.evaluate(key).and_then(|key| self.member(value, key, span))?,
                StepKind::FullSplat => return self.splat(value, rest, whole),
                StepKind::AttributeSplat => {
                    let is_dotted =
                        |step: &&Step| matches!(step.kind, StepKind::Attribute(_) | StepKind::LegacyIndex(_));
                    taken = rest.iter().take_while(is_dotted).count();
                    self.splat(value, &rest[..taken], whole)?
                }
            };
            steps = &rest[taken..];
        }
        Ok(value)
    }

    fn member(&mut self, collection: Value, key: Value, span: Span) -> Outcome {
        if collection.as_unknown().is_some_and(|unknown| unknown.pairs.is_some()) {
            self.environment.spend(unknown_keys::cost(&collection), span)?;
            if let Some(entry) = unknown_keys::entry_under_unknown(&collection, &key, span) {
                return Ok(entry.passed_at(span));
            }
        }
        self.suspect_attribute(&collection, &key, span);
        let member = match key.as_unknown() {
            Some(unknown) => {
                self.doubts += 1;
                self.environment.workspaces.note_lookup(&collection, &key);
                any_member(&collection, unknown.cause).map(|member| {
                    let is_sensitive = collection.is_sensitive;
                    member.computed("[]", vec![collection.clone(), key.clone()], span).sensitive_if(is_sensitive)
                })
            }
            None => self.known_member(&collection, &key).map(|(key, member)| member.member_of(&collection, key, span)),
        };
        // An object's attribute does not take the mark of its name.
        let is_sensitive = key.is_sensitive
            && match &collection.data {
                Data::Mapping(mapping) => mapping.kind != MappingKind::Object && !key.is_unknown(),
                Data::Sequence(_) => !key.is_unknown(),
                _ => false,
            };
        member
            .map(|member| member.sensitive_if(is_sensitive))
            .ok_or_else(|| Fault::IndexInvalid { collection, key }.at(span))
    }

    /// A resource has every attribute that its own module names, so any other has come a longer way.
    fn suspect_attribute(&self, object: &Value, key: &Value, span: Span) {
        let attributes = object.as_unknown().and_then(|unknown| unknown.attributes.as_ref());
        let name = attributes.and_then(|known| key.to_text().filter(|name| !known.contains_key(name)));
        let Some(name) = name.filter(|_| self.environment.is_planning && !key.has_origin()) else { return };
        // A key without an origin is written after a dot.
        let span = Span { start: span.end.saturating_sub(name.len() as u32 + 1).max(span.start), ..span };
        if let Some(whole) = object.references().pop().filter(|whole| whole.path.is_empty()) {
            self.environment.suspicions.borrow_mut().push(Suspicion::Attribute(whole.subject, name, span));
        }
    }

    fn known_member(&mut self, collection: &Value, key: &Value) -> Option<(Key, Value)> {
        match &collection.data {
            Data::Mapping(mapping) => {
                let name = key.to_text()?;
                mapping.entries.get(&name).map(|member| (Key::Name(name), member.clone()))
            }
            Data::Sequence(sequence) if !matches!(sequence.kind, SequenceKind::Set(_)) => {
                let index = position(key)?;
                sequence.items.get(index).map(|member| (Key::Index(index), member.clone()))
            }
            Data::Unknown(unknown) => self.member_of_unknown(unknown, key),
            _ => None,
        }
    }

    fn member_of_unknown(&mut self, unknown: &Unknown, key: &Value) -> Option<(Key, Value)> {
        // Terraform looks at a key only once it has the collection's type.
        let name = key.to_text().or_else(|| (unknown.ty == Type::Any && !key.is_null()).then(|| "…".into()))?;
        if let Some(member) = unknown.attributes.as_ref().and_then(|attributes| attributes.get(&name)) {
            return Some((Key::Name(name), member.clone()));
        }
        self.doubts += 1;
        let (key, ty) = match &unknown.ty {
            Type::Any if key.as_number().is_some() => (position(key).map_or(Key::Name(name), Key::Index), Type::Any),
            Type::Any => (Key::Name(name), Type::Any),
            Type::Map(element) => (Key::Name(name), (**element).clone()),
            Type::Object(attributes) => (Key::Name(name.clone()), attributes.get(&name)?.ty.clone()),
            Type::List(element) => {
                convert(key, &Type::Number).ok()?;
                (position(key).map_or(Key::Name(name), Key::Index), (**element).clone())
            }
            Type::Tuple(items) => (Key::Index(position(key)?), items.get(position(key)?)?.clone()),
            Type::Bool | Type::Number | Type::String | Type::Set(_) => return None,
        };
        Some((key, Value::unknown(ty, unknown.cause)))
    }

    fn splat(&mut self, source: Value, each: &[Step], whole: Span) -> Outcome {
        let is_sensitive = source.is_sensitive;
        let (items, is_list) = match &source.data {
            Data::Null(Type::List(_) | Type::Set(_) | Type::Tuple(_)) => {
                return Err(
                    Fault::WrongType { value: source, role: "the subject of `[*]`", wanted: "a list" }.at(whole)
                );
            }
            Data::Null(_) => (Vec::new(), false),
            Data::Sequence(sequence) => {
                let items = sequence.items.iter().enumerate();
                let items = items.map(|(index, item)| item.clone().member_of(&source, Key::Index(index), whole));
                (items.collect(), sequence.kind != SequenceKind::Tuple)
            }
            Data::Unknown(unknown) if !is_single(unknown) => {
                self.doubts += 1;
                let is_refined = unknown.has_known_shape();
                let result = Value::from(Unknown { is_refined, ..Unknown::new(Type::Any, unknown.cause) });
                // What it would take from a first item tells which attribute this is a list of.
                let first = Value::unknown(Type::Any, unknown.cause).member_of(&source, Key::Index(0), whole);
                let is_named = self.environment.is_planning && each.iter().all(Step::is_static);
                let first = is_named.then(|| self.traverse(first, each, whole).ok()).flatten();
                let result = result.computed("[*]", [source.clone()].into_iter().chain(first).collect(), whole);
                return Ok(result.sensitive_if(is_sensitive));
            }
            _ => (vec![source.clone()], false),
        };
        self.environment.spend(items.len(), whole)?;
        let items: Vec<_> = items.into_iter().map(|item| self.traverse(item, each, whole)).collect::<Outcome<_>>()?;
        let kind = match (is_list, items.first()) {
            (false, _) => SequenceKind::Tuple,
            (true, Some(first)) if items.iter().all(|item| item.ty() == first.ty()) => SequenceKind::List(first.ty()),
            (true, Some(_)) => SequenceKind::List(Type::Any),
            (true, None) => {
                let sample =
                    Value::unknown(source.ty().element().cloned().unwrap_or(Type::Any), Cause::Unseen("no item"));
                SequenceKind::List(self.traverse(sample, each, whole)?.ty())
            }
        };
        Ok(Value::sequence(kind, items).written_at(whole).sensitive_if(is_sensitive))
    }
}

/// Whether a splat certainly wraps the unknown in a tuple of one.
fn is_single(unknown: &Unknown) -> bool {
    unknown.attributes.is_some() || unknown.is_never_null && unknown.cause_as_sequence().is_none()
}

fn position(key: &Value) -> Option<usize> {
    convert(key, &Type::Number).ok()?.as_number()?.as_integer()?.try_into().ok()
}

/// What a key that we do not know takes from `collection`, unless no key could.
fn any_member(collection: &Value, key_cause: Cause) -> Option<Value> {
    let (ty, cause) = match &collection.data {
        Data::Sequence(sequence) => match &sequence.kind {
            SequenceKind::Tuple => (Type::Any, key_cause),
            SequenceKind::List(element) => (element.clone(), key_cause),
            SequenceKind::Set(_) => return None,
        },
        Data::Mapping(mapping) => match &mapping.kind {
            MappingKind::Object => (Type::Any, key_cause),
            MappingKind::Map(element) => (element.clone(), key_cause),
        },
        Data::Unknown(unknown) if !unknown.ty.is_primitive() && !matches!(unknown.ty, Type::Set(_)) => {
            (unknown.ty.element().cloned().unwrap_or(Type::Any), key_cause.and(unknown.cause))
        }
        _ => return None,
    };
    Some(Value::unknown(ty, cause))
}
