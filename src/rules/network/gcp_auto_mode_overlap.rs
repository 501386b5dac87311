use crate::network::prelude::*;

rule! {
    /// A subnet of an auto mode network lies in 10.128.0.0/9.
    ///
    /// Google keeps that block for the subnets that it creates by itself, and `auto_create_subnetworks` is on unless it
    /// is turned off.
    id: "gcp-auto-mode-overlap",
    severity: Error,
    fails_at: Apply,
    real_errors: ["auto subnet mode networks cannot overlap with 10.128.0.0/9"],
    check: Deployment(check),
    example: r#"
  resource "google_compute_network" "main" {
    name                    = "platform"
+   auto_create_subnetworks = false
?   auto_create_subnetworks = var.unknown
  }
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    network       = google_compute_network.main.id
    ip_cidr_range = "10.132.0.0/20"
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for space in deployment.address_spaces.iter().filter(|space| space.is_auto_mode()) {
        let Some(network) = &space.network else { continue };
        let ranges = space.subnets.iter().flat_map(|subnet| subnet.known_ranges());
        for range in ranges.filter(|range| cidr::overlap(range.cidr, cidr::AUTO_MODE)) {
            let message =
                format!("{}, {range}, overlaps {}, which a network in auto mode keeps", range.field, cidr::AUTO_MODE);
            let finding = range
                .site
                .finding(range.field, message)
                .involving(&network.creates_subnets, "the network is in auto mode");
            let finding = finding.help("set `auto_create_subnetworks` to false on the network, or move the range");
            let finding =
                finding.fix(set(&network.creates_subnets, "auto_create_subnetworks", "false", &network.name, cx));
            cx.report(finding.warning_unless(network.is_certain && matches!(range.role, Role::Primary)));
        }
    }
}
