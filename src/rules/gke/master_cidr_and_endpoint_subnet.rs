use crate::network::prelude::*;

rule! {
    /// A GKE cluster has both a control plane range and a subnet for its private endpoint.
    ///
    /// Each says where the endpoint goes, so only one may be given.
    id: "gke-master-cidr-and-endpoint-subnet",
    severity: Error,
    fails_at: Apply,
    real_errors: ["When masterIpv4Cidr is set, privateEndpointSubnetwork must be unset"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    private_cluster_config {
      enable_private_nodes        = true
-     master_ipv4_cidr_block      = "172.16.0.0/28"
?     master_ipv4_cidr_block      = var.unknown
      private_endpoint_subnetwork = "endpoint"
    }
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        let (range, subnet) = (&gke.master_cidr, &gke.endpoint_subnet);
        let is_resource =
            || subnet.value.references().iter().any(|each| &*each.subject.type_name == "google_compute_subnetwork");
        if range.is_filled() == Some(true) && subnet.is_filled().unwrap_or_else(is_resource) {
            let message = format!("the control plane has both the range {range} and the endpoint subnet {subnet}");
            let finding = cluster.site.finding(range, message).involving(subnet, "the subnet is given here");
            cx.report(finding.help("leave out the range").fix(remove(range, cx)));
        }
    }
}
