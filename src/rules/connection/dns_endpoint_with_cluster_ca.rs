use model::Output;

use super::usage::used_connections;
use crate::edits::remove_argument;
use crate::prelude::*;

rule! {
    /// A provider connects to GKE's DNS endpoint and trusts only the cluster's CA.
    ///
    /// A public authority signs the certificate of the DNS endpoint, and a CA that is given replaces the system's
    /// authorities. A cluster's `endpoint` is the DNS endpoint too, once its IP endpoints are off.
    id: "dns-endpoint-with-cluster-ca",
    severity: Error,
    fails_at: Apply,
    real_errors: ["x509: certificate signed by unknown authority"],
    check: Deployment(check),
    example: r#"
  data "google_container_cluster" "main" {
    name     = "shop"
    location = "europe-west1"
  }
  data "google_client_config" "me" {}

  locals {
    endpoints = data.google_container_cluster.main.control_plane_endpoints_config[0]
  }

  provider "kubernetes" {
    host                   = "https://${local.endpoints.dns_endpoint_config[0].endpoint}"
    token                  = data.google_client_config.me.access_token
-   cluster_ca_certificate = base64decode(data.google_container_cluster.main.master_auth[0].cluster_ca_certificate)
?   cluster_ca_certificate = var.unknown
  }

  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
    tests: [r#"
  resource "google_container_cluster" "main" {
    name               = "shop"
    location           = "europe-west1"
    initial_node_count = 1
    control_plane_endpoints_config {
      dns_endpoint_config { allow_external_traffic = true }
      ip_endpoints_config {
-       enabled = false
+       enabled = true
?       enabled = var.unknown
      }
    }
  }
  provider "kubernetes" {
    host                   = "https://${google_container_cluster.main.endpoint}"
    cluster_ca_certificate = base64decode(google_container_cluster.main.master_auth[0].cluster_ca_certificate)
    token = "t"
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for connection in used_connections(deployment).filter(|connection| connection.ca.source.is_some()) {
        let Some(endpoint) = connection.endpoint_of(&[Output::DnsEndpoint]) else { continue };
        let message =
            format!("`{}` is a DNS endpoint, whose certificate the cluster's CA has not signed", endpoint.reference);
        let mut finding =
            connection.finding(&connection.ca.field, message).related(connection.host.span, "the host is given here");
        if let Some(cluster) = endpoint.cluster.declared.as_ref().filter(|each| each.ip_endpoints.flag() == Some(false))
        {
            finding = finding.related(cluster.ip_endpoints.span, "the IP endpoints are turned off here");
        }
        // Without a CA, a bare host would be reached over plain HTTP.
        let edit = remove_argument(&connection.ca.field, cx).filter(|_| !connection.has_bare_host());
        let help = "remove `cluster_ca_certificate`, and start the host with `https://`";
        cx.report(finding.help(help).fix(edit.map(|edit| Fix::guess([edit]))));
    }
}
