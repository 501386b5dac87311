//! Follows playbooks as `ansible-playbook` would, checks each task, and lowers those that the model has into it.

mod action;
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
mod mentions;
pub mod modules;
mod plugins;
mod problem;
mod requirements;
mod run;
mod spelling;
mod structure;
mod task;
#[cfg(test)]
mod tests;
mod variables;
mod words;

pub use action::COMMAND_TEXT;
pub use analysis::{Analyser, Analysis, Candidate, candidates};
pub use keywords::is_of_task as is_task_keyword;
pub use plugins::{Absence, Plugin};
pub use problem::{Evidence, Fault, Holder, Malformation, Misuse, Problem};
pub use task::Task;
