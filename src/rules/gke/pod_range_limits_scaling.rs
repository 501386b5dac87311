use crate::network::prelude::*;

rule! {
    /// A GKE cluster's Pod range runs out before its pools reach their maximum.
    ///
    /// The apply works, and later the autoscaler cannot add the nodes that it is allowed to. A range cannot be enlarged
    /// while a cluster uses it.
    id: "gke-pod-range-limits-scaling",
    severity: Warning,
    fails_at: Runtime,
    real_errors: ["IP space of … is exhausted"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    ip_allocation_policy { cluster_ipv4_cidr_block = "/20" }
  }
  resource "google_container_node_pool" "general" {
    name    = "general"
    cluster = google_container_cluster.main.id
    autoscaling {
      min_node_count = 1
-     max_node_count = 10
+     max_node_count = 4
?     max_node_count = var.unknown
    }
  }
"#,
    tests: [
        r#"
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
  module "gke" {
    source     = "terraform-google-modules/kubernetes-engine/google"
    project_id = "larkspur"
    region     = "europe-west1"
    name          = "orders"
    network       = "platform"
    subnetwork    = google_compute_subnetwork.nodes.name
    ip_range_pods = "pods"
-   node_pools    = [{ name = "general", max_count = 100 }]
+   node_pools    = [{ name = "general" }]
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    report_shortages(deployment, cx, |each| each.is_of(Cloud::Google, Purpose::Pods) && each.moment == Moment::Peak);
}
