use crate::network::prelude::*;

rule! {
    /// A GKE cluster's `node_version` cannot be used on create.
    ///
    /// It is the default pool's version. So that pool must stay, and `min_master_version` must be the same up to the
    /// `-gke` suffix.
    id: "gke-node-version",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "must be set to equivalent values on create",
        "node_version can only be specified if remove_default_node_pool is not true",
    ],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    min_master_version = "1.33.5-gke.1200"
-   node_version       = "1.32.9"
+   node_version       = "1.33.5"
?   node_version       = var.unknown
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    min_master_version       = "1.33"
-   node_version             = "1.33"
    remove_default_node_pool = true
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        let (nodes, master) = (&gke.node_version, &cluster.version);
        let Some(wanted) = release(nodes).filter(|version| !version.is_empty()) else { continue };
        if gke.removes_default_pool.flag() == Some(true) {
            let finding = cluster.site.finding(nodes, "`node_version` is for the default pool, which is removed");
            let finding = finding
                .involving(&gke.removes_default_pool, "it is removed here")
                .help("set `version` on each node pool");
            let finding =
                finding.real_error("node_version can only be specified if remove_default_node_pool is not true");
            cx.report(finding.fix(remove(nodes, cx)));
        } else if !cluster.exists.get()
            && (release(master).is_some_and(|own| own != wanted) || lacks(deployment, cx, master))
        {
            let message =
                format!("on create, `node_version` must match `min_master_version`; they are {nodes} and {master}");
            let finding =
                cluster.site.finding(nodes, message).involving(master, "the control plane's version comes from here");
            cx.report(finding.help("give both the same version, or leave out `node_version`"));
        }
    }
}

fn release(version: &Field) -> Option<String> {
    version.value.to_text()?.split('-').next().map(String::from)
}
