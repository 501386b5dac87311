use std::collections::HashSet;
use std::rc::Rc;

use model::{AddedRange, Cloud, Cluster, Eks, Field, Link, Network, NodePool, Peering, Service, Subnet};
use value::{Data, Subject, Value};

use super::fields::{self, links};
use crate::{Instance, Plan};

/// The subnets whose route table has a default route to an internet gateway.
pub struct PublicSubnets(HashSet<*const Subject>);

impl PublicSubnets {
    pub fn of(plan: &Plan) -> Self {
        let is_public = |route: &Field, destination| {
            let gateways = route.get("gateway_id").value.references();
            route.get(destination).text() == Some("0.0.0.0/0")
                && gateways.iter().any(|gateway| &*gateway.subject.type_name == "aws_internet_gateway")
        };
        let routes = plan.resources("aws_route").filter(|route| is_public(&route.config, "destination_cidr_block"));
        let mut tables: HashSet<_> = routes.flat_map(|route| subjects(route.get("route_table_id"))).collect();
        for table in plan.resources("aws_route_table") {
            if table.get("route").listed().iter().any(|route| is_public(route, "cidr_block")) {
                tables.insert(Rc::as_ptr(&table.site.subject));
            }
        }
        let associations = plan.resources("aws_route_table_association").filter(|association| {
            association.site.is_certain
                && subjects(association.get("route_table_id")).any(|table| tables.contains(&table))
        });
        Self(associations.flat_map(|association| subjects(association.get("subnet_id"))).collect())
    }
}

fn subjects(field: Field) -> impl Iterator<Item = *const Subject> {
    field.value.references().into_iter().map(|reference| Rc::as_ptr(&reference.subject))
}

/// A range that is left out comes from an IPAM pool or from Amazon.
fn or_assigned(range: Field) -> Field {
    range.or_default(Value::unseen("AWS assigns the range"))
}

pub fn vpc(vpc: &Instance) -> Network {
    let ipv6 = Some(vpc.get("ipv6_cidr_block")).filter(|range| range.text().is_some());
    Network {
        ranges: [or_assigned(vpc.get("cidr_block"))].into_iter().chain(ipv6).collect(),
        ..Network::new(&vpc.site, Cloud::Aws)
    }
}

pub fn block(association: &Instance, argument: &str) -> AddedRange {
    AddedRange {
        network: Link::to(association.get("vpc_id")),
        cidr: or_assigned(association.get(argument)),
        ..AddedRange::new(&association.site, Cloud::Aws)
    }
}

pub fn peering(peering: &Instance) -> Peering {
    Peering {
        network: Link::to(peering.get("vpc_id")),
        peer: Link::to(peering.get("peer_vpc_id")),
        ..Peering::new(&peering.site, Cloud::Aws)
    }
}

pub fn subnet(subnet: &Instance, public: &PublicSubnets) -> Subnet {
    Subnet {
        zone: subnet.get("availability_zone"),
        zone_id: subnet.get("availability_zone_id"),
        network: Link::to(subnet.get("vpc_id")),
        ranges: vec![subnet.get("cidr_block"), subnet.get("ipv6_cidr_block")],
        assigns_public_ips: subnet.get("map_public_ip_on_launch"),
        is_public: public.0.contains(&Rc::as_ptr(&subnet.site.subject)),
        ..Subnet::new(&subnet.site, Cloud::Aws)
    }
}

pub fn cluster(cluster: &Instance) -> Cluster {
    let subnet_ids = cluster.get("vpc_config.subnet_ids");
    let eks = Eks { subnet_ids: subnet_ids.clone(), outpost: fields::block(cluster.get("outpost_config")) };
    let public = cluster.get("vpc_config.endpoint_public_access");
    let private =
        public.flag().map_or(public.value.clone(), |is_public| public.value.with_data(Data::Bool(!is_public)));
    Cluster {
        name: cluster.get("name"),
        location: cluster.own_or_providers("region"),
        version: cluster.get("version"),
        private_endpoint: Field { value: private, span: public.span },
        // Only a stand-in gives it.
        network: Link::to(cluster.get("vpc_config.vpc_id")),
        subnets: links(subnet_ids),
        service_cidr: cluster.get("kubernetes_network_config.service_ipv4_cidr"),
        authorized_networks: cluster.get("vpc_config.public_access_cidrs").listed(),
        ..Cluster::new(&cluster.site, Service::Eks(Box::new(eks)))
    }
}

pub fn node_group(group: &Instance) -> NodePool {
    NodePool {
        name: group.get("node_group_name"),
        cluster: group.get("cluster_name"),
        location: group.own_or_providers("region"),
        subnets: links(group.get("subnet_ids")),
        node_count: group.get("scaling_config.desired_size"),
        autoscaling: Field::new(true.into(), group.site.span),
        min_count: group.get("scaling_config.min_size"),
        max_count: group.get("scaling_config.max_size"),
        instance_types: group.get("instance_types"),
        launch_template: fields::block(group.get("launch_template")),
        ..NodePool::new(&group.site, Cloud::Aws)
    }
}

/// Only its sizes, as nothing but a script tells which cluster its nodes join.
pub fn autoscaling_group(group: &Instance) -> NodePool {
    // The provider does not send a zero.
    let desired = Some(group.get("desired_capacity")).filter(|desired| desired.integer() != Some(0));
    NodePool {
        node_count: desired.unwrap_or(Field::absent(group.site.span)),
        autoscaling: Field::new(true.into(), group.site.span),
        min_count: group.get("min_size"),
        max_count: group.get("max_size"),
        ..NodePool::new(&group.site, Cloud::Aws)
    }
}

/// The blocks that a route or a security group's rule matches.
pub fn filters(resource: &Instance) -> Vec<Field> {
    let of_rule = |rule: &Field| ["cidr_blocks", "ipv6_cidr_blocks"].map(|name| rule.get(name).listed()).concat();
    match resource.type_name() {
        "aws_route" => vec![resource.get("destination_cidr_block")],
        "aws_route_table" => resource.get("route").listed().iter().map(|route| route.get("cidr_block")).collect(),
        "aws_security_group" => {
            ["ingress", "egress"].map(|name| resource.get(name).listed()).iter().flatten().flat_map(of_rule).collect()
        }
        "aws_security_group_rule" => of_rule(&resource.config),
        "aws_vpc_security_group_ingress_rule" | "aws_vpc_security_group_egress_rule" => vec![resource.get("cidr_ipv4")],
        _ => Vec::new(),
    }
}
