//! The maps of one rendering, and what bounds its work.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use syntax::{Text, limits};

use crate::datum::{Attempt, Datum, Halt, Sort};

/// Of actions, included templates and the members of values, all together.
const MOST_DEPTH: usize = 2 * limits::NESTING;

#[derive(Default)]
pub struct Heap {
    dicts: RefCell<Vec<Rc<Dict>>>,
    steps: Cell<usize>,
    depth: Cell<usize>,
    /// How many branches that may not be taken surround what runs now.
    pub doubt: Cell<usize>,
    /// How often a change within such a branch has made something unknown.
    pub losses: Cell<usize>,
}

#[derive(Default)]
pub struct Dict {
    entries: RefCell<BTreeMap<Text, Datum>>,
    /// It may have keys that we do not know.
    pub is_open: Cell<bool>,
    /// The doubt under which it was made.
    doubt: usize,
    /// The keys that were looked up.
    asked: RefCell<BTreeSet<Text>>,
    /// All of it was read.
    is_listed: Cell<bool>,
}

impl Heap {
    pub fn dict(&self, entries: impl IntoIterator<Item = (Text, Datum)>) -> Rc<Dict> {
        let mut all = BTreeMap::new();
        entries.into_iter().for_each(|(key, value)| drop(all.insert(key, value)));
        self.steps.update(|steps| steps + all.len());
        let dict = Rc::new(Dict { entries: all.into(), doubt: self.doubt.get(), ..Dict::default() });
        self.dicts.borrow_mut().push(dict.clone());
        dict
    }

    pub fn spend(&self, steps: usize) -> Attempt<()> {
        self.steps.update(|spent| spent.saturating_add(steps).min(limits::STEPS));
        if self.steps.get() < limits::STEPS { Ok(()) } else { Err(Halt::Limit) }
    }

    pub fn deeper<T, E: From<Halt>>(&self, work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        self.spend(1)?;
        if self.depth.get() == MOST_DEPTH {
            return Err(Halt::Limit.into());
        }
        self.depth.update(|depth| depth + 1);
        let done = work();
        self.depth.update(|depth| depth - 1);
        done
    }

    /// Sets or removes a key. If that may not happen, its value is unknown from here on.
    pub fn change(&self, dict: &Dict, key: &str, value: Option<Datum>) {
        let mut entries = dict.entries.borrow_mut();
        match value {
            _ if dict.doubt < self.doubt.get() => {
                let old = entries.insert(key.into(), Datum::unknown());
                self.lose(!old.is_some_and(|old| matches!(old.sort, Sort::Unknown)));
                // Nor do we know whether the key is there.
                dict.is_open.set(true);
            }
            Some(value) => drop(entries.insert(key.into(), value)),
            None => drop(entries.remove(key)),
        }
    }

    /// Anything in `dict` may have changed.
    pub fn forget(&self, dict: &Dict) {
        self.lose(!dict.entries.take().is_empty() | !dict.is_open.replace(true));
        dict.is_listed.set(true);
    }

    pub fn lose(&self, is_lost: bool) {
        self.losses.update(|losses| losses + usize::from(is_lost));
    }

    /// Frees the maps, which may hold each other in circles, or in chains too long to drop by recursion.
    pub fn clear(&self) {
        self.dicts.take().iter().for_each(|dict| drop(dict.entries.take()));
    }
}

impl Dict {
    /// `None` for a key that is certainly not there.
    pub fn get(&self, key: &str) -> Option<Datum> {
        if !self.asked.borrow().contains(key) {
            self.asked.borrow_mut().insert(key.into());
        }
        self.peek(key).or_else(|| self.is_open.get().then(Datum::unknown))
    }

    pub fn has(&self, key: &str) -> Attempt<bool> {
        match self.get(key) {
            Some(Datum { sort: Sort::Unknown, .. }) if self.is_open.get() => Err(Halt::Unknown),
            found => Ok(found.is_some()),
        }
    }

    pub fn is_empty(&self) -> Option<bool> {
        let entries = self.entries.borrow();
        match self.is_open.get() {
            true => entries.values().any(|value| !matches!(value.sort, Sort::Unknown)).then_some(false),
            false => Some(entries.is_empty()),
        }
    }

    pub fn entries(&self) -> Attempt<Vec<(Text, Datum)>> {
        let known = self.known_entries();
        if self.is_open.get() { Err(Halt::Unknown) } else { Ok(known) }
    }

    pub fn known_entries(&self) -> Vec<(Text, Datum)> {
        self.is_listed.set(true);
        self.peek_all()
    }

    /// As `get`, for us and not for a template: it does not count as a reading.
    pub fn peek(&self, key: &str) -> Option<Datum> {
        self.entries.borrow().get(key).cloned()
    }

    pub fn peek_all(&self) -> Vec<(Text, Datum)> {
        self.entries.borrow().iter().map(|(key, value)| (key.clone(), value.clone())).collect()
    }

    /// Whether the templates took other keys of it one by one, and not this one.
    pub fn passes_over(&self, key: &str) -> bool {
        let asked = self.asked.borrow();
        !self.is_listed.get() && !asked.is_empty() && !asked.contains(key)
    }
}
