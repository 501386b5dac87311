//! A folder for each family, and a file for each rule.

#[macro_use]
mod rule;
mod context;
mod doubts;
mod edits;
mod ignore;
mod language;
mod project;
mod rendered_yaml;
mod switched_off;
mod workflows;

mod aks;
mod ansible;
mod connection;
mod eks;
mod gke;
mod helm;
mod input;
mod kubernetes;
mod network;
mod preapply;
mod schema;
mod template;
mod terraform;

use std::collections::BTreeSet;
use std::rc::Rc;

pub use context::Context;
use diagnostic::{Finding, RuleInfo, Severity};
pub use language::{Shipped, shipped};
pub use project::Project;
pub use rule::{Check, Rule};

pub const CONNECTIONS: &str = "Connections to clusters";

static FAMILIES: &[(&str, &[&Rule])] = &[
    // The name heads the family in the list of rules.
    ("Input", input::RULES),
    ("Terraform language", terraform::RULES),
    ("Templates and files", template::RULES),
    ("Provider schemas and versions", schema::RULES),
    ("Networks", network::RULES),
    ("GKE", gke::RULES),
    ("EKS", eks::RULES),
    ("AKS", aks::RULES),
    (CONNECTIONS, connection::RULES),
    ("Kubernetes objects and their order", kubernetes::RULES),
    ("Helm values and load balancers", helm::RULES),
    ("Ansible", ansible::RULES),
    ("preapply itself", preapply::RULES),
];

pub type Found = (Rc<RuleInfo>, Finding);

/// The same fault appears once for each run and instance that has it.
pub struct Findings {
    pub standing: Vec<Found>,
    /// Those that an ignore comment covers.
    pub silenced: Vec<Found>,
}

/// Every rule that ships, with the name of its family.
pub fn all() -> Vec<(&'static str, Rc<RuleInfo>)> {
    let in_files = shipped().map(|rule| (rule.service, rule.info()));
    in_rust().map(|(family, rule)| (family, Rc::new(rule.info.clone()))).chain(in_files).collect()
}

pub fn in_rust() -> impl Iterator<Item = (&'static str, &'static Rule)> {
    FAMILIES.iter().flat_map(|(family, rules)| rules.iter().map(|rule| (*family, *rule)))
}

pub fn ids() -> Vec<&'static str> {
    in_rust().map(|(_, rule)| &*rule.info.id).chain(shipped().map(|rule| rule.name)).collect()
}

/// What all rules find.
pub fn check(project: &Project) -> Findings {
    let mut found = by_all_rules(project);
    switched_off::add_faults(project, &mut found);
    let mut found = doubts::doubted_by_other_inputs(without_superseded(found), project);
    for (_, finding) in found.iter_mut().filter(|(_, finding)| finding.first_run_only) {
        if finding.place.as_ref().is_some_and(|place| project.facts.is_applied(&place.address)) {
            finding.severity = Some(Severity::Note);
        }
    }
    let (mut standing, silenced, idle) = ignore::sift(found, project.sources);
    standing.extend(by_each(&listed(), &|rule| rule.run_on_idle(&idle, project)));
    Findings { standing, silenced }
}

/// The words for the problems of Terraform's evaluation, which no comment silences.
pub fn word_problems(project: &Project) -> Findings {
    Findings { standing: without_superseded(by_all_rules(project)), silenced: Vec::new() }
}

fn by_all_rules(project: &Project) -> Vec<Found> {
    let rules = listed();
    let contents = Vec::from_iter(project.deployments.iter().map(|run| (run, kubernetes::Contents::of(run))));
    let mut found = by_each(&rules, &|rule| rule.run(project, &contents));
    found.extend(language::check(project, &language::Library::default()));
    let is_about_modules = |rule: &&Rule| matches!(rule.check, Check::Module(_) | Check::References(_));
    let (about_modules, mut references) = (Vec::from_iter(rules.into_iter().filter(is_about_modules)), Vec::new());
    // One module at a time, while its tree is in the processor's cache.
    for module in project.terraform.own_modules() {
        references.clear();
        module.each_reference(&mut |usage, reference| references.push((usage.clone(), reference)));
        found.extend(by_each(&about_modules, &|rule| rule.run_on_module(module, &references, project)));
    }
    found
}

fn listed() -> Vec<&'static Rule> {
    in_rust().map(|(_, rule)| rule).collect()
}

fn by_each(rules: &[&'static Rule], run: &dyn Fn(&Rule) -> Vec<Finding>) -> Vec<Found> {
    rules.iter().flat_map(|rule| run(rule).into_iter().map(|finding| (Rc::new(rule.info.clone()), finding))).collect()
}

fn without_superseded(mut found: Vec<Found>) -> Vec<Found> {
    let claims =
        found.iter().flat_map(|(rule, finding)| rule.supersedes.iter().map(|other| (other.clone(), finding.span)));
    // Once those that overlap are joined, only the last claim that starts in time can touch a finding.
    let mut claims = Vec::from_iter(claims.collect::<BTreeSet<_>>());
    claims.dedup_by(|(rule, next), (kept_rule, kept)| {
        let is_joined = rule == kept_rule && kept.overlaps(*next);
        if is_joined {
            kept.end = kept.end.max(next.end);
        }
        is_joined
    });
    found.retain(|(rule, Finding { span, .. })| {
        let in_time = claims.partition_point(|(id, claim)| (id, claim.before()) <= (&rule.id, span.after()));
        !claims[..in_time].last().is_some_and(|(id, claim)| *id == rule.id && claim.overlaps(*span))
    });
    found
}

/// What nearly every rule file uses.
mod prelude {
    pub use diagnostic::Traced;
    pub use diagnostic::{Edit, Finding, Fix, Message, Public, Severity, Stage, did_you_mean, message, nearest};
    pub use model::{Deployment, Field, Site};
    pub use terraform::{Fault, Problem};
    pub use value::{Type, Value};

    pub use super::{Context, Project};
}
