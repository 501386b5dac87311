//! The modules whose options we know.

mod google;
mod kubernetes;
mod spec;
mod validate;

pub use spec::{Spec, Takes};
pub use validate::{Misfit, validate};
use value::{Entries, Value};

pub struct Module {
    pub name: &'static str,
    pub kind: Kind,
    /// Its own, and those that it shares with the rest of its collection.
    pub options: [&'static [Spec]; 2],
    pub exclusive: &'static [[&'static str; 2]],
}

/// What a module makes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Network,
    Subnet,
    Cluster,
    NodePool,
    Release,
    Object,
}

static MODULES: [&Module; 6] =
    [&google::NETWORK, &google::SUBNETWORK, &google::CLUSTER, &google::NODE_POOL, &kubernetes::HELM, &kubernetes::K8S];

/// Ansible itself redirects the bare names, but for `helm`: that needs its collection among the `collections`.
pub fn named(name: &str, searches_kubernetes_core: bool) -> Option<&'static Module> {
    let (collection, short) = name.rsplit_once('.').unwrap_or(("", name));
    MODULES.into_iter().find(|module| module.name == short).filter(|module| match collection {
        "" => module.kind != Kind::Release || searches_kubernetes_core,
        "google.cloud" => module.is_google(),
        "kubernetes.core" | "community.kubernetes" => !module.is_google(),
        _ => false,
    })
}

impl Module {
    /// We list every option of these. The others gain options too often for that.
    pub fn is_google(&self) -> bool {
        !matches!(self.kind, Kind::Release | Kind::Object)
    }

    pub fn state_option(&self) -> &'static str {
        if self.kind == Kind::Release { "release_state" } else { "state" }
    }

    /// The entries of `module_defaults` that apply, the winners last.
    pub fn defaults_in<'a>(&self, module_defaults: &'a Entries) -> impl Iterator<Item = &'a Value> {
        let groups: &[&str] = match self.kind {
            Kind::Release => &["k8s", "helm", "kubernetes.core.helm", "community.kubernetes.helm"],
            Kind::Object => &["k8s", "kubernetes.core.k8s", "community.kubernetes.k8s"],
            _ => &["gcp", "google.cloud.gcp"],
        };
        let is_own = |key: &str| named(key, true).is_some_and(|module| module.kind == self.kind);
        let of_groups = module_defaults
            .iter()
            .filter(|(key, _)| key.strip_prefix("group/").is_some_and(|group| groups.contains(&group)));
        of_groups.chain(module_defaults.iter().filter(move |(key, _)| is_own(key))).map(|(_, defaults)| defaults)
    }
}
