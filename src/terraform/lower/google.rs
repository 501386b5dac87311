use std::rc::Rc;

use model::{
    AddedRange, Cloud, Cluster, Deployment, Field, Gke, Link, Network, NodePool, Peering, SecondaryRange, Service,
    Subnet,
};
use value::Value;

use super::fields::{block, presence};
use crate::versions::Version;
use crate::{Instance, Root};

const REGION_FIRST_SINCE: Version = Version::new(7, 0, 0);

pub fn network(network: &Instance) -> Network {
    Network {
        name: network.get("name"),
        project: network.own_or_providers("project"),
        creates_subnets: network.get("auto_create_subnetworks").or_default(true),
        ..Network::new(&network.site, Cloud::Google)
    }
}

pub fn subnet(subnet: &Instance) -> Subnet {
    let blocks = subnet.get("secondary_ip_range").items();
    let has_unseen_ranges = blocks.is_none();
    let blocks = blocks.unwrap_or_default();
    let range = |block: &Field| SecondaryRange { name: block.get("range_name"), cidr: block.get("ip_cidr_range") };
    Subnet {
        name: subnet.get("name"),
        project: subnet.own_or_providers("project"),
        region: subnet.own_or_providers("region"),
        network: Link::to(subnet.get("network")),
        ranges: vec![subnet.get("ip_cidr_range")],
        secondary_ranges: blocks.iter().map(range).collect(),
        has_unseen_ranges,
        keeps_other_ranges: blocks.is_empty() || subnet.resource.ignores_changes("secondary_ip_range"),
        may_overlap: blocks.iter().chain([&subnet.config]).any(|each| !each.get("reserved_internal_range").is_absent()),
        ..Subnet::new(&subnet.site, Cloud::Google)
    }
}

pub fn peering(peering: &Instance) -> Peering {
    Peering {
        project: peering.own_or_providers("project"),
        network: Link::to(peering.get("network")),
        peer: Link::to(peering.get("peer_network")),
        ..Peering::new(&peering.site, Cloud::Google)
    }
}

pub fn reserved_range(address: &Instance) -> Option<AddedRange> {
    let (first, prefix) = (address.get("address"), address.get("prefix_length"));
    // Without an address, Google picks one.
    let text = Value::from(format!("{}/{}", first.text().filter(|text| !text.is_empty())?, prefix.integer()?));
    let value = text.sensitive_if(first.value.is_sensitive).rendered(vec![first.value, prefix.value], first.span);
    (address.get("purpose").text()? == "VPC_PEERING").then(|| AddedRange {
        project: address.own_or_providers("project"),
        network: Link::to(address.get("network")),
        cidr: Field { value, span: first.span },
        ..AddedRange::new(&address.site, Cloud::Google)
    })
}

/// Older releases of the provider take its zone before its region.
fn location(root: &Root, resource: &Instance) -> Field {
    let (region, zone) = (resource.own_or_providers("region"), resource.own_or_providers("zone"));
    let allowed = root.providers.allowed(&resource.module, resource.resource.provider_name());
    let is_ambiguous = !region.is_absent() && !zone.is_absent() && allowed.all_below(REGION_FIRST_SINCE);
    let ambiguous = Field::new(Value::unseen("the provider has both a region and a zone"), resource.site.span);
    resource.get("location").or(if is_ambiguous { ambiguous } else { region.or(zone) })
}

pub fn cluster(root: &Root, cluster: &Instance, into: &mut Deployment) {
    let authorized = cluster.get("master_authorized_networks_config.cidr_blocks").listed();
    into.clusters.push(Rc::new(Cluster {
        name: cluster.get("name"),
        project: cluster.own_or_providers("project"),
        location: location(root, cluster),
        version: cluster.get("min_master_version"),
        private_endpoint: cluster.get("private_cluster_config.enable_private_endpoint"),
        ip_endpoints: cluster.get("control_plane_endpoints_config.ip_endpoints_config.enabled"),
        network: Link::to(cluster.get("network")),
        subnets: vec![Link::to(cluster.get("subnetwork"))],
        pod_cidr: cluster.get("ip_allocation_policy.cluster_ipv4_cidr_block"),
        service_cidr: cluster.get("ip_allocation_policy.services_ipv4_cidr_block"),
        authorized_networks: authorized.iter().map(|block| block.get("cidr_block")).collect(),
        exists: cluster.exists.into(),
        ..Cluster::new(&cluster.site, Service::Gke(Box::new(gke(cluster))))
    }));
    let inline_pools = cluster.get("node_pool").items().unwrap_or_default();
    into.node_pools.extend(inline_pools.iter().map(|pool| Rc::new(pool_settings(cluster, pool))));
}

fn gke(cluster: &Instance) -> Gke {
    let (allocation, private) = (cluster.get("ip_allocation_policy"), cluster.get("private_cluster_config"));
    Gke {
        autopilot: cluster.get("enable_autopilot"),
        node_locations: cluster.get("node_locations"),
        initial_node_count: cluster.get("initial_node_count"),
        removes_default_pool: cluster.get("remove_default_node_pool"),
        inline_pools: cluster.get("node_pool"),
        max_pods_per_node: cluster.get("default_max_pods_per_node"),
        pod_overprovision_disabled: allocation.get("pod_cidr_overprovision_config.disabled"),
        routes_cidr: cluster.get("cluster_ipv4_cidr"),
        pod_range_name: allocation.get("cluster_secondary_range_name"),
        service_range_name: allocation.get("services_secondary_range_name"),
        additional_pod_ranges: allocation.get("additional_pod_ranges_config.pod_range_names"),
        additional_subnets: allocation.get("additional_ip_ranges_config"),
        creates_subnet: allocation.get("auto_ipam_config.enabled"),
        private_nodes: private.get("enable_private_nodes"),
        master_cidr: private.get("master_ipv4_cidr_block"),
        endpoint_subnet: private.get("private_endpoint_subnetwork"),
        issues_client_certificate: cluster.get("master_auth.client_certificate_config.issue_client_certificate"),
        maintenance_window: block(cluster.get("maintenance_policy.recurring_window")),
    }
}

pub fn node_pool(root: &Root, pool: &Instance) -> NodePool {
    NodePool {
        cluster: pool.get("cluster"),
        project: pool.own_or_providers("project"),
        location: location(root, pool),
        ..pool_settings(pool, &pool.config)
    }
}

/// What a pool's own resource and a `node_pool` block have in common.
fn pool_settings(resource: &Instance, pool: &Field) -> NodePool {
    NodePool {
        name: pool.get("name"),
        zones: pool.get("node_locations"),
        node_count: pool.get("node_count"),
        initial_node_count: pool.get("initial_node_count"),
        autoscaling: presence(&pool.get("autoscaling")),
        min_count: pool.get("autoscaling.min_node_count"),
        max_count: pool.get("autoscaling.max_node_count"),
        total_min_count: pool.get("autoscaling.total_min_node_count"),
        total_max_count: pool.get("autoscaling.total_max_node_count"),
        max_pods_per_node: pool.get("max_pods_per_node"),
        pod_range_name: pool.get("network_config.pod_range"),
        creates_pod_range: pool.get("network_config.create_pod_range"),
        pod_cidr: pool.get("network_config.pod_ipv4_cidr_block"),
        pod_overprovision_disabled: pool.get("network_config.pod_cidr_overprovision_config.disabled"),
        ..NodePool::new(&resource.site, Cloud::Google)
    }
}
