//! The workspaces that a root is written for, as `local.settings[terraform.workspace]` tells them.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use syntax::{Span, Text};
use value::{Cause, Subject, SubjectKind, Type, Unknown, Value};

pub struct Workspaces {
    /// What `terraform.workspace` stands for, so that two uses of it are known to agree.
    subject: Rc<Subject>,
    /// The keys of each map that was read at it, by the place of the map.
    maps: RefCell<BTreeMap<Option<Span>, BTreeSet<Text>>>,
}

pub struct Workspace {
    pub name: Text,
    /// If a map lacks it, it may as well be a leftover.
    pub is_in_every_map: bool,
}

impl Default for Workspaces {
    fn default() -> Self {
        let subject = Subject {
            kind: SubjectKind::Variable,
            type_name: "workspace".into(),
            address: "terraform.workspace".into(),
        };
        Self { subject: Rc::new(subject), maps: RefCell::default() }
    }
}

impl Workspaces {
    /// `terraform.workspace`, in a run that does not know it.
    pub fn unknown(&self, span: Span) -> Value {
        Value::from(Unknown::new(Type::String, Cause::WORKSPACE).never_null()).standing_for(self.subject.clone(), span)
    }

    pub fn note_lookup(&self, map: &Value, key: &Value) {
        let is_workspace = || key.references().iter().any(|read| Rc::ptr_eq(&read.subject, &self.subject));
        let rests_on_it = key.as_unknown().is_some_and(|key| key.cause == Cause::WORKSPACE);
        if let Some(entries) = map.as_entries().filter(|_| rests_on_it && is_workspace() && !map.is_sensitive) {
            self.maps.borrow_mut().entry(map.made_at()).or_insert_with(|| entries.keys().cloned().collect());
        }
    }

    /// Those that half of the maps have at least.
    pub fn found(self) -> Vec<Workspace> {
        let (maps, mut counts) = (self.maps.into_inner(), BTreeMap::<&Text, usize>::new());
        maps.values().flatten().for_each(|name| *counts.entry(name).or_default() += 1);
        let likely =
            counts.into_iter().filter(|(name, count)| count * 2 >= maps.len() && !units::names::is_shared(name));
        likely.map(|(name, count)| Workspace { name: name.clone(), is_in_every_map: count == maps.len() }).collect()
    }
}
