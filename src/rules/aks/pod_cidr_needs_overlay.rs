use crate::network::prelude::*;

rule! {
    /// An AKS cluster has a `pod_cidr` although its Pods take their addresses from the subnet.
    ///
    /// With the `azure` plugin, Pods have a range of their own only in overlay mode.
    id: "aks-pod-cidr-needs-overlay",
    severity: Error,
    fails_at: Apply,
    real_errors: ["`pod_cidr` and `azure` cannot be set together"],
    check: Deployment(check),
    example: r#"
  resource "azurerm_kubernetes_cluster" "main" {
    name                = "orders"
    location            = "westeurope"
    resource_group_name = "orders"
    dns_prefix          = "orders"
    identity { type = "SystemAssigned" }
    default_node_pool {
      name    = "system"
      vm_size = "Standard_D4s_v5"
    }
    network_profile {
      network_plugin      = "azure"
+     network_plugin_mode = "overlay"
?     network_plugin_mode = var.unknown
      pod_cidr            = "192.168.0.0/16"
    }
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for cluster in &deployment.clusters {
        let Some(aks) = cluster.aks() else { continue };
        if aks.is_flat() == Some(true) && cluster.pod_cidr.is_filled() == Some(true) {
            let message = format!("the `azure` plugin takes the Pod range {} only in overlay mode", cluster.pod_cidr);
            let finding = cluster
                .site
                .finding(&cluster.pod_cidr, message)
                .involving(&aks.network_plugin, "the plugin is set here");
            let fix = set(&aks.network_plugin_mode, "network_plugin_mode", "\"overlay\"", &aks.network_plugin, cx);
            cx.report(finding.help("set `network_plugin_mode = \"overlay\"`, or leave out `pod_cidr`").fix(fix));
        }
    }
}
