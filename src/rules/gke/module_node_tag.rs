use terraform::registry;

use crate::network::prelude::*;

rule! {
    /// The names of a cluster and its node pool are together too long for the GKE module.
    ///
    /// `terraform-google-modules/kubernetes-engine/google` gives each node the network tag `gke-CLUSTER-POOL`, and a
    /// tag has at most 63 characters.
    id: "gke-module-node-tag",
    severity: Error,
    fails_at: Apply,
    real_errors: [],
    check: Project(check),
    example: r#"
  module "gke" {
    source     = "terraform-google-modules/kubernetes-engine/google"
    project_id = "larkspur"
    region     = "europe-west1"
    name          = "orders-production-europe-west1-blue"
    network       = "platform"
    subnetwork    = "nodes"
    ip_range_pods = "pods"
-   node_pools    = [{ name = "general-purpose-on-demand" }]
+   node_pools    = [{ name = "general" }]
?   node_pools    = [{ name = var.unknown }]
  }
"#,
}

const LONGEST_TAG: usize = 63;

fn check(project: &Project, cx: &mut Context) {
    for call in registry::calls_of(&project.terraform, "gke.tf") {
        let switch = call.config.get("node_pools_tags").key("default_values").item(1);
        if switch.or_default(true).flag() != Some(true) {
            continue;
        }
        let cluster = call.config.get("name");
        for pool in call.config.get("node_pools").items().into_iter().flatten().map(|pool| pool.get("name")) {
            let length = cluster.text().zip(pool.text()).map(|(cluster, pool)| format!("gke-{cluster}-{pool}").len());
            if let Some(length) = length.filter(|length| *length > LONGEST_TAG) {
                let message = format!(
                    "the node tag for {cluster} and {pool} has {length} characters, and {LONGEST_TAG} are allowed"
                );
                let finding = call.site.finding(&pool, message).involving(&cluster, "the cluster is named here");
                cx.report(finding.help(format!("take {} characters off the two names", length - LONGEST_TAG)));
            }
        }
    }
}
