//! What a value may be. docs/packs.md describes the JSON that these are read from.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::{Map, Value as Json};
use syntax::Text;

use super::{Constraints, TextFormat, Version};

/// A type and its limits. As a field of an object, it also tells how that field is given.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Shape {
    #[serde(rename = "type")]
    pub kind: Kind,
    pub fields: Rc<BTreeMap<Text, Shape>>,
    /// What a list, set or map holds. For an object, what it holds under names that are not among its fields.
    pub items: Option<Rc<Shape>>,
    pub checks: Vec<Check>,
    /// Another shape of the pack, which gives this one its type, fields, items and first checks.
    #[serde(rename = "ref")]
    pub(super) reference: Option<Text>,

    pub required: bool,
    pub aliases: Vec<Text>,
    pub default: Option<Box<Json>>,
    /// The tool gives it a value, unless the configuration does.
    pub computed: bool,
    pub read_only: bool,
    pub sensitive: bool,
    /// Terraform wants it written as a block.
    pub block: bool,
    /// An attribute whose objects have required and optional fields, as a block has.
    pub nested: bool,

    pub since: Option<Version>,
    /// The first version without it.
    pub until: Option<Version>,
    /// The real tool has not borne it out, so nothing in it is a proof.
    pub unconfirmed: bool,
    /// Whatever else the pack's reader needs to know of it.
    pub notes: Option<Box<Json>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Any,
    Bool,
    Integer,
    Number,
    String,
    List,
    Set,
    Map,
    Object,
}

/// A demand, and how far it holds.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Map<String, Json>")]
pub struct Check {
    pub demand: Demand,
    pub versions: Constraints,
    pub unconfirmed: bool,
    /// What is demanded, in words that follow "must", where the demand itself would tell a reader little.
    pub must: Option<Text>,
}

/// Each says nothing of a value of another kind than it is about. A field may be a path, as in `disk.0.size`.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Demand {
    /// Numbers and bools are among the choices as their text.
    Enum(Vec<Text>),
    EnumAnyCase(Vec<Text>),
    NotEnum(Vec<Text>),
    Range(Bounds),
    MultipleOf(i64),
    /// Of a string, in characters.
    Length(Bounds),
    /// Of a string, in bytes, as Go measures it.
    Bytes(Bounds),
    /// Of the items of a list or set, or the entries of a map.
    Count(Bounds),
    /// In Go's syntax, and found anywhere unless it is anchored.
    Pattern(Text),
    NotPattern(Text),
    Format(TextFormat),
    /// No two items agree in all of these fields or, if none is named, in their whole value.
    Unique(Vec<Text>),
    Keys(Box<Shape>),
    AnyOf(Vec<Shape>),

    Required(Vec<Text>),
    Forbidden(Vec<Text>),
    /// At most one is set.
    Conflicts(Vec<Text>),
    ExactlyOne(Vec<Text>),
    AtLeastOne(Vec<Text>),
    /// All are set, or none.
    Together(Vec<Text>),
    /// If the first is set, so are the others.
    Requires(Vec<Text>),
    When(Condition),
}

/// The least and the most, both allowed.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Bounds(pub Option<f64>, pub Option<f64>);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub field: Text,
    /// Without any, it is enough that the field is set.
    #[serde(default)]
    pub is: Vec<Text>,
    pub then: Vec<Check>,
}

impl Shape {
    /// The field that has this name or alias, with its own name.
    pub fn field(&self, name: &str) -> Option<(&Text, &Shape)> {
        let by_alias = || self.fields.iter().find(|(_, field)| field.aliases.iter().any(|alias| **alias == *name));
        self.fields.get_key_value(name).or_else(by_alias)
    }

    pub fn versions(&self) -> Constraints {
        Constraints::spanning(self.since, self.until)
    }

    /// Calls `visit` on each shape directly within this one.
    pub(super) fn each_part(&mut self, visit: &mut dyn FnMut(&mut Shape) -> Result<(), String>) -> Result<(), String> {
        Rc::make_mut(&mut self.fields).values_mut().try_for_each(&mut *visit)?;
        self.items.iter_mut().try_for_each(|items| visit(Rc::make_mut(items)))?;
        self.checks.iter_mut().try_for_each(|check| check.each_shape(visit))
    }
}

impl Check {
    fn each_shape(&mut self, visit: &mut dyn FnMut(&mut Shape) -> Result<(), String>) -> Result<(), String> {
        match &mut self.demand {
            Demand::Keys(keys) => visit(keys),
            Demand::AnyOf(shapes) => shapes.iter_mut().try_for_each(visit),
            Demand::When(condition) => condition.then.iter_mut().try_for_each(|check| check.each_shape(visit)),
            _ => Ok(()),
        }
    }
}

impl TryFrom<Map<String, Json>> for Check {
    type Error = serde_json::Error;

    fn try_from(mut keys: Map<String, Json>) -> Result<Self, Self::Error> {
        let [since, until, unconfirmed, must] =
            ["since", "until", "unconfirmed", "must"].map(|key| keys.remove(key).unwrap_or_default());
        Ok(Self {
            demand: serde_json::from_value(keys.into())?,
            versions: Constraints::spanning(serde_json::from_value(since)?, serde_json::from_value(until)?),
            unconfirmed: serde_json::from_value::<Option<bool>>(unconfirmed)?.unwrap_or_default(),
            must: serde_json::from_value(must)?,
        })
    }
}

impl Bounds {
    pub fn holds(self, number: f64) -> bool {
        self.0.is_none_or(|least| least <= number) && !self.is_exceeded_by(number)
    }

    pub fn is_exceeded_by(self, number: f64) -> bool {
        self.1.is_some_and(|most| number > most)
    }
}
