use model::Range;

use crate::network::prelude::*;

rule! {
    /// A range that GKE is to create overlaps another in the network.
    ///
    /// The control plane's /28, and a Pod range that is given as a CIDR block, become ranges of the VPC. They must lie
    /// apart from its subnets, and from those of other clusters in any region. Before version 35, the GKE module's
    /// control plane range is 10.0.0.0/28 unless it is given. For a Service range this is a warning.
    id: "gke-range-overlap",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "The given master_ipv4_cidr … overlaps with an existing network",
        "conflicts with existing subnetwork 'gke-",
        "Conflicting IP cidr range",
    ],
    check: Deployment(check),
    example: r#"
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    region        = "europe-west1"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/20"
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    network            = "platform"
    subnetwork         = google_compute_subnetwork.nodes.id
    private_cluster_config {
      enable_private_nodes   = true
-     master_ipv4_cidr_block = "10.10.15.240/28"
+     master_ipv4_cidr_block = "10.10.16.0/28"
?     master_ipv4_cidr_block = var.unknown
    }
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    for_each           = toset(["blue", "green"])
    name               = each.key
-   network            = "platform"
+   network            = each.key
    initial_node_count = 1
    private_cluster_config {
      enable_private_nodes   = true
      master_ipv4_cidr_block = "172.16.0.0/28"
    }
  }
"#,
        r#"
  resource "google_compute_subnetwork" "nodes" {
    project       = "larkspur"
    name          = "nodes"
    network       = "platform"
    ip_cidr_range = "10.0.0.0/20"
  }
  module "gke" {
    source        = "terraform-google-modules/kubernetes-engine/google//modules/private-cluster"
-   version       = "~> 34.0"
+   version       = "~> 35.0"
    project_id    = "larkspur"
    name          = "orders"
    region        = "europe-west1"
    network       = "platform"
    subnetwork    = "other"
    ip_range_pods = "pods"
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for space in deployment.address_spaces.iter().filter(|space| !space.clusters.is_empty()) {
        let (ranges, mut free) = (space.ranges(), None);
        for (other, range) in overlapping(&ranges, conflict) {
            let finding = overlap(cx, range, other, free.get_or_insert_with(|| deployment.free_blocks(space)));
            let finding =
                finding.warning_unless(![range, other].iter().any(|each| matches!(each.role, Role::Services)));
            let mut clusters =
                space.clusters.iter().filter(|cluster| cluster.site.is(range.site) && other.is_of_cluster());
            let finding =
                match clusters.next().map(|cluster| &cluster.network.field).filter(|network| !network.is_absent()) {
                    Some(network) => finding.related(network.span, "both are in this network"),
                    None => finding,
                };
            let is_control_plane = matches!(range.role, Role::ControlPlane);
            cx.report(if is_control_plane {
                finding
            } else {
                finding.real_error("conflicts with existing subnetwork")
            });
        }
    }
}

fn conflict(earlier: &Range, later: &Range) -> bool {
    let are_both_services = matches!((earlier.role, later.role), (Role::Services, Role::Services));
    // Once a cluster exists, the facts hold the ranges that GKE made for it.
    let is_own_record = earlier.site.is_fact() && earlier.cidr == later.cidr;
    later.is_of_cluster() && !are_both_services && !is_own_record
}
