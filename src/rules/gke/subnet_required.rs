use crate::network::prelude::*;

rule! {
    /// A GKE cluster in a custom mode network names no subnet.
    ///
    /// Only a network in auto mode has a subnet that GKE can pick by itself.
    id: "gke-subnet-required",
    severity: Error,
    fails_at: Apply,
    real_errors: ["requires specifying a subnetwork"],
    check: Deployment(check),
    example: r#"
  resource "google_compute_network" "main" {
    name                    = "platform"
    auto_create_subnetworks = false
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    network            = google_compute_network.main.id
+   subnetwork         = "nodes"
?   subnetwork         = var.unknown
  }
"#,
    tests: [
        r#"
  resource "google_compute_network" "main" {
    name = "platform"
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    network            = google_compute_network.main.id
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        let Some(network) = cluster.network.target().filter(|network| network.creates_subnets.flag() == Some(false))
        else {
            continue;
        };
        if gke.creates_subnet.is_off() && cluster.subnets.iter().all(|link| lacks(deployment, cx, &link.field)) {
            let message = format!(
                "{} is in custom mode, and the cluster names no subnet",
                network.site.called("network", &network.name)
            );
            let finding = cluster.site.finding(&cluster.network.field, message);
            let finding = finding.involving(&network.creates_subnets, "it creates no subnets by itself");
            cx.report(finding.help("set `subnetwork`").warning_unless(network.is_certain).first_run_only());
        }
    }
}
