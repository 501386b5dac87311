//! A folder of Terraform files as its declarations, with override files merged.

mod address;
mod builder;
mod declarations;
mod files;
mod grammar;
mod keys_read;
mod load;
mod overrides;
mod references;
mod symbols;

pub use address::{Address, instance_key, replace_keys};
pub use declarations::*;
pub use files::{LoadedFile, load_body};
pub use load::{Loader, Modules};
pub use references::{Reference, Target, Usage, iterator_name};
pub use symbols::{Symbol, Symbols, Use, Used, output_step};
