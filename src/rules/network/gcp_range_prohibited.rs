use ipnet::IpNet;

use crate::network::prelude::*;

rule! {
    /// A Google Cloud subnet overlaps addresses that no subnet may have.
    ///
    /// Those are the loopback, link-local, multicast and broadcast addresses, 0.0.0.0/8, and those of Private Google
    /// Access. Other ranges outside RFC 1918, such as 100.64.0.0/10 and 240.0.0.0/4, are allowed.
    id: "gcp-range-prohibited",
    severity: Error,
    fails_at: Apply,
    real_errors: [],
    check: Deployment(check),
    example: r#"
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    network       = "platform"
-   ip_cidr_range = "169.254.0.0/20"
+   ip_cidr_range = "100.64.0.0/20"
?   ip_cidr_range = var.unknown
  }
"#,
    tests: [
        r#"
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    network       = "platform"
    ip_cidr_range = "240.0.0.0/4"
  }
"#,
    ],
}

const PROHIBITED: [(IpNet, &str); 7] = [
    (cidr::block([0, 0, 0, 0], 8), "the current network"),
    (cidr::block([127, 0, 0, 0], 8), "loopback"),
    (cidr::block([169, 254, 0, 0], 16), "link-local addresses"),
    (cidr::block([224, 0, 0, 0], 4), "multicast"),
    (cidr::block([255, 255, 255, 255], 32), "broadcast"),
    (cidr::block([199, 36, 153, 4], 30), "restricted.googleapis.com"),
    (cidr::block([199, 36, 153, 8], 30), "private.googleapis.com"),
];
/// Google lists it as valid although it ends in the broadcast address.
const CLASS_E: IpNet = cidr::block([240, 0, 0, 0], 4);

fn check(deployment: &Deployment, cx: &mut Context) {
    let subnets = deployment.subnets.iter().filter(|subnet| subnet.cloud == Cloud::Google);
    for range in subnets.flat_map(|subnet| subnet.known_ranges()).filter(|range| range.cidr != CLASS_E) {
        if let Some((block, purpose)) = PROHIBITED.iter().find(|(block, _)| cidr::overlap(*block, range.cidr)) {
            let message = format!("{}, {range}, overlaps {block}, which is kept for {purpose}", range.field);
            cx.report(
                range.site.finding(range.field, message).help("take a private range, such as one within 10.0.0.0/8"),
            );
        }
    }
}
