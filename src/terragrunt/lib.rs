//! The Terragrunt front end: it evaluates a unit into a module and its inputs, and hands those to Terraform's.
//!
//! It executes nothing and knows no rules. What goes wrong comes out as a `Problem`.

mod analysis;
mod arrival;
mod assembly;
mod config;
mod dependency;
mod fault;
mod file;
mod functions;
mod generated;
mod grammar;
mod layout;
mod locals;
mod names;
mod published;
mod reader;
mod relocation;
mod source;
mod stack;
mod tree;
mod variables;

pub use fault::{Giver, Lack, Sought, TerragruntFault};
pub use relocation::Relocation;
pub use tree::{TerragruntMemos, TerragruntTree};
