//! Rules that are written in HCL. `docs/writing-rules.md` describes the language.

mod definition;
mod finding;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod functions;
mod interpreter;
mod library;
mod lists;
mod logic;
mod nodes;
mod review;
mod texts;
mod visit;

use terraform::expression::Environment;
use terraform::functions::Files;

pub use library::{Shipped, shipped};
use nodes::Nodes;

use crate::{Context, Found, Project};

/// What the rules find in each plan. Only those for the types in it are parsed.
pub fn check(project: &Project) -> Vec<Found> {
    let mut found = Vec::new();
    for root in &project.terraform.roots {
        for plan in &root.plans {
            let nodes = Nodes::new(root, plan);
            for rule in library::rules_for(nodes.types()) {
                let environment = Environment::new(Files::new(project.sources, &root.module().folder));
                let mut cx = Context { project, findings: Vec::new() };
                visit::run(&rule, &nodes, &environment, &mut cx);
                found.extend(cx.findings.into_iter().map(|finding| (rule.info.clone(), finding)));
            }
        }
    }
    found
}
