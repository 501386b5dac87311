//! A folder of Terraform files as its declarations, with override files merged.

mod builder;
mod declarations;
mod files;
mod fragments;
mod grammar;
mod load;
mod overrides;
mod pasted;
mod references;
mod symbols;

pub use declarations::*;
pub use files::{is_configuration, load_body};
pub use fragments::{holds_fragments, is_of_manual, is_test_data};
pub use load::Loader;
pub use references::{Reference, Target, Usage, iterator_name};
pub use symbols::{Symbol, Symbols, Use, Used, output_step};
