use ipnet::IpNet;

use crate::network::prelude::*;

rule! {
    /// An AKS cluster uses addresses that AKS keeps for itself.
    ///
    /// The Service and Pod ranges may not overlap 169.254.0.0/16, 172.30.0.0/16, 172.31.0.0/16 or 192.0.2.0/24. The
    /// virtual network should not either, for which this is a warning.
    id: "aks-reserved-range",
    severity: Error,
    fails_at: Apply,
    real_errors: [],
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
      network_plugin = "kubenet"
-     pod_cidr       = "172.30.0.0/16"
+     pod_cidr       = "172.29.0.0/16"
?     pod_cidr       = var.unknown
    }
  }
"#,
}

const RESERVED: [IpNet; 4] = [
    cidr::block([169, 254, 0, 0], 16),
    cidr::block([172, 30, 0, 0], 16),
    cidr::block([172, 31, 0, 0], 16),
    cidr::block([192, 0, 2, 0], 24),
];

fn check(deployment: &Deployment, cx: &mut Context) {
    for space in deployment.address_spaces.iter().filter(|space| space.cloud == Cloud::Azure) {
        for cluster in &space.clusters {
            let own = cluster.service_ranges().into_iter().chain(cluster.pod_ranges()).map(|range| (range, true));
            for (range, is_own) in own.chain(space.bounds().map(|range| (range.clone(), false))) {
                if let Some(reserved) =
                    RESERVED.iter().find(|each| range.cidr().is_some_and(|block| cidr::overlap(block, **each)))
                {
                    let finding = cluster
                        .site
                        .finding(&range, format!("{range} overlaps {reserved}, which AKS keeps for itself"));
                    cx.report(finding.help("take a range within 10.0.0.0/8 or 192.168.0.0/16").warning_unless(is_own));
                }
            }
        }
    }
}
