use crate::network::prelude::*;

rule! {
    /// A node pool turns off auto-upgrade in a cluster that follows a release channel.
    ///
    /// A channel upgrades the nodes, and GKE has been reported to refuse a pool that opts out. A maintenance exclusion
    /// holds upgrades back within a channel.
    id: "gke-channel-needs-auto-upgrade",
    severity: Warning,
    fails_at: Apply,
    real_errors: ["cannot be false when release_channel"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    release_channel { channel = "REGULAR" }
  }
  resource "google_container_node_pool" "general" {
    name    = "general"
    cluster = google_container_cluster.main.id
-   management { auto_upgrade = false }
+   management { auto_upgrade = true }
?   management { auto_upgrade = var.unknown }
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    release_channel { channel = "UNSPECIFIED" }
  }
  resource "google_container_node_pool" "general" {
    name    = "general"
    cluster = google_container_cluster.main.id
    management { auto_upgrade = false }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        let channel = &gke.release_channel;
        if matches!(channel.text(), None | Some("" | "UNSPECIFIED")) {
            continue;
        }
        for pool in cluster.pools().iter().filter(|pool| pool.auto_upgrade.flag() == Some(false)) {
            let finding = pool.site.finding(
                &pool.auto_upgrade,
                format!("auto-upgrade is off, but the cluster follows the channel {channel}"),
            );
            let finding = finding.involving(channel, "the channel comes from here").fix(flip(&pool.auto_upgrade, cx));
            cx.report(finding.help("turn it on, or set the channel to \"UNSPECIFIED\""));
        }
    }
}
