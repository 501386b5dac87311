//! What we know of providers, modules, objects and collections: the packs that hold it, and the one validator.

mod constraints;
mod format;
mod json_schema;
mod pack;
mod patch;
mod shape;
mod shelf;
#[cfg(test)]
mod tests;
mod validate;
mod version;
mod write;

pub use constraints::Constraints;
pub use format::TextFormat;
pub use json_schema::SchemaDialect;
pub use pack::{Credit, Pack};
pub use shape::{Bounds, Check, Condition, Demand, Kind, Shape};
pub use shelf::{
    LEARNED_FOLDER, learned, learned_names, misses, pack, shelve, shipped, shipped_names, take_damage, take_gaps,
};
pub use validate::{Breach, Reading, Violation, validate};
pub use version::Version;
pub use write::Description;
