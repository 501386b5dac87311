use crate::network::prelude::*;

rule! {
    /// A GKE cluster's workload pool is not that of its project.
    ///
    /// The only pool that a cluster can use is `PROJECT.svc.id.goog`, with the id of its own project.
    id: "gke-workload-pool-project",
    severity: Warning,
    fails_at: Apply,
    real_errors: [],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    project            = "larkspur-prod"
-   workload_identity_config { workload_pool = "larkspur-dev.svc.id.goog" }
+   workload_identity_config { workload_pool = "larkspur-prod.svc.id.goog" }
?   workload_identity_config { workload_pool = "${var.unknown}.svc.id.goog" }
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    // A project's number, or an id within a domain, is not what its pool is named after.
    let is_plain_id = |id: &&str| id.starts_with(|first: char| first.is_ascii_lowercase()) && !id.contains([':', '/']);
    for (cluster, gke) in deployment.gke_clusters() {
        let Some(own) = cluster.project.text().filter(is_plain_id).map(|id| format!("{id}.svc.id.goog")) else {
            continue;
        };
        let pool = &gke.workload_pool;
        if pool.text().is_some_and(|pool| !pool.is_empty() && pool != own) {
            let finding = cluster
                .site
                .finding(pool, format!("{pool} is not the workload pool of the project {}", cluster.project));
            let finding = finding.involving(&cluster.project, "the project is set here");
            let help = format!("use {}", Value::from(&*own).sensitive_if(cluster.project.value.is_sensitive));
            cx.report(finding.help(help).fix(rewrite(pool, own, cx)));
        }
    }
}
