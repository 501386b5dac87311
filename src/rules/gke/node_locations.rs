use model::region_of;

use crate::network::prelude::*;

rule! {
    /// A GKE cluster or node pool lists a zone that it cannot have.
    ///
    /// All zones must be in the cluster's region. In Terraform, a zonal cluster lists only its *further* zones and not
    /// its own; a pool may list any.
    id: "gke-node-locations",
    severity: Error,
    fails_at: Apply,
    real_errors: ["node_locations should not contain the original 'zone'"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
-   node_locations     = ["europe-west1-b", "europe-west4-c"]
+   node_locations     = ["europe-west1-b", "europe-west1-c"]
?   node_locations     = ["europe-west1-b", var.unknown]
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1-b"
    initial_node_count = 1
-   node_locations     = ["europe-west1-b", "europe-west1-c"]
+   node_locations     = ["europe-west1-c"]
  }
  resource "google_container_node_pool" "general" {
    name    = "general"
    cluster = google_container_cluster.main.id
    node_locations = ["europe-west1-b"]
  }
"#,
        r#"
  module "gke" {
    source     = "terraform-google-modules/kubernetes-engine/google"
    project_id = "larkspur"
    region     = "europe-west1"
    name          = "orders"
    network       = "platform"
    subnetwork    = "nodes"
    ip_range_pods = "pods"
-   node_pools    = [{ name = "general", node_locations = "europe-west1-b,us-east1-b" }]
+   node_pools    = [{ name = "general", node_locations = "europe-west1-b,europe-west1-c" }]
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        let Some(region) = cluster.region().filter(|region| !region.is_empty()) else { continue };
        let pools = cluster.pools();
        let of_pools = pools.iter().filter(|pool| pool.is_certain).map(|pool| (&pool.site, &pool.zones));
        for (site, zones) in [(&cluster.site, &gke.node_locations)].into_iter().chain(of_pools) {
            let is_outside =
                |zone: &Field| zone.text().is_some_and(|zone| !zone.is_empty() && region_of(zone) != region);
            if let Some(zone) = zones.items().into_iter().flatten().find(is_outside) {
                let finding = site.finding(
                    &zone,
                    format!("the zone {zone} is outside the region of the cluster, which is in {}", cluster.location),
                );
                let finding =
                    finding.involving(&cluster.location, "the cluster's location is set here").without_real_error();
                cx.report(finding.help("list only zones of the cluster's region"));
            }
        }
        let is_own = |zone: &Field| zone.text() == cluster.location.text() && zone.text() != Some(region);
        if let Some(zone) =
            gke.node_locations.items().into_iter().flatten().find(is_own).filter(|_| deployment.tool == Tool::Terraform)
        {
            let finding = cluster.site.finding(&zone, format!("a zonal cluster may not list its own zone, {zone}"));
            cx.report(finding.help("list only the further zones: the cluster's own always has nodes"));
        }
    }
}
