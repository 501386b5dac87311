use crate::network::prelude::*;

rule! {
    /// A Standard GKE cluster is dual-stack without Dataplane V2.
    ///
    /// Only Dataplane V2 routes IPv6. Autopilot always has it.
    id: "gke-dual-stack-needs-dataplane-v2",
    severity: Error,
    fails_at: Apply,
    real_errors: [],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
+   datapath_provider  = "ADVANCED_DATAPATH"
?   datapath_provider  = var.unknown
    ip_allocation_policy { stack_type = "IPV4_IPV6" }
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters().filter(|(_, gke)| gke.autopilot.is_off()) {
        let is_legacy = gke.has_dataplane_v2() == Some(false) || lacks(deployment, cx, &gke.datapath_provider);
        if gke.stack_type.text() == Some("IPV4_IPV6") && is_legacy {
            let finding = cluster.site.finding(&gke.stack_type, "a dual-stack cluster needs Dataplane V2");
            let finding = finding.involving(&gke.datapath_provider, "the cluster has the legacy datapath");
            let fix = set(&gke.datapath_provider, "datapath_provider", "\"ADVANCED_DATAPATH\"", &cluster.name, cx);
            cx.report(
                finding
                    .help("set `datapath_provider` to \"ADVANCED_DATAPATH\"")
                    .fix(fix.filter(|_| gke.network_policy.is_off())),
            );
        }
    }
}
