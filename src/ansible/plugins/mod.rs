//! Which module, filter, test or lookup a name stands for.

mod collection;
mod local;

use std::cell::RefCell;
use std::rc::Rc;

pub use collection::Collection;
use collection::Standing;
use diagnostic::nearest;
pub use local::Local;
use rustc_hash::FxHashMap;
use syntax::{Sources, Text};

use super::requirements::Requirements;

pub const BUILTIN: &str = "ansible.builtin";
/// Redirects may lead in a circle.
const MOST_REDIRECTS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Plugin {
    Module,
    Filter,
    Test,
    Lookup,
}

impl Plugin {
    /// The folders that hold plugins beside a playbook and in a role. `ansible.cfg` has a setting of each name.
    pub const FOLDERS: [(&str, Self); 5] = [
        ("library", Self::Module),
        ("action_plugins", Self::Module),
        ("filter_plugins", Self::Filter),
        ("test_plugins", Self::Test),
        ("lookup_plugins", Self::Lookup),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Module => "module",
            Self::Filter => "filter",
            Self::Test => "test",
            Self::Lookup => "lookup",
        }
    }
}

#[derive(Clone)]
pub enum Presence {
    /// Its collection, and its name there.
    Known(Rc<Collection>, Text),
    /// It is the project's own, or belongs to a collection that we do not know.
    Unseen,
    Absent(Absence),
}

#[derive(Clone)]
pub struct Absence {
    pub kind: Plugin,
    pub name: Text,
    pub is_removed: bool,
    pub meant: Option<Text>,
    /// Nothing that may be installed out of our sight is likely to have it.
    pub is_certain: bool,
}

pub struct Plugins<'a> {
    sources: &'a Sources,
    pub requirements: Requirements,
    pub local: Local,
    collections: RefCell<FxHashMap<Text, Option<Rc<Collection>>>>,
    found: [RefCell<FxHashMap<Text, Presence>>; 4],
}

impl<'a> Plugins<'a> {
    pub fn new(sources: &'a Sources, requirements: Requirements, local: Local) -> Self {
        let plugins = Self { sources, requirements, local, collections: RefCell::default(), found: Default::default() };
        // Read now, they count as read by every unit that shares this.
        knowledge::learned_names(sources, "ansible").iter().for_each(|name| drop(plugins.collection(name)));
        plugins
    }

    pub fn collection(&self, name: &str) -> Option<Rc<Collection>> {
        let name = if name == "community.kubernetes" { "kubernetes.core" } else { name };
        let open =
            || Collection::open(self.sources, name, &self.requirements, self.local.has_collection(name)).map(Rc::new);
        self.collections.borrow_mut().entry(name.into()).or_insert_with(open).clone()
    }

    /// A short name is looked for in the `searched` collections first.
    pub fn find(&self, kind: Plugin, name: &str, searched: &[Text]) -> Presence {
        let mut may_be_unseen = false;
        for collection in searched.iter().filter(|_| !name.contains('.')) {
            match self.find(kind, &format!("{collection}.{name}"), &[]) {
                known @ Presence::Known(..) => return known,
                Presence::Unseen => may_be_unseen = true,
                Presence::Absent(_) => {}
            }
        }
        let cached = self.found[kind as usize].borrow().get(name).cloned();
        let presence = cached.unwrap_or_else(|| {
            let presence = self.resolve(kind, name);
            self.found[kind as usize].borrow_mut().insert(name.into(), presence.clone());
            presence
        });
        match presence {
            // Few collections have a module of a name that Ansible itself has, but many have one that it redirects.
            Presence::Known(collection, name) if *collection.name == *BUILTIN => Presence::Known(collection, name),
            _ if may_be_unseen => Presence::Unseen,
            other => other,
        }
    }

    fn resolve(&self, kind: Plugin, written: &str) -> Presence {
        let short = written.strip_prefix("ansible.legacy.").or(Some(written).filter(|name| !name.contains('.')));
        if short.is_some_and(|name| self.local.has(kind, name)) || written.contains('{') {
            return Presence::Unseen;
        }
        let mut name = short.map_or(written.into(), |name| format!("{BUILTIN}.{name}"));
        for redirects in 0..MOST_REDIRECTS {
            let split = name.match_indices('.').nth(1).map(|(dot, _)| (&name[..dot], &name[dot + 1..]));
            let Some((collection, own)) = split.and_then(|(collection, own)| Some((self.collection(collection)?, own)))
            else {
                break;
            };
            let is_removed = match collection.standing(kind, own) {
                Standing::Own => return Presence::Known(collection, own.into()),
                Standing::Redirected(target) => {
                    name = target;
                    continue;
                }
                Standing::Absent if collection.is_on_disk || own.contains('.') => break,
                Standing::Absent => redirects > 0,
                Standing::Removed => true,
            };
            let names = if is_removed { Vec::new() } else { collection.names(kind) };
            let local = self.local.names(kind).filter(|_| short.is_some());
            let meant = nearest(own, names.iter().map(|name| &**name).chain(local));
            let is_builtin = *collection.name == *BUILTIN;
            // A short name may be that of a plugin in the user's home, and a collection may be of any age.
            let is_certain = match short {
                Some(_) if is_removed => is_builtin,
                Some(_) => meant.is_some() && self.local.is_whole(kind),
                None => is_builtin || meant.is_some() && collection.is_current,
            };
            let meant = meant.map(|meant| format!("{}{meant}", written.strip_suffix(own).unwrap_or_default()).into());
            if meant.is_none()
                && (short.is_some() && !self.local.is_whole(kind) || !is_builtin && !collection.is_current)
            {
                break;
            }
            return Presence::Absent(Absence { kind, name: written.into(), is_removed, meant, is_certain });
        }
        Presence::Unseen
    }
}
