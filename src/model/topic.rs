//! What one unit may look for in the others. A unit is checked anew when the answer may have changed.

use super::identity::Identity;
use super::linking::{network_identity, subnet_identity};
use super::word::Word;
use super::{Cloud, Deployment};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// A state, by where its backend keeps it.
    State(String),
    /// A network or a subnet.
    Named(Cloud, Word),
    /// A file that a resource writes, by its path.
    File(String),
    /// A Kubernetes namespace that is declared as an object.
    Namespace(Word),
}

impl Topic {
    pub(super) fn named(identity: &Identity) -> Self {
        Self::Named(identity.cloud, identity.name.clone())
    }
}

impl Deployment {
    /// What other units may find in it.
    pub fn offers(&self) -> Vec<Topic> {
        let networks = self.networks.iter().filter_map(|network| network_identity(network));
        let named = networks.chain(self.subnets.iter().filter_map(|subnet| subnet_identity(subnet)));
        let namespaces = self.objects.iter().filter(|object| object.kind.text() == Some("Namespace"));
        let namespaces =
            namespaces.filter(|it| it.name.text().is_some()).map(|it| Topic::Namespace(Word::of(&it.name)));
        named.map(|identity| Topic::named(&identity)).chain(namespaces).filter(|_| !self.is_partial).collect()
    }
}
