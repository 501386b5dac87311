//! A plan that Terraform has made and saved, as `terraform show -json` prints it.
//!
//! It holds secrets. So no place in it is ever shown, and no message quotes its text.

mod configuration;
mod file;
mod filling;
mod values;
mod variables;

use std::collections::BTreeMap;
use std::ops::Bound;

use configuration::ConfiguredModule;
pub(crate) use filling::filled;
use rustc_hash::FxHashSet;
use serde_json::Value as Json;
use syntax::Span;
use value::Value;

use crate::module::{Mode, replace_keys};

pub struct SavedPlan {
    variables: BTreeMap<String, Json>,
    /// By address, all that exist once it is applied.
    instances: BTreeMap<String, SavedInstance>,
    configuration: ConfiguredModule,
    /// The texts that it marks as sensitive anywhere. A provider loses the mark when it copies a value.
    secrets: FxHashSet<String>,
    /// The place of its values, which is in none of the user's files.
    span: Span,
    /// Terraform got through all of the root, with no error and no `-target`.
    pub is_complete: bool,
}

pub(crate) struct SavedInstance {
    pub mode: Mode,
    pub type_name: String,
    pub name: String,
    /// As in `module.gke[0].`, and empty in the root module.
    pub prefix: String,
    pub action: Action,
    before: Json,
    after: Json,
    /// These mirror `after`, with `true` in the place of a value that is so.
    unknown: Json,
    sensitive: Json,
}

/// What the apply does with an instance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Keep,
    Update,
    /// Or replace. Of a data source, that it is read only at apply.
    Create,
}

impl SavedPlan {
    pub(crate) fn instance(&self, address: &str) -> Option<&SavedInstance> {
        self.instances.get(address)
    }

    /// Those whose addresses start with `prefix`.
    pub(crate) fn under<'a>(&'a self, prefix: &str) -> impl Iterator<Item = (&'a str, &'a SavedInstance)> {
        let from_there = self.instances.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        from_there.map(|(address, each)| (&**address, each)).take_while(move |(address, _)| address.starts_with(prefix))
    }

    /// The keys of the instances of a resource or a call, in order, if the plan tells them all.
    pub(crate) fn keys(&self, address: &str) -> Option<Vec<Value>> {
        // Terraform escapes these in other ways than we do, and `*` stands for a key that we lack.
        let is_spelt_alike = !address.contains(['*', '\\', '$', '%']);
        if !self.is_complete || !is_spelt_alike || !self.configuration.shows_instances(&replace_keys(address, "")) {
            return None;
        }
        let start = format!("{address}[");
        let key = |(address, _): (&str, _)| {
            Some(match serde_json::Deserializer::from_str(&address[start.len()..]).into_iter().next()?.ok()? {
                Json::String(name) => Value::from(name),
                index => Value::from(index.as_i64()?),
            })
        };
        let mut keys: Vec<_> = self.under(&start).map(key).collect::<Option<_>>()?;
        keys.sort_by(Value::order);
        keys.dedup_by(|a, b| a.order(b).is_eq());
        Some(keys)
    }

    /// The provider block of the root module that serves an instance, as in `aws.east`.
    pub(crate) fn provider_of(&self, address: &str) -> Option<&str> {
        let key = &self.configuration.resource(&replace_keys(address, ""))?.provider_config_key;
        Some(key.as_str()).filter(|key| !key.contains(':'))
    }

    /// The arguments of an instance that are written with one reference and no other, each with that reference.
    pub(crate) fn sole_references(&self, address: &str) -> Vec<(&str, &str)> {
        self.configuration.resource(&replace_keys(address, "")).map(|it| it.sole_references()).unwrap_or_default()
    }
}
