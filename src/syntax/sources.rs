use std::cell::RefCell;
use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::hcl::{self, Body, Expr};
use super::yaml::{self, Node};
use super::{Entry, FileId, FileSystem, NOT_UTF8, Span, SyntaxError, Text, Unreadable, json, limits, path};

type Cache<T> = RefCell<FxHashMap<String, Result<T, Unreadable>>>;
type Trees<T> = RefCell<FxHashMap<FileId, Result<Rc<T>, SyntaxError>>>;

/// Every file that a check touches, each read and parsed once.
pub struct Sources {
    file_system: Box<dyn FileSystem>,
    files: RefCell<Vec<Rc<SourceFile>>>,
    by_path: Cache<Rc<SourceFile>>,
    listings: Cache<Rc<[Entry]>>,
    computed: RefCell<FxHashMap<Text, Rc<SourceFile>>>,
    originals: RefCell<hcl::Originals>,
    bodies: Trees<Body>,
    templates: Trees<Expr>,
    documents: Trees<[Rc<Node>]>,
}

pub struct SourceFile {
    pub id: FileId,
    pub path: String,
    /// As saved: a byte order mark and carriage returns are still there.
    pub text: Text,
    /// Some bytes may not have been UTF-8, so the text may not give them back.
    pub is_lossy: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Provenance {
    User,
    /// A file of the user's that may not have been UTF-8.
    Lossy,
    Builtin,
}

impl SourceFile {
    pub fn span(&self) -> Span {
        Span::new(self.id, 0..self.text.len())
    }

    /// Far quicker than the standard search, which counts where every file is asked.
    pub fn contains(&self, text: &str) -> bool {
        memchr::memmem::find(self.text.as_bytes(), text.as_bytes()).is_some()
    }

    /// Whether Terraform reads it, and in its own syntax.
    pub fn is_hcl(&self) -> bool {
        [".tf", ".tofu", ".tfvars"].iter().any(|extension| self.path.ends_with(extension))
    }
}

impl Sources {
    pub fn new(file_system: impl FileSystem + 'static) -> Self {
        let file_system = Box::new(file_system);
        Self {
            file_system,
            files: RefCell::default(),
            by_path: Cache::default(),
            listings: Cache::default(),
            computed: RefCell::default(),
            originals: RefCell::default(),
            bodies: Trees::default(),
            templates: Trees::default(),
            documents: Trees::default(),
        }
    }

    pub fn read(&self, path: &str) -> Result<Rc<SourceFile>, Unreadable> {
        cached(&self.by_path, path, || match self.read_text(path)? {
            (text, _) if text.len() > limits::FILE_BYTES => Err(Unreadable::TooLarge),
            (text, is_lossy) => {
                Ok(self.register(path, text.into(), if is_lossy { Provenance::Lossy } else { Provenance::User }))
            }
        })
    }

    /// Whether `folder` may have an entry of this name. It spares the host from finding out why a file is absent.
    pub fn may_hold(&self, folder: &str, name: &str) -> bool {
        self.list(folder).map_or(true, |entries| Entry::named(&entries, name).is_some())
    }

    /// A file under `folder` that is as good as absent if it cannot be read.
    pub fn read_optional(&self, folder: &str, way: &str) -> Option<Rc<SourceFile>> {
        let first = way.split('/').next()?;
        self.may_hold(folder, first).then(|| self.read(&path::join(folder, way)).ok())?
    }

    /// Reads a file of data that no finding points into. It is not kept, and may be larger than a source file.
    pub fn read_data(&self, path: &str) -> Result<String, Unreadable> {
        Ok(self.read_text(path)?.0)
    }

    /// Reads an entry of a listing. A symlink is its target, so that a shared file is reported once.
    pub fn read_entry(&self, folder: &str, entry: &Entry) -> Result<Rc<SourceFile>, Unreadable> {
        self.read(&entry.target.clone().unwrap_or_else(|| path::join(folder, &entry.name)))
    }

    /// The entries of a folder, sorted by name.
    pub fn list(&self, folder: &str) -> Result<Rc<[Entry]>, Unreadable> {
        cached(&self.listings, folder, || {
            let mut entries = self.file_system.list(folder)?;
            entries.sort_by(|a, b| a.name.cmp(&b.name));
            Ok(entries.into())
        })
    }

