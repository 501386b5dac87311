use crate::network::prelude::*;

rule! {
    /// Two ranges of one network overlap.
    ///
    /// No two subnets of a network may share an address. On Google Cloud that holds across regions, and also for
    /// secondary ranges and for those reserved for private services. The blocks of an AWS VPC must lie apart too.
    /// Networks that are not peered may use the same ranges.
    id: "range-overlap",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "conflicts with existing subnetwork",
        "conflicts with reserved IP range",
        "InvalidSubnet.Conflict",
        "NetcfgSubnetRangesOverlap",
        "Subnet '…' is not valid in virtual network",
        "is not valid because its IP address range overlaps",
    ],
    check: Deployment(check),
    example: r#"
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    region        = "europe-west1"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/20"
    secondary_ip_range {
      range_name    = "pods"
      ip_cidr_range = "10.20.0.0/16"
    }
  }
  resource "google_compute_subnetwork" "data" {
    name          = "data"
    region        = "europe-west4"
    network       = "platform"
-   ip_cidr_range = "10.20.8.0/24"
+   ip_cidr_range = "10.21.8.0/24"
?   ip_cidr_range = var.unknown
  }
"#,
    tests: [
        r#"
  module "vpc" {
    source                = "terraform-aws-modules/vpc/aws"
    cidr                  = "10.50.0.0/16"
-   secondary_cidr_blocks = ["10.50.128.0/17"]
+   secondary_cidr_blocks = ["10.51.128.0/17"]
  }
"#,
        r#"
  resource "google_compute_network" "main" {
    name                    = "platform"
    auto_create_subnetworks = false
  }
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    region        = "europe-west1"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/20"
    depends_on    = [google_compute_network.main]
  }
  resource "google_compute_global_address" "sql" {
    name          = "sql"
    purpose       = "VPC_PEERING"
    address_type  = "INTERNAL"
    network       = google_compute_network.main.id
-   address       = "10.10.0.0"
+   address       = "10.11.0.0"
    prefix_length = 16
  }
"#,
        r#"
  resource "aws_vpc" "main" {
    cidr_block = "10.50.0.0/16"
  }
  resource "aws_subnet" "private" {
    count      = 2
    vpc_id     = aws_vpc.main.id
-   cidr_block = cidrsubnet(aws_vpc.main.cidr_block, 4 + count.index, count.index)
+   cidr_block = cidrsubnet(aws_vpc.main.cidr_block, 4, count.index)
  }
"#,
        r#"
  variable "vpc_id" {}
  resource "aws_subnet" "private" {
    count           = 2
    vpc_id          = var.vpc_id
-   ipv6_cidr_block = "2001:db8:0:1::/64"
+   ipv6_cidr_block = "2001:db8:0:${count.index}::/64"
  }
"#,
        r#"
  resource "azurerm_virtual_network" "main" {
    name                = "platform"
    location            = "westeurope"
    resource_group_name = "orders"
    address_space       = ["10.60.0.0/16"]
    subnet {
      name             = "gateway"
      address_prefixes = ["10.60.1.0/24"]
    }
  }
  resource "azurerm_subnet" "nodes" {
    name                 = "nodes"
    resource_group_name  = "orders"
    virtual_network_name = "platform"
-   address_prefixes     = ["10.60.0.0/22"]
+   address_prefixes     = ["10.60.4.0/22"]
    depends_on           = [azurerm_virtual_network.main]
  }
"#,
        r#"
  resource "google_compute_subnetwork" "nodes" {
    for_each      = toset(["dev", "prod"])
    project       = each.key
    name          = "nodes"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/20"
  }
"#,
        r#"
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    region        = "europe-west1"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/20"
    count         = var.unknown ? 1 : 0
  }
  resource "google_compute_subnetwork" "large" {
    count         = var.unknown ? 0 : 1
    name          = "large"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/16"
  }
"#,
        r#"
  data "aws_availability_zones" "all" {}
  locals {
    zones = { for i, zone in slice(data.aws_availability_zones.all.names, 0, 2) : zone => i }
  }
  resource "aws_vpc" "main" {
    cidr_block = "10.0.0.0/16"
  }
  resource "aws_subnet" "private" {
    for_each   = local.zones
    vpc_id     = aws_vpc.main.id
    cidr_block = cidrsubnet("10.0.0.0/16", 4, each.value)
  }
  resource "aws_subnet" "public" {
    for_each   = aws_subnet.private
    vpc_id     = each.value.vpc_id
-   cidr_block = cidrsubnet("10.0.0.0/16", 8, local.zones[each.key])
+   cidr_block = cidrsubnet("10.0.0.0/16", 8, local.zones[each.key] + 48)
  }
"#,
        r#"
  resource "aws_vpc" "main" {
    cidr_block = "10.0.0.0/16"
  }
  resource "aws_subnet" "nodes" {
-   for_each   = { "${var.unknown}-a" = "10.0.0.0/20", "${var.unknown}-b" = "10.0.8.0/24" }
+   for_each   = { "${var.unknown}-a" = "10.0.0.0/20", "${var.unknown}-b" = "10.0.16.0/24" }
?   for_each   = { "${var.unknown}-a" = "10.0.0.0/20", "dev-a" = "10.0.8.0/24" }
    vpc_id     = aws_vpc.main.id
    cidr_block = each.value
  }
"#,
        r#"
  module "plan" {
    source          = "hashicorp/subnets/cidr"
    base_cidr_block = "10.0.0.0/16"
    networks        = [{ name = null, new_bits = 8 }, { name = "nodes", new_bits = 8 }]
  }
  resource "aws_vpc" "main" {
    cidr_block = module.plan.base_cidr_block
  }
  resource "aws_subnet" "all" {
-   for_each   = merge(module.plan.network_cidr_blocks, { edge = "10.0.1.0/24" })
+   for_each   = merge(module.plan.network_cidr_blocks, { edge = "10.0.0.0/24" })
    vpc_id     = aws_vpc.main.id
    cidr_block = each.value
  }
"#,
        r#"
  resource "azurerm_subnet" "nodes" {
    name                 = "nodes"
    resource_group_name  = "platform"
    virtual_network_name = "platform"
-   address_prefixes     = concat(["10.1.0.0/24", "10.1.0.0/24"], var.unknown)
+   address_prefixes     = distinct(concat(["10.1.0.0/24", "10.1.0.0/24"], var.unknown))
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for space in &deployment.address_spaces {
        let (ranges, mut free) = (space.network_ranges(), None);
        let blocks = if space.cloud == Cloud::Aws { space.bounding_ranges() } else { Vec::new() };
        for (other, block) in overlapping(&blocks, |earlier, later| earlier.is_own && later.is_own) {
            let free = free.get_or_insert_with(|| deployment.free_blocks(space));
            cx.report(overlap(cx, block, other, free).without_real_error());
        }
        for (other, range) in overlapping(&ranges, |_, later| later.is_own) {
            let free = free.get_or_insert_with(|| deployment.free_blocks(space));
            let phrase = match (space.cloud, range.role, other.role) {
                (Cloud::Aws, ..) => "InvalidSubnet.Conflict",
                (Cloud::Azure, ..) => "NetcfgSubnetRangesOverlap",
                (_, Role::Reserved, _) | (_, _, Role::Reserved) => "conflicts with reserved IP range",
                _ => "conflicts with existing subnetwork",
            };
            cx.report(overlap(cx, range, other, free).real_error(phrase));
        }
    }
}
