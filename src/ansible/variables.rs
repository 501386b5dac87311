//! Which of the many definitions of a variable counts.

use rustc_hash::{FxHashMap, FxHashSet};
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
pub struct Layers {
    dicts: Vec<(Rank, Value)>,
    /// The highest rank of one that may define more.
    pub open: Option<Rank>,
}

impl Layers {
    pub fn add(&mut self, rank: Rank, dicts: impl IntoIterator<Item = Value>) {
        for dict in dicts.into_iter().filter(|dict| dict.is_unknown() || dict.as_entries().is_some()) {
            let above = self.dicts.partition_point(|(other, _)| *other <= rank);
            self.open = self.open.max(dict.is_unknown().then_some(rank));
            self.dicts.insert(above, (rank, dict));
        }
    }

    pub fn add_all(&mut self, later: &Layers) {
        later.dicts.iter().for_each(|(rank, dict)| self.add(*rank, [dict.clone()]));
    }

    /// Every definition of `name`, the winner first.
    pub fn definitions<'a>(&'a self, name: &'a str) -> impl Iterator<Item = (Rank, Binding)> {
        self.dicts.iter().rev().filter_map(move |(rank, dict)| {
            let value = dict.known_entries().map_or(Some(dict), |entries| entries.get(name))?.clone();
            Some((*rank, if *rank == Rank::Special { Binding::Final(value) } else { Binding::Raw(value) }))
        })
    }

    pub fn names(&self) -> impl Iterator<Item = &Text> {
        self.dicts.iter().filter_map(|(_, dict)| dict.known_entries()).flat_map(Entries::keys)
    }

    /// Those of `rank` and above that files give.
    pub fn dicts_from(&self, rank: Rank) -> impl Iterator<Item = &Value> {
        self.dicts.iter().filter(move |(own, _)| (rank..Rank::Extra).contains(own)).map(|(_, dict)| dict)
    }

    pub fn count(&self) -> usize {
        self.dicts.len()
    }
}

/// The variables that roles share with their play. A play may have hundreds of roles, so they are kept by name.
#[derive(Default)]
pub struct SharedVariables {
    by_name: FxHashMap<Text, Vec<(Rank, Value)>>,
    pub open: Option<Rank>,
}

impl SharedVariables {
    pub fn add(&mut self, rank: Rank, dicts: &[Value]) {
        for dict in dicts {
            self.open = self.open.max(dict.is_unknown().then_some(rank));
            for (name, value) in dict.known_entries().into_iter().flatten() {
                self.by_name.entry(name.clone()).or_default().push((rank, value.clone()));
            }
        }
    }

    /// Within a rank, the winner comes last.
    pub fn definitions(&self, name: &str) -> impl Iterator<Item = (Rank, Binding)> {
        self.by_name.get(name).into_iter().flatten().map(|(rank, value)| (*rank, Binding::Raw(value.clone())))
    }

    pub fn names(&self) -> impl Iterator<Item = &Text> {
        self.by_name.keys()
    }
}

/// The same names, each with an unknown value.
pub fn blurred(dict: &Value, why: &'static str) -> Value {
    let unknowns = |entries: &Entries| entries.keys().map(|name| (name.clone(), Value::unseen(why))).collect();
    dict.as_entries().map_or_else(|| dict.clone(), |entries| Value::object(unknowns(entries)))
}

/// What earlier tasks have left behind on one host.
#[derive(Clone, Default)]
pub struct Memory {
    pub included: Assignments,
    pub facts: Assignments,
    /// The highest rank at which something out of our sight may have defined any variable.
    pub open: Option<Rank>,
}

impl Memory {
    pub fn open(&mut self, rank: Rank) {
        self.open = self.open.max(Some(rank));
        if rank >= Rank::Facts {
            self.facts.fresh.clear();
        }
    }

    /// Whatever has been assigned so far may have another value.
    pub fn doubt(&mut self) {
        for assignments in [&mut self.included, &mut self.facts] {
            assignments.doubted.extend(std::mem::take(&mut assignments.latest).into_keys());
        }
    }

    /// What has happened on `other` may have happened here.
    pub fn doubt_all_of(&mut self, other: &Memory) {
        other.open.into_iter().for_each(|rank| self.open(rank));
        for (own, others) in [(&mut self.included, &other.included), (&mut self.facts, &other.facts)] {
            if others.is_lost {
                own.lose_track();
            }
            others.names().for_each(|name| own.doubt(name));
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &Text> {
        self.included.names().chain(self.facts.names())
    }
}

#[derive(Clone, Default)]
pub struct Assignments {
    latest: FxHashMap<Text, (Binding, Vec<Guard>)>,
    /// These are unknown until they are assigned again.
    doubted: FxHashSet<Text>,
    /// Nothing out of our sight has run since these were assigned.
    fresh: FxHashSet<Text>,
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
            self.fresh.insert(name.clone());
        }
    }

    pub fn is_fresh(&self, name: &str) -> bool {
        self.fresh.contains(name)
    }

    pub fn doubt(&mut self, name: &Text) {
        self.latest.remove(name);
        self.doubted.insert(name.clone());
    }

    fn names(&self) -> impl Iterator<Item = &Text> {
        self.latest.keys().chain(&self.doubted)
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
