use std::collections::HashSet;

use model::{AddressSpace, Peer, PeeredClash};

use crate::network::prelude::*;

rule! {
    /// Peered networks have ranges that overlap.
    ///
    /// A peering joins the routes of two networks, so their ranges must lie apart. On Google Cloud and Azure so must
    /// those of any two peers of one network. While only one direction of a Google peering is declared, it is not
    /// active and this is a warning.
    id: "peering-overlap",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "An IP range in the peer network … overlaps with an IP range in the local network",
        "in an active peer of the local network",
        "VnetAddressSpacesOverlap",
        "or overlapping CIDR range",
        "conflicts with peer network",
    ],
    check: Deployment(check),
    example: r#"
  provider "google" { project = "shop" }
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    region        = "europe-west1"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/20"
  }
  resource "google_compute_subnetwork" "shared" {
    name          = "shared"
    network       = "hub"
-   ip_cidr_range = "10.10.8.0/24"
+   ip_cidr_range = "10.11.8.0/24"
?   ip_cidr_range = var.unknown
  }
  resource "google_compute_network_peering" "both_ways" {
    for_each     = { platform = "hub", hub = "platform" }
    name         = "to-${each.value}"
    network      = "projects/shop/global/networks/${each.key}"
    peer_network = "projects/shop/global/networks/${each.value}"
  }
"#,
    tests: [
        r#"
  resource "google_compute_subnetwork" "spoke" {
    count         = 2
    name          = "spoke-${count.index}"
    network       = "projects/shop/global/networks/spoke-${count.index}"
-   ip_cidr_range = "10.0.0.0/24"
+   ip_cidr_range = "10.0.${count.index}.0/24"
  }
  resource "google_compute_network_peering" "spoke" {
    count        = 2
    name         = "spoke-${count.index}"
    network      = "projects/shop/global/networks/hub"
    peer_network = "projects/shop/global/networks/spoke-${count.index}"
  }
"#,
        r#"
  resource "azurerm_virtual_network" "main" {
    name                = "platform"
    location            = "westeurope"
    resource_group_name = "orders"
    address_space       = ["10.60.0.0/16"]
  }
  resource "azurerm_virtual_network" "hub" {
    name                = "hub"
    location            = "westeurope"
    resource_group_name = "shared"
-   address_space       = ["10.0.0.0/8"]
+   address_space       = ["10.0.0.0/16"]
  }
  resource "azurerm_virtual_network_peering" "hub" {
    name                      = "hub"
    resource_group_name       = "orders"
    virtual_network_name      = azurerm_virtual_network.main.name
    remote_virtual_network_id = azurerm_virtual_network.hub.id
  }
"#,
        r#"
  resource "aws_vpc" "hub" {
-   cidr_block = "10.1.0.0/16"
+   cidr_block = "10.0.0.0/16"
  }
  resource "aws_vpc" "spoke" {
    count      = 2
    cidr_block = "10.1.0.0/16"
  }
  resource "aws_vpc_peering_connection" "spoke" {
    count       = 2
    vpc_id      = aws_vpc.hub.id
    peer_vpc_id = aws_vpc.spoke[count.index].id
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    let mut reported = HashSet::new();
    for space in &deployment.address_spaces {
        let mut free = None;
        for PeeredClash { ranges: [a, b], peerings } in &deployment.peered_clashes(space) {
            let (own, other) = if b.is_own { (b, a) } else { (a, b) };
            let (first, second) = (std::ptr::from_ref(own.field), std::ptr::from_ref(other.field));
            if own.is_own && reported.insert((first.min(second), first.max(second))) {
                let finding = overlap(cx, own, other, free.get_or_insert_with(|| deployment.free_blocks(space)));
                let finding = peerings.iter().fold(finding, |finding, peer| through(finding, peer, space));
                // Only with Private Service Connect is a control plane's range a subnet of the network.
                cx.report(
                    finding.warning_unless([own, other].iter().any(|each| !matches!(each.role, Role::ControlPlane))),
                );
            }
        }
    }
}

fn through(finding: Finding, peer: &Peer, space: &AddressSpace) -> Finding {
    let finding = finding.related(peer.site.span, "the networks are peered here").warning_unless(peer.site.is_certain);
    match space.cloud {
        Cloud::Google => finding.warning_unless(peer.is_mutual),
        Cloud::Aws => finding.real_error("or overlapping CIDR range"),
        Cloud::Azure => finding.real_error("VnetAddressSpacesOverlap"),
    }
}
