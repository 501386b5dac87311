use crate::network::prelude::*;

rule! {
    /// Pods and Services are given the same secondary range.
    ///
    /// Each needs its own. A second range is not needed for that: with no Service range, GKE 1.29 and later use one
    /// that Google manages.
    id: "gke-same-range-pods-services",
    severity: Error,
    fails_at: Apply,
    real_errors: ["should not be the same as service secondary range name"],
    supersedes: ["gke-services-range-size"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    ip_allocation_policy {
      cluster_secondary_range_name  = "pods"
-     services_secondary_range_name = "pods"
+     services_secondary_range_name = "services"
?     services_secondary_range_name = var.unknown
    }
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name               = var.name
    location           = var.region
    initial_node_count = 1
    ip_allocation_policy {
      cluster_secondary_range_name  = var.subnet
-     services_secondary_range_name = var.subnet
+     services_secondary_range_name = var.services
    }
  }
= partial
  yes
"#,
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    ip_allocation_policy {
      cluster_secondary_range_name  = ""
      services_secondary_range_name = ""
    }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        let (pods, services) = (&gke.pod_range_name, &gke.service_range_name);
        if pods.agrees(services) == Some(true) {
            let message = format!("Pods and Services are both given the range {services}");
            let finding = cluster.site.finding(services, message).involving(pods, "the Pods get it here");
            // One unknown for both may yet be empty.
            let finding = finding.warning_unless(pods.is_name());
            let mut others =
                cluster.subnet().into_iter().flat_map(|subnet| &subnet.secondary_ranges).map(|range| &range.name);
            let other = others
                .find(|name| name.agrees(pods) == Some(false) && is_for_services(name) && !name.value.is_sensitive);
            let fix = match other.and_then(Field::text) {
                Some(other) => replace(&cluster.site, services, other),
                None => remove(services, cx).filter(|_| !is_for_services(services)),
            };
            cx.report(finding.help("name another secondary range for Services, or leave that setting out").fix(fix));
        }
    }
}

fn is_for_services(name: &Field) -> bool {
    name.text().is_some_and(|name| super::secondary_range_missing::SERVICE_HINTS.iter().any(|hint| name.contains(hint)))
}
