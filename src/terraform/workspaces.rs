//! The workspaces that a root is written for, as `local.settings[terraform.workspace]` tells them.

use std::cell::RefCell;
use std::rc::Rc;

use syntax::{Span, Text};
use value::{Cause, Subject, SubjectKind, Type, Unknown, Value};

const UNKNOWN: Cause = Cause::Unseen("the workspace");

pub struct Workspaces {
    /// What `terraform.workspace` stands for, so that two uses of it are known to agree.
    subject: Rc<Subject>,
    /// The keys that every map has that was read at it.
    names: RefCell<Option<Vec<Text>>>,
}

impl Default for Workspaces {
    fn default() -> Self {
        let subject = Subject {
            kind: SubjectKind::Variable,
            type_name: "workspace".into(),
            address: "terraform.workspace".into(),
        };
        Self { subject: Rc::new(subject), names: RefCell::default() }
    }
}

impl Workspaces {
    /// `terraform.workspace`, in a run that does not know it.
    pub fn unknown(&self, span: Span) -> Value {
        Value::from(Unknown::new(Type::String, UNKNOWN).never_null()).standing_for(self.subject.clone(), span)
    }

    pub fn note_lookup(&self, map: &Value, key: &Value) {
        let is_workspace = || key.references().iter().any(|read| Rc::ptr_eq(&read.subject, &self.subject));
        let rests_on_it = key.as_unknown().is_some_and(|key| key.cause == UNKNOWN);
        if let Some(entries) = map.as_entries().filter(|_| rests_on_it && is_workspace() && !map.is_sensitive) {
            let mut names = self.names.borrow_mut();
            names.get_or_insert_with(|| entries.keys().cloned().collect()).retain(|name| entries.contains_key(name));
        }
    }

    pub fn names(self) -> Vec<Text> {
        self.names.into_inner().into_iter().flatten().filter(|name| !units::names::is_shared(name)).collect()
    }
}
