//! The Pods that each Service selects.

use model::SameCluster;
use value::logic::all;

use super::manifests::Manifest;
use super::ordering::Actor;
use super::references::agree;
use crate::prelude::*;

/// Each Service is held against each workload, so a run with more pairs is passed over.
const MOST_PAIRS: usize = 250_000;

pub struct Workload<'a> {
    pub manifest: &'a Manifest<'a>,
    pub pod: Field,
    pub labels: Field,
}

pub struct Service<'a> {
    pub manifest: &'a Manifest<'a>,
    pub selector: Field,
    /// The positions of the workloads that it may select.
    pub selected: Vec<usize>,
}

/// The Services whose selectors we know, and all workloads.
pub fn of<'a>(manifests: &'a [Manifest<'a>]) -> (Vec<Service<'a>>, Vec<Workload<'a>>) {
    let workloads = Vec::from_iter(manifests.iter().filter_map(|manifest| {
        manifest.pod().map(|pod| Workload { manifest, labels: pod.get("metadata.labels"), pod })
    }));
    let services = Vec::from_iter(manifests.iter().filter(|it| it.kind == "Service" && it.is_built_in()));
    let is_affordable = services.len() * workloads.len() <= MOST_PAIRS;
    let services = services.into_iter().filter(|_| is_affordable).filter_map(|manifest| {
        let selector = manifest.body.get("spec.selector");
        selector.entries().filter(|pairs| !pairs.is_empty())?;
        let mut service = Service { manifest, selector, selected: Vec::new() };
        let may_select = |it: &Workload| all([service.is_beside(it), service.fits(it)]) != Some(false);
        service.selected = (0..workloads.len()).filter(|at| may_select(&workloads[*at])).collect();
        Some(service)
    });
    (services.collect(), workloads)
}

impl Service<'_> {
    pub fn is_beside(&self, workload: &Workload) -> Option<bool> {
        let (own, other) = (self.manifest, workload.manifest);
        let is_apart = Actor::from(own.object).shares_cluster(other.object.into()) == SameCluster::No;
        if is_apart { Some(false) } else { agree(&own.namespace(), &other.namespace()) }
    }

    pub fn fits(&self, workload: &Workload) -> Option<bool> {
        all(self.selector.entries()?.iter().map(|(name, wanted)| has_label(workload, name, wanted)))
    }
}

pub fn has_label(workload: &Workload, name: &str, wanted: &Field) -> Option<bool> {
    let label = workload.labels.key(name);
    // Controllers add labels with a domain, such as `statefulset.kubernetes.io/pod-name`.
    let may_be_added =
        name.contains("kubernetes.io/") && !name.starts_with("app.") || name.ends_with("-hash") || name == "job-name";
    match label.is_absent() {
        _ if wanted.is_absent() => Some(true),
        true => (wanted.is_set() && !may_be_added).then_some(false),
        false => agree(&label, wanted),
    }
}
