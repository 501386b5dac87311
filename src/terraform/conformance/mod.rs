//! Holds each module's resources, provider blocks and references against the providers' schemas.
//!
//! Everything is checked against the newest allowed release. Only what does not fit is checked again, against the
//! other releases, to learn when it was or will be valid.

mod body;
mod mismatch;
mod reference;
mod survey;
mod values;
mod written;

pub use mismatch::{Fit, Misfit, MisfitKind, Mismatch, Reach, Refusal, Written};
pub use reference::reach_of;
pub use survey::survey;
pub use written::content_of;
