//! The project as Terragrunt sees it: under an absolute path, and with its stacks generated.

use std::collections::BTreeMap;
use std::rc::Rc;

use syntax::{EntryKind, SourceFile, Sources, Unreadable, path};
use value::{Cause, Data, Type, Unknown, Value};

pub const UNIT_FILE: &str = "terragrunt.hcl";
pub const STACK_FILE: &str = "terragrunt.stack.hcl";
pub const VALUES_FILE: &str = "terragrunt.values.hcl";
pub const STACK_FOLDER: &str = ".terragrunt-stack";

/// Stands for the folder that holds the project, so that absolute paths can be computed with.
const CHECKOUT: &str = "/<checkout>";

pub struct Layout<'a> {
    pub sources: &'a Sources,
    /// The folders that stacks generate, and what each is a copy of, if we have that.
    pub copies: Rc<BTreeMap<String, Option<String>>>,
}

impl Layout<'_> {
    /// Where the project has what a run finds at `seen`.
    pub fn real(&self, seen: &str) -> Option<String> {
        match path::ancestors(seen).find_map(|folder| self.copies.get_key_value(folder)) {
            Some((folder, original)) => Some(path::join(original.as_ref()?, &path::relative(folder, seen))),
            None => Some(seen.into()),
        }
    }

    pub fn kind(&self, seen: &str) -> Result<EntryKind, Unreadable> {
        let inside = format!("{seen}/");
        let holds_copy = self.copies.range(inside.clone()..).next().is_some_and(|(copy, _)| copy.starts_with(&inside));
        if seen == "." || holds_copy || self.copies.contains_key(seen) {
            return Ok(EntryKind::Folder);
        }
        let real = self.real(seen).ok_or(Unreadable::Refused)?;
        if real.contains(STACK_FOLDER) {
            return Err(Unreadable::Missing);
        }
        self.sources.entry(&real).map(|entry| entry.kind).or_else(|_| self.sources.read(&real).map(|_| EntryKind::File))
    }

    pub fn lacks(&self, seen: &str) -> bool {
        self.kind(seen) == Err(Unreadable::Missing)
    }

    pub fn read(&self, seen: &str) -> Result<Rc<SourceFile>, Unreadable> {
        self.kind(seen)?;
        self.sources.read(&self.real(seen).ok_or(Unreadable::Refused)?)
    }
}

pub fn absolute(seen: &str) -> String {
    if seen == "." { CHECKOUT.into() } else { format!("{CHECKOUT}/{seen}") }
}

/// What a path names when it is written in `folder`, unless that depends on the machine.
pub fn resolve(folder: &str, written: &str) -> Option<String> {
    match written.strip_prefix(CHECKOUT).filter(|rest| rest.is_empty() || rest.starts_with('/')) {
        Some(rest) => Some(path::normalize(rest.trim_start_matches('/'))),
        None => (!path::is_of_machine(written)).then(|| path::join(folder, written)),
    }
}

pub fn names_checkout(text: &str) -> bool {
    text.contains(&CHECKOUT[1..])
}

/// `value`, with each string unknown that holds our stand-in for the checkout and that `is_kept` does not spare.
pub fn without_checkout(value: &Value, is_kept: fn(&str) -> bool) -> Value {
    map_leaves(value, &|leaf| match leaf.as_str() {
        Some(text) if names_checkout(text) && !is_kept(text) => leaf.with_data(text_of_machine().data),
        _ => leaf.clone(),
    })
}

pub fn text_of_machine() -> Value {
    Unknown::new(Type::String, Cause::Unseen("it depends on the machine")).never_null().into()
}

/// `value` as it is after being written as JSON and read again, with `change` applied to all but its collections.
pub fn map_leaves(value: &Value, change: &dyn Fn(&Value) -> Value) -> Value {
    match &value.data {
        Data::Sequence(_) if value.open_length().is_some() => value.with_data(Value::unseen("a set of unknowns").data),
        Data::Sequence(sequence) => {
            value.with_data(Value::tuple(sequence.items.iter().map(|item| map_leaves(item, change))).data)
        }
        Data::Mapping(mapping) => {
            let entries = mapping.entries.iter().map(|(name, entry)| (name.clone(), map_leaves(entry, change)));
            value.with_data(Value::object(entries.collect()).data)
        }
        Data::Null(_) => value.with_data(Value::null().data),
        _ => change(value),
    }
}
