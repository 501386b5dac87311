//! Rules that are written in HCL. `docs/writing-rules.md` describes the language.

mod definition;
mod documents;
mod finding;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod forms;
mod functions;
mod interpreter;
mod library;
mod links;
mod lists;
mod logic;
mod nodes;
mod path;
mod review;
mod shipped;
mod texts;
mod visit;

use std::rc::Rc;

use definition::Definition;
use interpreter::World;
pub use library::Library;
use nodes::Nodes;
pub use shipped::{Shipped, shipped};
use terraform::expression::Environment;
use terraform::functions::Files;

use crate::{Context, Found, Project};

/// What the rules find in each run. Only those for the types in it are parsed.
pub fn check(project: &Project, library: &Library) -> Vec<Found> {
    let mut found = Vec::new();
    let plans = project.terraform.root.iter().flat_map(|root| root.plans.iter().map(move |plan| (root, plan)));
    let environment = || Environment::new(Files::new(project.sources, "."));
    for deployment in project.deployments {
        let nodes = Nodes::new(deployment, plans.clone().find(|(_, plan)| Rc::ptr_eq(&plan.run, &deployment.run)));
        let mut views = Vec::new();
        for definition in library.on("view", &nodes) {
            let Definition::View(name, clause) = &*definition else { continue };
            views.extend(visit::views(name, clause, World { library, nodes: &nodes, environment: &environment() }));
        }
        let nodes = nodes.with(&views);
        for definition in library.on("rule", &nodes) {
            let Definition::Rule(rule) = &*definition else { continue };
            let mut cx = Context { project, findings: Vec::new() };
            visit::check(rule, World { library, nodes: &nodes, environment: &environment() }, &mut cx);
            found.extend(cx.findings.into_iter().map(|finding| (rule.info.clone(), finding)));
        }
    }
    found
}
