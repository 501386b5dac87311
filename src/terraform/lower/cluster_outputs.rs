//! Which attribute of which cluster an unknown value is.

use std::rc::Rc;

use model::Output::{Address, DnsEndpoint, EncodedPem, PrivateAddress, Url};
use model::{Cluster, ClusterIdentity, ClusterOutput, Field, Output};
use syntax::Text;
use value::{Subject, SubjectKind, Value};

use super::RemoteStates;
use crate::{Instance, Plan};

/// A type of resource and of data source.
struct ClusterType {
    name: &'static str,
    /// The arguments that give the name, the location and the project. Azure spells one location in several ways.
    coordinates: [&'static str; 3],
    ca: &'static str,
    /// The output that gives the CA, in the usual registry module.
    module_ca: &'static str,
    outputs: &'static [(&'static str, Output)],
}

const CLUSTER_TYPES: &[ClusterType] = &[
    ClusterType {
        name: "google_container_cluster",
        coordinates: ["name", "location", "project"],
        ca: "master_auth[0].cluster_ca_certificate",
        module_ca: "ca_certificate",
        outputs: &[
            ("endpoint", Address),
            ("private_cluster_config.public_endpoint", Address),
            ("private_cluster_config.private_endpoint", PrivateAddress),
            ("control_plane_endpoints_config.dns_endpoint_config.endpoint", DnsEndpoint),
            ("master_auth.cluster_ca_certificate", EncodedPem),
            ("master_auth.client_certificate", EncodedPem),
            ("master_auth.client_key", EncodedPem),
        ],
    },
    ClusterType {
        name: "aws_eks_cluster",
        coordinates: ["name", "region", "profile"],
        ca: "certificate_authority[0].data",
        module_ca: "cluster_certificate_authority_data",
        outputs: &[("endpoint", Url), ("certificate_authority.data", EncodedPem)],
    },
    ClusterType {
        name: "azurerm_kubernetes_cluster",
        coordinates: ["name", "resource_group_name", "subscription_id"],
        ca: "kube_config[0].cluster_ca_certificate",
        module_ca: "cluster_ca_certificate",
        outputs: &[
            ("fqdn", Address),
            ("private_fqdn", PrivateAddress),
            ("kube_config.host", Url),
            ("kube_config.cluster_ca_certificate", EncodedPem),
            ("kube_config.client_certificate", EncodedPem),
            ("kube_config.client_key", EncodedPem),
            ("kube_admin_config.host", Url),
            ("kube_admin_config.cluster_ca_certificate", EncodedPem),
            ("kube_admin_config.client_certificate", EncodedPem),
            ("kube_admin_config.client_key", EncodedPem),
        ],
    },
];

/// The clusters that a plan declares or reads.
pub struct Clusters<'a> {
    plan: &'a Plan,
    pub states: &'a RemoteStates<'a>,
    instances: Vec<&'a Instance>,
    declared: &'a [Rc<Cluster>],
}

impl<'a> Clusters<'a> {
    pub fn of(plan: &'a Plan, states: &'a RemoteStates, declared: &'a [Rc<Cluster>]) -> Self {
        let instances = plan.instances.iter().filter(|each| cluster_type(&each.site.subject).is_some()).collect();
        Self { plan, states, instances, declared }
    }

    pub fn output(&self, value: &Value) -> Option<ClusterOutput> {
        value.references().into_iter().find_map(|reference| {
            let (ty, attribute) = (cluster_type(&reference.subject)?, reference.attribute());
            let (_, kind) = *ty.outputs.iter().find(|(name, _)| *name == attribute)?;
            let cluster = self.identify(&reference.subject, ty);
            let ip_endpoints = cluster.declared.as_ref().map(|declared| &declared.ip_endpoints);
            let kind = match ip_endpoints.filter(|_| attribute == "endpoint") {
                Some(ip_endpoints) if ip_endpoints.is_unknown() => return None,
                Some(ip_endpoints) if ip_endpoints.flag() == Some(false) => DnsEndpoint,
                None if attribute == "endpoint" && self.states.may_lack_ip_endpoint(&reference.subject) => return None,
                _ => kind,
            };
            let (holder, decoded_ca) = self.holder_and_ca(&reference.subject, ty);
            Some(ClusterOutput { kind, reference, cluster, holder, decoded_ca })
        })
    }

    fn holder_and_ca(&self, subject: &Subject, ty: &ClusterType) -> (Text, String) {
        let mut modules = self.plan.remote_calls.iter().map(|call| &call.site.subject.address);
        match modules.find(|module| subject.address.strip_prefix(&***module).is_some_and(|rest| rest.starts_with('.')))
        {
            // The one module that only reads a cluster is GKE's `auth`, and it decodes the CA.
            Some(module) if subject.kind == SubjectKind::DataSource => {
                (module.clone(), format!("{module}.cluster_ca_certificate"))
            }
            Some(module) => (module.clone(), format!("base64decode({module}.{})", ty.module_ca)),
            None => (subject.address.clone(), format!("base64decode({}.{})", subject.address, ty.ca)),
        }
    }

    fn identify(&self, subject: &Rc<Subject>, ty: &ClusterType) -> ClusterIdentity {
        let read = self.instances.iter().copied().find(|each| Rc::ptr_eq(&each.site.subject, subject));
        let resource = read.and_then(|read| self.resource_behind(read, ty));
        let instance = resource.or(read);
        let declared = resource.and_then(|resource| self.declared.iter().find(|each| each.site.is(&resource.site)));
        let new = resource.filter(|each| each.site.is_certain && !each.exists);
        let waits = |(read, new): (&Instance, &Instance)| {
            read.site.is(&new.site) || self.plan.order.waits_for(read.site.step, new.site.step)
        };
        ClusterIdentity {
            subject: instance.map_or(subject, |instance| &instance.site.subject).clone(),
            coordinates: instance.map(|instance| coordinates(instance, ty)),
            declared: declared.cloned(),
            is_new: new.is_some(),
            is_awaited: read.zip(new).is_some_and(waits),
        }
    }

    /// The resource itself, or the one that a data source names.
    fn resource_behind(&self, read: &'a Instance, ty: &ClusterType) -> Option<&'a Instance> {
        if read.site.subject.kind == SubjectKind::Resource {
            return Some(read);
        }
        let wanted = coordinates(read, ty);
        let is_named = |resource: &Instance| {
            let is_same = |(own, wanted): (&Field, &Field)| own.value.is_same_as(&wanted.value);
            resource.site.read_by(&wanted[0].value).is_some()
                || coordinates(resource, ty).iter().zip(&wanted).all(is_same)
        };
        let mut resources = self.instances.iter().filter(|each| each.site.subject.kind == SubjectKind::Resource);
        resources.find(|each| each.type_name() == ty.name && is_named(each)).copied()
    }
}

fn cluster_type(subject: &Subject) -> Option<&'static ClusterType> {
    CLUSTER_TYPES.iter().find(|ty| ty.name == &*subject.type_name)
}

fn coordinates(instance: &Instance, ty: &ClusterType) -> [Field; 3] {
    ty.coordinates.map(|name| instance.own_or_providers(name))
}
