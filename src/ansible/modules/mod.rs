//! The modules whose options we know.

mod arguments;
mod conversion;
mod misfits;
mod results;

use std::rc::Rc;

pub use arguments::shape_of_arguments;
use knowledge::{Constraints, Shape};
pub use misfits::{Misfit, MisfitKind};
pub use results::{looped_result, result_of};
use syntax::Text;
use value::{Entries, Value};

use super::plugins::{BUILTIN, Collection, Plugin, Plugins, Presence};

/// A module, or a role that declares its arguments.
pub struct Module {
    /// Empty for a role.
    pub collection: Text,
    pub name: Text,
    /// What it makes, if the model has that.
    pub kind: Option<Kind>,
    pub shape: Rc<Shape>,
    versions: Constraints,
    /// The shape is that of the release in use.
    is_current: bool,
    pub(crate) sets_facts: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Network,
    Subnet,
    Cluster,
    NodePool,
    Release,
    Object,
}

impl Module {
    pub(crate) fn of(collection: &Collection, name: &Text) -> Option<Self> {
        let kind = match (&*collection.name, &**name) {
            ("google.cloud", "gcp_compute_network") => Some(Kind::Network),
            ("google.cloud", "gcp_compute_subnetwork") => Some(Kind::Subnet),
            ("google.cloud", "gcp_container_cluster") => Some(Kind::Cluster),
            ("google.cloud", "gcp_container_node_pool") => Some(Kind::NodePool),
            ("kubernetes.core", "helm") => Some(Kind::Release),
            ("kubernetes.core", "k8s") => Some(Kind::Object),
            _ => None,
        };
        Some(Self {
            collection: collection.name.clone(),
            name: name.clone(),
            kind,
            shape: collection.options(name)?,
            versions: collection.versions.clone(),
            is_current: collection.is_current,
            sets_facts: collection.sets_facts(name),
        })
    }

    pub(crate) fn of_role(name: &str, shape: Rc<Shape>) -> Self {
        let (collection, versions) = ("".into(), Constraints::default());
        Self { collection, name: name.into(), kind: None, shape, versions, is_current: true, sets_facts: false }
    }

    pub fn is_google(&self) -> bool {
        &*self.collection == "google.cloud"
    }

    /// Its name, if it is one of Ansible's own.
    pub fn builtin(&self) -> Option<&str> {
        (*self.collection == *BUILTIN).then_some(&self.name)
    }

    pub fn state_option(&self) -> &'static str {
        if self.kind == Some(Kind::Release) { "release_state" } else { "state" }
    }

    /// The entries of `module_defaults` that apply, the winners last. `None` stands for one that may.
    pub(crate) fn defaults_in<'a>(
        &self,
        module_defaults: &'a Entries,
        plugins: &Plugins,
        searched: &[Text],
    ) -> Vec<Option<&'a Value>> {
        let (mut of_groups, mut own) = (Vec::new(), Vec::new());
        for (key, defaults) in module_defaults {
            match key.strip_prefix("group/") {
                Some(group) => of_groups.extend(self.is_in(group, BUILTIN, plugins, 0).then_some(Some(defaults))),
                None if self.is_named(key, plugins, searched) => own.push(Some(defaults)),
                // These hand their work, and their defaults, to whichever module fits the host.
                None if matches!(self.builtin(), Some("package" | "service" | "gather_facts")) => of_groups.push(None),
                None => {}
            }
        }
        of_groups.sort_by_key(Option::is_some);
        [of_groups, own].concat()
    }

    fn is_named(&self, name: &str, plugins: &Plugins, searched: &[Text]) -> bool {
        // `systemd` is an older name of the same module.
        let canonical = |name| if name == "systemd" { "systemd_service" } else { name };
        matches!(plugins.find(Plugin::Module, name, searched), Presence::Known(collection, own)
            if collection.name == self.collection && canonical(&own) == canonical(&self.name))
    }

    /// A group's name without a collection is one of `home`.
    fn is_in(&self, group: &str, home: &str, plugins: &Plugins, depth: usize) -> bool {
        let (home, name) = group.rsplit_once('.').unwrap_or((home, group));
        let Some(collection) = plugins.collection(home).filter(|_| depth < 4) else { return false };
        collection.group(name).iter().any(|member| match member.strip_prefix("group/") {
            Some(inner) => inner.starts_with(&*self.collection) && self.is_in(inner, home, plugins, depth + 1),
            None => collection.name == self.collection && member.rsplit('.').next() == Some(&self.name),
        })
    }
}
