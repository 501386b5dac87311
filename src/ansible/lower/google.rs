use model::{Cloud, Cluster, Field, Gke, Link, Network, NodePool, SecondaryRange, Service, Site, Subnet, Word};
use value::{Entries, Value};

use crate::Task;
use crate::jinja::joined;
use crate::modules::Kind;

const COMPUTE: &str = "https://www.googleapis.com/compute/v1/projects/";

/// An option as the API reads it, to which empty text is no text.
fn sent(options: &Field, path: &str) -> Field {
    let field = options.get(path);
    if field.text() == Some("") { Field::absent(field.span) } else { field }
}

pub fn network(site: &Site, options: &Field) -> Network {
    Network {
        name: sent(options, "name"),
        project: sent(options, "project"),
        creates_subnets: options.key("auto_create_subnetworks").or_default(Value::unseen("the API decides")),
        ..Network::new(site, Cloud::Google)
    }
}

pub fn subnet(site: &Site, options: &Field) -> Subnet {
    let secondary = options.key("secondary_ip_ranges").items();
    let range = |range: Field| SecondaryRange { name: range.key("range_name"), cidr: range.key("ip_cidr_range") };
    Subnet {
        name: sent(options, "name"),
        project: sent(options, "project"),
        region: sent(options, "region"),
        network: Link::to(linked(options, "network.selfLink")),
        ranges: vec![options.key("ip_cidr_range")],
        has_unseen_ranges: secondary.is_none(),
        secondary_ranges: secondary.into_iter().flatten().map(range).collect(),
        ..Subnet::new(site, Cloud::Google)
    }
}

/// A link that lacks its key is a fault of its own, and no sign of a default.
fn linked(options: &Field, path: &str) -> Field {
    options.get(path).or_default(Value::unseen("the link is incomplete"))
}

pub fn cluster(site: &Site, options: &Field) -> Cluster {
    let get = |path| sent(options, path);
    let blocks = get("master_authorized_networks_config.cidr_blocks").items().unwrap_or_default();
    Cluster {
        name: get("name"),
        project: sent(options, "project"),
        location: get("location"),
        version: get("initial_cluster_version"),
        private_endpoint: get("private_cluster_config.enable_private_endpoint"),
        network: Link::to(get("network")),
        subnets: vec![Link::to(get("subnetwork"))],
        pod_cidr: get("ip_allocation_policy.cluster_ipv4_cidr_block"),
        service_cidr: get("ip_allocation_policy.services_ipv4_cidr_block"),
        authorized_networks: blocks.iter().map(|block| block.key("cidr_block")).collect(),
        ..Cluster::new(
            site,
            Service::Gke(Box::new(Gke {
                node_locations: get("locations"),
                initial_node_count: get("initial_node_count"),
                removes_default_pool: Field::absent(site.span).or_default(true),
                max_pods_per_node: get("default_max_pods_constraint.max_pods_per_node"),
                routes_cidr: get("cluster_ipv4_cidr"),
                pod_range_name: get("ip_allocation_policy.cluster_secondary_range_name"),
                service_range_name: get("ip_allocation_policy.services_secondary_range_name"),
                creates_subnet: get("ip_allocation_policy.create_subnetwork"),
                private_nodes: get("private_cluster_config.enable_private_nodes"),
                master_cidr: get("private_cluster_config.master_ipv4_cidr_block"),
                ..Gke::new(site)
            })),
        )
    }
}

pub fn node_pool(site: &Site, options: &Field) -> NodePool {
    let get = |path| sent(options, path);
    NodePool {
        name: get("name"),
        cluster: linked(options, "cluster.name"),
        project: sent(options, "project"),
        location: get("location"),
        initial_node_count: get("initial_node_count"),
        autoscaling: get("autoscaling.enabled"),
        min_count: get("autoscaling.min_node_count"),
        max_count: get("autoscaling.max_node_count"),
        max_pods_per_node: get("max_pods_constraint.max_pods_per_node"),
        ..NodePool::new(site, Cloud::Google)
    }
}

/// What tells the thing that a task manages from others of its kind. An unknown part counts by what it was read from.
pub fn identity(task: &Task) -> Option<(Kind, [Word; 5])> {
    let words = ["name", "project", "location", "region", "cluster.name"].map(|path| Word::of(&task.options.get(path)));
    task.module.kind.filter(|_| task.module.is_google()).map(|kind| (kind, words))
}

/// What a task registers: the API's own object.
pub fn result(task: &Task) -> Option<Value> {
    let (options, span) = (&task.options, task.site.span);
    let value = |name| options.key(name).value;
    let project = sent(options, "project").or_default(Value::unseen("it comes from `GCP_PROJECT`"));
    let link = |within: Vec<Value>| {
        joined([vec![COMPUTE.into(), project.value.clone()], within, vec![value("name")]].concat(), span)
    };
    let attributes = match task.module.kind? {
        Kind::Network => vec![("selfLink", link(vec!["/global/networks/".into()]))],
        Kind::Subnet => {
            let range = |range: &Field| {
                let names = [("rangeName", "range_name"), ("ipCidrRange", "ip_cidr_range")];
                Value::object(names.into_iter().map(|(name, option)| (name.into(), range.key(option).value)).collect())
            };
            let ranges = options.key("secondary_ip_ranges").items().filter(|ranges| !ranges.is_empty());
            let mut attributes = vec![
                ("selfLink", link(vec!["/regions/".into(), value("region"), "/subnetworks/".into()])),
                ("ipCidrRange", value("ip_cidr_range")),
                ("network", options.get("network.selfLink").value),
            ];
            attributes.extend(ranges.map(|ranges| ("secondaryIpRanges", Value::tuple(ranges.iter().map(range)))));
            attributes
        }
        Kind::Cluster => vec![("location", value("location"))],
        Kind::NodePool => Vec::new(),
        Kind::Release | Kind::Object => return None,
    };
    let known = attributes.into_iter().chain([("name", value("name"))]).filter(|(_, value)| !value.is_null());
    let known: Entries = known.map(|(name, value)| (name.into(), value)).collect();
    task.creation().map(|site| Value::partly_known(known, "the API decides").standing_for(site.subject, span))
}
