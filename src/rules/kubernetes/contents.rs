use model::Deployment;

use super::crds::Crds;
use super::namespaces::{Namespaces, Tenant, tenants};

/// What a run puts into its clusters, worked out once for all rules.
pub struct Contents<'a> {
    pub crds: Crds<'a>,
    pub namespaces: Namespaces<'a>,
    pub tenants: Vec<Tenant<'a>>,
}

impl<'a> Contents<'a> {
    pub fn of(deployment: &'a Deployment) -> Self {
        let crds = Crds::of(deployment);
        Self { namespaces: Namespaces::of(deployment), tenants: tenants(deployment, &crds), crds }
    }
}
