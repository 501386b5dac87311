use model::Output;

use super::usage::{Used, used_connections};
use crate::prelude::*;

rule! {
    /// A provider connects to a cluster's endpoint without the cluster's CA.
    ///
    /// The cluster's own CA signs the certificate of its API server, so no system trusts it. Linux reports an unknown
    /// authority, and macOS says that the certificate is not standards compliant. Neither means that the certificate
    /// is wrong. Give the provider the decoded CA. A newer provider changes nothing, and `insecure = true` is refused
    /// beside a CA. GKE's DNS endpoint has a public certificate and needs no CA.
    id: "cluster-ca-missing",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "x509: certificate signed by unknown authority",
        "certificate is not standards compliant",
        "x509: … certificate is not trusted",
    ],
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
+   cluster_ca_certificate = base64decode(google_container_cluster.main.master_auth[0].cluster_ca_certificate)
?   cluster_ca_certificate = var.unknown
  }

  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
    tests: [
        r#"
  data "terraform_remote_state" "cluster" {
    backend = "local"
    config  = { path = "cluster/terraform.tfstate" }
  }
  provider "kubernetes" {
    host  = data.terraform_remote_state.cluster.outputs.url
    token = "t"
  }
  resource "kubernetes_manifest" "web" {
    manifest = { apiVersion = "v1", kind = "Namespace", metadata = { name = "web" } }
  }
= cluster/main.tf
  resource "google_container_cluster" "main" {
    name               = "shop"
    initial_node_count = 1
+   control_plane_endpoints_config {
+     ip_endpoints_config { enabled = false }
+   }
  }
  output "url" { value = "https://${google_container_cluster.main.endpoint}" }
"#,
        r#"
  data "google_container_cluster" "main" { name = "shop" }
  locals { main = data.google_container_cluster.main }
  provider "kubernetes" {
-   host  = "https://${var.unknown ? local.main.private_cluster_config[0].private_endpoint : local.main.endpoint}"
+   host  = "https://${var.unknown ? "proxy.example.com" : local.main.endpoint}"
    token = "t"
  }
  data "kubernetes_all_namespaces" "all" {}
"#,
        r#"
  provider "kubernetes" {
    host                   = "https://${data.google_container_cluster.main.endpoint}"
    token                  = data.google_client_config.me.access_token
+   cluster_ca_certificate = base64decode(data.google_container_cluster.main.master_auth[0].cluster_ca_certificate)
?   cluster_ca_certificate = var.ca
  }
= partial
  yes
"#,
        r#"
  module "gke" {
    source            = "terraform-google-modules/kubernetes-engine/google"
    project_id        = "shop"
    name              = "shop"
    region            = "europe-west1"
    network           = "shop"
    subnetwork        = "nodes"
    ip_range_pods     = "pods"
    ip_range_services = "services"
  }
  provider "kubernetes" {
    host                   = "https://${module.gke.endpoint}"
    token                  = "t"
    config_path            = null
+   cluster_ca_certificate = base64decode(module.gke.ca_certificate)
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
  data "aws_eks_cluster" "main" { name = "shop" }
  provider "helm" {
    kubernetes = {
      host  = data.aws_eks_cluster.main.endpoint
      token = "t"
-     cluster_ca_certificate = ""
+     cluster_ca_certificate = base64decode(data.aws_eks_cluster.main.certificate_authority[0].data)
?     insecure = var.unknown
    }
  }
  resource "helm_release" "web" {
    name  = "web"
    chart = "oci://registry.example.com/charts/web"
  }
"#,
        r#"
  data "google_container_cluster" "main" {
    name     = "shop"
    location = "europe-west1"
  }
  provider "kubernetes" {
-   host  = format("https://%s", data.google_container_cluster.main.endpoint)
+   host  = "https://${data.google_container_cluster.main.control_plane_endpoints_config[0].dns_endpoint_config[0].endpoint}"
?   host  = "https://${var.unknown}"
    token = "t"
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
  data "google_container_cluster" "main" {
    name     = "shop"
    location = "europe-west1"
  }
  provider "kubernetes" {
    alias = "shop"
    host                   = "https://${data.google_container_cluster.main.endpoint}"
    token = "t"
  }
  module "web" {
    source    = "./modules/web"
    providers = { kubernetes = kubernetes.shop }
+   count     = 0
  }
= modules/web/main.tf
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
  data "google_container_cluster" "main" {
    name     = "shop"
    location = "europe-west1"
  }
  provider "kubernetes" {
    host                   = "https://${data.google_container_cluster.main.endpoint}"
    config_path = "~/.kube/config"
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for connection in used_connections(deployment) {
        cx.report(judge(&connection, cx));
    }
}

fn judge(connection: &Used, cx: &Context) -> Option<Finding> {
    let endpoint = connection.endpoint_of(&[Output::Address, Output::PrivateAddress, Output::Url])?;
    let has_certificate = connection.client_certificate.field.is_set() && !connection.has_manifest();
    let uses_tls = connection.scheme.as_deref() == Some("https://") || connection.has_bare_host() && has_certificate;
    let is_untrusted =
        uses_tls && connection.verifies() && connection.ca.field.is_absent() && !connection.names_kubeconfig();
    if !is_untrusted {
        return None;
    }
    let argument = connection.ca_argument(cx);
    let remedy = argument.as_deref().unwrap_or("cluster_ca_certificate = base64decode(…)");
    let message = format!(
        "the {} provider connects to `{}` without the cluster's CA, so it cannot trust the server",
        connection.client.name(),
        endpoint.reference
    );
    let finding = (connection.finding(&connection.host, message))
        .assuming([Assumption::NotInEnvironment(&["KUBE_CLUSTER_CA_CERT_DATA", "KUBE_INSECURE"])])
        .related(connection.site.span, "this has no `cluster_ca_certificate`")
        .help(format!("add `{remedy}`; do not add `insecure = true`, and a newer provider changes nothing"))
        .fix(connection.add_ca(cx).map(|edit| Fix::safe([edit])));
    // The kubeconfig that kubectl reads by default may hold the CA, and a cluster that a fragment leaves out may need none.
    Some(finding.warning_unless(connection.kubeconfig.is_absent() && endpoint.cluster.coordinates.is_some()))
}
