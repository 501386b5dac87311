use crate::network::prelude::*;

rule! {
    /// A GKE cluster has only a private endpoint, and authorized networks are off.
    ///
    /// They must be on, even with no network listed: the cluster's own subnet is always allowed.
    id: "gke-private-endpoint-needs-authorized-networks",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Master authorized networks must be enabled if private endpoint is enabled"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    private_cluster_config {
      enable_private_nodes    = true
      enable_private_endpoint = true
    }
+   master_authorized_networks_config {}
?   dynamic "master_authorized_networks_config" {
?     for_each = var.unknown
?     content {}
?   }
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    private_cluster_config { enable_private_endpoint = true }
    control_plane_endpoints_config {
      ip_endpoints_config { enabled = false }
    }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        let has_ip_endpoints = cluster.ip_endpoints.is_absent() || cluster.ip_endpoints.flag() == Some(true);
        if cluster.private_endpoint.flag() == Some(true)
            && has_ip_endpoints
            && lacks(deployment, cx, &gke.authorized_networks_config)
        {
            let finding = cluster
                .site
                .finding(&cluster.private_endpoint, "a private endpoint needs authorized networks, and they are off");
            // A module makes the block from an input of another name.
            let fix = add("master_authorized_networks_config {}", &cluster.name, cx)
                .filter(|_| cluster.site.place.calls.is_empty());
            cx.report(finding.fix(fix).help(match deployment.tool {
                Tool::Terraform => "add a `master_authorized_networks_config` block, which may be empty",
                Tool::Ansible => "add `master_authorized_networks_config` with `enabled: true`",
            }));
        }
    }
}
