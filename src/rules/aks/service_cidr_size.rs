use crate::network::prelude::*;

rule! {
    /// An AKS cluster's Service range is too large.
    ///
    /// It must be smaller than a /12. Whether a /12 itself is refused is not certain, so that is a warning.
    id: "aks-service-cidr-size",
    severity: Error,
    fails_at: Apply,
    real_errors: [],
    supersedes: ["aks-service-cidr-overlap", "aks-reserved-range"],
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
-     service_cidr   = "10.0.0.0/8"
+     service_cidr   = "10.0.0.0/16"
?     service_cidr   = var.unknown
      dns_service_ip = "10.0.0.10"
    }
  }
"#,
}

const TOO_LARGE: u8 = 12;

fn check(deployment: &Deployment, cx: &mut Context) {
    for cluster in deployment.clusters.iter().filter(|cluster| cluster.aks().is_some()) {
        for range in cluster.service_ranges() {
            if let Some(prefix) = range.prefix().filter(|prefix| *prefix <= TOO_LARGE) {
                let finding = cluster
                    .site
                    .finding(&range, format!("the Service range {range} is not smaller than a /{TOO_LARGE}"));
                cx.report(
                    finding.help("make it a /16, which holds 65,000 Services").warning_unless(prefix < TOO_LARGE),
                );
            }
        }
    }
}
