use ipnet::IpNet;

use crate::network::prelude::*;

rule! {
    /// A CIDR block does not start at the first address of its range.
    ///
    /// A /23 starts at an even third octet, a /22 at a multiple of four, and so on. The clouds refuse a subnet that
    /// does not, and `terraform validate` lets most of these pass. `cidrsubnet()` always gives an aligned block.
    id: "cidr-host-bits",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Must be a CIDR address range", "CIDR block; did you mean", "InvalidCIDRNotation"],
    check: Deployment(check),
    example: r#"
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    network       = "platform"
-   ip_cidr_range = "10.8.5.0/23"
+   ip_cidr_range = "10.8.4.0/23"
?   ip_cidr_range = "10.8.${var.unknown}.0/23"
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    master_authorized_networks_config {
-     cidr_blocks { cidr_block = "203.0.113.7/24" }
+     cidr_blocks { cidr_block = "203.0.113.7/32" }
    }
  }
  resource "google_compute_firewall" "office" {
    name          = "office"
    network       = "platform"
    source_ranges = ["203.0.113.7/24"]
    allow { protocol = "tcp" }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for Written { site, field, form } in deployment.written_ranges() {
        let Some(written) = field.text().and_then(|text| text.parse::<IpNet>().ok()) else { continue };
        // The check of a filter is the Terraform provider's own.
        let is_checked = form == Form::Block || form == Form::Filter && deployment.tool == Tool::Terraform;
        if !is_checked || written == written.trunc() {
            continue;
        }
        let finding = site.finding(&field, format!("{field} does not start where a /{} does", written.prefix_len()));
        let help = (!field.value.is_sensitive)
            .then(|| format!("the block that holds this address is \"{}\"", written.trunc()));
        let finding = finding.maybe_help(help).fix(rewrite(&field, written.trunc(), cx));
        // The AWS provider checks every block by itself.
        let is_seen_early = form == Form::Filter || site.subject.type_name.starts_with("aws_");
        cx.report(if is_seen_early { finding.fails_at(Stage::Plan) } else { finding });
    }
}
