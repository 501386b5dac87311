use terraform::registry;

use crate::network::prelude::*;

rule! {
    /// A key of the network module's `secondary_ranges` names no subnet.
    ///
    /// `terraform-google-modules/network/google` looks up each subnet's ranges by its `subnet_name`, and drops the
    /// others without a word. The ranges are then missing when a cluster asks for them.
    id: "gcp-module-ranges-unused",
    severity: Warning,
    fails_at: Runtime,
    real_errors: [],
    check: Project(check),
    example: r#"
  module "vpc" {
    source       = "terraform-google-modules/network/google"
    project_id   = "larkspur"
    network_name = "platform"
    subnets = [
-     { subnet_name = "node", subnet_ip = "10.10.0.0/20", subnet_region = "europe-west1" },
+     { subnet_name = "nodes", subnet_ip = "10.10.0.0/20", subnet_region = "europe-west1" },
?     { subnet_name = var.unknown, subnet_ip = "10.10.0.0/20", subnet_region = "europe-west1" },
    ]
    secondary_ranges = {
      nodes = [{ range_name = "pods", ip_cidr_range = "10.20.0.0/16" }]
    }
  }
"#,
}

fn check(project: &Project, cx: &mut Context) {
    for call in registry::all_calls_of(&project.terraform, "google_network.tf") {
        let Some(subnets) = call.config.get("subnets").items() else { continue };
        let names = subnets.iter().map(|subnet| subnet.get("subnet_name").value.to_text());
        let Some(names) = names.collect::<Option<std::collections::BTreeSet<_>>>() else { continue };
        for (key, ranges) in call.config.get("secondary_ranges").entries().unwrap_or_default() {
            if !names.contains(&key) && ranges.is_filled() == Some(true) {
                let shown = Value::from(key.clone()).sensitive_if(ranges.value.is_sensitive);
                let message = format!("no subnet of the module is named {shown}, so these ranges are never created");
                let span = ranges.key_span();
                let finding = call
                    .site
                    .finding(&Field { span, ..ranges }, message)
                    .help("make the key the `subnet_name` of a subnet");
                let is_literal = cx.text(span).trim_matches('"') == &*key
                    && !subnets.iter().any(|subnet| subnet.value.has_sensitive());
                let meant = nearest(&key, names.iter().map(|name| &**name)).filter(|_| is_literal);
                cx.report(finding.meant(span, meant.map(|name| format!("\"{name}\""))));
            }
        }
    }
}
