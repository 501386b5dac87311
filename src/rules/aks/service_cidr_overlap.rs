use crate::network::prelude::*;

rule! {
    /// An AKS cluster's Service range overlaps a subnet of its virtual network.
    ///
    /// Unless `service_cidr` is given it is 10.0.0.0/16, which is also where most networks start. Two clusters may use
    /// the same Service range. One that is given, and overlaps only unused space of the network, is a warning.
    id: "aks-service-cidr-overlap",
    severity: Error,
    fails_at: Apply,
    real_errors: ["ServiceCidrOverlapExistingSubnetsCidr"],
    check: Deployment(check),
    example: r#"
  resource "azurerm_subnet" "nodes" {
    name                 = "nodes"
    resource_group_name  = "orders"
    virtual_network_name = "platform"
-   address_prefixes     = ["10.0.4.0/22"]
+   address_prefixes     = ["10.60.4.0/22"]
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
      vnet_subnet_id = azurerm_subnet.nodes.id
    }
  }
"#,
    tests: [
        r#"
  resource "azurerm_virtual_network" "main" {
    name                = "platform"
    location            = "westeurope"
    resource_group_name = "orders"
    address_space       = ["10.60.0.0/16"]
  }
  resource "azurerm_subnet" "nodes" {
    name                 = "nodes"
    resource_group_name  = "orders"
    virtual_network_name = "platform"
    address_prefixes     = ["10.60.0.0/22"]
    depends_on           = [azurerm_virtual_network.main]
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
      vnet_subnet_id = azurerm_subnet.nodes.id
    }
    network_profile {
      network_plugin = "azure"
-     service_cidr   = "10.60.8.0/24"
-     dns_service_ip = "10.60.8.10"
+     service_cidr   = "10.2.0.0/24"
+     dns_service_ip = "10.2.0.10"
    }
  }
"#,
        r#"
  resource "azurerm_subnet" "nodes" {
    name                 = "nodes"
    resource_group_name  = "orders"
    virtual_network_name = "platform"
    address_prefixes     = ["10.0.4.0/22"]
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
    }
  }
"#,
        r#"
  module "network" {
    source        = "Azure/avm-res-network-virtualnetwork/azurerm"
    name          = "platform"
-   address_space = ["10.0.0.0/16"]
-   subnets       = { nodes = { name = "nodes", address_prefixes = ["10.0.0.0/22"] } }
+   address_space = ["10.1.0.0/16"]
+   subnets       = { nodes = { name = "nodes", address_prefix = "10.1.0.0/22" } }
?   subnets       = var.unknown
  }
  module "aks" {
    source      = "Azure/aks/azurerm"
    prefix      = "orders"
    location    = "westeurope"
    resource_group_name = "platform"
    vnet_subnet = { id = module.network.subnets["nodes"].resource_id }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for space in deployment.address_spaces.iter().filter(|space| space.cloud == Cloud::Azure) {
        for (service, range) in space.inner_clashes().iter().filter(|(inner, _)| matches!(inner.role, Role::Services)) {
            let default = if service.field.is_default() { "default " } else { "" };
            let message = format!("the {default}Service range {} overlaps {}, {range}", service.field, range.field);
            let finding = service.site.finding(service.field, message);
            let finding = finding.involving(range.field, format!("{} is taken here", range.field));
            let finding =
                finding.help("set `service_cidr` outside the virtual network, and `dns_service_ip` within it");
            let is_proven = range.is_certain && range.site.is_certain && matches!(range.role, Role::Primary);
            cx.report(finding.warning_unless(is_proven));
        }
    }
}
