use crate::network::prelude::*;

rule! {
    /// Nodes are to run the GKE metadata server, but their cluster has no Workload Identity.
    ///
    /// The server hands out the identities of the cluster's workload pool, so the cluster must have one.
    id: "gke-metadata-needs-workload-identity",
    severity: Error,
    fails_at: Apply,
    real_errors: ["can only be enabled if Workload Identity is enabled"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
+   workload_identity_config { workload_pool = "larkspur.svc.id.goog" }
?   workload_identity_config { workload_pool = var.unknown }
  }
  resource "google_container_node_pool" "general" {
    name    = "general"
    cluster = google_container_cluster.main.id
    node_config {
      workload_metadata_config { mode = "GKE_METADATA" }
    }
  }
"#,
    tests: [
        r#"
  module "gke" {
    source     = "terraform-google-modules/kubernetes-engine/google"
    project_id = "larkspur"
    region     = "europe-west1"
    name               = "orders"
    network            = "platform"
    subnetwork         = "nodes"
    ip_range_pods      = "pods"
    identity_namespace = null
+   node_metadata      = "GCE_METADATA"
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    // Ansible's module has no option for the pool, which something else must therefore set.
    for (cluster, gke) in
        deployment.gke_clusters().filter(|(_, gke)| deployment.tool == Tool::Terraform && gke.autopilot.is_off())
    {
        let pools = cluster.pools();
        let of_pools = pools.iter().filter(|pool| pool.is_certain).map(|pool| (&pool.site, &pool.metadata_mode));
        for (site, mode) in [(&cluster.site, &gke.metadata_mode)].into_iter().chain(of_pools) {
            if matches!(mode.text(), Some("GKE_METADATA" | "GKE_METADATA_SERVER"))
                && lacks(deployment, cx, &gke.workload_pool)
            {
                let finding = site.finding(
                    mode,
                    format!("the mode {mode} needs Workload Identity, and the cluster has no workload pool"),
                );
                let finding = finding.involving(&gke.workload_pool, "the cluster is here");
                cx.report(
                    finding.help("give the cluster the workload pool \"PROJECT.svc.id.goog\", or use \"GCE_METADATA\""),
                );
            }
        }
    }
}
