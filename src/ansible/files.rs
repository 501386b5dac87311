//! Finding and loading the files of a run, each once.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use diagnostic::{Gap, NotChecked};
use syntax::{Entry, EntryKind, SourceFile, Sources, Span, SyntaxError, Unreadable, limits, path};
use value::{Entries, Value};

use super::data;

/// Stands for the project's absolute path in `playbook_dir` and the like.
const PROJECT: &str = "/<project>";
const EXTENSIONS: [&str; 4] = ["", ".yml", ".yaml", ".json"];

pub struct Files<'a> {
    pub sources: &'a Sources,
    loaded: RefCell<HashMap<String, Result<Value, Unloaded>>>,
    pub unparsed: RefCell<BTreeMap<Span, SyntaxError>>,
    pub not_checked: RefCell<BTreeSet<NotChecked>>,
}

#[derive(Clone)]
pub enum Unloaded {
    Missing,
    /// The text says why we cannot read what Ansible can.
    Unseen(&'static str),
    Broken(SyntaxError),
}

impl<'a> Files<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        let (loaded, unparsed, not_checked) = Default::default();
        Self { sources, loaded, unparsed, not_checked }
    }

    pub fn entries(&self, folder: &str) -> Rc<[Entry]> {
        self.sources.list(folder).unwrap_or_default()
    }

    pub fn kind(&self, path: &str) -> Option<EntryKind> {
        if path == "." { Some(EntryKind::Folder) } else { self.with_entry(path, |entry| entry.kind) }
    }

    pub fn is_file(&self, path: &str) -> bool {
        self.kind(path) == Some(EntryKind::File)
    }

    pub fn is_folder(&self, path: &str) -> bool {
        self.kind(path) == Some(EntryKind::Folder)
    }

    fn with_entry<T>(&self, path: &str, look: impl FnOnce(&Entry) -> T) -> Option<T> {
        self.sources.entry(path).ok().filter(|_| !path.starts_with('/')).as_ref().map(look)
    }

    /// The first of `folders` that has the file.
    pub fn find(&self, folders: &[String], name: &str) -> Option<String> {
        let candidates = folders.iter().map(|folder| resolve(folder, name));
        candidates.into_iter().find(|path| self.is_file(path))
    }

    /// The files that a name with unknown parts may stand for, such as `vars/{{ stage }}.yml`.
    pub fn matching(&self, folders: &[String], name: &Value) -> Vec<String> {
        let pattern: String = name.parts().into_iter().map(|part| part.as_str().unwrap_or("*")).collect();
        let matches = |folder: &String| {
            let pattern = resolve(folder, &pattern);
            let (folder, glob) = (path::parent(&pattern), path::file_name(&pattern));
            let entries = if glob == "*" || folder.contains('*') { Rc::default() } else { self.entries(folder) };
            let files = entries
                .iter()
                .filter(|entry| entry.kind == EntryKind::File && glob_match::glob_match(glob, &entry.name));
            files.map(|entry| path::join(folder, &entry.name)).collect::<Vec<_>>()
        };
        folders.iter().flat_map(matches).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn read(&self, path: &str) -> Result<Rc<SourceFile>, Unreadable> {
        self.sources.read(&self.with_entry(path, |entry| entry.target.clone()).flatten().unwrap_or(path.into()))
    }

    /// The data in a file, with nothing said about a failure.
    pub fn peek(&self, path: &str) -> Result<Value, Unloaded> {
        let file = self.read(path).map_err(|why| match why {
            Unreadable::Missing => Unloaded::Missing,
            Unreadable::Refused => Unloaded::Unseen("it lies outside the project"),
            Unreadable::Binary => Unloaded::Unseen("it is not UTF-8"),
            Unreadable::TooLarge => Unloaded::Broken(SyntaxError {
                real_error: "",
                span: self.sources.add(path, "").span(),
                message: format!("the file is larger than {} MiB", limits::FILE_BYTES >> 20),
                is_limit: true,
            }),
        })?;
        let load = || match file.text.trim_start_matches('\u{feff}').starts_with("$ANSIBLE_VAULT") {
            true => Err(Unloaded::Unseen("it is encrypted with Ansible Vault")),
            false => data::of_file(self.sources, &file).map_err(Unloaded::Broken),
        };
        self.loaded.borrow_mut().entry(file.path.clone()).or_insert_with(load).clone()
    }

    /// The data in a file. One that does not parse is an error only where the run `is_certain` to load it.
    pub fn load(&self, path: &str, is_certain: bool) -> Option<Value> {
        let why = match self.peek(path) {
            Ok(data) => return Some(data),
            Err(Unloaded::Broken(error)) if is_certain => {
                self.refuse(error);
                return None;
            }
            Err(Unloaded::Broken(_)) => "it does not parse, and the run may not load it",
            Err(Unloaded::Unseen(why)) => why,
            Err(Unloaded::Missing) => "it does not exist",
        };
        self.skip(Gap::FileNotRead, path, format!("not read: {why}"));
        None
    }

    /// A file of variables. What we cannot read may define any.
    pub fn variables(&self, path: &str, is_certain: bool) -> Value {
        self.load(path, is_certain)
            .unwrap_or_else(|| Value::partly_known(Entries::new(), "a variables file is not read"))
    }

    /// The variables in `folder/name`, which may have an extension or be a folder of files. Later ones win.
    pub fn variables_named(&self, folder: &str, name: &str, is_certain: bool) -> Vec<Value> {
        let paths = self.named(folder, name).map(|path| self.files_under(path, 0)).unwrap_or_default();
        paths.iter().map(|path| self.variables(path, is_certain)).collect()
    }

    /// `folder/name` with whatever extension it has.
    pub fn named(&self, folder: &str, name: &str) -> Option<String> {
        let candidates = EXTENSIONS.iter().map(|extension| path::join(folder, &format!("{name}{extension}")));
        self.is_folder(folder).then(|| candidates.into_iter().find(|path| self.kind(path).is_some()))?
    }

    /// The data files at or under `path`, by name.
    pub fn files_under(&self, path: String, depth: usize) -> Vec<String> {
        if self.is_file(&path) {
            return vec![path];
        }
        // A linked folder could lead back to where it lies.
        let is_loaded = |entry: &&Entry| {
            let extension = entry.name.rfind('.').map_or("", |dot| &entry.name[dot..]);
            let is_followed = entry.kind == EntryKind::File || entry.target.is_none() && depth < limits::NESTING;
            !entry.name.starts_with('.') && !entry.name.ends_with('~') && EXTENSIONS.contains(&extension) && is_followed
        };
        let entries = self.entries(&path);
        entries
            .iter()
            .filter(is_loaded)
            .flat_map(|entry| self.files_under(path::join(&path, &entry.name), depth + 1))
            .collect()
    }

    pub fn refuse(&self, error: SyntaxError) {
        self.unparsed.borrow_mut().entry(error.span).or_insert(error);
    }

    pub fn skip(&self, kind: Gap, file: &str, message: String) {
        self.not_checked.borrow_mut().insert(NotChecked { kind, file: file.into(), message });
    }
}

/// A folder of the project as a playbook's variables give it.
pub fn absolute(folder: &str) -> String {
    path::join(PROJECT, folder)
}

/// `name` as seen from `folder`.
pub fn resolve(folder: &str, name: &str) -> String {
    match name.strip_prefix(PROJECT) {
        Some(within) => path::normalize(within.trim_start_matches('/')),
        None => path::join(folder, name),
    }
}
