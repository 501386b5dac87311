use crate::network::prelude::*;

rule! {
    /// A GKE cluster's Pod range cannot hold the nodes that it starts with.
    ///
    /// Each node takes a block of twice its maximum of Pods, rounded up: a /24 at the default of 110. Counts are for
    /// each zone, and a regional cluster has three. The default pool must fit even if it is removed at once.
    id: "gke-pod-range-too-small",
    severity: Error,
    fails_at: Apply,
    real_errors: ["IP_SPACE_EXHAUSTED", "IP space of … is exhausted"],
    check: Deployment(check),
    example: r#"
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    region        = "europe-west1"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/20"
    secondary_ip_range {
      range_name    = "pods"
-     ip_cidr_range = "10.20.0.0/23"
+     ip_cidr_range = "10.20.0.0/22"
?     ip_cidr_range = var.unknown
    }
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    network            = "platform"
    subnetwork         = google_compute_subnetwork.nodes.id
    ip_allocation_policy { cluster_secondary_range_name = "pods" }
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    remove_default_node_pool = true
    ip_allocation_policy { cluster_ipv4_cidr_block = "/21" }
  }
  resource "google_container_node_pool" "general" {
    name    = "general"
    cluster = google_container_cluster.main.id
    node_count        = 4
+   max_pods_per_node = 64
?   node_locations    = var.unknown
  }
"#,
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
+   remove_default_node_pool = true
    ip_allocation_policy { cluster_ipv4_cidr_block = "/21" }
  }
  resource "google_container_node_pool" "general" {
    name    = "general"
    cluster = google_container_cluster.main.id
    node_count     = 4
    node_locations = ["europe-west1-b", "europe-west1-c"]
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    report_shortages(deployment, cx, |each| each.is_of(Cloud::Google, Purpose::Pods) && each.moment != Moment::Peak);
}
