//! A folder on disk as a project, for native tests and tools.

use std::fs;
use std::io::{Error, ErrorKind};
use std::path::{Path, PathBuf};

use syntax::{Entry, EntryKind, FileSystem, Unreadable};

pub struct Disk(PathBuf);

impl Disk {
    pub fn new(project: impl AsRef<Path>) -> std::io::Result<Self> {
        project.as_ref().canonicalize().map(Self)
    }

    fn resolve(&self, path: &str) -> Result<PathBuf, Unreadable> {
        if path.starts_with('/') || path.split('/').next() == Some("..") {
            return Err(Unreadable::Refused);
        }
        let real = self.0.join(path).canonicalize().map_err(unreadable)?;
        if real.starts_with(&self.0) { Ok(real) } else { Err(Unreadable::Refused) }
    }

    fn entry(&self, entry: fs::DirEntry) -> Entry {
        let path = entry.path();
        let real = path.is_symlink().then(|| path.canonicalize().ok()).flatten();
        Entry {
            name: entry.file_name().to_string_lossy().into(),
            kind: if path.is_dir() { EntryKind::Folder } else { EntryKind::File },
            target: real.and_then(|real| Some(real.strip_prefix(&self.0).ok()?.to_string_lossy().replace('\\', "/"))),
        }
    }
}

impl FileSystem for Disk {
    fn read(&self, path: &str) -> Result<String, Unreadable> {
        Ok(String::from_utf8_lossy(&fs::read(self.resolve(path)?).map_err(unreadable)?).into())
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>, Unreadable> {
        let entries = fs::read_dir(self.resolve(folder)?).map_err(unreadable)?;
        entries.map(|entry| entry.map(|entry| self.entry(entry)).map_err(unreadable)).collect()
    }
}

fn unreadable(error: Error) -> Unreadable {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => Unreadable::Missing,
        _ => Unreadable::Refused,
    }
}
