use crate::network::prelude::*;

rule! {
    /// An AKS cluster's nodes and Pods do not fit in their subnet.
    ///
    /// With flat Azure CNI, each node takes one address and one for each of its `max_pods`, 30 by default, as soon as
    /// it starts. Azure keeps five addresses of a subnet. Where only the autoscaler's maximum or an upgrade's surge
    /// does not fit, this is a warning.
    id: "aks-subnet-too-small",
    severity: Error,
    fails_at: Apply,
    real_errors: ["InsufficientSubnetSize", "Pre-allocated IPs … exceeds IPs available"],
    check: Deployment(check),
    example: r#"
  resource "azurerm_subnet" "nodes" {
    name                 = "nodes"
    resource_group_name  = "orders"
    virtual_network_name = "platform"
-   address_prefixes     = ["10.60.0.0/24"]
+   address_prefixes     = ["10.60.0.0/23"]
?   address_prefixes     = var.unknown
  }
  resource "azurerm_kubernetes_cluster" "main" {
    name                = "orders"
    location            = "westeurope"
    resource_group_name = "orders"
    dns_prefix          = "orders"
    identity { type = "SystemAssigned" }
    default_node_pool {
      name    = "system"
      vm_size = "Standard_D4s_v5"
      node_count     = 3
      max_pods       = 110
      vnet_subnet_id = azurerm_subnet.nodes.id
    }
    network_profile { network_plugin = "azure" }
  }
"#,
    tests: [
        r#"
  resource "azurerm_subnet" "nodes" {
    name                 = "nodes"
    resource_group_name  = "orders"
    virtual_network_name = "platform"
    address_prefixes     = ["10.60.0.0/24"]
  }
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
      max_count            = 9
      vnet_subnet_id       = azurerm_subnet.nodes.id
    }
    network_profile {
      network_plugin      = "azure"
+     network_plugin_mode = "overlay"
    }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    report_shortages(deployment, cx, |each| each.is_of(Cloud::Azure, Purpose::Nodes));
}
