use crate::prelude::*;

rule! {
    /// A `kubernetes_manifest` goes to a cluster that the same root creates.
    ///
    /// This resource asks the API server for the schema of its kind during plan, when the cluster's host is still
    /// unknown. `depends_on` and `time_sleep` act at apply, so they cannot help. Typed resources, `kubectl_manifest`
    /// and `helm_release` wait for apply. The root works once the cluster exists.
    id: "cluster-unavailable-at-plan",
    severity: Error,
    fails_at: Plan,
    real_errors: ["cannot create REST client: no client config", "Failed to construct REST client"],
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
    cluster_ca_certificate = base64decode(google_container_cluster.main.master_auth[0].cluster_ca_certificate)
  }

- resource "kubernetes_manifest" "web" {
-   manifest = { apiVersion = "v1", kind = "Namespace", metadata = { name = "web" } }
- }
+ resource "kubernetes_namespace_v1" "web" {
+   metadata { name = "web" }
+ }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name               = "shop"
    location           = "europe-west1"
    initial_node_count = 1
  }
  data "google_container_cluster" "main" {
    name       = "other"
    location   = "europe-west1"
-   depends_on = [google_container_cluster.main]
  }
  provider "kubernetes" {
    host                   = "https://${data.google_container_cluster.main.endpoint}"
    cluster_ca_certificate = base64decode(data.google_container_cluster.main.master_auth[0].cluster_ca_certificate)
    token = "t"
  }
  resource "kubernetes_manifest" "web" {
    manifest = { apiVersion = "v1", kind = "Namespace", metadata = { name = "web" } }
  }
"#,
        r#"
  resource "google_container_cluster" "main" {
    name               = "shop"
    location           = "europe-west1"
    initial_node_count = 1
  }
  provider "kubernetes" {
    host                   = "https://${google_container_cluster.main.endpoint}"
    cluster_ca_certificate = base64decode(google_container_cluster.main.master_auth[0].cluster_ca_certificate)
    token = "t"
  }
  resource "kubernetes_manifest" "web" {
-   count    = 1
+   count    = 0
?   count    = var.unknown
    manifest = { apiVersion = "v1", kind = "Namespace", metadata = { name = "web" } }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for request in deployment.requests.iter().filter(|request| request.is_manifest && request.site.is_certain) {
        let Some(connection) = &request.connection else { continue };
        let (name, late) = match connection.is_host_late() {
            true => ("host", &connection.host),
            false if connection.token.value.part_until_apply().is_some() => ("token", &connection.token),
            false => continue,
        };
        let message = format!(
            "`kubernetes_manifest` needs the cluster during plan, and the provider's `{name}` is unknown until apply"
        );
        let finding = (request.site.finding_here(message))
            .related(late.span, "this is known only after apply")
            .trail(&late.value)
            .help("use a typed resource, `kubectl_manifest` or a Helm chart, or move it to a second root; `depends_on` and `time_sleep` cannot help");
        cx.report(finding.caused_by(late.span).first_run_only());
    }
}
