//! The Terraform and OpenTofu front end. It knows no rules: what goes wrong comes out as a [`Problem`].

mod absences;
mod analysis;
mod computed;
pub mod conformance;
pub mod dropped_keys;
pub mod expression;
pub mod functions;
mod graph;
mod inputs;
pub mod lower;
pub mod module;
mod plan;
mod planner;
mod problem;
pub mod registry;
mod root;
pub mod saved;
pub mod schema;
pub mod tree;
mod unknown_keys;
pub mod versions;
mod workspaces;

pub use analysis::{Analysis, Memos, Setup, analyse, analyse_with, evaluate, evaluate_with};
pub use inputs::Inputs;
pub use plan::{Import, IndirectRead, Instance, Plan, ProviderConfig, RemoteCall};
pub use problem::{Fault, Problem};
pub use root::Root;
