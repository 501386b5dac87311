//! What providers accept and export: the packs that we ship, those that a project has learned, and `--schema` files.

mod catalog;
mod document;
mod release;
mod view;

pub use catalog::Schemas;
pub use document::provider_pack;
pub use release::Release;
pub use view::{BlockSchema, Holding, Member, Nesting};
