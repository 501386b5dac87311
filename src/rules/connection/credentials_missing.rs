use super::usage::used_connections;
use crate::prelude::*;

rule! {
    /// A provider has a host and no credentials.
    ///
    /// The providers do not borrow the credentials of the cloud's provider, so their requests are anonymous. A variable
    /// such as `KUBE_TOKEN` can supply credentials unseen, which is why this is a warning.
    id: "credentials-missing",
    severity: Warning,
    fails_at: Apply,
    real_errors: ["User \"system:anonymous\" cannot", "could not get apiVersions from Kubernetes"],
    check: Deployment(check),
    example: r#"
  data "google_container_cluster" "main" {
    name     = "shop"
    location = "europe-west1"
  }
  data "google_client_config" "me" {}

  provider "kubernetes" {
    host                   = "https://${data.google_container_cluster.main.endpoint}"
    cluster_ca_certificate = base64decode(data.google_container_cluster.main.master_auth[0].cluster_ca_certificate)
+   token                  = data.google_client_config.me.access_token
?   token                  = var.unknown
  }

  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
    tests: [
        r#"
  provider "kubernetes" {
-   host = "https://cluster.example.com"
+   host = "http://127.0.0.1:8001"
?   host = var.unknown
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
  provider "kubernetes" { host = "https://cluster.example.com" }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
= .github/workflows/apply.yml
  env:
    TOKEN: ${{ secrets.KUBE_TOKEN }}
+   KUBE_TOKEN: ${{ secrets.KUBE_TOKEN }}
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for connection in used_connections(deployment).filter(|connection| connection.request.is_some()) {
        let ways_in = [
            &connection.token,
            &connection.exec,
            &connection.client_certificate.field,
            &connection.username,
            &connection.kubeconfig,
            &connection.proxy_url,
        ];
        // A host that we know nothing of may be a proxy that adds the credentials.
        let is_cluster = connection.scheme.is_some() && !connection.is_loopback() || !connection.ca.field.is_absent();
        if connection.host.is_absent() || !is_cluster || !ways_in.iter().all(|way| way.is_absent()) {
            continue;
        }
        let message = format!(
            "the {} provider has a host and no credentials, so its requests are anonymous",
            connection.client.name()
        );
        let finding =
            connection.finding(&connection.host, message).related(connection.site.span, "this has no credentials");
        let finding =
            finding.assuming([Assumption::NotInEnvironment(&["KUBE_TOKEN", "KUBE_CLIENT_CERT_DATA", "KUBE_USER"])]);
        cx.report(finding.help("add a `token`, an `exec` plugin, or a `client_certificate` with its `client_key`"));
    }
}
