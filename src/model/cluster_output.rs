use std::rc::Rc;

use syntax::Text;
use value::{Reference, Subject};

use super::{Cluster, Field};

/// An attribute of a cluster that a connection is made from.
pub struct ClusterOutput {
    pub kind: Output,
    pub reference: Reference,
    pub cluster: ClusterIdentity,
    /// The address that the user reads it from: the resource, the data source or a registry module.
    pub holder: Text,
    /// The expression that reads the cluster's CA from the holder, as PEM.
    pub decoded_ca: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// An IP address or a name without a scheme, whose certificate the cluster's CA has signed.
    Address,
    /// The same, within the cluster's network.
    PrivateAddress,
    /// The same, with `https://`.
    Url,
    /// A name without a scheme, whose certificate a public authority has signed.
    DnsEndpoint,
    /// A certificate or a key, in base64.
    EncodedPem,
}

/// Which cluster a resource or a data source stands for.
pub struct ClusterIdentity {
    /// For a data source that reads a cluster of the same run, the resource.
    pub subject: Rc<Subject>,
    /// The name, the location and the project, if the cluster is declared.
    pub coordinates: Option<[Field; 3]>,
    /// Its settings, if this run declares it.
    pub declared: Option<Rc<Cluster>>,
    /// The run creates it, and does not import it.
    pub is_new: bool,
    /// It is new, and is read from the resource or from a data source that waits for that.
    pub is_awaited: bool,
}

impl ClusterIdentity {
    /// Whether both are one cluster, where that can be told.
    pub fn is(&self, other: &Self) -> Option<bool> {
        if Rc::ptr_eq(&self.subject, &other.subject) {
            return Some(true);
        }
        if self.subject.type_name != other.subject.type_name || self.declared.is_some() && other.declared.is_some() {
            return Some(false);
        }
        let mut pairs = self.coordinates.as_ref()?.iter().zip(other.coordinates.as_ref()?);
        if pairs.clone().any(|(a, b)| a.text().zip(b.text()).is_some_and(|(a, b)| !a.eq_ignore_ascii_case(b))) {
            return Some(false);
        }
        pairs.all(|(a, b)| a.value.is_same_as(&b.value)).then_some(true)
    }
}
