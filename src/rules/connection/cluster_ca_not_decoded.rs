use model::{Connection, Pem};

use super::usage::used_connections;
use crate::prelude::*;

rule! {
    /// A provider is given a CA, client certificate or key that is still in base64.
    ///
    /// GKE, EKS and AKS give these in base64, and the providers take PEM text. Decode the value once, at any point on
    /// its way. GKE leaves the client certificate and key empty unless `issue_client_certificate` is set, so beside
    /// a token they are reported only then.
    id: "cluster-ca-not-decoded",
    severity: Error,
    fails_at: Apply,
    real_errors: ["unable to parse bytes as PEM block", "is not a valid PEM encoded certificate", "failed to find any PEM data"],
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
-   cluster_ca_certificate = data.google_container_cluster.main.master_auth[0].cluster_ca_certificate
+   cluster_ca_certificate = base64decode(data.google_container_cluster.main.master_auth[0].cluster_ca_certificate)
?   cluster_ca_certificate = var.unknown
  }

  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
    tests: [
        r#"
  data "terraform_remote_state" "cluster" {
    backend = "s3"
-   config  = { bucket = "state", key = "cluster" }
+   config  = { bucket = "state", key = "other" }
?   config  = { bucket = var.unknown, key = "cluster" }
  }
  provider "kubernetes" {
    host                   = data.terraform_remote_state.cluster.outputs.cluster.endpoint
    token                  = "t"
    cluster_ca_certificate = data.terraform_remote_state.cluster.outputs.cluster.certificate_authority[0].data
  }
  data "kubernetes_all_namespaces" "all" {}
= cluster/main.tf
  terraform {
    backend "s3" {
      bucket = "state"
      key    = "cluster"
    }
  }
  data "aws_eks_cluster" "main" { name = "shop" }
  output "cluster" { value = data.aws_eks_cluster.main }
"#,
        r#"
  locals { cluster = yamldecode(var.unknown).clusters[0].cluster }
  provider "kubernetes" {
    host                   = local.cluster.server
    token                  = "t"
-   cluster_ca_certificate = coalesce(null, "", local.cluster["certificate-authority-data"])
+   cluster_ca_certificate = base64decode(local.cluster["certificate-authority-data"])
  }
  data "kubernetes_all_namespaces" "all" {}
"#,
        r#"
  resource "google_container_cluster" "main" {
    name               = "shop"
    initial_node_count = 1
-   master_auth {
-     client_certificate_config { issue_client_certificate = true }
-   }
  }
  provider "kubernetes" {
    host                   = "https://${google_container_cluster.main.endpoint}"
    token                  = "t"
    cluster_ca_certificate = base64decode(google_container_cluster.main.master_auth[0].cluster_ca_certificate)
    client_key             = google_container_cluster.main.master_auth[0].client_key
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
  data "azurerm_kubernetes_cluster" "main" {
    name                = "shop"
    resource_group_name = "shop"
  }
  locals { config = data.azurerm_kubernetes_cluster.main.kube_config[0] }
  provider "kubernetes" {
    host                   = local.config.host
    cluster_ca_certificate = base64decode(local.config.cluster_ca_certificate)
    client_certificate     = base64decode(local.config.client_certificate)
-   client_key             = local.config.client_key
+   client_key             = base64decode(local.config.client_key)
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
  data "aws_eks_cluster" "main" { name = "shop" }
  locals { ca = try(data.aws_eks_cluster.main.certificate_authority[0].data, null) }
  provider "kubernetes" {
    host                   = data.aws_eks_cluster.main.endpoint
    token                  = "t"
-   cluster_ca_certificate = base64encode(local.ca)
+   cluster_ca_certificate = base64decode(local.ca)
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
  provider "kubernetes" {
    host                   = "https://10.0.0.2"
    token                  = "t"
-   cluster_ca_certificate = "LS0tLS1CRUdJTg=="
+   cluster_ca_certificate = base64decode("LS0tLS1CRUdJTg==")
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
  module "aks" {
    source              = "Azure/aks/azurerm"
    prefix              = "shop"
    location            = "westeurope"
    resource_group_name = "shop"
  }
  provider "kubernetes" {
    host                   = module.aks.admin_host
    token                  = "t"
-   cluster_ca_certificate = module.aks.admin_cluster_ca_certificate
+   cluster_ca_certificate = base64decode(module.aks.admin_cluster_ca_certificate)
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
  data "aws_eks_cluster" "main" {
    count = var.unknown ? 1 : 0
    name  = "orders"
  }
  provider "kubernetes" {
    host                   = one(data.aws_eks_cluster.main[*].endpoint)
    token                  = "token"
-   cluster_ca_certificate = one(data.aws_eks_cluster.main[*].certificate_authority[0].data)
+   cluster_ca_certificate = base64decode(one(data.aws_eks_cluster.main[*].certificate_authority[0].data))
  }
  data "kubernetes_all_namespaces" "all" {}
"#,
        r#"
  data "aws_eks_cluster" "main" {
    name = "orders"
  }
  provider "kubernetes" {
    host                   = data.aws_eks_cluster.main.endpoint
    token                  = "token"
-   cluster_ca_certificate = lookup(one(data.aws_eks_cluster.main.certificate_authority), "data", "")
+   cluster_ca_certificate = base64decode(lookup(one(data.aws_eks_cluster.main.certificate_authority), "data", ""))
  }
  data "kubernetes_all_namespaces" "all" {}
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for connection in used_connections(deployment) {
        for pem in connection.pems().into_iter().filter(|pem| pem.encodings > 0 && !may_be_idle(pem, &connection)) {
            let given = pem.source.as_ref().map_or("this value".into(), |source| format!("`{}`", source.reference));
            // A key is a secret whether or not it is marked as one.
            let field = Field::new(pem.field.value.clone().secret(), pem.field.span);
            let finding = connection
                .finding(&field, message!("`{}` takes PEM text, and {} is in base64", Public(pem.name), Public(given)));
            cx.report(match pem.field.value.call() {
                Some(("base64encode", _)) if pem.encodings > 1 => {
                    finding.help("use `base64decode()` in place of `base64encode()`")
                }
                Some(("base64encode", _)) => finding.help("drop the `base64encode()`"),
                _ => finding.help("wrap it in `base64decode()`").fix(Fix::safe(Edit::wrap(
                    field.span,
                    "base64decode(",
                    ")",
                ))),
            });
        }
    }
}

/// Whether it may be the empty client certificate or key of a GKE cluster, beside credentials that serve.
fn may_be_idle(pem: &Pem, connection: &Connection) -> bool {
    let Some(source) = &pem.source else { return false };
    let declared = source.cluster.declared.as_ref().and_then(|cluster| cluster.gke());
    source.reference.attribute().starts_with("master_auth.client_")
        && !(connection.token.is_absent() && connection.exec.is_absent())
        && declared.is_none_or(|gke| gke.issues_client_certificate.flag() != Some(true))
}
