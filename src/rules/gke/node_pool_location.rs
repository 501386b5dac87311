use model::NodePool;

use crate::network::prelude::*;

rule! {
    /// A node pool looks for its cluster in the wrong location.
    ///
    /// Given a bare name, a pool looks in its own `location`, or else in the provider's. A cluster's `id` holds the
    /// location, and so always works. To place the nodes in certain zones, use `node_locations`.
    id: "gke-node-pool-location",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Error 404: Not found: projects/…/clusters/", "error creating NodePool: googleapi: Error 404"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
  }
  resource "google_container_node_pool" "general" {
    name     = "general"
    cluster  = google_container_cluster.main.name
-   location = "europe-west1-b"
+   location = google_container_cluster.main.location
?   location = var.unknown
  }
"#,
    tests: [
        r#"
  provider "google" {
    region = "europe-west4"
  }
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
  }
  resource "google_container_node_pool" "general" {
    name    = "general"
-   cluster = google_container_cluster.main.name
+   cluster = google_container_cluster.main.id
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, _) in deployment.gke_clusters() {
        for pool in cluster.pools().iter().filter(|pool| deployment.tool == Tool::Ansible || has_bare_name(pool)) {
            if pool.location.text().zip(cluster.location.text()).is_some_and(|(own, clusters)| own != clusters) {
                let message =
                    format!("the pool looks for its cluster in {}, but that is in {}", pool.location, cluster.location);
                let (blamed, help, fix) = match deployment.tool {
                    Tool::Terraform => {
                        let help = "give `cluster` the cluster's `id`, or the pool the cluster's `location`";
                        (&pool.cluster, help, read_instead(&pool.cluster, "id", cx))
                    }
                    Tool::Ansible => {
                        let fix =
                            cluster.location.text().and_then(|location| replace(&pool.site, &pool.location, location));
                        (&pool.location, "give the pool the cluster's `location`", fix)
                    }
                };
                let finding =
                    pool.site.finding(blamed, message).involving(&pool.location, "the pool's location comes from here");
                let finding = finding.involving(&cluster.location, "the cluster's location is set here");
                cx.report(finding.help(help).fix(fix).warning_unless(pool.is_certain));
            }
        }
    }
}

fn has_bare_name(pool: &NodePool) -> bool {
    let is_read_as_name = || pool.cluster.value.references().first().is_some_and(|read| read.attribute() == "name");
    pool.cluster.text().map_or_else(is_read_as_name, |name| !name.contains('/'))
}
