//! Faults in resources that no run creates, and that are there whatever switches them on.

use std::collections::HashSet;

use super::{Check, Context, Found, Project};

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

/// Adds those that another root, which does create the resource, has not `found`.
pub fn add_faults(project: &Project, found: &mut Vec<Found>) {
    let mut taken: HashSet<_> = found.iter().map(|(rule, finding)| (rule.id.clone(), finding.span)).collect();
    for (_, rule) in super::in_rust().filter(|(_, rule)| SELF_CONTAINED.contains(&&*rule.info.id)) {
        let Check::Deployment(check) = rule.check else { continue };
        let mut cx = Context { project, findings: Vec::new() };
        project.switched_off.iter().for_each(|deployment| check(deployment, &mut cx));
        for mut finding in cx.findings {
            if taken.insert((rule.info.id.clone(), finding.span)) {
                finding.message += "; this is switched off for now";
                finding.place = None;
                found.push((rule.info.clone().into(), finding.warning_unless(false)));
            }
        }
    }
}

#[test]
fn each_listed_rule_looks_at_deployments() {
    let is_listed =
        |id| super::in_rust().any(|(_, rule)| rule.info.id == id && matches!(rule.check, Check::Deployment(_)));
    SELF_CONTAINED.iter().for_each(|id| assert!(is_listed(*id), "{id}"));
}
