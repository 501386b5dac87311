use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, Hash};
use std::rc::{Rc, Weak};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::trees::Trees;
use super::{Entry, FileId, FileSystem, NOT_UTF8, NameFilter, Reads, Span, Text, Unreadable, limits, path};

type ByPath<T> = RefCell<FxHashMap<String, Result<Rc<T>, Unreadable>>>;

/// Every file that a check touches, each read and parsed once.
pub struct Sources {
    pub(super) file_system: RefCell<Box<dyn FileSystem>>,
    pub(super) files: RefCell<FxHashMap<FileId, Rc<SourceFile>>>,
    /// How many files there have been. An id is never given out again.
    count: Cell<usize>,
    pub(super) texts: ByPath<SourceFile>,
    /// The hashes of the files of data that have been read.
    pub(super) data: RefCell<FxHashMap<String, u64>>,
    pub(super) listings: ByPath<[Entry]>,
    pub(super) computed: RefCell<FxHashMap<Text, Rc<SourceFile>>>,
    builtins: RefCell<FxHashMap<String, Rc<SourceFile>>>,
    pub(super) trees: Trees,
    /// The work that is under way, the innermost last.
    recordings: RefCell<Vec<Reads>>,
    /// The work that is done, each after its parts.
    pub(super) recorded: RefCell<Vec<Weak<Reads>>>,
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
    /// Text that no finding points into, and whose trees may therefore outlive any `Sources`.
    pub fn detached(text: &str) -> Self {
        Self { id: FileId::NONE, path: String::new(), text: text.into(), is_lossy: false }
    }

    pub fn span(&self) -> Span {
        Span::new(self.id, 0..self.text.len())
    }

    /// Far quicker than the standard search, which counts where every file is asked.
    pub fn contains(&self, text: &str) -> bool {
        memchr::memmem::find(self.text.as_bytes(), text.as_bytes()).is_some()
    }

    /// Whether Terraform or Terragrunt reads it, and in their own syntax.
    pub fn is_hcl(&self) -> bool {
        [".hcl", ".tf", ".tofu", ".tfvars"].iter().any(|extension| self.path.ends_with(extension))
    }
}

impl Sources {
    pub fn new(file_system: impl FileSystem + 'static) -> Self {
        let (files, count, texts, data, listings, computed, builtins, trees, recordings, recorded) = Default::default();
        let file_system = RefCell::new(Box::new(file_system) as Box<dyn FileSystem>);
        Self { file_system, files, count, texts, data, listings, computed, builtins, trees, recordings, recorded }
    }

    /// Does `work`, and tells what it has read.
    pub fn recording<T>(&self, work: impl FnOnce() -> T) -> (T, Rc<Reads>) {
        self.recordings.borrow_mut().push(Reads::default());
        let result = work();
        let reads = Rc::new(self.recordings.borrow_mut().pop().unwrap_or_default());
        self.recorded.borrow_mut().push(Rc::downgrade(&reads));
        (result, reads)
    }

    /// Counts what earlier work has read as read by the work under way, which uses its result.
    pub fn reusing(&self, earlier: &Rc<Reads>) {
        self.note(|current| drop(current.parts.insert(Rc::as_ptr(earlier), earlier.clone())));
    }

    pub fn read(&self, path: &str) -> Result<Rc<SourceFile>, Unreadable> {
        self.note(|reads| _ = reads.texts.insert(path.into()));
        let file = cached(&self.texts, path, || {
            let text = self.load(path)?;
            let is_lossy = !text.is_ascii() && text.contains(NOT_UTF8);
            Ok(self.register(path, text.into(), if is_lossy { Provenance::Lossy } else { Provenance::User }))
        });
        file.map(|file| self.held(file))
    }

    /// What lies at `path`. Unlike a listing, it leaves the work untouched by other files of the folder.
    pub fn entry(&self, path: &str) -> Result<Entry, Unreadable> {
        self.note(|reads| _ = reads.entries.insert(path.into()));
        Entry::named(&self.listing(path::parent(path))?, path::file_name(path)).cloned().ok_or(Unreadable::Missing)
    }

    /// Where `path` leads once its links are followed.
    pub fn real_path(&self, path: &str) -> String {
        path.split('/').fold(".".into(), |folder: String, name| {
            let inner = path::join(&folder, name);
            self.entry(&inner).ok().and_then(|entry| entry.target).unwrap_or(inner)
        })
    }

    /// Whether `folder` may have an entry of this name. It spares the host from finding out why a file is absent.
    pub fn may_hold(&self, folder: &str, name: &str) -> bool {
        self.entry(&path::join(folder, name)).err() != Some(Unreadable::Missing)
    }

    /// A file under `folder` that is as good as absent if it cannot be read.
    pub fn read_optional(&self, folder: &str, way: &str) -> Option<Rc<SourceFile>> {
        let first = way.split('/').next()?;
        self.may_hold(folder, first).then(|| self.read(&path::join(folder, way)).ok())?
    }

