use model::{Gke, Match, Subnet};

use crate::network::prelude::*;

rule! {
    /// A cluster or node pool names a secondary range that its subnet does not have.
    ///
    /// The Pod and Service settings take the name of a secondary range *within* the subnet, not the subnet's own name.
    /// The subnet may be in the same run, in another root or playbook of the project, or in the facts. Where something
    /// else may add ranges to it, this is a warning.
    id: "gke-secondary-range-missing",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Secondary range … does not exist", "secondary range … not found in network"],
    supersedes: ["gke-same-range-pods-services"],
    check: Deployment(check),
    example: r#"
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
-     cluster_secondary_range_name = "nodes"
+     cluster_secondary_range_name = "pods"
?     cluster_secondary_range_name = var.unknown
    }
  }
"#,
    tests: [
        r#"
  data "terraform_remote_state" "network" {
    backend = "gcs"
    config  = { bucket = "state", prefix = "network" }
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    subnetwork         = data.terraform_remote_state.network.outputs.subnets["nodes"]
-   ip_allocation_policy { cluster_secondary_range_name = "pods" }
+   ip_allocation_policy { cluster_secondary_range_name = "gke-pods" }
?   ip_allocation_policy { cluster_secondary_range_name = data.terraform_remote_state.network.outputs.old_name }
  }
= network/main.tf
  terraform {
    backend "gcs" {
      bucket = "state"
      prefix = "network"
    }
  }
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    network       = "default"
    ip_cidr_range = "10.0.0.0/20"
    secondary_ip_range {
      range_name    = "gke-pods"
      ip_cidr_range = "10.4.0.0/14"
    }
  }
  output "subnets" { value = { nodes = google_compute_subnetwork.nodes.id } }
  output "old_name" { value = "pods" }
"#,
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
    subnetwork         = "nodes"
    depends_on         = [google_compute_subnetwork.nodes]
  }
  resource "google_container_node_pool" "general" {
    name    = "general"
    cluster = google_container_cluster.main.id
    network_config {
      pod_range        = "batch"
+     create_pod_range = true
    }
  }
"#,
        r#"
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    region        = "europe-west1"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/20"
    secondary_ip_range {
-     range_name    = "pod"
+     range_name    = "pods"
?     range_name    = var.unknown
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
      cluster_secondary_range_name  = "pods"
      services_secondary_range_name = ""
    }
  }
"#,
        r#"
  variable "project" {}
  variable "region" {}
  module "vpc" {
    source           = "terraform-google-modules/network/google"
    project_id       = var.project
    network_name     = "platform"
    subnets          = [{ subnet_name = "nodes", subnet_ip = "10.10.0.0/20", subnet_region = var.region }]
    secondary_ranges = { nodes = [{ range_name = "pods", ip_cidr_range = "10.20.0.0/16" }] }
  }
  module "gke" {
    source        = "terraform-google-modules/kubernetes-engine/google//modules/private-cluster"
    project_id    = var.project
    name          = "orders"
    region        = var.region
    network       = module.vpc.network_name
    subnetwork    = module.vpc.subnets_names[0]
-   ip_range_pods = "nodes-pods"
+   ip_range_pods = "pods"
  }
"#,
        r#"
= site.yml
  - hosts: localhost
    vars: { region: "{{ lookup('env', 'REGION') }}" }
    tasks:
      - gcp_compute_subnetwork:
          name: nodes
          region: "{{ region }}"
          network: { selfLink: global/networks/platform }
          ip_cidr_range: 10.0.0.0/20
+     - command: gcloud compute networks subnets update nodes --add-secondary-ranges pods=10.4.0.0/14
      - gcp_container_cluster:
          name: orders
          location: "{{ region }}"
          initial_node_count: 1
          network: platform
          subnetwork: nodes
          ip_allocation_policy: { use_ip_aliases: true, cluster_secondary_range_name: pods }
"#,
        r#"
  resource "google_compute_subnetwork" "nodes" {
    name          = "nodes"
    region        = "europe-west1"
    network       = "platform"
    ip_cidr_range = "10.10.0.0/20"
    dynamic "secondary_ip_range" {
      for_each = { "${var.unknown}-svc" = "10.30.0.0/20", "${var.unknown}-pods" = "10.16.0.0/14" }
      content {
        range_name    = secondary_ip_range.key
        ip_cidr_range = secondary_ip_range.value
      }
    }
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    network            = "platform"
    subnetwork         = google_compute_subnetwork.nodes.id
    ip_allocation_policy {
-     cluster_secondary_range_name  = "${var.unknown}-pod"
+     cluster_secondary_range_name  = google_compute_subnetwork.nodes.secondary_ip_range[0].range_name
      services_secondary_range_name = "${var.unknown}-svc"
    }
  }
