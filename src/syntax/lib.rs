//! Files, places in them, and their syntax trees.

mod discovery;
mod excerpt;
mod file_system;
pub mod hcl;
pub mod json;
pub mod limits;
pub mod path;
mod reads;
mod refresh;
mod sources;
mod span;
mod trees;
pub mod yaml;

pub use discovery::{Folder, discover, is_filtered_by_git};
pub use file_system::{Entry, EntryKind, FileSystem, MemoryFileSystem, Unreadable};
pub use reads::{Changes, Memo, NameFilter, Reads};
pub use sources::{SourceFile, Sources};
pub use span::{FileId, Span};

/// What a host's decoder puts for bytes that are not UTF-8. A file may also hold it as such, so it proves nothing.
pub const NOT_UTF8: char = char::REPLACEMENT_CHARACTER;

/// Text that is cheap to clone.
pub type Text = std::rc::Rc<str>;

/// Why a file or a piece of text gave no tree.
#[derive(Clone, Debug)]
pub struct SyntaxError {
    pub span: Span,
    /// It quotes nothing of the text but punctuation and keywords.
    pub message: String,
    /// What the real tool says of the same text, or nothing.
    pub real_error: &'static str,
    /// The text may be valid: it is past one of our limits.
    pub is_limit: bool,
}

impl SyntaxError {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), real_error: "", is_limit: false }
    }

    pub fn limit(span: Span, message: impl Into<String>) -> Self {
        Self { is_limit: true, ..Self::new(span, message) }
    }
}
