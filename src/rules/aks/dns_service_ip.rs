use std::net::IpAddr;

use model::Aks;

use crate::network::prelude::*;

rule! {
    /// An AKS cluster's `dns_service_ip` does not suit its Service range.
    ///
    /// It must lie within `service_cidr`, and not be the first address, which the API server's Service has. Give both
    /// settings or neither.
    id: "aks-dns-service-ip",
    severity: Error,
    fails_at: Apply,
    real_errors: ["should all be empty or both should be set"],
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
      network_plugin = "azure"
      service_cidr   = "10.2.0.0/24"
-     dns_service_ip = "10.2.1.10"
+     dns_service_ip = "10.2.0.10"
?     dns_service_ip = var.unknown
    }
  }
"#,
    tests: [
        r#"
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
      network_plugin = "azure"
      service_cidrs  = ["10.2.0.0/24", "fd00::/108"]
-     dns_service_ip = "10.2.0.1"
+     dns_service_ip = "10.2.0.2"
    }
  }
"#,
        r#"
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
      network_plugin = "kubenet"
      service_cidr   = "10.2.0.0/24"
+     dns_service_ip = "10.2.0.10"
    }
  }
"#,
    ],
}

/// Where in the Service range the DNS address is by custom.
const USUAL_HOST: usize = 9;

fn check(deployment: &Deployment, cx: &mut Context) {
    for cluster in &deployment.clusters {
        let Some(aks) = cluster.aks() else { continue };
        cx.report(alone(cluster, aks).or_else(|| misplaced(cluster, aks, cx)));
    }
}

fn alone(cluster: &Cluster, aks: &Aks) -> Option<Finding> {
    let (services, address) = (cluster.service_ranges(), &aks.dns_service_ip);
    let finding = match (services.first(), address.is_filled()?) {
        (None, true) => cluster.site.finding(address, "`dns_service_ip` is set without `service_cidr`"),
        (Some(range), false) if range.text().is_some() => {
            cluster.site.finding(range, "`service_cidr` is set without `dns_service_ip`")
        }
        _ => return None,
    };
    matches!(aks.network_plugin.text()?, "azure" | "kubenet").then(|| finding.help("set both, or neither"))
}

fn misplaced(cluster: &Cluster, aks: &Aks, cx: &Context) -> Option<Finding> {
    let field = &aks.dns_service_ip;
    let address: IpAddr = field.text()?.parse().ok()?;
    let services = cluster.service_ranges();
    let mut blocks = services.iter().filter_map(|range| Some((range, range.cidr()?)));
    let (range, block) = blocks.find(|(_, block)| block.addr().is_ipv4() == address.is_ipv4())?;
    let fault = match block.contains(&address) {
        false => "lies outside",
        true if block.hosts().next() == Some(address) => "is the API server's, the first of",
        true => return None,
    };
    let finding = cluster.site.finding(field, format!("the DNS address {field} {fault} the Service range {range}"));
    let usual = block.hosts().nth(USUAL_HOST).filter(|_| !range.value.is_sensitive);
    let fix = usual.and_then(|usual| rewrite(field, usual, cx));
    let finding = finding.involving(range, "the Service range is set here").without_real_error();
    Some(finding.maybe_help(usual.map(|usual| format!("use \"{usual}\""))).fix(fix))
}
