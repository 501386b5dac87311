use model::{Client, Output};

use super::usage::{Used, used_connections};
use crate::prelude::*;

rule! {
    /// A provider's host lacks `https://` where the client does not assume it.
    ///
    /// GKE's `endpoint` is a bare address. `kubernetes_manifest` never takes one. The other clients assume TLS when
    /// they have a CA or a client certificate, and otherwise send plain HTTP to port 80.
    id: "host-without-scheme",
    severity: Error,
    fails_at: Apply,
    real_errors: ["cannot create REST client: no client config", "'host' is not a valid URL"],
    check: Deployment(check),
    example: r#"
  data "google_container_cluster" "main" {
    name     = "shop"
    location = "europe-west1"
  }
  data "google_client_config" "me" {}

  provider "kubernetes" {
-   host                   = data.google_container_cluster.main.endpoint
+   host                   = "https://${data.google_container_cluster.main.endpoint}"
?   host                   = var.unknown
    token                  = data.google_client_config.me.access_token
    cluster_ca_certificate = base64decode(data.google_container_cluster.main.master_auth[0].cluster_ca_certificate)
  }

  resource "kubernetes_manifest" "web" {
    manifest = { apiVersion = "v1", kind = "Namespace", metadata = { name = "web" } }
  }
"#,
    tests: [
        r#"
  data "google_container_cluster" "main" {
    name     = "shop"
    location = "europe-west1"
  }
  provider "kubernetes" {
    host     = data.google_container_cluster.main.endpoint
    token    = "t"
-   insecure = true
+   cluster_ca_certificate = base64decode(data.google_container_cluster.main.master_auth[0].cluster_ca_certificate)
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
  provider "helm" {
    kubernetes = {
      host     = "34.77.1.2"
      token    = "t"
+     insecure = true
?     config_path = var.unknown
    }
  }
  resource "helm_release" "web" {
    name  = "web"
    chart = "oci://registry.example.com/charts/web"
  }
"#,
        r#"
  provider "kubernetes" { host = "localhost:8001" }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for connection in used_connections(deployment).filter(|connection| connection.has_bare_host()) {
        let host = &connection.host;
        let finding = if connection.has_manifest() {
            connection.finding(
                host,
                format!("the host {host} has no `https://`, without which `kubernetes_manifest` gets no client"),
            )
        } else if sends_plain_http(&connection) {
            let client = connection.client.name();
            let message =
                format!("the host {host} has no `https://`, so the {client} provider sends plain HTTP to port 80");
            let finding = connection
                .finding(host, message)
                .assuming([Assumption::NotInEnvironment(&["KUBE_CLUSTER_CA_CERT_DATA"])]);
            finding.real_error("dial tcp …:80").warning_unless(connection.endpoint.is_some())
        } else {
            continue;
        };
        cx.report(with_remedy(finding, &connection, cx));
    }
}

fn sends_plain_http(connection: &Used) -> bool {
    let has_no_pem = connection.ca.field.is_absent() && connection.client_certificate.field.is_absent();
    let has_port = connection.host.text().is_some_and(|host| host.contains(':'));
    let may_assume_tls = connection.client != Client::Kubernetes && !connection.verifies();
    has_no_pem && !connection.names_kubeconfig() && !may_assume_tls && !has_port && !connection.is_loopback()
}

fn with_remedy(finding: Finding, connection: &Used, cx: &Context) -> Finding {
    let host = &connection.host;
    let prefix = match cx.text(host.span).strip_prefix('"').filter(|rest| rest.ends_with('"')) {
        Some(rest) => vec![Edit::replace(host.span, format!("\"https://{rest}"))],
        None => Edit::wrap(host.span, "\"https://${", "}\"").into(),
    };
    let is_own_ca = connection.endpoint_of(&[Output::Address, Output::PrivateAddress]).is_some();
    if is_own_ca && connection.ca.field.is_absent() && connection.verifies() {
        let ca = connection.add_ca(cx);
        let help = "start it with `https://`, and give the cluster's decoded CA as `cluster_ca_certificate`";
        return finding.help(help).fix(ca.map(|ca| Fix::safe(prefix.into_iter().chain([ca]))));
    }
    // Text may differ from one scenario to the next.
    let fix = if connection.endpoint.is_some() { Fix::safe(prefix) } else { Fix::guess(prefix) };
    finding.help("start it with `https://`").fix(fix)
}
