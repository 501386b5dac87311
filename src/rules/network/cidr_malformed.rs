use ipnet::IpNet;

use crate::network::prelude::*;

rule! {
    /// A range of addresses is not written as a CIDR block.
    ///
    /// A block is an address, a slash and a prefix length, as in `10.0.0.0/28`. A placeholder that was left in, an
    /// octet above 255 and an address without a length are all refused. Where GKE picks the addresses, it also takes a
    /// bare netmask such as `/17`. Among the inputs of a module that is not on disk, text that is shaped like a block
    /// and has too large a number is a warning.
    id: "cidr-malformed",
    severity: Error,
    fails_at: Plan,
    real_errors: ["invalid CIDR address", "to contain a valid Value", "is not a valid IP CIDR range", "is not a valid CIDR block"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    private_cluster_config {
      enable_private_nodes   = true
-     master_ipv4_cidr_block = "10.x.x.0/28"
+     master_ipv4_cidr_block = "10.99.0.0/28"
?     master_ipv4_cidr_block = var.unknown
    }
  }
"#,
    tests: [
        r#"
= site.yml
  - hosts: all
    tasks:
      - google.cloud.gcp_compute_subnetwork: { name: a, region: r, network: { selfLink: x }, ip_cidr_range: "{{ cidr }}" }
= hosts
- site1 cidr=10.1.0.0/33
+ site1 cidr=10.1.0.0/24
  site2 cidr=10.1.0.0/20
"#,
        r#"
  resource "google_compute_global_address" "services" {
    name          = "services"
    purpose       = "VPC_PEERING"
    address_type  = "INTERNAL"
    network       = "main"
-   address       = "10.300.0.0"
+   address       = ""
    prefix_length = 20
  }
"#,
        r#"
  module "network" {
    source  = "git::https://example.com/network.git"
-   subnets = { nodes = ["10.300.0.0/24"] }
+   subnets = { nodes = ["10.200.0.1/24"] }
    others  = ["1.300.0/24", "10.010.0.0/24", "1.2.3.4/8080"]
  }
"#,
        r#"
  resource "aws_vpc" "main" {
-   cidr_block = "10.256.0.0/16"
+   cidr_block = "10.255.0.0/16"
  }
= partial
  A fragment.
"#,
        r#"
  resource "aws_route" "office" {
    route_table_id         = "rtb-0a1"
    gateway_id             = "vgw-0a1"
-   destination_cidr_block = "192.0.2.7"
+   destination_cidr_block = "192.0.2.7/32"
  }
"#,
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    ip_allocation_policy {
-     cluster_ipv4_cidr_block  = "17"
+     cluster_ipv4_cidr_block  = "/17"
      services_ipv4_cidr_block = ""
    }
  }
"#,
        r#"
  module "eks" {
    source                       = "terraform-aws-modules/eks/aws"
    name                         = "orders"
    subnet_ids                   = ["subnet-1", "subnet-2"]
-   endpoint_public_access_cidrs = ["203.0.113.7"]
+   endpoint_public_access_cidrs = ["203.0.113.7/32"]
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for Written { site, field, form } in deployment.written_ranges() {
        let Some(text) = field.text().filter(|text| !text.is_empty()) else { continue };
        if field.cidr().is_some() || form == Form::BlockOrNetmask && field.prefix().is_some() {
            continue;
        }
        let finding =
            site.finding(&field, format!("{field} is not a CIDR block")).warning_unless(form != Form::Lookalike);
        let meant = text.trim().parse().ok().or_else(|| text.parse::<std::net::IpAddr>().ok().map(IpNet::from));
        // One address will do for a filter, but for no network.
        let meant = meant.filter(|meant: &IpNet| form == Form::Filter || meant.prefix_len() < meant.max_prefix_len());
        cx.report(match meant.and_then(|meant| Some((meant, rewrite(&field, meant, cx)?))) {
            Some((meant, fix)) => finding.help(format!("write \"{meant}\"")).fix(fix),
            None => finding.help("write four numbers up to 255 and a prefix length up to 32, as in \"10.0.0.0/24\""),
        });
    }
}
