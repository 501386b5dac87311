//! Values as Terraform and Ansible compute them, with what we cannot know kept as unknowns.

mod binary;
mod collection;
mod convert;
mod data;
mod display;
mod entries;
pub mod json;
pub mod logic;
mod number;
mod origin;
pub mod pattern;
mod reference;
mod secrecy;
mod secret_names;
mod set;
mod types;
mod unify;
mod unknown;
pub mod watch;
pub mod yaml;

pub use collection::{Mapping, MappingKind, Sequence, SequenceKind};
pub use convert::{Mismatch, convert, is_already};
pub use data::{Data, Value};
pub use entries::Entries;
pub use number::{Notation, Number};
pub use reference::{Key, Reference, Subject, SubjectKind};
pub use secret_names::{evident_secrets, names_secret};
pub use types::{AttributeType, Type};
pub use unify::unify;
pub use unknown::{Cause, Pairs, Unknown};
