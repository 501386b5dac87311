//! Finding and loading the files of a run, each once.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use diagnostic::{Gap, NotChecked};
use syntax::{Entry, EntryKind, SourceFile, Sources, Span, SyntaxError, Unreadable, limits, path};
use value::{Entries, Value};

use super::data;
use super::spelling::is_slip;

/// Stands for the project's absolute path in `playbook_dir` and the like.
const PROJECT: &str = "/<project>";
const EXTENSIONS: [&str; 4] = ["", ".yml", ".yaml", ".json"];

pub struct Files<'a> {
    pub sources: &'a Sources,
    loaded: RefCell<HashMap<String, Result<Value, Unloaded>>>,
    /// The data that the current run has taken in, by path.
    pub taken: RefCell<BTreeMap<String, Value>>,
    /// Each with whether a run is certain to meet it.
    pub unparsed: RefCell<BTreeMap<Span, (SyntaxError, bool)>>,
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
        let (loaded, taken, unparsed, not_checked) = Default::default();
        Self { sources, loaded, taken, unparsed, not_checked }
    }

    /// All but documents, which may come and go without touching a playbook.
    pub fn entries(&self, folder: &str) -> Rc<[Entry]> {
        self.sources
            .list_matching(folder, |name| !name.ends_with(".md") && !name.starts_with('.'))
            .unwrap_or_default()
            .into()
    }

    /// The paths of the files in `folder` whose names fit.
    pub fn named_like(&self, folder: &str, fits: fn(&str) -> bool) -> Vec<String> {
        self.paths_in(folder, EntryKind::File, fits)
    }

    pub fn subfolders(&self, folder: &str) -> Vec<String> {
        self.paths_in(folder, EntryKind::Folder, |name| !name.ends_with(".md") && !name.starts_with('.'))
    }

    fn paths_in(&self, folder: &str, kind: EntryKind, fits: fn(&str) -> bool) -> Vec<String> {
        let entries = self.is_folder(folder).then(|| self.sources.list_matching(folder, fits).ok()).flatten();
        entries
            .iter()
            .flatten()
            .filter(|entry| entry.kind == kind)
            .map(|entry| path::join(folder, &entry.name))
            .collect()
    }

    /// Whether nothing is at `path`, and nothing that git ignores or that lies outside the project could be.
    pub fn is_missing(&self, path: &str) -> bool {
        self.kind(path).is_none() && self.sources.read(path).err() == Some(Unreadable::Missing)
    }

    /// The file whose path is `wanted` but for a slip in one of its names, or for `.yml` and `.yaml`.
    pub fn slipped(&self, wanted: &str) -> Option<String> {
        let absent = path::ancestors(wanted).take_while(|above| self.kind(above).is_none()).last()?;
        let stem = |name: &'_ str| name.trim_end_matches(".yml").trim_end_matches(".yaml").to_string();
        let (own, entries) = (stem(path::file_name(absent)), self.entries(path::parent(absent)));
        let alike = entries.iter().filter(|entry| stem(&entry.name) == own || is_slip(&own, &stem(&entry.name)));
        let mut paths = alike.map(|entry| path::join(path::parent(absent), &entry.name) + &wanted[absent.len()..]);
        paths.find(|file| self.is_file(file))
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

    /// The same for what may be a folder.
    pub fn find_any(&self, folders: &[String], name: &str) -> Option<String> {
        folders.iter().map(|folder| resolve(folder, name)).find(|path| self.kind(path).is_some())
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
            Ok(data) => {
                self.taken.borrow_mut().entry(path.into()).or_insert_with(|| data.clone());
                return Some(data);
            }
            Err(Unloaded::Broken(error)) if is_certain => {
                self.refuse(error);
                return None;
            }
            Err(Unloaded::Broken(error)) if error.is_limit => "it is past a limit, and the run may not load it",
            Err(Unloaded::Broken(error)) => {
                self.unparsed.borrow_mut().entry(error.span).or_insert((error, false));
                return None;
            }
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

    /// The same for what must be a file, and may lie in a subfolder.
    pub fn named_file(&self, folder: &str, name: &str) -> Option<String> {
        let extensions = EXTENSIONS.iter().cycle().skip(1).take(EXTENSIONS.len());
        extensions.map(|extension| resolve(folder, &format!("{name}{extension}"))).find(|path| self.is_file(path))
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
        self.unparsed.borrow_mut().insert(error.span, (error, true));
    }

    pub fn skip(&self, kind: Gap, file: &str, message: String) {
        self.not_checked.borrow_mut().insert(NotChecked { kind, file: file.into(), message });
    }
}

/// A folder of the project as a playbook's variables give it.
pub fn absolute(folder: &str) -> String {
    path::join(PROJECT, folder)
}

/// Whether a path that a task names can be one of the project.
pub fn is_in_project(name: &str) -> bool {
    name.starts_with(PROJECT) || !name.starts_with(['/', '~', '$']) && !name.contains([':', '*'])
}

/// `name` as seen from `folder`.
pub fn resolve(folder: &str, name: &str) -> String {
    match name.strip_prefix(PROJECT) {
        Some(within) => path::normalize(within.trim_start_matches('/')),
        None => path::join(folder, name),
    }
}
