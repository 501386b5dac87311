use ipnet::IpNet;

use crate::network::prelude::*;

rule! {
    /// A GKE cluster that has only a private endpoint authorizes a public network.
    ///
    /// No public address can reach that endpoint, and GKE has been reported to refuse the request.
    id: "gke-private-endpoint-public-network",
    severity: Warning,
    fails_at: Apply,
    real_errors: ["is not a reserved network, which is required for private endpoints"],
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
    master_authorized_networks_config {
-     cidr_blocks { cidr_block = "0.0.0.0/0" }
+     cidr_blocks { cidr_block = "10.0.0.0/8" }
?     cidr_blocks { cidr_block = var.unknown }
    }
  }
"#,
}

/// What Google counts as private besides RFC 1918.
const RESERVED: [IpNet; 8] = [
    cidr::block([100, 64, 0, 0], 10),
    cidr::block([192, 0, 0, 0], 24),
    cidr::block([192, 0, 2, 0], 24),
    cidr::block([192, 88, 99, 0], 24),
    cidr::block([198, 18, 0, 0], 15),
    cidr::block([198, 51, 100, 0], 24),
    cidr::block([203, 0, 113, 0], 24),
    cidr::block([240, 0, 0, 0], 4),
];

fn check(deployment: &Deployment, cx: &mut Context) {
    let is_public = |block: IpNet| {
        block.addr().is_ipv4() && !cidr::PRIVATE.iter().chain(&RESERVED).any(|each| each.contains(&block))
    };
    for (cluster, _) in deployment.gke_clusters().filter(|(cluster, _)| cluster.private_endpoint.flag() == Some(true)) {
        for network in cluster.authorized_networks.iter().filter(|network| network.cidr().is_some_and(is_public)) {
            let finding = cluster
                .site
                .finding(network, format!("{network} is public, and the cluster has only a private endpoint"));
            let finding = finding.involving(&cluster.private_endpoint, "the public endpoint is turned off here");
            cx.report(finding.help("authorize the private range that the clients are in"));
        }
    }
}
