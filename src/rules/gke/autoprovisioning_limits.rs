use crate::network::prelude::*;

rule! {
    /// A Standard GKE cluster's node auto-provisioning and its resource limits do not come together.
    ///
    /// `cluster_autoscaling` is auto-provisioning, and not the autoscaler of a pool. When on, it needs limits for both
    /// `cpu` and `memory`. When off, it takes none.
    id: "gke-autoprovisioning-limits",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "Resource limits for cpu, memory must be specified",
        "Resource limits are supported only with node autoprovisioning",
    ],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    cluster_autoscaling {
      enabled = true
      resource_limits {
        resource_type = "cpu"
        maximum       = 64
      }
+     resource_limits {
+       resource_type = "memory"
+       maximum       = 256
+     }
?     resource_limits {
?       resource_type = var.unknown
?       maximum       = 256
?     }
    }
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    cluster_autoscaling {
      enabled = false
-     resource_limits {
-       resource_type = "cpu"
-       maximum       = 64
-     }
    }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in
        deployment.gke_clusters().filter(|(_, gke)| gke.autopilot.is_off() && gke.default_compute_class.is_off())
    {
        let Some(limits) = gke.autoprovisioning_limits.items() else { continue };
        let kinds: Vec<_> = limits.iter().map(|limit| limit.get("resource_type")).collect();
        let lacks = |wanted: &&str| kinds.iter().all(|kind| kind.text().is_some_and(|kind| kind != *wanted));
        let missing: Vec<_> = ["cpu", "memory"].into_iter().filter(lacks).collect();
        if gke.autoprovisioning.flag() == Some(true) && !missing.is_empty() {
            let message = format!("node auto-provisioning is on without a limit for {}", missing.join(" and "));
            cx.report(
                cluster
                    .site
                    .finding(&gke.autoprovisioning, message)
                    .help("add a `resource_limits` block for each of cpu and memory"),
            );
        } else if let Some(kind) = kinds.first().filter(|_| gke.autoprovisioning.is_off()) {
            let finding =
                cluster.site.finding(kind, "the cluster has resource limits, but node auto-provisioning is off");
            let finding =
                finding.involving(&gke.autoprovisioning, "it is off here").help("turn it on, or leave out the limits");
            cx.report(finding.real_error("Resource limits are supported only with node autoprovisioning"));
        }
    }
}
