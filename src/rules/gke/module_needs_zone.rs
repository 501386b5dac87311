use terraform::registry;

use crate::network::prelude::*;

rule! {
    /// The GKE module is to make a zonal cluster, and is given no zone.
    ///
    /// With `regional = false`, `terraform-google-modules/kubernetes-engine/google` takes the first of `zones` as the
    /// location, and ignores `region`.
    id: "gke-module-needs-zone",
    severity: Error,
    fails_at: Plan,
    real_errors: ["var.zones is empty list of string"],
    check: Project(check),
    example: r#"
  module "gke" {
    source        = "terraform-google-modules/kubernetes-engine/google"
    project_id    = "larkspur"
    name          = "orders"
    regional      = false
-   region        = "europe-west1-b"
+   zones         = ["europe-west1-b"]
?   zones         = var.unknown
    network       = "platform"
    subnetwork    = "nodes"
    ip_range_pods = "pods"
  }
"#,
}

fn check(project: &Project, cx: &mut Context) {
    for call in registry::calls_of(&project.terraform, "gke.tf").filter(|_| !project.options.partial) {
        let (regional, zones) = (call.config.get("regional"), call.config.get("zones"));
        if regional.flag() == Some(false) && zones.is_filled() == Some(false) {
            let finding = call.site.finding(&regional, "the cluster is not regional, and `zones` is empty");
            cx.report(finding.trail(&zones.value).help("give its zone as the first of `zones`"));
        }
    }
}
