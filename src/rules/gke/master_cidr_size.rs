use ipnet::Ipv4Net;

use crate::network::prelude::*;

rule! {
    /// A GKE control plane's range is not an aligned /28.
    ///
    /// Since Private Service Connect the range may be left out, but one that is given must still be a /28.
    id: "gke-master-cidr-size",
    severity: Error,
    fails_at: Plan,
    real_errors: ["between 28 and 28 significant bits", "to contain a valid network Value"],
    supersedes: ["gke-range-overlap"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    private_cluster_config {
      enable_private_nodes   = true
-     master_ipv4_cidr_block = "172.16.0.0/24"
+     master_ipv4_cidr_block = "172.16.0.0/28"
?     master_ipv4_cidr_block = var.unknown
    }
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    private_cluster_config {
      enable_private_nodes   = true
-     master_ipv4_cidr_block = "172.16.0.8/28"
+     master_ipv4_cidr_block = ""
    }
  }
"#,
    ],
}

const PREFIX: u8 = 28;

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        let range = &gke.master_cidr;
        let Some(written) = range.text().and_then(|text| text.parse::<Ipv4Net>().ok()) else { continue };
        let aligned = Ipv4Net::new_assert(written.addr(), PREFIX).trunc();
        let (fault, phrase) = match written.prefix_len() {
            _ if written == aligned => continue,
            PREFIX => ("does not start where a /28 does", "to contain a valid network Value"),
            _ => ("is not a /28", "between 28 and 28 significant bits"),
        };
        let finding =
            cluster.site.finding(range, format!("the control plane range {range} {fault}")).real_error(phrase);
        let help = (!range.value.is_sensitive).then(|| format!("use \"{aligned}\""));
        let stage = if deployment.tool == Tool::Terraform { Stage::Plan } else { Stage::Apply };
        cx.report(finding.maybe_help(help).fails_at(stage).fix(rewrite(range, aligned, cx)));
    }
}
