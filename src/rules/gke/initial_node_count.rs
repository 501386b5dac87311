use crate::network::prelude::*;

rule! {
    /// A Standard GKE cluster is created without any nodes.
    ///
    /// GKE builds a default pool with every cluster, even one that is removed at once, and it needs a node.
    id: "gke-initial-node-count",
    severity: Error,
    fails_at: Apply,
    real_errors: ["initial_node_count must be greater than zero"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name                     = "orders"
    remove_default_node_pool = true
+   initial_node_count       = 1
?   initial_node_count       = var.unknown
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    initial_node_count = 0
+   node_pool { name = "general" }
  }
"#,
        r#"
  resource "google_container_cluster" "main" {
    name = "orders"
  }
  import {
    to = google_container_cluster.main
    id = "larkspur/europe-west1/orders"
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        let count = &gke.initial_node_count;
        let has_default_pool =
            gke.autopilot.is_off() && gke.inline_pools.is_filled() == Some(false) && !cluster.exists.get();
        if has_default_pool && (count.integer() == Some(0) || lacks(deployment, cx, count)) {
            let given = if count.is_absent() { "not set" } else { "0" };
            let finding = cluster
                .site
                .finding(count, format!("a cluster needs a node on create, and `initial_node_count` is {given}"));
            let finding = match gke.removes_default_pool.flag() {
                Some(true) => {
                    finding.related(gke.removes_default_pool.span, "the default pool is built before it is removed")
                }
                _ => finding,
            };
            let fix = set(count, "initial_node_count", "1", &cluster.name, cx);
            cx.report(finding.help("set `initial_node_count` to 1, even if the default pool is then removed").fix(fix));
        }
    }
}
