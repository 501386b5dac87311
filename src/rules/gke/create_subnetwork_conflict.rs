use crate::network::prelude::*;

rule! {
    /// A GKE cluster both names a subnet and asks for a new one.
    ///
    /// `create_subnetwork` has GKE make the subnet, under the name in `subnetwork_name`.
    id: "gke-create-subnetwork-conflict",
    severity: Error,
    fails_at: Apply,
    real_errors: [],
    check: Deployment(check),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
      - google.cloud.gcp_container_cluster:
          name: orders
          location: europe-west1
          initial_node_count: 1
          subnetwork: nodes
          ip_allocation_policy:
            use_ip_aliases: true
-           create_subnetwork: true
+           create_subnetwork: false
?           create_subnetwork: "{{ is_new }}"
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment
        .gke_clusters()
        .filter(|(_, gke)| deployment.tool == Tool::Ansible && gke.creates_subnet.flag() == Some(true))
    {
        if let Some(named) = cluster.subnets.iter().map(|link| &link.field).find(|name| name.is_filled() == Some(true))
        {
            let message = format!("the cluster asks for a new subnet, and also names the subnet {named}");
            let finding =
                cluster.site.finding(&gke.creates_subnet, message).involving(named, "the subnet is named here");
            cx.report(
                finding
                    .help("turn `create_subnetwork` off, or leave out `subnetwork`")
                    .fix(flip(&gke.creates_subnet, cx)),
            );
        }
    }
}
