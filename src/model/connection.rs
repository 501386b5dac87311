use std::rc::Rc;

use value::Value;

use super::{ClusterOutput, Field, Output, Site};

/// How a client reaches a cluster: a configuration of the kubernetes, helm or kubectl provider.
///
/// A setting that is the empty string is absent, as it is to the clients.
pub struct Connection {
    pub site: Site,
    pub client: Client,
    /// The root's configuration without an alias.
    pub is_default: bool,
    /// Under OpenTofu's `for_each`, it stands for several that may each lead to another cluster.
    pub is_repeated: bool,
    pub host: Field,
    /// What the host starts with, before any address: `https://` if all is well. Absent where that is unknown.
    pub scheme: Option<String>,
    /// The cluster's attribute that the host is made of.
    pub endpoint: Option<ClusterOutput>,
    pub ca: Pem,
    pub insecure: Field,
    pub client_certificate: Pem,
    pub client_key: Pem,
    pub token: Field,
    pub username: Field,
    pub exec: Field,
    /// The versions of the provider that are allowed may still know the `v1alpha1` API of exec plugins.
    pub may_know_alpha_exec: bool,
    /// The path of a kubeconfig file, or a list of them. Only kubectl has a default.
    pub kubeconfig: Field,
    pub context: Field,
    pub proxy_url: Field,
    /// Whether a request that fails is tried again.
    pub retries: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Client {
    Kubernetes,
    Helm,
    Kubectl,
}

/// A setting that must be a certificate or a key in PEM form.
pub struct Pem {
    pub name: &'static str,
    pub field: Field,
    /// The cluster's attribute that it is made from.
    pub source: Option<ClusterOutput>,
    /// How many times it is still encoded in base64, as far as we know. Below zero, it was decoded too often.
    pub encodings: i32,
}

/// A resource or data source that talks to a cluster.
pub struct Request {
    pub site: Site,
    pub client: Client,
    pub connection: Option<Rc<Connection>>,
    /// It is a `kubernetes_manifest`, which has a client of its own and uses it during plan.
    pub is_manifest: bool,
    /// No caller can supply the connection that it lacks.
    pub is_unconfigured: bool,
}

/// How sure it is that two connections lead to one cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SameCluster {
    No,
    Possibly,
    /// Nothing tells them apart, and both are the root's default.
    Likely,
    Certainly,
}

impl Client {
    pub fn named(name: &str) -> Option<Self> {
        [Self::Kubernetes, Self::Helm, Self::Kubectl].into_iter().find(|client| client.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Kubernetes => "kubernetes",
            Self::Helm => "helm",
            Self::Kubectl => "kubectl",
        }
    }
}

impl Connection {
    /// The user has named no cluster.
    pub fn is_empty(&self) -> bool {
        self.host.is_absent() && !self.names_kubeconfig() && self.context.is_absent()
    }

    /// Whether the user may have named a kubeconfig file, which can supply any other setting.
    pub fn names_kubeconfig(&self) -> bool {
        self.kubeconfig.is_unknown() || !self.kubeconfig.is_absent() && !self.kubeconfig.is_default()
    }

    /// On a first run, the plan has to do without the host.
    pub fn is_host_late(&self) -> bool {
        self.host.value.part_until_apply().is_some()
            || self.endpoint.as_ref().is_some_and(|endpoint| endpoint.cluster.is_awaited)
    }

    pub fn has_bare_host(&self) -> bool {
        self.scheme.as_deref() == Some("")
    }

    /// Whether the server's certificate is certainly verified.
    pub fn verifies(&self) -> bool {
        self.insecure.is_absent() || self.insecure.flag() == Some(false)
    }

    /// The host is this machine, where a tunnel or `kubectl proxy` may stand in for the cluster.
    pub fn is_loopback(&self) -> bool {
        let start = self.host.value.parts().first().and_then(|part| part.as_str()).unwrap_or_default();
        let address = start.split_once("://").map_or(start, |(_, address)| address);
        ["localhost", "127.", "[::1]"].iter().any(|loopback| address.starts_with(loopback))
    }

    pub fn pems(&self) -> [&Pem; 3] {
        [&self.ca, &self.client_certificate, &self.client_key]
    }

    /// The endpoint, if it is of one of `kinds`.
    pub fn endpoint_of(&self, kinds: &[Output]) -> Option<&ClusterOutput> {
        self.endpoint.as_ref().filter(|endpoint| kinds.contains(&endpoint.kind))
    }

    fn leads_to_cluster_of(&self, other: &Self) -> Option<bool> {
        let same = |a: &Value, b: &Value| a.is_same_as(b).then_some(true).or(a.equals(b));
        match (&self.endpoint, &other.endpoint) {
            _ if self.is_repeated || other.is_repeated => None,
            _ if std::ptr::eq(self, other) => Some(true),
            (Some(own), Some(others)) => own.cluster.is(&others.cluster),
            _ if self.host.is_absent() != other.host.is_absent() => None,
            _ if !self.host.is_absent() => same(&self.host.value, &other.host.value),
            // The current context may be the one that the other names, and two files may hold one cluster.
            _ if self.context.is_absent() != other.context.is_absent() => None,
            _ => match same(&self.context.value, &other.context.value)? {
                true => same(&self.kubeconfig.value, &other.kubeconfig.value).filter(|is_same| *is_same),
                false => Some(false),
            },
        }
    }
}

impl SameCluster {
    /// What has no connection takes it from the environment or from a caller.
    pub fn of(a: Option<&Connection>, b: Option<&Connection>) -> Self {
        let verdict = match (a, b) {
            (Some(a), Some(b)) => a.leads_to_cluster_of(b),
            (None, None) => Some(true),
            _ => None,
        };
        match verdict {
            Some(true) => Self::Certainly,
            Some(false) => Self::No,
            None if [a, b].into_iter().flatten().all(|connection| connection.is_default) => Self::Likely,
            None => Self::Possibly,
        }
    }
}
