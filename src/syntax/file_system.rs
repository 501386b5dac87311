use std::collections::BTreeMap;

use serde::Deserialize;

use super::path;

/// The core's only way to the outside. Paths are those of [`path`].
pub trait FileSystem {
    fn read(&self, path: &str) -> Result<String, Unreadable>;
    fn list(&self, folder: &str) -> Result<Vec<Entry>, Unreadable>;
}

impl FileSystem for Box<dyn FileSystem> {
    fn read(&self, path: &str) -> Result<String, Unreadable> {
        (**self).read(path)
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>, Unreadable> {
        (**self).list(folder)
    }
}

/// Only `Missing` proves anything: behind the others lies content that we do not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unreadable {
    Missing,
    Refused,
    /// Certainly not UTF-8.
    Binary,
    TooLarge,
}

impl Unreadable {
    /// The rest of a sentence that starts with the file.
    pub fn predicate(self) -> &'static str {
        match self {
            Self::Missing => "does not exist",
            Self::Refused => "cannot be read",
            Self::Binary => "is not UTF-8 text",
            Self::TooLarge => "is larger than preapply reads",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Entry {
    pub name: String,
    /// For a symlink, the kind of its target.
    pub kind: EntryKind,
    /// For a symlink, the path of its target.
    #[serde(default)]
    pub target: Option<String>,
}

impl Entry {
    /// `listing` is in the order of its names, as `Sources` gives it.
    pub fn named<'a>(listing: &'a [Self], name: &str) -> Option<&'a Self> {
        listing.get(listing.binary_search_by(|entry| entry.name.as_str().cmp(name)).ok()?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntryKind {
    File,
    Folder,
}

#[derive(Default)]
pub struct MemoryFileSystem(BTreeMap<String, String>);

impl<P: AsRef<str>, T: Into<String>> FromIterator<(P, T)> for MemoryFileSystem {
    fn from_iter<I: IntoIterator<Item = (P, T)>>(files: I) -> Self {
        Self(files.into_iter().map(|(name, text)| (path::normalize(name.as_ref()), text.into())).collect())
    }
}

impl FileSystem for MemoryFileSystem {
    fn read(&self, path: &str) -> Result<String, Unreadable> {
        let is_outside = path.starts_with('/') || path::is_within(path, "..");
        self.0.get(path).cloned().ok_or(if is_outside { Unreadable::Refused } else { Unreadable::Missing })
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>, Unreadable> {
        if folder.starts_with('/') || path::is_within(folder, "..") {
            return Err(Unreadable::Refused);
        }
        let prefix = if folder == "." { String::new() } else { format!("{folder}/") };
        let mut entries: Vec<Entry> = (self.0.range(prefix.clone()..))
            .map_while(|(path, _)| path.strip_prefix(&prefix))
            .map(|rest| match rest.split_once('/') {
                Some((name, _)) => Entry { name: name.into(), kind: EntryKind::Folder, target: None },
                None => Entry { name: rest.into(), kind: EntryKind::File, target: None },
            })
            .collect();
        entries.dedup_by(|a, b| a.name == b.name);
        if entries.is_empty() && folder != "." { Err(Unreadable::Missing) } else { Ok(entries) }
    }
}
