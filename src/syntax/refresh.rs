//! Brings long-lived sources up to date.

use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Changes, Entry, FileSystem, Sources, path};

/// They decide whether a file's absence proves anything.
const FILES_OF_GIT: [&str; 2] = [".gitignore", ".gitmodules"];

impl Sources {
    /// Reads on from `file_system`, and marks as stale all work that rests on something which is different there.
    ///
    /// Only what lies at or under the paths in `changed` is compared. Without them, everything is.
    pub fn refresh(&self, file_system: Box<dyn FileSystem>, changed: Option<&[String]>) {
        self.file_system.replace(file_system);
        let is_local = |path: &String| !FILES_OF_GIT.contains(&path::file_name(path));
        let changed = changed.filter(|paths| paths.iter().all(is_local));
        let changed = self.with_aliases(changed.unwrap_or(&[".".into()]));
        let holders: FxHashSet<_> = changed.iter().flat_map(|path| path::ancestors(path)).collect();
        let may_differ = |path: &str| path::ancestors(path).any(|above| changed.contains(above));

        let mut changes = Changes::default();
        self.texts.borrow_mut().retain(|path, old| {
            let is_same = !may_differ(path) || self.load(path).as_deref() == old.as_ref().map(|file| &*file.text);
            changes.texts.extend((!is_same).then(|| path.clone()));
            is_same
        });
        self.data.borrow_mut().retain(|path, old| {
            let is_same = !may_differ(path) || FxBuildHasher.hash_one(self.file_system.borrow().read(path)) == *old;
            changes.texts.extend((!is_same).then(|| path.clone()));
            is_same
        });
        for (folder, old) in self.listings.borrow_mut().iter_mut() {
            if holders.contains(&**folder) || may_differ(folder) {
                let new = self.load_listing(folder);
                changes.entries.extend((old.as_ref().err() != new.as_ref().err()).then(|| folder.clone()));
                let [before, after] = [&*old, &new].map(|listing| listing.as_deref().unwrap_or_default());
                let different = lacking(before, after).chain(lacking(after, before));
                changes.entries.extend(different.map(|entry| path::join(folder, &entry.name)));
                *old = new;
            }
        }
        self.recorded.borrow_mut().retain(|reads| reads.upgrade().inspect(|reads| reads.notice(&changes)).is_some());
        self.sweep();
    }

    /// The changes that there would be if all files at or under `paths` were written anew.
    pub fn changes_at(&self, paths: &[String]) -> Changes {
        let mut texts = self.with_aliases(paths);
        // One that is not there may have been deleted.
        let entries = texts.iter().filter(|path| self.entry(path).is_err()).cloned().collect();
        let is_under = |file: &&String| path::ancestors(file).any(|above| texts.contains(above));
        let under: Vec<_> = self.texts.borrow().keys().filter(is_under).cloned().collect();
        texts.extend(under);
        Changes { texts, entries }
    }

    /// `paths`, and the other paths under which links make the same files appear.
    fn with_aliases(&self, paths: &[String]) -> FxHashSet<String> {
        let mut links = Vec::new();
        for (folder, listing) in self.listings.borrow().iter() {
            let link = |entry: &Entry| Some((entry.target.clone()?, path::join(folder, &entry.name)));
            links.extend(listing.as_deref().unwrap_or_default().iter().filter_map(link));
        }
        let mut all: FxHashSet<_> = paths.iter().map(|path| path::normalize(path)).collect();
        for path in all.clone() {
            let leading_here = links.iter().filter(|(target, _)| path::is_within(&path, target));
            all.extend(leading_here.map(|(target, link)| path::join(link, &path::relative(target, &path))));
        }
        all
    }

    /// Frees the files that nothing holds any longer, with their trees.
    fn sweep(&self) {
        // One count is that of this table, and one that of the table of all files.
        self.computed.borrow_mut().retain(|_, file| Rc::strong_count(file) > 2);
        let mut files = self.files.borrow_mut();
        files.retain(|_, file| Rc::strong_count(file) > 1);
        self.trees.retain(&|file| files.contains_key(&file));
    }
}

/// The entries of `listing` that `other` does not have just so.
fn lacking<'a>(listing: &'a [Entry], other: &'a [Entry]) -> impl Iterator<Item = &'a Entry> {
    listing.iter().filter(|entry| Entry::named(other, &entry.name) != Some(entry))
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use crate::{Memo, MemoryFileSystem, Sources};

    /// Whether the work is done again once the project has become `after`.
    fn is_redone(work: fn(&Sources), after: &[(&str, &str)]) -> bool {
        let sources = Sources::new(MemoryFileSystem::from_iter([("a/main.tf", "one"), ("a/notes.md", "")]));
        let (outer, inner, times) = (Memo::default(), Memo::default(), Cell::new(0));
        let run = || {
            outer.get(&sources, (), || {
                times.update(|times| times + 1);
                inner.get(&sources, (), || work(&sources));
            })
        };
        run();
        sources.refresh(Box::new(MemoryFileSystem::from_iter(after.iter().copied())), None);
        run();
        times.get() == 2
    }

    #[test]
    fn work_is_redone_only_if_what_it_read_has_changed() {
        let works: [fn(&Sources); 4] = [
            |sources| drop(sources.read("a/main.tf")),
            |sources| drop(sources.entry("a/more.tf")),
            |sources| drop(sources.list_matching("a", |name| name.ends_with(".tf"))),
            |sources| drop(sources.list("a")),
        ];
        let redone = |after: &[_]| works.map(|work| is_redone(work, after));
        let (main, notes) = (("a/main.tf", "one"), ("a/notes.md", ""));
        assert_eq!(redone(&[main, ("a/notes.md", "more")]), [false; 4]);
        assert_eq!(redone(&[("a/main.tf", "two"), notes]), [true, false, false, false]);
        assert_eq!(redone(&[main]), [false, false, false, true]);
        assert_eq!(redone(&[main, notes, ("a/more.tf", "")]), [false, true, true, true]);
        assert_eq!(redone(&[("b/main.tf", "")]), [true, false, true, true]);
    }

    #[test]
    fn old_texts_are_freed() {
        let sources = Sources::new(MemoryFileSystem::default());
        let memo = Memo::default();
        for edit in 0..20 {
            sources.refresh(Box::new(MemoryFileSystem::from_iter([("main.tf", edit.to_string())])), None);
            memo.get(&sources, (), || drop(sources.computed(sources.read("main.tf").unwrap().text.clone())));
        }
        assert_eq!(sources.files.borrow().len(), 4);
    }
}
