use std::ops::RangeInclusive;

use model::Range;

use crate::network::prelude::*;

rule! {
    /// A subnet or VPC is larger or smaller than its cloud allows.
    ///
    /// | | IPv4 | IPv6 |
    /// |---|---|---|
    /// | Google Cloud subnet | /29 or larger | |
    /// | AWS VPC or subnet | /16 to /28 | /44 to /64 |
    /// | Azure subnet | /29 or larger | /64 |
    id: "range-size",
    severity: Error,
    fails_at: Apply,
    real_errors: ["InvalidVpc.Range", "InvalidSubnet.Range"],
    supersedes: ["subnet-outside-network"],
    check: Deployment(check),
    example: r#"
  resource "aws_vpc" "main" {
-   cidr_block = "10.0.0.0/8"
+   cidr_block = "10.0.0.0/16"
?   cidr_block = var.unknown
  }
"#,
    tests: [
        r#"
  resource "google_compute_subnetwork" "proxy" {
    name          = "proxy"
    network       = "platform"
-   ip_cidr_range = "10.0.0.0/30"
+   ip_cidr_range = "10.0.0.0/8"
  }
"#,
        r#"
  resource "azurerm_subnet" "nodes" {
    name                 = "nodes"
    resource_group_name  = "orders"
    virtual_network_name = "platform"
-   address_prefixes     = ["10.60.0.0/29", "fd00:db8::/56"]
+   address_prefixes     = ["10.60.0.0/29", "fd00:db8::/64"]
  }
"#,
    ],
}

fn prefixes(cloud: Cloud, range: &Range) -> Option<RangeInclusive<u8>> {
    match (cloud, range.cidr.addr().is_ipv4()) {
        (Cloud::Aws, true) => Some(16..=28),
        (Cloud::Aws, false) => Some(44..=64),
        (Cloud::Google | Cloud::Azure, true) => Some(0..=29),
        (Cloud::Azure, false) => Some(64..=64),
        (Cloud::Google, false) => None,
    }
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for space in &deployment.address_spaces {
        let vpc = space.bounding_ranges().into_iter().filter(|range| range.is_own && space.cloud == Cloud::Aws);
        for range in vpc.chain(space.subnets.iter().flat_map(|subnet| subnet.known_ranges())) {
            let prefix = range.cidr.prefix_len();
            let Some(allowed) = prefixes(space.cloud, &range).filter(|allowed| !allowed.contains(&prefix)) else {
                continue;
            };
            let (how, limit) =
                if prefix < *allowed.start() { ("larger", allowed.start()) } else { ("smaller", allowed.end()) };
            let message = format!("{}, {range}, may not be {how} than a /{limit}", range.field);
            let finding = range.site.finding(range.field, message).help(format!("make it a /{limit}"));
            cx.report(match (space.cloud, range.role) {
                (Cloud::Aws, Role::Network) => finding,
                (Cloud::Aws, _) => finding.real_error("InvalidSubnet.Range"),
                _ => finding.without_real_error(),
            });
        }
    }
}
