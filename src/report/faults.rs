//! A rule speaks for each run and instance. Here that becomes one entry for each fault.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use diagnostic::{Finding, RuleInfo, Severity};
use options::Options;
use rules::Found;
use syntax::Sources;
use terraform::module::replace_keys;

pub(super) struct Fault {
    pub rule: Rc<RuleInfo>,
    pub severity: Severity,
    /// The most severe finding, which speaks for the others.
    pub first: Finding,
    pub others: Vec<Finding>,
}

impl Fault {
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        [&self.first].into_iter().chain(&self.others)
    }
}

/// The faults in order of file and position.
///
/// Findings at one place are one fault if they say the same, or if they are about instances of one resource whose
/// values start at the same place. Findings anywhere are one if they are as severe and name the same cause.
pub(super) fn gather(found: Vec<Found>, sources: &Sources, options: &Options) -> Vec<Fault> {
    let mut found: Vec<_> = found
        .into_iter()
        .filter_map(|(rule, each)| Some((rule.clone(), super::severity::of(&rule, &each, options)?, each)))
        .collect();
    found.sort_by_cached_key(|(rule, severity, finding)| {
        let run = finding.place.as_ref().map(|place| (place.run.root.clone(), place.run.scenario.clone()));
        let path = sources.file(finding.span.file).path.clone();
        (path, finding.span.start, finding.span.end, rule.id.clone(), Reverse(*severity), run.is_none(), run)
    });

    let mut faults: Vec<Fault> = Vec::new();
    let (mut by_message, mut by_resource, mut members) = (HashMap::new(), HashMap::new(), HashSet::new());
    let mut by_cause = HashMap::new();
    for (rule, severity, finding) in found {
        let instance = finding.place.as_ref().map(|place| (Rc::as_ptr(&place.run), place.address.clone()));
        let origin = finding.trail.first().map(|label| label.span);
        let resource = instance.as_ref().map(|(run, address)| (*run, replace_keys(address, "")));
        let resource = (rule.id.clone(), finding.span, origin, resource);
        // Two things said of one instance are two faults.
        let sibling =
            by_resource.get(&resource).copied().filter(|index| !members.contains(&(*index, instance.clone())));
        let said = (rule.id.clone(), finding.span, finding.message.clone());
        let cause = finding.cause.clone().map(|cause| (rule.id.clone(), cause, severity));
        let earlier = cause.as_ref().and_then(|cause| by_cause.get(cause).copied()).or(sibling);
        let index = *by_message.entry(said).or_insert(earlier.unwrap_or(faults.len()));
        by_cause.extend(cause.map(|cause| (cause, index)));
        by_resource.entry(resource).or_insert(index);
        members.insert((index, instance));
        match faults.get_mut(index) {
            Some(fault) => fault.others.push(finding),
            None => faults.push(Fault { rule, severity, first: finding, others: Vec::new() }),
        }
    }
    faults
}
