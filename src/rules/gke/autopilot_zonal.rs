use crate::network::prelude::*;

rule! {
    /// An Autopilot cluster is given a zone as its location.
    ///
    /// Autopilot clusters are always regional.
    id: "gke-autopilot-zonal",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Autopilot clusters must be regional clusters"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name             = "orders"
-   location         = "europe-west1-c"
+   location         = "europe-west1"
?   location         = var.unknown
    enable_autopilot = true
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters().filter(|(_, gke)| gke.autopilot.flag() == Some(true)) {
        let location = &cluster.location;
        if let Some(region) = cluster.region().filter(|region| Some(*region) != location.text()) {
            let message = format!("an Autopilot cluster needs a region, and {location} is a zone");
            let finding = cluster.site.finding(location, message);
            let help = format!("use {}", Value::from(region).sensitive_if(location.value.is_sensitive));
            // The provider's zone must stay a zone.
            let fix = rewrite(location, region, cx).filter(|_| cx.text(location.key_span()) == "location");
            cx.report(finding.involving(&gke.autopilot, "Autopilot is turned on here").help(help).fix(fix));
        }
    }
}
