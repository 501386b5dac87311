use super::usage::used_connections;
use crate::edits::remove_argument;
use crate::prelude::*;

rule! {
    /// A provider has both `insecure = true` and a CA.
    ///
    /// The Kubernetes client refuses the pair, so this popular cure for x509 errors never works. With the cluster's CA
    /// there is no need to skip verification.
    id: "insecure-with-ca",
    severity: Error,
    fails_at: Apply,
    real_errors: ["specifying a root certificates file with the insecure flag is not allowed"],
    supersedes: ["insecure-with-unknown-host"],
    check: Deployment(check),
    example: r#"
  data "google_container_cluster" "main" {
    name     = "shop"
    location = "europe-west1"
  }
  data "google_client_config" "me" {}

  provider "kubernetes" {
    host                   = "https://${data.google_container_cluster.main.endpoint}"
    token                  = data.google_client_config.me.access_token
    cluster_ca_certificate = base64decode(data.google_container_cluster.main.master_auth[0].cluster_ca_certificate)
-   insecure               = true
?   insecure               = var.unknown
  }

  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name               = "shop"
    location           = "europe-west1"
    initial_node_count = 1
  }
  provider "kubernetes" {
    host                   = "https://${google_container_cluster.main.endpoint}"
    cluster_ca_certificate = base64decode(google_container_cluster.main.master_auth[0].cluster_ca_certificate)
    token    = "t"
-   insecure = "true"
+   insecure = false
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
  provider "kubernetes" {
    host                   = "https://${module.gke.endpoint}"
-   cluster_ca_certificate = base64decode(module.gke.ca_certificate)
+   cluster_ca_certificate = null
?   cluster_ca_certificate = var.ca
    insecure               = true
  }
= partial
  yes
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for connection in used_connections(deployment) {
        let ca = &connection.ca;
        let is_decoded = matches!(ca.field.value.call(), Some(("base64decode" | "file", _)));
        if connection.insecure.flag() != Some(true) || !(ca.field.text().is_some() || ca.source.is_some() || is_decoded)
        {
            continue;
        }
        let message = format!("the {} provider refuses `insecure = true` beside a CA", connection.client.name());
        let finding = (connection.finding(&connection.insecure, message))
            .related(ca.field.span, "the CA is given here")
            .help("remove `insecure`: the CA is all that the provider needs to trust the cluster")
            .fix(remove_argument(&connection.insecure, cx).map(|edit| Fix::safe([edit])));
        cx.report(finding);
    }
}
