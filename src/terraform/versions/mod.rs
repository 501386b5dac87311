//! Versions, constraints on them, and which release of each provider a root gets.

mod lock;
mod providers;
mod requirement;
mod selection;

pub use knowledge::{Constraints, Version};
pub use providers::Providers;
pub use requirement::{Requirement, Source};
pub use selection::{Outlook, Selection};
