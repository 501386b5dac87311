use crate::network::prelude::*;

rule! {
    /// `enable_autopilot` stands beside an argument that only a Standard cluster takes.
    ///
    /// The provider asks only whether each is null, so `enable_autopilot = false` conflicts too. For a switch, write
    /// `var.autopilot ? true : null`.
    id: "gke-autopilot-conflict",
    severity: Error,
    fails_at: Plan,
    real_errors: ["conflicts with enable_autopilot"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
-   enable_autopilot   = false
?   enable_autopilot   = var.unknown

    remove_default_node_pool = true
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name             = "orders"
    enable_autopilot = true
    addons_config {
-     dns_cache_config { enabled = true }
      http_load_balancing { disabled = false }
    }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        let Some(is_on) = gke.autopilot.flag() else { continue };
        let conflicts: Vec<_> = gke.standard_only.iter().filter(|(_, field)| !field.is_unknown()).collect();
        if conflicts.is_empty() {
            continue;
        }
        let names: Vec<_> = conflicts.iter().map(|(name, _)| format!("`{name}`")).collect();
        let even = if is_on { "" } else { ", even when it is false" };
        let finding = cluster
            .site
            .finding(&gke.autopilot, format!("`enable_autopilot` conflicts with {}{even}", names.join(" and ")));
        let finding =
            conflicts.iter().fold(finding, |finding, (_, field)| finding.involving(field, "this is only for Standard"));
        let is_literal = gke.autopilot.value.made_at().is_some_and(|literal| gke.autopilot.span.contains(literal));
        cx.report(match is_on {
            true => finding.help("leave out what Autopilot manages by itself, or make it null"),
            false => finding
                .help("for a Standard cluster make it null, as in `var.autopilot ? true : null`")
                .fix(remove(&gke.autopilot, cx).filter(|_| is_literal)),
        });
    }
}
