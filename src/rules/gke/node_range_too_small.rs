use crate::network::prelude::*;

rule! {
    /// A GKE cluster's nodes do not fit in the primary range of their subnet.
    ///
    /// Each node takes one address, and Google keeps four. Where only the autoscaler's maxima do not fit, this is a
    /// warning.
    id: "gke-node-range-too-small",
    severity: Error,
    fails_at: Apply,
    real_errors: ["IP_SPACE_EXHAUSTED", "IP space of … is exhausted"],
    check: Deployment(check),
    example: r#"
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    network       = "platform"
-   ip_cidr_range = "10.10.0.0/28"
+   ip_cidr_range = "10.10.0.0/27"
?   ip_cidr_range = var.unknown
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 5
    network            = "platform"
    subnetwork         = google_compute_subnetwork.nodes.id
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    report_shortages(deployment, cx, |each| each.is_of(Cloud::Google, Purpose::Nodes));
}
