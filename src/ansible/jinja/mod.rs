//! Jinja as Ansible runs it, over our values. Whatever we cannot evaluate is unknown, and never an error.
//!
//! ansible-core 2.18 and 2.19 template differently. A result is known only as far as both agree on it.

mod arguments;
mod calls;
mod evaluator;
mod expressions;
mod filters;
mod lookups;
mod operators;
mod parse;
mod predicates;
pub mod python;
mod special;
mod statements;
mod tree;

pub use evaluator::{Binding, Engine, Environment, Evaluator};
pub use lookups::looked_up;
pub use operators::joined;
pub use special::{differs_by_version, is_omit, is_template, supplied, undefined, without_loose_types};
