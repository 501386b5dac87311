//! What a piece of work has read, and so whether a change makes it stale.

use std::cell::{Cell, RefCell};
use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{FileId, SourceFile, Sources, path};

/// Tells by its name whether an entry of a folder matters.
pub type NameFilter = fn(&str) -> bool;

#[derive(Default)]
pub struct Reads {
    /// Held so that their spans stay valid for as long as the work is kept.
    pub(super) files: FxHashMap<FileId, Rc<SourceFile>>,
    pub(super) texts: FxHashSet<String>,
    /// Paths of which only the existence was asked.
    pub(super) entries: FxHashSet<String>,
    pub(super) listings: FxHashMap<String, Vec<NameFilter>>,
    /// Earlier work that this work used.
    pub(super) parts: FxHashMap<*const Reads, Rc<Reads>>,
    is_stale: Cell<bool>,
}

/// The paths at which two states of a project differ.
#[derive(Default)]
pub struct Changes {
    pub(super) texts: FxHashSet<String>,
    /// What has appeared, vanished or become something else.
    pub(super) entries: FxHashSet<String>,
}

impl Reads {
    /// Whether something that was read has changed since.
    pub fn is_stale(&self) -> bool {
        self.is_stale.get()
    }

    /// Whether `changes` would make the work stale.
    pub fn is_touched_by(&self, changes: &Changes) -> bool {
        self.is_itself_touched_by(changes) || self.parts.values().any(|part| part.is_touched_by(changes))
    }

    /// Each file that was read or given a place. One may come more than once.
    pub fn each_file(&self, visit: &mut dyn FnMut(&Rc<SourceFile>)) {
        self.files.values().for_each(&mut *visit);
        self.parts.values().for_each(|part| part.each_file(visit));
    }

    /// Its parts must have been told first.
    pub(super) fn notice(&self, changes: &Changes) {
        if self.is_itself_touched_by(changes) || self.parts.values().any(|part| part.is_stale()) {
            self.is_stale.set(true);
        }
    }

    fn is_itself_touched_by(&self, changes: &Changes) -> bool {
        let is_listed = |entry: &String| {
            let mut filters = self.listings.get(path::parent(entry)).into_iter().flatten();
            self.listings.contains_key(entry) || filters.any(|matters| matters(path::file_name(entry)))
        };
        !self.texts.is_disjoint(&changes.texts)
            || !self.entries.is_disjoint(&changes.entries)
            || changes.entries.iter().any(is_listed)
    }
}

/// Results that are kept until something changes that they were made from.
pub struct Memo<K, V>(RefCell<FxHashMap<K, (V, Rc<Reads>)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: Hash + Eq, V: Clone> Memo<K, V> {
    /// `make` may depend on nothing but `key` and what it reads from `sources`.
    pub fn get(&self, sources: &Sources, key: K, make: impl FnOnce() -> V) -> V {
        let known = self.0.borrow().get(&key).filter(|(_, reads)| !reads.is_stale()).cloned();
        let (value, reads) = known.unwrap_or_else(|| {
            let made = sources.recording(make);
            self.0.borrow_mut().insert(key, made.clone());
            made
        });
        sources.reusing(&reads);
        value
    }
}
