use std::collections::HashMap;

use crate::network::prelude::*;

rule! {
    /// Two secondary ranges of one subnet have the same name.
    ///
    /// A name must be unique within its subnet. Another subnet may use it again.
    id: "gcp-range-name-duplicate",
    severity: Error,
    fails_at: Apply,
    real_errors: [],
    check: Deployment(check),
    example: r#"
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    region        = "europe-west1"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/20"
    secondary_ip_range {
      range_name    = "pods"
      ip_cidr_range = "10.20.0.0/16"
    }
    secondary_ip_range {
-     range_name    = "pods"
+     range_name    = "services"
?     range_name    = var.unknown
      ip_cidr_range = "10.30.0.0/20"
    }
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for subnet in &deployment.subnets {
        let mut seen = HashMap::new();
        for name in subnet.secondary_ranges.iter().map(|range| &range.name) {
            if let Some(first) = name.text().and_then(|text| seen.insert(text, name)) {
                let finding = subnet.site.finding(name, format!("the subnet has two secondary ranges named {name}"));
                cx.report(
                    finding.involving(first, "the first is named here").help("give each range a name of its own"),
                );
            }
        }
    }
}
