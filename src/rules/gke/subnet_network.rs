use crate::network::prelude::*;

rule! {
    /// A GKE cluster's subnet belongs to another network than the cluster.
    ///
    /// Without `network`, the cluster is in the network `default`; then this is a warning.
    id: "gke-subnet-network",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Subnetwork … is not valid for Network"],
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
-   network            = "shared"
+   network            = google_compute_subnetwork.nodes.network
?   network            = var.unknown
    subnetwork         = google_compute_subnetwork.nodes.id
  }
"#,
    tests: [
        r#"
  resource "google_compute_network" "main" {
    name                    = "platform"
    auto_create_subnetworks = false
  }
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    network       = google_compute_network.main.id
    ip_cidr_range = "10.10.0.0/20"
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
+   network            = "projects/larkspur/global/networks/platform"
    subnetwork         = google_compute_subnetwork.nodes.id
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, _) in deployment.gke_clusters() {
        let Some((link, subnet)) = cluster.subnets.first().zip(cluster.subnet()) else { continue };
        let is_omitted = lacks(deployment, cx, &cluster.network.field);
        let own = if is_omitted {
            cluster.network.field.clone().or_default("default")
        } else {
            cluster.network.name().clone()
        };
        if !subnet.network.is_not(&own) {
            continue;
        }
        let theirs = subnet.network.name();
        let by_default = if is_omitted { ", as it names none" } else { "" };
        let message = format!("the cluster is in the network {own}{by_default}, but its subnet is in {theirs}");
        let finding = cluster.site.finding(if is_omitted { &link.field } else { &cluster.network.field }, message);
        let finding = finding.involving(&subnet.network.field, "the subnet's network is set here");
        let finding = finding.related(link.field.span, "the subnet is chosen here");
        cx.report(
            finding.help("give the cluster the subnet's network").warning_unless(subnet.is_certain && !is_omitted),
        );
    }
}
