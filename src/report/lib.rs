//! From what the rules find to what the user reads.

mod baseline;
mod builder;
mod censor;
mod document;
mod evaluation;
mod faults;
mod fingerprint;
pub mod fix;
mod formats;
pub mod manual;
pub mod networks;
mod owners;
mod secrets;
#[cfg(test)]
mod tests;
mod types;
pub mod why;
mod words;

pub use baseline::Baseline;
pub use evaluation::Evaluation;
pub use secrets::files_with_secrets;
pub use types::*;
pub use words::one_line;
