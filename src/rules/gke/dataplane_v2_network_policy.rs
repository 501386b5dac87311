use crate::network::prelude::*;

rule! {
    /// A GKE cluster turns on Calico's network policy beside Dataplane V2.
    ///
    /// Dataplane V2 enforces network policies by itself, and always.
    id: "gke-dataplane-v2-network-policy",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Enabling NetworkPolicy for clusters with DatapathProvider=ADVANCED_DATAPATH is not allowed"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    datapath_provider  = "ADVANCED_DATAPATH"
-   network_policy { enabled = true }
+   network_policy { enabled = false }
?   network_policy { enabled = var.unknown }
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        if gke.has_dataplane_v2() == Some(true) && gke.network_policy.flag() == Some(true) {
            let finding = cluster
                .site
                .finding(&gke.network_policy, "network policy cannot be turned on for a cluster with Dataplane V2");
            let finding = finding.involving(&gke.datapath_provider, "Dataplane V2 is chosen here");
            cx.report(
                finding
                    .help("turn `network_policy` off: policies are enforced all the same")
                    .fix(flip(&gke.network_policy, cx)),
            );
        }
    }
}