    /// Reads a file of data that no finding points into. It is not kept, and may be larger than a source file.
    pub fn read_data(&self, path: &str) -> Result<String, Unreadable> {
        self.note(|reads| _ = reads.texts.insert(path.into()));
        let text = self.file_system.borrow().read(path);
        self.data.borrow_mut().insert(path.into(), FxBuildHasher.hash_one(&text));
        text
    }

    /// Reads an entry of a listing. A symlink is its target, so that a shared file is reported once.
    pub fn read_entry(&self, folder: &str, entry: &Entry) -> Result<Rc<SourceFile>, Unreadable> {
        self.read(&entry.target.clone().unwrap_or_else(|| path::join(folder, &entry.name)))
    }

    /// The entries of a folder, sorted by name.
    pub fn list(&self, folder: &str) -> Result<Rc<[Entry]>, Unreadable> {
        self.note_listing(folder, |_| true);
        self.listing(folder)
    }

    /// Those that matter. Others may come and go without touching the work.
    pub fn list_matching(&self, folder: &str, matters: NameFilter) -> Result<Vec<Entry>, Unreadable> {
        self.note_listing(folder, matters);
        Ok(self.listing(folder)?.iter().filter(|entry| matters(&entry.name)).cloned().collect())
    }

    /// Gives a place to text of the user's that is in no file, such as a `--var`, or to a file that cannot be read.
    pub fn add(&self, name: &str, text: &str) -> Rc<SourceFile> {
        self.held(self.register(name, text.into(), Provenance::User))
    }

    /// Gives a place to text that ships with the product. One name stands for one text, and keeps its place.
    pub fn add_builtin(&self, name: &str, text: &str) -> Rc<SourceFile> {
        cached(&self.builtins, name, || self.register(name, text.into(), Provenance::Builtin))
    }

    /// Gives a place to a string that evaluation has made. Equal strings share one, and so are parsed once.
    pub fn computed(&self, text: Text) -> Rc<SourceFile> {
        self.held(cached(&self.computed, &text, || {
            self.register("a computed string", text.clone(), Provenance::Builtin)
        }))
    }

    /// One that has been freed is empty.
    pub fn file(&self, id: FileId) -> Rc<SourceFile> {
        let file = self.files.borrow().get(&id).cloned();
        file.unwrap_or_else(|| self.add_builtin("a freed text", ""))
    }

    /// The paths of the files that were asked for and are not UTF-8.
    pub fn files_not_text(&self) -> Vec<String> {
        let texts = self.texts.borrow();
        texts.iter().filter(|(_, read)| matches!(read, Err(Unreadable::Binary))).map(|(path, _)| path.clone()).collect()
    }

    /// Whether `file` came from the file system, and was not merely given a place.
    pub fn was_read(&self, file: &SourceFile) -> bool {
        matches!(self.texts.borrow().get(&file.path), Some(Ok(read)) if read.id == file.id)
    }

    pub fn text(&self, span: Span) -> String {
        self.file(span.file).text.get(span.bytes()).unwrap_or_default().into()
    }

    pub(super) fn note(&self, note: impl FnOnce(&mut Reads)) {
        if let Some(current) = self.recordings.borrow_mut().last_mut() {
            note(current);
        }
    }

    pub(super) fn load(&self, path: &str) -> Result<String, Unreadable> {
        match self.file_system.borrow().read(path)? {
            text if text.len() > limits::FILE_BYTES => Err(Unreadable::TooLarge),
            // Zeros beside lost bytes are those of UTF-16, an image or an archive.
            text if !text.is_ascii() && text.contains(NOT_UTF8) && text.contains('\0') => Err(Unreadable::Binary),
            text => Ok(text),
        }
    }

    pub(super) fn load_listing(&self, folder: &str) -> Result<Rc<[Entry]>, Unreadable> {
        let mut entries = self.file_system.borrow().list(folder)?;
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(entries.into())
    }

    fn listing(&self, folder: &str) -> Result<Rc<[Entry]>, Unreadable> {
        cached(&self.listings, folder, || self.load_listing(folder))
    }

    fn note_listing(&self, folder: &str, matters: NameFilter) {
        self.note(|reads| {
            let filters = reads.listings.entry(folder.into()).or_default();
            if !filters.iter().any(|known| std::ptr::fn_addr_eq(*known, matters)) {
                filters.push(matters);
            }
        });
    }

    fn held(&self, file: Rc<SourceFile>) -> Rc<SourceFile> {
        self.note(|reads| drop(reads.files.insert(file.id, file.clone())));
        file
    }

    fn register(&self, path: &str, text: Text, provenance: Provenance) -> Rc<SourceFile> {
        let id = FileId::new(self.count.replace(self.count.get() + 1), provenance == Provenance::Builtin);
        let file = Rc::new(SourceFile { id, path: path.into(), text, is_lossy: provenance == Provenance::Lossy });
        self.files.borrow_mut().insert(id, file.clone());
        file
    }
}

pub(super) fn cached<K, T>(cache: &RefCell<FxHashMap<K::Owned, T>>, key: &K, load: impl FnOnce() -> T) -> T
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
