//! A plan's JSON as values: what a reference reads of an instance, and what its block must have given it.

use serde_json::Value as Json;
use serde_json::value::Index;
use syntax::Text;
use value::{Entries, Number, Value, convert};

use super::{Action, SavedInstance, SavedPlan};
use crate::module::replace_keys;
use crate::schema::{BlockSchema, Member};

/// A place in an instance, in each of the trees that describe it.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    after: &'a Json,
    unknown: &'a Json,
    sensitive: &'a Json,
    /// Present where the instance is updated.
    before: Option<&'a Json>,
}

impl<'a> Part<'a> {
    pub fn plain(after: &'a Json) -> Self {
        Self { after, unknown: &Json::Null, sensitive: &Json::Null, before: None }
    }

    fn of(instance: &'a SavedInstance) -> Self {
        let SavedInstance { action, before, after, unknown, sensitive, .. } = instance;
        Self { after, unknown, sensitive, before: Some(before).filter(|_| *action == Action::Update) }
    }

    fn at(self, key: impl Index + Copy) -> Self {
        let sensitive = if *self.sensitive == true { self.sensitive } else { &self.sensitive[key] };
        Self { after: &self.after[key], unknown: &self.unknown[key], sensitive, before: self.before.map(|it| &it[key]) }
    }

    /// An attribute that is unknown is not in `after`.
    fn members(self) -> impl Iterator<Item = (&'a str, Self)> {
        let names = |json: &'a Json| json.as_object().into_iter().flat_map(|object| object.keys());
        let unknown = names(self.unknown).filter(move |name| self.after.get(name).is_none());
        names(self.after).chain(unknown).map(move |name| (&**name, self.at(name)))
    }

    fn items(self) -> impl Iterator<Item = Self> {
        (0..self.after.as_array().map_or(0, Vec::len)).map(move |index| self.at(index))
    }
}

impl SavedPlan {
    /// All that an instance has once it is applied.
    pub(crate) fn attributes(&self, instance: &SavedInstance, schema: Option<BlockSchema>) -> Entries {
        let attributes = self.object(Part::of(instance), schema);
        attributes.as_entries().filter(|_| attributes.is_within_limits()).cloned().unwrap_or_default()
    }

    /// An object of the arguments that its block gives it. What the provider may have added is unknown.
    pub(crate) fn arguments(&self, address: &str, instance: &SavedInstance, schema: Option<BlockSchema>) -> Value {
        let written = self.configuration.resource(&replace_keys(address, "")).map(|resource| &resource.expressions);
        Some(self.block(Part::of(instance), written, schema)).filter(Value::is_within_limits).unwrap_or_else(unseen)
    }

    pub(super) fn value(&self, part: Part, member: Option<Member>) -> Value {
        let (is_sensitive, nested) = (*part.sensitive == true, member.and_then(Member::schema));
        let value = match part.after {
            _ if *part.unknown == true => return unseen(),
            Json::Null => return Value::null(),
            // Neither can be hidden in a message.
            Json::Bool(_) | Json::Object(_) if is_sensitive => return unseen(),
            Json::Bool(flag) => Value::from(*flag),
            Json::Number(number) => Number::parse(&number.to_string()).map_or_else(unseen, Value::from),
            Json::String(text) => Value::from(&**text).secret_if(self.secrets.contains(text)),
            Json::Array(_) if nested.is_some() => Value::tuple(part.items().map(|item| self.object(item, nested))),
            Json::Array(_) => Value::tuple(part.items().map(|item| self.value(item, None))),
            Json::Object(_) => self.object(part, nested),
        };
        let value = value.written_at(self.span).secret_if(is_sensitive || member.is_some_and(Member::is_sensitive));
        // JSON does not tell a set from a list.
        let typed = member.filter(|_| nested.is_none()).and_then(|member| convert(&value, &member.ty()).ok());
        typed.unwrap_or(value)
    }

    fn object(&self, part: Part, schema: Option<BlockSchema>) -> Value {
        let member =
            |(name, part): (&str, Part)| (name.into(), self.value(part, schema.and_then(|it| it.member(name))));
        if part.after.is_object() {
            Value::object(part.members().map(member).collect())
        } else {
            self.value(part, None)
        }
    }

    /// `written` holds the block's expressions, unless it is dynamic.
    fn block(&self, part: Part, written: Option<&Json>, schema: Option<BlockSchema>) -> Value {
        let argument = |(name, part): (&str, Part)| {
            let value = self.argument(name, part, written, schema.and_then(|schema| schema.member(name)))?;
            Some((Text::from(name), value))
        };
        match part.after {
            Json::Object(_) => Value::object(part.members().filter_map(argument).collect()).written_at(self.span),
            _ => unseen(),
        }
    }

    /// `None` where it is certainly not set.
    fn argument(&self, name: &str, part: Part, written: Option<&Json>, member: Option<Member>) -> Option<Value> {
        let holds_objects = part.after[0].is_object();
        let may_be_block = member.map_or(holds_objects || *part.unknown == true, Member::takes_blocks);
        let is_left_out = written.is_some_and(|written| written.get(name).is_none()) && !may_be_block;
        if is_left_out || member.is_some_and(Member::is_read_only) {
            return None;
        }
        let may_be_computed = part.before == Some(part.after) && member.is_none_or(Member::is_computed);
        Some(match part.after {
            // No plan holds the value of a write-only argument.
            _ if *part.unknown == true || name.ends_with("_wo") || may_be_computed => unseen(),
            Json::Null => return None,
            Json::Array(items) if items.is_empty() && may_be_block => return None,
            Json::Array(items) if holds_objects => {
                let alone = written.and_then(|written| written[name].as_array()).filter(|it| it.len() == 1);
                let written = alone.filter(|_| items.len() == 1).map(|blocks| &blocks[0]);
                let blocks = part.items().map(|item| self.block(item, written, member.and_then(Member::schema)));
                Value::tuple(blocks).written_at(self.span).secret_if(member.is_some_and(Member::is_sensitive))
            }
            zero if is_zero(zero) => unseen(),
            _ => self.value(part, member),
        })
    }
}

/// Providers write these for an argument that is null.
fn is_zero(json: &Json) -> bool {
    let is_empty = json.as_array().is_some_and(Vec::is_empty) || json.as_object().is_some_and(|it| it.is_empty());
    is_empty || *json == false || *json == 0 || *json == ""
}

fn unseen() -> Value {
    Value::unseen("a value that the plan does not tell")
}
