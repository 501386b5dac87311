use std::cell::{Cell, RefCell};

use super::settings::settings;
use super::{Cloud, Field, Link, Match, Network, Subnet};

settings! {
    pub struct Cluster(service: Service) {
        pub name: Field,
        /// On Azure, the resource group.
        pub project: Field,
        /// A region, or on Google also a zone.
        pub location: Field,
        /// The declared version of Kubernetes. On Google it is only a floor.
        pub version: Field,
        /// Whether the control plane's IP endpoint is private only.
        pub private_endpoint: Field,
        /// False where the control plane has only a DNS endpoint.
        pub ip_endpoints: Field,
        /// Given on Google only; elsewhere the subnets tell.
        pub network: Link<Network>,
        /// One on Google. On Azure the pools have them.
        pub subnets: Vec<Link<Subnet>>,
        /// The range that the cloud is to set aside for Pods. On Google it may be a bare netmask, as in `/17`.
        pub pod_cidr: Field,
        pub service_cidr: Field,
        /// The CIDRs that may reach the control plane.
        pub authorized_networks: Vec<Field>,
        /// The run imports it, or a state holds it. What holds only at creation then does not apply.
        pub exists: Cell<bool>,
        /// Filled by linking.
        pub linked_pools: RefCell<Vec<Match<NodePool>>>,
    }
}

/// What is particular to each cloud's clusters.
pub enum Service {
    Gke(Box<Gke>),
    Eks(Box<Eks>),
    Aks(Box<Aks>),
}

settings! {
    pub struct Gke {
        pub autopilot: Field,
        pub node_locations: Field,
        pub initial_node_count: Field,
        pub removes_default_pool: Field,
        /// The pools that are declared within the cluster, in place of the default one.
        pub inline_pools: Field,
        pub max_pods_per_node: Field,
        pub pod_overprovision_disabled: Field,

        /// The top-level `cluster_ipv4_cidr` of a routes-based cluster.
        pub routes_cidr: Field,
        pub pod_range_name: Field,
        pub service_range_name: Field,
        pub additional_pod_ranges: Field,
        pub additional_subnets: Field,
        /// Whether GKE is to make the subnet.
        pub creates_subnet: Field,

        pub private_nodes: Field,
        pub master_cidr: Field,
        pub endpoint_subnet: Field,
        pub issues_client_certificate: Field,

        /// An object of `start_time`, `end_time` and `recurrence`.
        pub maintenance_window: Field,
    }
}

settings! {
    pub struct Eks {
        /// The list that `Cluster::subnets` holds the items of.
        pub subnet_ids: Field,
        pub outpost: Field,
    }
}

settings! {
    pub struct Aks {
        pub network_plugin: Field,
        pub network_plugin_mode: Field,
        /// The lists that a dual-stack cluster gives in place of single ranges.
        pub service_cidrs: Field,
        pub pod_cidrs: Field,
    }
}

settings! {
    /// A node pool or node group. One that is declared within its cluster has the cluster's site.
    pub struct NodePool(cloud: Cloud) {
        pub name: Field,
        /// A reference, bare name or id.
        pub cluster: Field,
        pub project: Field,
        /// Where the tool will look for a cluster that is given by bare name.
        pub location: Field,
        pub zones: Field,
        pub subnets: Vec<Link<Subnet>>,

        /// On Google all counts are for each zone, bar the totals. On AWS this is the desired size.
        pub node_count: Field,
        pub initial_node_count: Field,
        /// Whether the autoscaler is on.
        pub autoscaling: Field,
        pub min_count: Field,
        pub max_count: Field,
        pub total_min_count: Field,
        pub total_max_count: Field,
        pub max_surge: Field,
        pub max_pods_per_node: Field,

        pub pod_range_name: Field,
        pub creates_pod_range: Field,
        pub pod_cidr: Field,
        pub pod_overprovision_disabled: Field,
        pub pod_subnet: Field,
        pub launch_template: Field,
        /// On AWS, the list of those that a node may be.
        pub instance_types: Field,
    }
}

impl Cluster {
    pub fn cloud(&self) -> Cloud {
        match self.service {
            Service::Gke(_) => Cloud::Google,
            Service::Eks(_) => Cloud::Aws,
            Service::Aks(_) => Cloud::Azure,
        }
    }

    pub fn gke(&self) -> Option<&Gke> {
        if let Service::Gke(gke) = &self.service { Some(gke) } else { None }
    }

    pub fn eks(&self) -> Option<&Eks> {
        if let Service::Eks(eks) = &self.service { Some(eks) } else { None }
    }

    pub fn aks(&self) -> Option<&Aks> {
        if let Service::Aks(aks) = &self.service { Some(aks) } else { None }
    }

    pub fn region(&self) -> Option<&str> {
        self.location.text().map(region_of)
    }

    /// The subnet of a GKE cluster's nodes.
    pub fn subnet(&self) -> Option<&Match<Subnet>> {
        self.subnets.first()?.target()
    }

    /// Those of the cluster and of its pools that were found.
    pub fn all_subnets(&self) -> Vec<Match<Subnet>> {
        let pools = self.linked_pools.borrow();
        let links = self.subnets.iter().chain(pools.iter().flat_map(|pool| &pool.subnets));
        links.filter_map(|link| link.target().cloned()).collect()
    }

    /// The Service ranges that are given. An unknown one may be several.
    pub fn service_ranges(&self) -> Vec<Field> {
        one_or_listed(&self.service_cidr, self.aks().map(|aks| &aks.service_cidrs))
    }

    pub fn pod_ranges(&self) -> Vec<Field> {
        one_or_listed(&self.pod_cidr, self.aks().map(|aks| &aks.pod_cidrs))
    }

    /// Its pools in the same run.
    pub fn pools(&self) -> Vec<Match<NodePool>> {
        self.linked_pools.borrow().clone()
    }
}

fn one_or_listed(one: &Field, list: Option<&Field>) -> Vec<Field> {
    match list {
        _ if one.is_filled() != Some(false) => vec![one.clone()],
        Some(list) => list.items().unwrap_or_else(|| vec![list.clone()]),
        None => Vec::new(),
    }
}

impl Gke {
    /// The longest prefix of a Pod range that GKE will create.
    pub const SMALLEST_POD_CIDR: u8 = 21;
}

/// `europe-west1` for both that region and Google's zone `europe-west1-b`.
pub fn region_of(location: &str) -> &str {
    match location.rsplit_once('-') {
        Some((region, zone)) if region.ends_with(|last: char| last.is_ascii_digit()) && region.contains('-') => {
            if zone.starts_with(|first: char| first.is_ascii_lowercase()) { region } else { location }
        }
        _ => location,
    }
}