    /// Gives a place to text of the user's that is in no file, such as a `--var`, or to a file that cannot be read.
    pub fn add(&self, name: &str, text: &str) -> Rc<SourceFile> {
        self.register(name, text.into(), Provenance::User)
    }

    /// Gives a place to text that ships with the product.
    pub fn add_builtin(&self, name: &str, text: &str) -> Rc<SourceFile> {
        self.register(name, text.into(), Provenance::Builtin)
    }

    /// Gives a place to a string that evaluation has made. Equal strings share one, and so are parsed once.
    pub fn computed(&self, text: Text) -> Rc<SourceFile> {
        cached(&self.computed, &text, || self.register("a computed string", text.clone(), Provenance::Builtin))
    }

    pub fn file(&self, id: FileId) -> Rc<SourceFile> {
        self.files.borrow()[id.index()].clone()
    }

    /// The files that have been read, by path.
    pub fn files_read(&self) -> Vec<Rc<SourceFile>> {
        let mut files: Vec<_> = self.by_path.borrow().values().flatten().cloned().collect();
        files.sort_by(|a, b| a.path.cmp(&b.path));
        files
    }

    /// The paths of the files that were asked for and are not UTF-8.
    pub fn files_not_text(&self) -> Vec<String> {
        let by_path = self.by_path.borrow();
        by_path
            .iter()
            .filter(|(_, read)| matches!(read, Err(Unreadable::Binary)))
            .map(|(path, _)| path.clone())
            .collect()
    }

    /// Whether `file` came from the file system, and was not merely given a place.
    pub fn was_read(&self, file: &SourceFile) -> bool {
        matches!(self.by_path.borrow().get(&file.path), Some(Ok(read)) if read.id == file.id)
    }

    pub fn text(&self, span: Span) -> String {
        self.file(span.file).text.get(span.bytes()).unwrap_or_default().into()
    }

    /// A configuration or variables file, in the JSON syntax if its name ends in `.json`.
    pub fn body(&self, file: &SourceFile) -> Result<Rc<Body>, SyntaxError> {
        cached(&self.bodies, &file.id, || {
            if file.path.ends_with(".json") {
                json::parse_body(file)
            } else {
                hcl::body_among(&mut self.originals.borrow_mut(), file)
            }
            .map(Rc::new)
        })
    }

    pub fn template(&self, file: &SourceFile) -> Result<Rc<Expr>, SyntaxError> {
        cached(&self.templates, &file.id, || hcl::parse_template(file).map(Rc::new))
    }

    /// The documents of a YAML file.
    pub fn yaml(&self, file: &SourceFile) -> Result<Rc<[Rc<Node>]>, SyntaxError> {
        cached(&self.documents, &file.id, || yaml::parse(file).map(Rc::from))
    }

    /// The text of a file, and whether it is lossy.
    fn read_text(&self, path: &str) -> Result<(String, bool), Unreadable> {
        let text = self.file_system.read(path)?;
        let is_lossy = !text.is_ascii() && text.contains(NOT_UTF8);
        // Zeros beside lost bytes are those of UTF-16, an image or an archive.
        if is_lossy && text.contains('\0') { Err(Unreadable::Binary) } else { Ok((text, is_lossy)) }
    }

    fn register(&self, path: &str, text: Text, provenance: Provenance) -> Rc<SourceFile> {
        let mut files = self.files.borrow_mut();
        let id = FileId::new(files.len(), provenance == Provenance::Builtin);
        let file = Rc::new(SourceFile { id, path: path.into(), text, is_lossy: provenance == Provenance::Lossy });
        files.push(file.clone());
        file
    }
}

fn cached<K, T>(cache: &RefCell<FxHashMap<K::Owned, T>>, key: &K, load: impl FnOnce() -> T) -> T
where
    K: ToOwned<Owned: Hash + Eq> + Hash + Eq + ?Sized,
    T: Clone,
{
    if let Some(known) = cache.borrow().get(key) {
        return known.clone();
    }
    let loaded = load();
    cache.borrow_mut().insert(key.to_owned(), loaded.clone());
    loaded
}
