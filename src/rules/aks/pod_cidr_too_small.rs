use crate::network::prelude::*;

rule! {
    /// An AKS cluster's Pod range has no block for some of its nodes.
    ///
    /// With kubenet and in overlay mode, each node takes a /24 of `pod_cidr`, however few Pods it runs.
    id: "aks-pod-cidr-too-small",
    severity: Warning,
    fails_at: Apply,
    real_errors: ["InsufficientSubnetSize … networkProfile.podCIDR"],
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
      auto_scaling_enabled = true
      min_count            = 1
      max_count            = 10
    }
    network_profile {
      network_plugin      = "azure"
      network_plugin_mode = "overlay"
-     pod_cidr            = "192.168.0.0/22"
+     pod_cidr            = "192.168.0.0/20"
?     pod_cidr            = var.unknown
    }
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    report_shortages(deployment, cx, |each| each.is_of(Cloud::Azure, Purpose::Pods));
}
