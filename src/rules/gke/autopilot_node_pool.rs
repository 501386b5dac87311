use crate::network::prelude::*;

rule! {
    /// A node pool is added to an Autopilot cluster.
    ///
    /// Autopilot makes its own nodes. Workloads choose them with compute classes and node selectors.
    id: "gke-autopilot-node-pool",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Autopilot node pools cannot be accessed or modified"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
-   enable_autopilot   = true
+   initial_node_count = 1
?   enable_autopilot   = var.unknown
  }
  resource "google_container_node_pool" "general" {
    name    = "general"
    cluster = google_container_cluster.main.id
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name             = "orders"
    enable_autopilot = true
  }
  resource "google_container_node_pool" "general" {
    name    = "general"
    cluster = google_container_cluster.main.id
    count   = 0
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters().filter(|(_, gke)| gke.autopilot.flag() == Some(true)) {
        for pool in cluster.pools().iter().filter(|pool| pool.site.is_certain && !pool.site.is(&cluster.site)) {
            let message = format!(
                "{} is an Autopilot cluster, which takes no node pools",
                cluster.site.called("cluster", &cluster.name)
            );
            let finding =
                pool.site.finding(&pool.cluster, message).involving(&gke.autopilot, "Autopilot is turned on here");
            cx.report(
                finding.help("remove the pool, or make the cluster a Standard one").warning_unless(pool.is_certain),
            );
        }
    }
}
