//! JSON with spans, as the literals of HCL's tree, and Terraform's JSON syntax on top of that.

mod parse;
mod terraform;
#[cfg(test)]
mod tests;

pub use parse::parse;
pub use terraform::parse_body;
