//! The address plan.

use diagnostic::{Example, Variant};

fn tree(project: &'static str) -> String {
    let (sources, options) = super::open(&Example(project).files(Variant::Good));
    checker::networks(&sources, &options).unwrap().rendered
}

#[test]
fn shows_what_uses_each_range_and_what_is_free() {
    let project = r#"
  module "vpc" {
    source           = "terraform-google-modules/network/google"
    project_id       = "larkspur"
    network_name     = "platform"
    subnets          = [{ subnet_name = "nodes", subnet_ip = "192.168.0.0/24", subnet_region = "europe-west1" }]
    secondary_ranges = { nodes = [{ range_name = "pods", ip_cidr_range = "192.168.128.0/17" }] }
  }
  module "gke" {
    source                   = "terraform-google-modules/kubernetes-engine/google//modules/private-cluster"
    project_id               = "larkspur"
    name                     = "orders"
    region                   = "europe-west1"
    network                  = module.vpc.network_name
    subnetwork               = module.vpc.subnets_names[0]
    ip_range_pods            = "pods"
    master_ipv4_cidr_block   = "192.168.0.0/28"
    remove_default_node_pool = true
    node_pools               = [{ name = "general" }, { name = "batch", max_pods_per_node = 32 }]
  }
"#;
    let expected = "\
.
└─ Google network platform (main.tf:1)
   ├─ 192.168.0.0/28  control plane
   │  ├─ OVERLAPS 192.168.0.0/24
   │  └─ control plane of orders
   ├─ subnet nodes (europe-west1, main.tf:1)
   │  ├─ 192.168.0.0/24  primary
   │  │  ├─ OVERLAPS 192.168.0.0/28
   │  │  └─ nodes of orders: room for 252 nodes
   │  └─ 192.168.128.0/17  secondary pods
   │     ├─ pods of orders: room for 128 nodes at 110 Pods each
   │     └─ pods of orders: room for 512 nodes at 32 Pods each
   ├─ cluster orders (europe-west1, main.tf:8)
   │  └─ pools: batch, general
   └─ free: 192.168.64.0/18, 192.168.32.0/19, 192.168.16.0/20, 192.168.8.0/21 and 3 more blocks
";
    assert_eq!(tree(project), expected);
}

#[test]
fn hides_a_sensitive_range_and_the_gap_that_it_leaves() {
    let tree = tree(
        r#"
  resource "aws_vpc" "main" { cidr_block = "10.50.0.0/16" }
  resource "aws_subnet" "private" {
    vpc_id     = aws_vpc.main.id
    cidr_block = sensitive("10.50.128.0/17")
  }
"#,
    );
    assert!(tree.contains("aws_subnet.private") && !tree.contains("/17"), "{tree}");
}