"#,
    ],
}

/// What the name of a range for Services tends to hold.
pub const SERVICE_HINTS: [&str; 2] = ["svc", "service"];

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        let Some(subnet) = cluster.subnet().filter(|subnet| !subnet.has_unseen_ranges) else { continue };
        let record = subnet.record.target().filter(|_| subnet.keeps_other_ranges);
        let ranges = || subnet.secondary_ranges.iter().chain(record.iter().flat_map(|record| &record.secondary_ranges));
        let mut check = |site, name: &Field, hints: &[&str]| {
            if name.is_name() && ranges().all(|range| range.name.agrees(name) == Some(false)) {
                let meant = meant(name, subnet, gke, hints);
                // A literal that another setting takes too must stay.
                let others = [&subnet.name, &gke.pod_range_name, &gke.service_range_name].into_iter();
                let is_shared = (others.chain(cluster.subnets.iter().map(|link| &link.field)))
                    .any(|other| other.span != name.span && other.value.made_at() == name.value.made_at());
                let fix = meant
                    .and_then(|meant| if is_shared { replace(site, name, meant) } else { rewrite(name, meant, cx) });
                cx.report(missing(site, name, subnet, meant).fix(fix));
            }
        };
        check(&cluster.site, &gke.pod_range_name, &["pod"]);
        check(&cluster.site, &gke.service_range_name, &SERVICE_HINTS);
        gke.additional_pod_ranges.items().iter().flatten().for_each(|name| check(&cluster.site, name, &[]));
        // A pool's range may be in one of the cluster's further subnets.
        let pools = if gke.additional_subnets.is_filled() == Some(false) { cluster.pools() } else { Vec::new() };
        for pool in pools.iter().filter(|pool| pool.is_certain && pool.creates_pod_range.is_off()) {
            check(&pool.site, &pool.pod_range_name, &[]);
        }
    }
}

/// The range that is spelt alike, or else the only one whose name tells that it is for this purpose.
fn meant<'a>(name: &Field, subnet: &'a Subnet, gke: &Gke, hints: &[&str]) -> Option<&'a str> {
    let in_use = [gke.pod_range_name.text(), gke.service_range_name.text()];
    let names = subnet.secondary_ranges.iter().filter(|range| !range.name.value.is_sensitive);
    let names = names.filter_map(|range| range.name.text()).filter(|name| !in_use.contains(&Some(name)));
    let mut hinted = names.clone().filter(|name| hints.iter().any(|hint| name.contains(hint)));
    nearest(name.text()?, names).or(hinted.next().filter(|_| hinted.next().is_none()))
}

fn missing(site: &Site, name: &Field, subnet: &Match<Subnet>, meant: Option<&str>) -> Finding {
    let called = subnet.site.called("subnet", &subnet.name);
    let place =
        if subnet.site.is_in(&site.place.run) { String::new() } else { format!(" in {}", subnet.site.place.run.root) };
    let has = match subnet.secondary_ranges.is_empty() {
        true => "it declares none".into(),
        false => format!(
            "it has {}",
            subnet.secondary_ranges.iter().map(|range| range.name.to_string()).collect::<Vec<_>>().join(", ")
        ),
    };
    let finding = site.finding(name, format!("{called}{place} has no secondary range named {name}; {has}"));
    let own_name = if name.agrees(&subnet.name) == Some(true) {
        "this is the name of the subnet, not of a range in it: "
    } else {
        ""
    };
    let remedy = meant
        .map_or("name one of its ranges, or add this one to it".into(), |meant| format!("did you mean \"{meant}\"?"));
    let near = subnet
        .secondary_ranges
        .iter()
        .find(|range| meant.is_some() && range.name.text() == meant)
        .map(|range| &range.name);
    let finding = match near {
        Some(near) => finding.involving(near, format!("the subnet has {near}")),
        None => finding.related(subnet.site.span, "the subnet is declared here"),
    };
    finding.help(format!("{own_name}{remedy}")).warning_unless(subnet.is_certain && !subnet.keeps_other_ranges)
}
