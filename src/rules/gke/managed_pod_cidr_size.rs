use model::Gke;

use crate::network::prelude::*;

rule! {
    /// The Pod range that GKE is asked to create is smaller than a /21.
    ///
    /// The limit holds only for a range given as a CIDR block or netmask. A named secondary range may be smaller.
    id: "gke-managed-pod-cidr-size",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Cluster CIDR range is greater than maximum"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    ip_allocation_policy {
-     cluster_ipv4_cidr_block = "/22"
+     cluster_ipv4_cidr_block = "/21"
?     cluster_ipv4_cidr_block = var.unknown
    }
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        let range = &cluster.pod_cidr;
        if range.prefix().is_some_and(|prefix| prefix > Gke::SMALLEST_POD_CIDR)
            && gke.pod_range_name.is_filled() != Some(true)
        {
            let message =
                format!("GKE creates no Pod range smaller than a /{}, and this is {range}", Gke::SMALLEST_POD_CIDR);
            let help = "make it larger, or declare a secondary range on the subnet and give its name";
            let fix = rewrite(range, format!("/{}", Gke::SMALLEST_POD_CIDR), cx).filter(|_| range.cidr().is_none());
            cx.report(cluster.site.finding(range, message).help(help).fix(fix));
        }
    }
}
