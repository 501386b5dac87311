use crate::network::prelude::*;

rule! {
    /// A GKE cluster's Service range is too large or too small.
    ///
    /// It may be a /16 at most, and a /28 at least; a /27 if GKE creates it. A range that is too large is often the
    /// Pods', with the two names swapped.
    id: "gke-services-range-size",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Services CIDR range is smaller than minimum"],
    check: Deployment(check),
    example: r#"
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    region        = "europe-west1"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/20"
    secondary_ip_range {
      range_name    = "services"
-     ip_cidr_range = "10.64.0.0/14"
+     ip_cidr_range = "10.64.0.0/28"
?     ip_cidr_range = var.unknown
    }
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    network            = "platform"
    subnetwork         = google_compute_subnetwork.nodes.id
    ip_allocation_policy { services_secondary_range_name = "services" }
  }
"#,
    tests: [
        r#"
  module "vpc" {
    source       = "terraform-google-modules/network/google"
    project_id   = "larkspur"
    network_name = "platform"
    subnets      = [{ subnet_name = "nodes", subnet_ip = "10.10.0.0/20", subnet_region = "europe-west1" }]
    secondary_ranges = {
      nodes = [{ range_name = "a", ip_cidr_range = "10.64.0.0/14" }, { range_name = "b", ip_cidr_range = "10.30.0.0/20" }]
    }
  }
  module "gke" {
    source            = "terraform-google-modules/kubernetes-engine/google"
    project_id        = "larkspur"
    region            = "europe-west1"
    name              = "orders"
    network           = "platform"
    subnetwork        = "nodes"
-   ip_range_pods     = "b"
-   ip_range_services = "a"
+   ip_range_pods     = "a"
+   ip_range_services = "b"
  }
"#,
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
-   ip_allocation_policy { services_ipv4_cidr_block = "/28" }
+   ip_allocation_policy { services_ipv4_cidr_block = "/27" }
  }
"#,
    ],
}

const LARGEST: u8 = 16;
const SMALLEST_NAMED: u8 = 28;
const SMALLEST_CREATED: u8 = 27;

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        let named = |name| cluster.subnet()?.secondary_range(name).map(|range| &range.cidr);
        let (given, range, smallest, is_certain) = match named(&gke.service_range_name).zip(cluster.subnet()) {
            Some((range, subnet)) => (&gke.service_range_name, range, SMALLEST_NAMED, subnet.is_certain),
            None => (&cluster.service_cidr, &cluster.service_cidr, SMALLEST_CREATED, true),
        };
        let Some(prefix) = range.prefix().filter(|prefix| !(LARGEST..=smallest).contains(prefix)) else { continue };
        let message = format!("the Service range is {range}, and must be between a /{LARGEST} and a /{smallest}");
        let finding =
            cluster.site.finding(given, message).involving(range, "the range is set here").warning_unless(is_certain);
        let pods = named(&gke.pod_range_name).and_then(Field::prefix);
        cx.report(match prefix < LARGEST {
            true if pods >= Some(LARGEST) => finding
                .involving(&gke.pod_range_name, "the Pods have the smaller range")
                .help("are the two names swapped?")
                .fix(swap(&cluster.site, &gke.pod_range_name, &gke.service_range_name, cx)),
            true => finding.help("a /20 holds 4,096 Services"),
            false => finding.help("a /24 holds 256 Services").without_real_error(),
        });
    }
}
