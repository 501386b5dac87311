//! What a reference reads from a resource.

use syntax::Text;
use value::{Cause, Data, Entries, Type, Value};

use super::{At, Planner};
use crate::module::Resource;
use crate::schema::{BlockSchema, Member, Nesting};

/// What the selected release says of an attribute.
pub(super) struct Described {
    name: Text,
    /// `Any` unless it is plain.
    ty: Type,
    is_computed: bool,
    is_sensitive: bool,
}

impl Described {
    /// `cause` is why what the provider computes is unknown.
    pub(super) fn unknown(&self, cause: Cause) -> (Text, Value) {
        let cause = if self.is_computed { cause } else { Cause::Unseen("an argument that is left out") };
        (self.name.clone(), Value::unknown(self.ty.clone(), cause))
    }

    pub(super) fn mark(&self, attributes: &mut Entries) {
        if self.is_sensitive
            && let Some(value) = attributes.get_mut(&self.name)
        {
            value.is_sensitive = true;
        }
    }
}

impl Planner<'_> {
    /// Only those that the module reads, since a resource has dozens and may have thousands of instances.
    pub(super) fn described_attributes(&self, at: &At, resource: &Resource) -> Vec<Described> {
        let module = self.module(at.frame);
        let Some(names) = &module.symbols().attributes_read[at.symbol] else { return Vec::new() };
        let is_needed = !names.is_empty() && !self.is_validating();
        let schema = is_needed.then(|| self.root.providers.schema(module, resource)).flatten();
        let describe = |name: &Text| {
            let member = schema?.attribute(name)?;
            let ty = plain_type(member).unwrap_or(Type::Any);
            Some(Described {
                name: name.clone(),
                ty,
                is_computed: member.is_computed(),
                is_sensitive: member.is_sensitive(),
            })
        };
        names.iter().filter_map(describe).collect()
    }
}

/// A primitive type or a collection of one. The attributes of objects differ too much between releases.
pub(super) fn plain_type(member: Member) -> Option<Type> {
    let holding = member.holding();
    holding.element().unwrap_or(holding).is_primitive().then(|| member.ty())
}

/// The configured arguments as a reference reads them. One left null may be computed, and so is not known.
pub(super) fn read_back(config: &Value, schema: Option<BlockSchema>) -> Entries {
    let attribute = |name: &str, value: &Value| match (schema.and_then(|schema| schema.member(name)), &value.data) {
        (_, Data::Null(_)) => None,
        // Without a schema we cannot tell a list from a set, or from a single block.
        (None, Data::Sequence(_)) => None,
        // Nor a map from an object with more attributes than are written.
        (None, Data::Mapping(_)) => Some(opened(value, None)),
        (None, _) => Some(value.clone()),
        (Some(member), _) => {
            let Some(nested) = member.schema() else { return Some(value.clone()) };
            let block = |block: &Value| opened(block, Some(nested));
            match (member.nesting(), value.as_items()) {
                (Nesting::List, Some(blocks)) => Some(value.with_data(Value::tuple(blocks.iter().map(block)).data)),
                (Nesting::Single, Some([only])) => Some(block(only)),
                (Nesting::Single, None) if value.as_entries().is_some() => Some(block(value)),
                _ => None,
            }
        }
    };
    config
        .as_entries()
        .into_iter()
        .flatten()
        .filter_map(|(name, value)| Some((name.clone(), attribute(name, value)?)))
        .collect()
}

fn opened(block: &Value, schema: Option<BlockSchema>) -> Value {
    block.with_data(Value::partly_known(read_back(block, schema), "a nested block").data)
}
