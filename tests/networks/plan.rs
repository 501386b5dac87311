//! The address plan.

use diagnostic::{Example, Variant};

fn tree(project: &str) -> String {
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
   │  │  ├─ nodes of orders: room for 252 nodes, but the Pod range holds only 128
   │  │  └─ nodes of orders: room for 252 nodes
   │  └─ 192.168.128.0/17  secondary pods
   │     ├─ pods of orders: room for 128 nodes at 110 Pods each
   │     └─ pods of orders: room for 512 nodes at 32 Pods each, but the subnet holds only 252
   ├─ cluster orders (europe-west1, main.tf:8)
   │  └─ pools: batch, general
   └─ free: 192.168.64.0/18, 192.168.32.0/19, 192.168.16.0/20, 192.168.8.0/21, 192.168.4.0/22
      └─ 192.168.2.0/23, 192.168.1.0/24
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

fn assert_shows(tree: &str, lines: &[&str]) {
    for line in lines {
        assert!(tree.contains(line), "{line}\n{tree}");
    }
}

#[test]
fn an_aks_cluster_has_its_pod_and_service_ranges() {
    let tree = tree(
        r#"
  resource "azurerm_virtual_network" "main" {
    name                = "hub"
    resource_group_name = "shop"
    address_space       = ["10.0.0.0/15"]
  }
  resource "azurerm_subnet" "nodes" {
    name                 = "nodes"
    resource_group_name  = "shop"
    virtual_network_name = azurerm_virtual_network.main.name
    address_prefixes     = ["10.0.4.0/22"]
  }
  resource "azurerm_kubernetes_cluster" "main" {
    name = "orders"
    default_node_pool { vnet_subnet_id = azurerm_subnet.nodes.id }
    network_profile {
      network_plugin      = "azure"
      network_plugin_mode = "overlay"
      pod_cidr            = "10.1.0.0/21"
    }
  }
"#,
    );
    let expected = [
        "10.1.0.0/21  pods\n   │  └─ pods of orders: room for 8 nodes\n",
        "10.0.0.0/16  services (default)\n   │  ├─ OVERLAPS 10.0.4.0/22",
        "room for 1019 nodes, but the Pod range holds only 8",
        "free: 10.1.128.0/17, 10.1.64.0/18, 10.1.32.0/19, 10.1.16.0/20, 10.1.8.0/21\n",
    ];
    assert_shows(&tree, &expected);
}

#[test]
fn aws_has_peers_strays_and_a_count_of_nodes() {
    let tree = tree(
        r#"
  resource "aws_vpc" "main" { cidr_block = "10.50.0.0/16" }
  resource "aws_vpc" "data" { cidr_block = "10.50.128.0/17" }
  resource "aws_vpc_peering_connection" "data" {
    vpc_id      = aws_vpc.main.id
    peer_vpc_id = aws_vpc.data.id
  }
  resource "aws_subnet" "nodes" {
    vpc_id     = aws_vpc.main.id
    cidr_block = "10.51.0.0/24"
  }
  resource "aws_eks_cluster" "main" {
    name = "orders"
    vpc_config { subnet_ids = [aws_subnet.nodes.id] }
    kubernetes_network_config { service_ipv4_cidr = "10.50.16.0/20" }
  }
  resource "aws_eks_node_group" "general" {
    cluster_name   = aws_eks_cluster.main.name
    subnet_ids     = [aws_subnet.nodes.id]
    instance_types = ["m6i.xlarge"]
  }
"#,
    );
    let expected = [
        "OVERLAPS 10.50.128.0/17 of aws_vpc.data, by peering",
        "OVERLAPS 10.50.0.0/16 of aws_vpc.main, by peering",
        "peered with aws_vpc.data",
        "10.50.16.0/20  services",
        "OVERLAPS 10.50.16.0/20",
        "OUTSIDE its network",
        "nodes of orders: room for 4 nodes at 58 Pods each",
    ];
    assert_shows(&tree, &expected);
}

#[test]
fn nothing_is_called_free_that_something_unread_may_use() {
    let vpc = "  resource \"aws_vpc\" \"main\" { cidr_block = \"10.50.0.0/16\" }\n";
    let subnet = "  resource \"aws_subnet\" \"a\" {\n  vpc_id = aws_vpc.main.id\n  cidr_block = \"10.50.0/24\"\n  }";
    let module = "  module \"a\" {\n  source = \"example/subnets/aws\"\n  vpc_id = aws_vpc.main.id\n  }";
    for (more, reason) in [(subnet, "malformed"), (module, "not read")] {
        let tree = tree(&format!("{vpc}{more}"));
        let free = tree.lines().find(|line| line.contains("free: ")).unwrap();
        assert!(free.contains("free: not known") && free.contains(reason), "{tree}");
    }
    assert_shows(&tree("  resource \"aws_vpc\" {"), &["what could be read", "main.tf: it has a syntax error"]);
}
