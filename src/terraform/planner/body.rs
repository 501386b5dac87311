//! The arguments and nested blocks of a resource or provider.

use std::collections::BTreeMap;

use syntax::hcl::{Attribute, Block};
use syntax::{Span, Text};
use value::{Entries, Value, convert};

use super::attributes::plain_type;
use super::{At, Planner};
use crate::Fault;
use crate::expression::{Evaluator, Outcome};
use crate::module::iterator_name;
use crate::schema::BlockSchema;

/// Making a block takes this much longer than a step of an expression.
const BLOCK_STEPS: usize = 30;

impl Planner<'_> {
    /// An object of all but the `meta` arguments and blocks. Nested blocks are tuples of objects.
    pub(super) fn body(&self, at: &At, block: &Block, schema: Option<BlockSchema>, meta: &[&str]) -> Value {
        self.with_evaluator(at, |evaluator| self.contents(at, evaluator, block, schema, meta))
    }

    fn contents(
        &self,
        at: &At,
        evaluator: &mut Evaluator,
        block: &Block,
        schema: Option<BlockSchema>,
        meta: &[&str],
    ) -> Value {
        let mut entries = Vec::with_capacity(block.body.attributes.len());
        for attribute in block.body.attributes.iter().filter(|attribute| !meta.contains(&&*attribute.name.text)) {
            let value = evaluator
                .evaluate(&attribute.value)
                .and_then(|value| self.in_schema_type(at, attribute, value, schema));
            let value = self.recover(at, value).keyed(attribute.name.span, attribute.value.span);
            entries.push((attribute.name.text.clone(), value));
        }
        // The blocks of each kind, whether a `dynamic` may make more, and the first one's header.
        let mut kinds: BTreeMap<&Text, (Vec<Value>, bool, Span)> = BTreeMap::new();
        for nested in block.body.blocks.iter().filter(|nested| !meta.contains(&&*nested.kind.text)) {
            let iterator = iterator_name(nested);
            let kind = iterator.and(nested.label(0)).unwrap_or(&nested.kind.text);
            let schema = schema.and_then(|schema| schema.member(kind)?.schema());
            let made = match iterator {
                None => Some(vec![self.contents(at, evaluator, nested, schema, &[])]),
                Some(iterator) => {
                    let made = self.dynamic(at, evaluator, nested, iterator, schema);
                    made.map_err(|problem| self.report(at, problem)).ok().flatten()
                }
            };
            let (all, is_open, _) = kinds.entry(kind).or_insert((Vec::new(), false, nested.header()));
            *is_open |= made.is_none();
            all.extend(made.into_iter().flatten());
        }
        for (kind, (blocks, is_open, header)) in kinds {
            let unseen = || Value::unseen("a `dynamic` block over an unknown");
            let blocks = match (blocks.is_empty(), is_open) {
                (true, false) => continue,
                (true, true) => unseen().written_at(header),
                (false, false) => Value::tuple(blocks).written_at(header),
                (false, true) => {
                    unseen().computed("concat", vec![Value::tuple(blocks).written_at(header), unseen()], header)
                }
            };
            entries.push((kind.clone(), blocks.keyed(header, header)));
        }
        Value::object(entries.into()).written_at(block.header())
    }

    fn dynamic(
        &self,
        at: &At,
        evaluator: &mut Evaluator,
        block: &Block,
        iterator: &str,
        schema: Option<BlockSchema>,
    ) -> Outcome<Option<Vec<Value>>> {
        let Some((for_each, content)) = block.body.expr("for_each").zip(block.body.blocks("content").next()) else {
            return Err(Fault::invalid("a `dynamic` block needs `for_each` and `content`", "").at(block.header()));
        };
        let collection = evaluator.evaluate(for_each)?;
        let Some(pairs) = evaluator.elements(&collection, true, for_each.span)? else { return Ok(None) };
        if !pairs.is_empty() && self.is_certain(at) {
            self.generated.borrow_mut().insert(content.span);
        }
        let mut made = Vec::new();
        for (key, value) in pairs {
            self.environment.spend(BLOCK_STEPS, for_each.span)?;
            let each = Value::object(Entries::from([("key".into(), key), ("value".into(), value)]));
            made.push(
                evaluator
                    .with([(iterator.into(), each)], |evaluator| self.contents(at, evaluator, content, schema, &[])),
            );
        }
        Ok(Some(made))
    }

    /// A nested attribute, such as `set` in helm 3, must convert too, but is left as it is written.
    fn in_schema_type(&self, at: &At, attribute: &Attribute, value: Value, schema: Option<BlockSchema>) -> Outcome {
        let Some(member) = schema.and_then(|schema| schema.attribute(&attribute.name.text)) else { return Ok(value) };
        let Some(wanted) = plain_type(member).or_else(|| member.is_nested().then(|| member.ty())) else {
            return Ok(value);
        };
        self.environment.spend_on_conversion(&value, &wanted, attribute.value.span)?;
        match convert(&value, &wanted) {
            Ok(converted) if !member.is_nested() => Ok(converted),
            Err(mismatch) if !self.module(at.frame).is_stand_in => {
                let (name, reason) = (attribute.name.text.clone(), mismatch.to_string());
                Err(Fault::ArgumentType { name, value, wanted, reason }.at(attribute.value.span))
            }
            _ => Ok(value),
        }
    }
}
