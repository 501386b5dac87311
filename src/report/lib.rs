//! From what the rules find to what the user reads.

mod baseline;
mod builder;
mod censor;
mod coverage;
mod document;
mod evaluation;
mod faults;
mod fingerprint;
pub mod fix;
mod formats;
mod inspection;
pub mod manual;
pub mod networks;
mod owners;
mod printing;
mod secrets;
mod severity;
#[cfg(test)]
mod tests;
mod types;
mod unit_list;
pub mod values;
pub mod why;
mod words;

pub use baseline::Baseline;
pub use evaluation::Evaluation;
pub use inspection::Inspection;
pub use secrets::files_with_secrets;
pub use types::*;
pub use unit_list::UnitList;
pub use words::one_line;
