use crate::network::prelude::*;

rule! {
    /// A GKE node pool has two arguments that exclude each other.
    ///
    /// Those are `node_count` and `initial_node_count`, or `name` and `name_prefix`. The provider refuses them only
    /// when it creates the pool.
    id: "gke-node-count-conflict",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Cannot set both initial_node_count and node_count", "Cannot specify both name and name_prefix"],
    check: Deployment(check),
    example: r#"
  resource "google_container_node_pool" "general" {
    name               = "general"
    cluster            = "orders"
-   initial_node_count = 1
?   initial_node_count = var.unknown
    node_count         = 2
  }
"#,
    tests: [
        r#"
  resource "google_container_node_pool" "general" {
    name               = "general"
-   name_prefix        = "general-"
    cluster            = "orders"
    initial_node_count = 0
    node_count         = 2
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for pool in deployment.node_pools.iter().filter(|pool| pool.cloud == Cloud::Google) {
        if pool.node_count.positive().is_some() && pool.initial_node_count.positive().is_some() {
            let finding =
                pool.site.finding(&pool.initial_node_count, "the pool has both `initial_node_count` and `node_count`");
            let finding = finding.involving(&pool.node_count, "`node_count` is set here");
            let fix = remove(&pool.initial_node_count, cx).filter(|_| pool.autoscaling.is_off());
            let help = "keep `node_count` for a pool of fixed size, and `initial_node_count` for one that scales";
            cx.report(finding.help(help).fix(fix));
        }
        if pool.name.is_filled() == Some(true) && pool.name_prefix.is_filled() == Some(true) {
            let finding = pool.site.finding(&pool.name_prefix, "the pool has both `name` and `name_prefix`");
            let finding = finding.involving(&pool.name, "`name` is set here").help("keep one of them");
            cx.report(finding.real_error("Cannot specify both name and name_prefix"));
        }
    }
}
