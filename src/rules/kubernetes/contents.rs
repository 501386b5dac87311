use model::{Deployment, View};

use super::charts;
use super::crds::Crds;
use super::manifests::Manifest;
use super::misfits::{self, Misfit};
use super::namespaces::{Namespaces, Tenant, tenants};
use super::references::References;
use super::schemas::Schemas;
use crate::complaint::Complaint;

/// What a run puts into its clusters, worked out once for all rules.
pub struct Contents<'a> {
    pub crds: Crds<'a>,
    pub namespaces: Namespaces<'a>,
    pub tenants: Vec<Tenant<'a>>,
    pub schemas: Schemas<'a>,
    pub manifests: Vec<Manifest<'a>>,
    pub misfits: Vec<(Misfit, Complaint)>,
    pub references: References<'a>,
    /// Its objects and releases, for the rules in HCL.
    pub views: Vec<View>,
}

impl<'a> Contents<'a> {
    pub fn of(deployment: &'a Deployment) -> Self {
        let (crds, schemas) = (Crds::of(deployment), Schemas::of(deployment));
        let manifests = Vec::from_iter(deployment.objects.iter().filter_map(|object| Manifest::of(object, &schemas)));
        let of_releases = deployment.releases.iter().filter_map(charts::view);
        Self {
            namespaces: Namespaces::of(deployment),
            tenants: tenants(deployment, &crds),
            misfits: manifests.iter().flat_map(|manifest| misfits::of(manifest, &schemas)).collect(),
            references: References::among(&manifests, deployment),
            views: manifests.iter().flat_map(Manifest::views).chain(of_releases).collect(),
            crds,
            schemas,
            manifests,
        }
    }
}
