//! HCL as a compact tree with spans. No other module imports hcl-rs's parser.

mod alignment;
mod copies;
mod lines;
mod lower;
mod parse;
mod salvage;
mod scan;
mod scan_template;
mod scan_token;
mod template;
#[cfg(test)]
pub(super) mod tests;
mod tree;
mod walk;
mod workarounds;

pub use alignment::misalignments;
pub(super) use copies::Originals;
pub(super) use parse::{body_among, expression_in, template_in};
pub use parse::{parse_body, parse_expression, parse_template, quote};
pub use salvage::{Salvage, salvage};
pub use tree::*;
pub use walk::{FreeVariable, NotConstant};
