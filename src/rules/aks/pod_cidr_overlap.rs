use crate::network::prelude::*;

rule! {
    /// An AKS cluster's Pod range overlaps a subnet of its virtual network.
    ///
    /// With kubenet and in overlay mode, Pods have addresses that the network does not know. They cannot reach a subnet
    /// with the same ones, and AKS has been reported to refuse such a range.
    id: "aks-pod-cidr-overlap",
    severity: Warning,
    fails_at: Apply,
    real_errors: ["NetworkProfileCIDROverlapVNET"],
    check: Deployment(check),
    example: r#"
  resource "azurerm_subnet" "nodes" {
    name                 = "nodes"
    resource_group_name  = "orders"
    virtual_network_name = "platform"
    address_prefixes     = ["10.60.0.0/22"]
  }
  resource "azurerm_kubernetes_cluster" "main" {
    name                = "orders"
    location            = "westeurope"
    resource_group_name = "orders"
    dns_prefix          = "orders"
    identity { type = "SystemAssigned" }
    default_node_pool {
      name           = "system"
      vm_size        = "Standard_D4s_v5"
      vnet_subnet_id = azurerm_subnet.nodes.id
    }
    network_profile {
      network_plugin = "kubenet"
-     pod_cidr       = "10.60.0.0/16"
+     pod_cidr       = "192.168.0.0/16"
?     pod_cidr       = var.unknown
    }
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for space in deployment.address_spaces.iter().filter(|space| space.cloud == Cloud::Azure) {
        for (pods, range) in space.inner_clashes().iter().filter(|(inner, _)| matches!(inner.role, Role::Pods)) {
            let message = format!("the Pod range {} overlaps {}, {range}", pods.field, range.field);
            let finding = pods.site.finding(pods.field, message);
            let finding = finding.involving(range.field, format!("{} is taken here", range.field));
            cx.report(finding.help("set `pod_cidr` outside the virtual network"));
        }
    }
}
