//! Follows playbooks as `ansible-playbook` would, and lowers the tasks that we know into the model.

mod analysis;
mod config;
mod data;
mod discovery;
mod extra_vars;
mod files;
mod inventory;
mod jinja;
mod keywords;
mod lower;
pub mod modules;
mod problem;
mod run;
mod task;
#[cfg(test)]
mod tests;
mod variables;
mod words;

pub use analysis::{Analyser, Analysis, Candidate, candidates};
pub use problem::{Fault, Problem};
pub use task::Task;
