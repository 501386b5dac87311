//! The modules in which a run spends its time. They are a crate of their own so that they can be compiled for speed,
//! and the rest for size.

pub mod diagnostic;
pub mod model;
pub mod options;
pub mod sorting;
pub mod source;
pub mod terraform;
pub mod value;
