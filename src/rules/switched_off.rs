//! Faults in resources that no run creates, and that are there whatever switches them on.

use diagnostic::{Assumption, Finding};

use super::{Check, Context, Found, Project, language};

/// The rules that need nothing but one resource's own values.
const SELF_CONTAINED: &[&str] = &[
    "autoscaling-bounds",
    "cidr-host-bits",
    "cidr-malformed",
    "gke-master-cidr-size",
    "gke-range-name-is-cidr",
    "helm-set-name-dots",
    "helm-set-value-unparsable",
    "helm-values-invalid-yaml",
    "helm-values-not-a-map",
    "invalid-label",
    "invalid-object-name",
    "selector-label-mismatch",
];

pub fn faults(project: &Project) -> Vec<Found> {
    let is_listed = |id: &str| SELF_CONTAINED.contains(&id);
    let runs = Vec::from_iter(project.switched_off.iter().map(|run| (run, &[][..])));
    let mut found = language::check(project, &runs, is_listed);
    for (_, rule) in super::in_rust().filter(|(_, rule)| !project.switched_off.is_empty() && is_listed(&rule.info.id)) {
        let Check::Deployment(check) = rule.check else { continue };
        let mut cx = Context { project, findings: Vec::new() };
        project.switched_off.iter().for_each(|deployment| check(deployment, &mut cx));
        found.extend(cx.findings.into_iter().map(|finding| (rule.info.clone().into(), finding)));
    }
    let assumed = |finding| Finding { place: None, severity: None, ..finding }.assuming([Assumption::SwitchedOn]);
    found.into_iter().map(|(rule, finding)| (rule, assumed(finding))).collect()
}

#[test]
fn each_listed_rule_looks_at_deployments() {
    let is_listed = |id| {
        super::in_rust().any(|(_, rule)| rule.info.id == id && matches!(rule.check, Check::Deployment(_)))
            || super::shipped().any(|rule| rule.name == id)
    };
    SELF_CONTAINED.iter().for_each(|id| assert!(is_listed(*id), "{id}"));
}
