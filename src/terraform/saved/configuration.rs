//! What a plan tells of the code that it was made from.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::Value as Json;
use syntax::hcl::Body;

use super::SavedPlan;
use crate::module::{Mode, Module};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ConfiguredModule {
    resources: Vec<ConfiguredResource>,
    module_calls: BTreeMap<String, ConfiguredCall>,
    pub variables: BTreeMap<String, ConfiguredVariable>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ConfiguredResource {
    address: String,
    mode: String,
    pub provider_config_key: String,
    /// By name, each argument, and a list for each kind of block. `dynamic` blocks are left out.
    pub expressions: Json,
    count_expression: Json,
    for_each_expression: Json,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ConfiguredCall {
    source: String,
    expressions: Json,
    module: ConfiguredModule,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ConfiguredVariable {
    pub sensitive: bool,
}

impl ConfiguredModule {
    /// `address` has no keys.
    pub fn resource(&self, address: &str) -> Option<&ConfiguredResource> {
        let (module, own) = self.enter(address)?;
        module.resources.iter().find(|resource| resource.address == own)
    }

    /// Whether each instance of the resource or call at `address` leaves a trace. That of a call may hold nothing.
    pub fn shows_instances(&self, address: &str) -> bool {
        let is_single = |each: &ConfiguredResource| {
            each.mode == "managed" && each.count_expression.is_null() && each.for_each_expression.is_null()
        };
        match self.enter(&format!("{address}.")) {
            Some((called, "")) => called.resources.iter().any(is_single),
            _ => self.resource(address).is_some_and(|resource| resource.mode != "ephemeral"),
        }
    }

    /// The module that the calls at the start of `address` lead to, and the rest of it.
    fn enter<'a>(&self, address: &'a str) -> Option<(&Self, &'a str)> {
        match address.strip_prefix("module.").and_then(|way| way.split_once('.')) {
            Some((call, rest)) => self.module_calls.get(call)?.module.enter(rest),
            None => Some((self, address)),
        }
    }
}

impl ConfiguredResource {
    pub fn sole_references(&self) -> Vec<(&str, &str)> {
        let arguments = self.expressions.as_object().into_iter().flatten();
        arguments
            .filter_map(|(name, expression)| {
                // A reference is followed by each shorter one that it goes through.
                let mut references = expression["references"].as_array()?.iter().filter_map(Json::as_str);
                let whole = references.next()?;
                references.all(|shorter| whole.starts_with(shorter)).then_some((&**name, whole))
            })
            .collect()
    }
}

impl SavedPlan {
    /// Each sign that it was not made from `module`, as a clause.
    pub fn differences(&self, module: &Module) -> Vec<String> {
        let ConfiguredModule { resources, module_calls, variables } = &self.configuration;
        let planned = resources.iter().filter(|it| it.mode != "ephemeral").map(|it| it.address.clone());
        let planned: BTreeSet<_> = (planned.chain(module_calls.keys().map(|name| format!("module.{name}"))))
            .chain(variables.keys().map(|name| format!("var.{name}")))
            .collect();
        let declared = module.resources.values().filter(|it| it.mode != Mode::Ephemeral);
        let declared: BTreeSet<_> = (declared.map(|it| it.address.to_string()))
            .chain(module.calls.keys().map(|name| format!("module.{name}")))
            .chain(module.variables.keys().map(|name| format!("var.{name}")))
            .collect();
        let gone = planned.difference(&declared).filter(|_| !module.is_incomplete);
        let mut found = Vec::from_iter(gone.map(|name| format!("the code lacks `{}`", name.escape_debug())));
        found.extend(declared.difference(&planned).map(|name| format!("the plan lacks `{name}`")));
        for planned in resources {
            let own = module.resources.get(&*planned.address);
            found.extend(own.and_then(|own| other_literal(&own.address, &own.block.body, &planned.expressions)));
        }
        for (own, planned) in module.calls.values().filter_map(|own| Some((own, module_calls.get(&*own.name)?))) {
            let address = format!("module.{}", own.name);
            found.extend(other_literal(&address, &own.block.body, &planned.expressions));
            // Some releases normalise an address, but none changes a local path beyond its slashes and dots.
            let local = |source: &str| source.starts_with('.').then(|| syntax::path::normalize(source));
            let is_moved = own.source().is_some_and(|source| local(source) != local(&planned.source));
            found.extend(is_moved.then(|| format!("`{address}` has another `source`")));
        }
        found
    }
}

/// Roots that declare the same names differ in such texts. Terraform normalises any that is not ASCII.
fn other_literal(address: &str, body: &Body, expressions: &Json) -> Option<String> {
    let differing = body.attributes.iter().find(|each| {
        let texts = each.value.as_str().zip(expressions[&*each.name.text]["constant_value"].as_str());
        texts.is_some_and(|(own, planned)| own.is_ascii() && own.lines().ne(planned.lines()))
    });
    differing.map(|each| format!("`{address}` has another `{}`", each.name.text))
}
