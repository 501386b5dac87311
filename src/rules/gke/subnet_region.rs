use crate::network::prelude::*;

rule! {
    /// A GKE cluster is in another region than its subnet.
    ///
    /// A network is global, but each subnet is in one region, and the cluster's region or zone must be there too.
    id: "gke-subnet-region",
    severity: Error,
    fails_at: Apply,
    real_errors: ["does not exist in specified region"],
    check: Deployment(check),
    example: r#"
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    region        = "europe-west1"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/20"
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
-   location           = "europe-west4-a"
+   location           = "europe-west1-b"
?   location           = var.unknown
    initial_node_count = 1
    network            = "platform"
    subnetwork         = google_compute_subnetwork.nodes.id
  }
"#,
    tests: [
        r#"
  resource "google_compute_network" "main" {
    name                    = "platform"
    auto_create_subnetworks = false
  }
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    region        = "europe-west1"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/20"
    depends_on    = [google_compute_network.main]
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
-   location           = "europe-west4"
+   location           = "europe-west1"
    initial_node_count = 1
    network            = "platform"
    subnetwork         = "nodes"
    depends_on         = [google_compute_subnetwork.nodes]
  }
"#,
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    network            = "platform"
-   subnetwork         = "projects/host/regions/europe-west4/subnetworks/nodes"
+   subnetwork         = "projects/host/regions/europe-west1/subnetworks/nodes"
  }
"#,
        r#"
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    region        = "europe-west1"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/20"
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west4"
    initial_node_count = 1
    network            = "platform"
    subnetwork         = "nodes"
    depends_on         = [google_compute_subnetwork.nodes]
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, _) in deployment.gke_clusters() {
        let Some((own, link)) = cluster.region().zip(cluster.subnets.first()) else { continue };
        let (source, is_certain) =
            link.target().map_or((&link.field, true), |subnet| (&subnet.region, subnet.is_certain));
        let region = match link.target() {
            Some(_) => source.text().and_then(|region| region.rsplit('/').next()),
            None => source.text().and_then(|path| path.split('/').skip_while(|name| *name != "regions").nth(1)),
        };
        if let Some(region) = region.filter(|region| *region != own && !region.is_empty() && !own.is_empty()) {
            let region = Value::from(region).sensitive_if(source.value.is_sensitive);
            let message = format!("the cluster is in {}, but its subnet is in {region}", cluster.location);
            let finding =
                cluster.site.finding(&cluster.location, message).involving(source, "the subnet's region is set here");
            let finding = finding.related(link.field.span, "the subnet is chosen here").warning_unless(is_certain);
            cx.report(finding.help("derive both from one variable, or use a subnet in the cluster's region"));
        }
    }
}
