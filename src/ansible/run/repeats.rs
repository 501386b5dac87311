//! A task is checked once for each distinct set of the values that it reads, however many hosts and plays reach it.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::{FxHashMap, FxHashSet};
use syntax::{Span, Text};
use value::{Data, Value};

use super::{Runner, Scope};
use crate::jinja::{Binding, Environment};

/// Which variables a task reads depends on their values, but few tasks have many ways.
const MOST_WAYS: usize = 8;

#[derive(Default)]
pub struct Repeats {
    /// For each task, the sets of variables that it has read.
    ways: FxHashMap<Span, Vec<Vec<Text>>>,
    checked: FxHashSet<u64>,
}

impl Runner<'_, '_> {
    /// Runs `check`, unless it has run for the task at `span` with the same surroundings and values.
    pub(super) fn unless_repeated(&mut self, span: Span, scope: &Scope, check: impl FnOnce(&mut Self)) {
        let mut ways = self.repeats.ways.get(&span).into_iter().flatten();
        if ways.any(|names| self.repeats.checked.contains(&self.fingerprint(span, scope, names))) {
            return;
        }
        self.reads.replace(Some(Vec::new()));
        check(self);
        let mut names = self.reads.take().unwrap_or_default();
        names.sort();
        names.dedup();
        self.repeats.checked.insert(self.fingerprint(span, scope, &names));
        let ways = self.repeats.ways.entry(span).or_default();
        if ways.len() < MOST_WAYS && !ways.contains(&names) {
            ways.push(names);
        }
    }

    fn fingerprint(&self, span: Span, scope: &Scope, names: &[Text]) -> u64 {
        let (view, mut hasher) = (self.view(scope), DefaultHasher::new());
        (span, scope.is_certain(), scope.guards.is_empty(), scope.is_blind, &scope.playbook_folder, &scope.roles)
            .hash(&mut hasher);
        scope.module_defaults.values().for_each(|defaults| defaults.span().hash(&mut hasher));
        self.has_assumed.set(false);
        for name in names {
            name.hash(&mut hasher);
            match view.variable(name, span) {
                // What a file has is told by its place.
                Binding::Raw(raw) if raw.has_origin() => raw.span().hash(&mut hasher),
                Binding::Raw(value) | Binding::Final(value) => {
                    self.shared.engine.spend(value.weight());
                    hash(&value, &mut hasher);
                }
            }
        }
        self.has_assumed.get().hash(&mut hasher);
        hasher.finish()
    }
}

fn hash(value: &Value, hasher: &mut DefaultHasher) {
    std::mem::discriminant(&value.data).hash(hasher);
    value.to_text().hash(hasher);
    if let Data::Unknown(unknown) = &value.data
        && let value::Cause::Unseen(why) = unknown.cause
    {
        (why, value.known_texts()).hash(hasher);
    }
    value.as_items().into_iter().flatten().for_each(|item| hash(item, hasher));
    for (key, member) in value.known_entries().into_iter().flatten() {
        key.hash(hasher);
        hash(member, hasher);
    }
}
