//! The resource that an error names, with the values that the files give it.

use std::collections::BTreeMap;

use model::{Field, Site};
use rules::Project;
use serde::Serialize;
use syntax::Span;

use super::failure::{Failure, without_keys};
use crate::Range;
use crate::document::Document;
use crate::printing::on_one_line;

#[derive(Clone, Serialize)]
pub struct NamedResource {
    pub address: String,
    pub file: String,
    pub range: Range,
    pub scenario: Option<String>,
    pub values: BTreeMap<String, String>,
}

/// For each scenario the resource, or the call of the module that holds it where that is not on disk.
pub fn named_by(failure: &Failure, project: &Project) -> Vec<NamedResource> {
    let Some(address) = &failure.address else { return Vec::new() };
    let is_within = |site: &Site| address.strip_prefix(&*site.place.address).is_some_and(|rest| rest.starts_with('.'));
    let plans = project.terraform.root.iter().flat_map(|root| &root.plans);
    let found = plans.filter_map(|plan| {
        let call = plan.remote_calls.iter().find(|call| is_within(&call.site)).map(|call| (&call.site, &call.config));
        let instances = || plan.instances.iter().map(|instance| (&instance.site, &instance.config));
        let exact = || instances().find(|(site, _)| *site.place.address == **address);
        call.or_else(exact).or_else(|| instances().find(|(site, _)| without_keys(&site.place.address) == *address))
    });
    found.filter(|(site, _)| !site.span.is_builtin()).map(|(site, config)| describe(site, config, project)).collect()
}

fn describe(site: &Site, config: &Field, project: &Project) -> NamedResource {
    let Span { file, start, end } = site.span;
    let document = Document::new(project.sources.file(file), Default::default());
    let arguments = config.entries().unwrap_or_default().into_iter().filter(|(_, field)| !field.is_absent());
    NamedResource {
        address: site.place.address.to_string(),
        file: project.options.shown_path(&document.file.path),
        range: Range { start: document.position(start as usize), end: document.position(end as usize) },
        scenario: site.place.run.scenario.clone(),
        values: arguments.map(|(name, field)| (name.to_string(), on_one_line(&field.value))).collect(),
    }
}
