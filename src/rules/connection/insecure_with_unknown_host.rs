use model::Client;

use super::usage::used_connections;
use crate::edits::replace_argument;
use crate::prelude::*;

rule! {
    /// The kubernetes provider has `insecure = true` and a host that is unknown until apply.
    ///
    /// The provider puts up with a configuration that is wholly unknown at plan. `insecure` makes it half known, and
    /// the provider refuses it for having no server. The root works once the cluster exists.
    id: "insecure-with-unknown-host",
    severity: Error,
    fails_at: Plan,
    real_errors: ["default cluster has no server defined"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "shop"
    location           = "europe-west1"
    initial_node_count = 1
  }
  data "google_client_config" "me" {}

  provider "kubernetes" {
    host                   = "https://${google_container_cluster.main.endpoint}"
    token                  = data.google_client_config.me.access_token
-   insecure               = true
+   cluster_ca_certificate = base64decode(google_container_cluster.main.master_auth[0].cluster_ca_certificate)
?   insecure               = var.unknown
  }

  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
    tests: [r#"
  data "google_container_cluster" "main" {
    name     = "shop"
    location = "europe-west1"
  }
  provider "kubernetes" {
    host                   = "https://${data.google_container_cluster.main.endpoint}"
    token    = "t"
    insecure = true
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for connection in used_connections(deployment).filter(|connection| connection.client == Client::Kubernetes) {
        if !connection.is_host_late() || connection.insecure.flag() != Some(true) || !connection.kubeconfig.is_absent()
        {
            continue;
        }
        let ca = connection.ca_argument(cx).filter(|_| connection.ca.field.is_absent());
        let message =
            "with `insecure = true`, the kubernetes provider fails the first plan, when the host is still unknown";
        let finding = (connection.finding(&connection.insecure, message))
            .related(connection.host.span, "the host is known only after apply")
            .help("give the cluster's decoded CA as `cluster_ca_certificate`, in place of `insecure`")
            .fix(ca.and_then(|ca| replace_argument(&connection.insecure, ca)).map(|edit| Fix::guess([edit])));
        cx.report(finding.first_run_only());
    }
}
