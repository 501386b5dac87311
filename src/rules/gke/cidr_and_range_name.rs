use model::Gke;

use crate::edits::remove_argument;
use crate::network::prelude::*;

rule! {
    /// A cluster's Pod or Service range is given both as a CIDR block and by name.
    ///
    /// A block asks GKE to create the range, and a name picks one that exists. The API refuses both for one range.
    /// Terraform is stricter: either block conflicts with either name, even if it is an empty string, and the top-level
    /// `cluster_ipv4_cidr` conflicts with any `ip_allocation_policy`. What is not wanted must be `null`, or in Ansible
    /// `omit`. Pinning the collection does not help, since the error is the server's.
    id: "gke-cidr-and-range-name",
    severity: Error,
    fails_at: Plan,
    real_errors: [
        "conflicts with ip_allocation_policy",
        "cluster_secondary_range_name … cannot be specified at the same time",
        "services_secondary_range_name … cannot be specified at the same time",
        "conflicts with cluster_ipv4_cidr",
        "_cidr… and … cannot be specified at the same time",
    ],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    ip_allocation_policy {
-     cluster_ipv4_cidr_block      = "10.20.0.0/16"
?     cluster_ipv4_cidr_block      = var.unknown
      cluster_secondary_range_name = "pods"
    }
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    ip_allocation_policy {
-     services_ipv4_cidr_block     = ""
+     services_ipv4_cidr_block     = null
      cluster_secondary_range_name = "pods"
    }
  }
"#,
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
-   cluster_ipv4_cidr  = "10.20.0.0/16"
    ip_allocation_policy {}
  }
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - gcp_container_cluster:
          name: orders
          location: europe-west1
          initial_node_count: 1
-         cluster_ipv4_cidr: 10.20.0.0/16
?         cluster_ipv4_cidr: "{{ lookup('env', 'PODS') }}"
          ip_allocation_policy:
            use_ip_aliases: true
            cluster_secondary_range_name: "{{ pod_range }}"
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        let finding = match deployment.tool {
            Tool::Terraform => for_provider(cluster, gke, cx).or_else(|| routes_and_policy(cluster, gke)),
            Tool::Ansible => for_api(cluster, gke, cx),
        };
        cx.report(finding);
    }
}

fn for_provider(cluster: &Cluster, gke: &Gke, cx: &Context) -> Option<Finding> {
    let name = [&gke.pod_range_name, &gke.service_range_name].into_iter().find(|name| name.is_set())?;
    let blocks: Vec<_> =
        [&cluster.pod_cidr, &cluster.service_cidr].into_iter().filter(|block| block.is_set()).collect();
    let message = format!("the CIDR block {} conflicts with the range name {name}", blocks.first()?);
    let help =
        "keep the names to use ranges of the subnet, or the blocks to have GKE create them; make the others null";
    Some(conflict(cluster, &blocks, name, message, cx)?.help(help))
}

fn routes_and_policy(cluster: &Cluster, gke: &Gke) -> Option<Finding> {
    (gke.routes_cidr.is_set() && gke.ip_allocation_policy.is_filled() == Some(true)).then(|| {
        let message = format!("`cluster_ipv4_cidr`, {}, conflicts with `ip_allocation_policy`", gke.routes_cidr);
        let finding = cluster
            .site
            .finding(&gke.routes_cidr, message)
            .related(gke.ip_allocation_policy.span, "the policy is here");
        finding.help("give the Pod range within `ip_allocation_policy` only")
    })
}

/// The API reads an empty string as unset. A template that nothing here resolves may yet be empty, but only by luck.
fn for_api(cluster: &Cluster, gke: &Gke, cx: &Context) -> Option<Finding> {
    let is_top_level = cluster.pod_cidr.is_absent() && gke.routes_cidr.is_set();
    let pod_cidr = if is_top_level { &gke.routes_cidr } else { &cluster.pod_cidr };
    let pairs = [(pod_cidr, &gke.pod_range_name), (&cluster.service_cidr, &gke.service_range_name)];
    let both = |test: fn(&Field) -> bool| pairs.into_iter().filter(move |(block, name)| test(block) && test(name));
    let is_proven = both(|field| field.is_filled() == Some(true)).next().is_some();
    let (blocks, names): (Vec<_>, Vec<_>) = match is_proven {
        true => both(|field| field.is_filled() == Some(true)).unzip(),
        false => both(|field| field.is_set() && field.is_filled() != Some(false)).unzip(),
    };
    let (block, name) = blocks.first().zip(names.first())?;
    let message = match is_proven {
        true => format!("one range is given both as the CIDR block {block} and by the name {name}"),
        false => "one range is given both as a CIDR block and by name, which fails unless one of them is empty".into(),
    };
    // No report shows the API's answer to the top-level `cluster_ipv4_cidr` beside a name.
    let is_known_to_fail = is_proven && !std::ptr::eq(*block, &gke.routes_cidr);
    let finding =
        conflict(cluster, &blocks, name, message, cx)?.fails_at(Stage::Apply).warning_unless(is_known_to_fail);
    let finding = finding.real_error("cluster_secondary_range_name … cannot be specified at the same time");
    Some(
        finding.help(
            "keep the name to use a range of the subnet, or the block to have GKE create one; leave out the other",
        ),
    )
}

fn conflict(cluster: &Cluster, blocks: &[&Field], name: &Field, message: String, cx: &Context) -> Option<Finding> {
    let (first, more) = blocks.split_first()?;
    let finding = cluster.site.finding(first, message).involving(name, "the name is given here");
    let finding = more.iter().fold(finding, |finding, block| finding.involving(block, "this block conflicts too"));
    let removals: Option<Vec<_>> = blocks.iter().map(|block| remove_argument(block, cx)).collect();
    Some(finding.fix(removals.filter(|_| name.is_filled() != Some(false)).map(Fix::guess)))
}
