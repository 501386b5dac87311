//! A folder for each family, and a file for each rule.

#[macro_use]
mod rule;
mod complaint;
mod context;
mod edits;
mod ignore;
mod language;
mod merging;
mod project;
mod rendered_yaml;
mod switched_off;

mod aks;
mod ansible;
mod connection;
mod eks;
mod gke;
mod helm;
mod input;
mod kubernetes;
mod modules;
mod network;
mod preapply;
mod schema;
mod template;
mod terraform;
mod terragrunt;

use std::rc::Rc;

pub use context::Context;
use diagnostic::{Finding, RuleInfo};
pub use ignore::{Ignore, Sifted, sift};
pub use language::{Library, Shipped, shipped};
pub use merging::merged;
pub use project::Project;
pub use rule::{Check, Rule};

pub const CONNECTIONS: &str = "Connections to clusters";

static FAMILIES: &[(&str, &[&Rule])] = &[
    // The name heads the family in the list of rules.
    ("Input", input::RULES),
    ("Terraform language", terraform::RULES),
    ("Terragrunt", terragrunt::RULES),
    ("Templates and files", template::RULES),
    ("Provider schemas and versions", schema::RULES),
    ("Registry modules and their inputs", modules::RULES),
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

/// What all rules find in one unit.
pub fn check(project: &Project) -> Vec<Found> {
    let mut found = by_all_rules(project);
    found.extend(switched_off::faults(project));
    found.iter_mut().for_each(|(_, finding)| modules::stand_in_words::in_callers_words(finding, project));
    found
}

/// What the rules say of ignore comments that silence nothing. `project` may be that of any unit.
pub fn check_idle(idle: &[Ignore], project: &Project) -> Vec<Found> {
    by_each(&listed(), &|rule| rule.run_on_idle(idle, project))
}

fn by_all_rules(project: &Project) -> Vec<Found> {
    let rules = listed();
    let contents = Vec::from_iter(project.deployments.iter().map(|run| (run, kubernetes::Contents::of(run))));
    let mut found = by_each(&rules, &|rule| rule.run(project, &contents));
    let runs = Vec::from_iter(contents.iter().map(|(run, it)| (*run, &it.views[..])));
    found.extend(language::check(project, &runs, |_| true));
    if let Some(module) = project.terraform.root.as_ref().map(|root| root.module()) {
        let mut references = Vec::new();
        module.each_reference(&mut |usage, reference| references.push((usage.clone(), reference)));
        found.extend(by_each(&rules, &|rule| rule.run_on_module(module, &references, project)));
    }
    found
}

fn listed() -> Vec<&'static Rule> {
    in_rust().map(|(_, rule)| rule).collect()
}

fn by_each(rules: &[&'static Rule], run: &dyn Fn(&Rule) -> Vec<Finding>) -> Vec<Found> {
    rules.iter().flat_map(|rule| run(rule).into_iter().map(|finding| (Rc::new(rule.info.clone()), finding))).collect()
}

/// What nearly every rule file uses.
mod prelude {
    pub use diagnostic::Traced;
    pub use diagnostic::{
        Assumption, Edit, Finding, Fix, Message, Public, Severity, Stage, did_you_mean, message, nearest,
    };
    pub use model::{Deployment, Field, Realm, Site};
    pub use terraform::{Fault, Problem};
    pub use value::{Type, Value};

    pub use super::{Context, Project};
}
