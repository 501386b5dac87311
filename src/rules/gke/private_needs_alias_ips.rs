use crate::network::prelude::*;

rule! {
    /// A GKE cluster has private nodes, and does not ask for alias IPs.
    ///
    /// Private nodes need a VPC-native cluster. Without `use_ip_aliases`, Ansible leaves the choice to the server, which
    /// has been reported to pick routes.
    id: "gke-private-needs-alias-ips",
    severity: Warning,
    fails_at: Apply,
    real_errors: ["Alias IP addresses are required for private cluster"],
    check: Deployment(check),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
      - google.cloud.gcp_container_cluster:
          name: orders
          location: europe-west1
          initial_node_count: 1
          private_cluster_config:
            enable_private_nodes: true
+         ip_allocation_policy:
+           use_ip_aliases: true
?         ip_allocation_policy:
?           use_ip_aliases: "{{ is_native }}"
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters().filter(|_| deployment.tool == Tool::Ansible) {
        let is_routed = gke.uses_ip_aliases.flag() == Some(false) || lacks(deployment, cx, &gke.uses_ip_aliases);
        if gke.private_nodes.flag() == Some(true) && is_routed {
            let finding = cluster
                .site
                .finding(&gke.private_nodes, "private nodes need alias IPs, and `use_ip_aliases` is not on");
            cx.report(finding.help("set `use_ip_aliases: true` under `ip_allocation_policy`"));
        }
    }
}
