//! Which of the many definitions of a variable counts.

use std::collections::{HashMap, HashSet};

use syntax::Text;
use value::{Entries, Value};

use super::jinja::{Binding, python};

/// Ansible's precedence, lowest first. Within a rank, the later definition wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Those of the play's other roles.
    SharedDefaults,
    RoleDefaults,
    Inventory,
    /// `vars`, `vars_prompt`, then `vars_files`.
    Play,
    SharedRoleVars,
    RoleVars,
    /// Of blocks, imports and tasks.
    Task,
    Included,
    /// `set_fact` and `register`.
    Facts,
    /// Of roles and includes.
    Parameters,
    Extra,
    /// Loop variables, `playbook_dir` and the like.
    Special,
}

/// A condition that we cannot decide, by its text.
pub type Guard = Text;

/// Dicts of variables. One that is partly known may define more, and one that is unknown hides all below it.
#[derive(Clone, Default)]
pub struct Layers(Vec<(Rank, Value)>);

impl Layers {
    pub fn add(&mut self, rank: Rank, dicts: impl IntoIterator<Item = Value>) {
        for dict in dicts.into_iter().filter(|dict| dict.is_unknown() || dict.as_entries().is_some()) {
            let above = self.0.partition_point(|(other, _)| *other <= rank);
            self.0.insert(above, (rank, dict));
        }
    }

    pub fn add_all(&mut self, later: &Layers) {
        later.0.iter().for_each(|(rank, dict)| self.add(*rank, [dict.clone()]));
    }

    /// Every definition of `name`, the winner first.
    pub fn definitions<'a>(&'a self, name: &'a str) -> impl Iterator<Item = (Rank, Binding)> {
        self.0.iter().rev().filter_map(move |(rank, dict)| {
            let value = dict.known_entries().map_or(Some(dict), |entries| entries.get(name))?.clone();
            Some((*rank, if *rank == Rank::Special { Binding::Final(value) } else { Binding::Raw(value) }))
        })
    }

    pub fn may_define_more(&self) -> bool {
        self.0.iter().any(|(_, dict)| dict.is_unknown())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

/// The same names, each with an unknown value.
pub fn blurred(dict: &Value, why: &'static str) -> Value {
    let unknowns = |entries: &Entries| entries.keys().map(|name| (name.clone(), Value::unseen(why))).collect();
    dict.as_entries().map_or_else(|| dict.clone(), |entries| Value::object(unknowns(entries)))
}

/// What earlier tasks have left behind on one host.
#[derive(Default)]
pub struct Memory {
    pub included: Assignments,
    pub facts: Assignments,
    /// Something out of our sight may have defined any variable.
    pub is_open: bool,
}

impl Memory {
    /// Whatever has been assigned so far may have another value.
    pub fn doubt(&mut self) {
        for assignments in [&mut self.included, &mut self.facts] {
            assignments.doubted.extend(std::mem::take(&mut assignments.latest).into_keys());
        }
    }
}

#[derive(Default)]
pub struct Assignments {
    latest: HashMap<Text, (Binding, Vec<Guard>)>,
    /// These are unknown until they are assigned again.
    doubted: HashSet<Text>,
    /// Any variable may have been assigned.
    is_lost: bool,
}

impl Assignments {
    pub fn assign(&mut self, name: &Text, binding: Binding, guards: &[Guard]) {
        let changes_nothing = match (self.latest.get(name), &binding) {
            (Some((Binding::Final(old), held_under)), Binding::Final(new)) if !guards.is_empty() => {
                held_under.is_empty() && python::equal(old, new) == Some(true)
            }
            _ => false,
        };
        if !changes_nothing {
            self.latest.insert(name.clone(), (binding, guards.to_vec()));
        }
    }

    pub fn lose_track(&mut self) {
        *self = Self { is_lost: true, ..Self::default() };
    }

    /// What was assigned under conditions that we cannot decide is known only to a task under the same ones.
    pub fn get(&self, name: &str, guards: &[Guard]) -> Option<Binding> {
        match self.latest.get(name) {
            Some((binding, needed)) if needed.iter().all(|guard| guards.contains(guard)) => Some(binding.clone()),
            None if !self.is_lost && !self.doubted.contains(name) => None,
            _ => Some(Binding::Final(Value::unseen("it depends on which tasks have run"))),
        }
    }
}
