use std::rc::Rc;

use model::{Aks, Cloud, Cluster, Deployment, Field, Link, Network, NodePool, Peering, Service, Subnet};

use super::fields::block;
use crate::Instance;

pub fn network(network: &Instance, into: &mut Deployment) {
    into.networks.push(Rc::new(Network {
        name: network.get("name"),
        project: network.get("resource_group_name"),
        ranges: network.get("address_space").listed(),
        ..Network::new(&network.site, Cloud::Azure)
    }));
    for inline in network.get("subnet").items().unwrap_or_default() {
        into.subnets.push(Rc::new(Subnet { network: Link::to(network.get("name")), ..subnet(network, &inline) }));
    }
}

pub fn subnet(resource: &Instance, subnet: &Field) -> Subnet {
    let single = subnet.get("address_prefix");
    Subnet {
        name: subnet.get("name"),
        project: resource.get("resource_group_name"),
        network: Link::to(subnet.get("virtual_network_name")),
        ranges: if single.is_absent() { subnet.get("address_prefixes").listed() } else { vec![single] },
        ..Subnet::new(&resource.site, Cloud::Azure)
    }
}

/// None where it may join only some subnets, which lets the networks overlap elsewhere.
pub fn peering(peering: &Instance) -> Option<Peering> {
    peering.get("peer_complete_virtual_networks_enabled").or_default(true).flag().filter(|is_whole| *is_whole)?;
    Some(Peering {
        project: peering.get("resource_group_name"),
        network: Link::to(peering.get("virtual_network_name")),
        peer: Link::to(peering.get("remote_virtual_network_id")),
        ..Peering::new(&peering.site, Cloud::Azure)
    })
}

pub fn cluster(cluster: &Instance, into: &mut Deployment) {
    let profile = block(cluster.get("network_profile"));
    let aks = Aks {
        network_plugin: profile.get("network_plugin"),
        network_plugin_mode: profile.get("network_plugin_mode"),
        service_cidrs: profile.get("service_cidrs"),
        pod_cidrs: profile.get("pod_cidrs"),
    };
    into.clusters.push(Rc::new(Cluster {
        name: cluster.get("name"),
        project: cluster.get("resource_group_name"),
        location: cluster.get("location"),
        version: cluster.get("kubernetes_version"),
        private_endpoint: cluster.get("private_cluster_enabled"),
        pod_cidr: profile.get("pod_cidr"),
        service_cidr: profile.get("service_cidr"),
        ..Cluster::new(&cluster.site, Service::Aks(Box::new(aks)))
    }));
    into.node_pools.push(Rc::new(node_pool(cluster, &block(cluster.get("default_node_pool")))));
}

pub fn node_pool(resource: &Instance, pool: &Field) -> NodePool {
    NodePool {
        name: pool.get("name"),
        cluster: pool.get("kubernetes_cluster_id"),
        subnets: vec![Link::to(pool.get("vnet_subnet_id"))],
        node_count: pool.get("node_count"),
        // Version 4 of the provider renamed it.
        autoscaling: pool.get("auto_scaling_enabled").or(pool.get("enable_auto_scaling")),
        min_count: pool.get("min_count"),
        max_count: pool.get("max_count"),
        max_surge: pool.get("upgrade_settings.max_surge"),
        max_pods_per_node: pool.get("max_pods"),
        pod_subnet: pool.get("pod_subnet_id"),
        ..NodePool::new(&resource.site, Cloud::Azure)
    }
}
