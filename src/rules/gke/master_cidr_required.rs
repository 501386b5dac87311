use crate::network::prelude::*;

rule! {
    /// Private nodes and a control plane range do not come together, and the provider is older than 6.11.
    ///
    /// Up to 6.10, the Google provider wants `master_ipv4_cidr_block` for a Standard cluster with private nodes, and
    /// refuses it without them. Later releases leave this to GKE, which needs neither.
    id: "gke-master-cidr-required",
    severity: Error,
    fails_at: Plan,
    real_errors: [
        "master_ipv4_cidr_block must be set if enable_private_nodes is true",
        "master_ipv4_cidr_block can only be set if",
    ],
    check: Deployment(check),
    example: r#"
  terraform {
    required_providers {
      google = { source = "hashicorp/google", version = "~> 5.45" }
    }
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    private_cluster_config {
      enable_private_nodes   = true
+     master_ipv4_cidr_block = "172.16.0.0/28"
?     master_ipv4_cidr_block = var.unknown
    }
  }
"#,
    tests: [
        r#"
  terraform {
    required_providers {
      google = { source = "hashicorp/google", version = "6.10.0" }
    }
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
    initial_node_count = 1
    private_cluster_config {
+     enable_private_nodes   = true
      master_ipv4_cidr_block = "172.16.0.0/28"
    }
  }
"#,
        r#"
  terraform {
    required_providers {
      google = { source = "hashicorp/google", version = ">= 5.45" }
    }
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
    initial_node_count = 1
    private_cluster_config { enable_private_nodes = true }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters().filter(|(_, gke)| gke.is_master_cidr_checked) {
        let lacks_place = gke.master_cidr.is_filled() == Some(false) && gke.endpoint_subnet.is_filled() == Some(false);
        if gke.private_nodes.flag() == Some(true) && gke.autopilot.is_off() && lacks_place {
            let message = "this provider version takes private nodes only with `master_ipv4_cidr_block`";
            cx.report(
                cluster
                    .site
                    .finding(&gke.private_nodes, message)
                    .help("give it a free /28, or allow provider 6.11 or later"),
            );
        } else if gke.private_nodes.is_off() && gke.master_cidr.is_filled() == Some(true) {
            let message = "this provider version takes `master_ipv4_cidr_block` only with private nodes";
            let finding =
                cluster.site.finding(&gke.master_cidr, message).real_error("master_ipv4_cidr_block can only be set if");
            cx.report(finding.help("set `enable_private_nodes = true`, or leave out the range"));
        }
    }
}
