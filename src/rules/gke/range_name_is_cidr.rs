use crate::network::prelude::*;

rule! {
    /// A CIDR block is given where the name of a secondary range belongs.
    ///
    /// The GKE module's `ip_range_pods` and `ip_range_services` take names too, although they do not sound like it.
    id: "gke-range-name-is-cidr",
    severity: Error,
    fails_at: Apply,
    real_errors: [],
    supersedes: ["gke-secondary-range-missing", "gke-same-range-pods-services"],
    check: Deployment(check),
    example: r#"
  module "gke" {
    source     = "terraform-google-modules/kubernetes-engine/google"
    project_id = "larkspur"
    region     = "europe-west1"
    name          = "orders"
    network       = "platform"
    subnetwork    = "nodes"
-   ip_range_pods = "10.20.0.0/16"
+   ip_range_pods = "pods"
?   ip_range_pods = var.unknown
  }
"#,
    tests: [
        r#"
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    region        = "europe-west1"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/20"
    secondary_ip_range {
      range_name    = "pods"
      ip_cidr_range = "10.20.0.0/16"
    }
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    network            = "platform"
    subnetwork         = google_compute_subnetwork.nodes.id
    ip_allocation_policy {
-     cluster_secondary_range_name = "10.20.0.0/16"
+     cluster_secondary_range_name = "pods"
    }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        let additional = gke.additional_pod_ranges.items().unwrap_or_default();
        for name in [&gke.pod_range_name, &gke.service_range_name].into_iter().chain(&additional) {
            let mut ranges = cluster.subnet().into_iter().flat_map(|subnet| &subnet.secondary_ranges);
            let same = ranges.find(|range| range.cidr.text() == name.text());
            check_name(cx, &cluster.site, name, same.map(|range| &range.name));
        }
    }
    deployment.node_pools.iter().for_each(|pool| check_name(cx, &pool.site, &pool.pod_range_name, None));
}

fn check_name(cx: &mut Context, site: &Site, name: &Field, meant: Option<&Field>) {
    if name.prefix().is_some() {
        let finding =
            site.finding(name, format!("{name} is a block of addresses, and this takes the name of a secondary range"));
        let finding = finding.help("declare it as a secondary range of the subnet, and give that range's name here");
        let fix = meant.and_then(|meant| rewrite(name, meant.text()?, cx));
        cx.report(
            finding
                .maybe_help(meant.map(|meant| format!("the subnet's range with these addresses is named {meant}")))
                .fix(fix),
        );
    }
}
