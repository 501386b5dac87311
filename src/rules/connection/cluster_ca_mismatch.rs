use model::Output;

use super::usage::used_connections;
use crate::edits::replace_argument;
use crate::prelude::*;

rule! {
    /// A provider's host belongs to one cluster and its CA to another.
    ///
    /// Each cluster has a CA of its own, and the one that is given is all that the provider trusts.
    id: "cluster-ca-mismatch",
    severity: Error,
    fails_at: Apply,
    real_errors: ["x509: certificate signed by unknown authority"],
    check: Deployment(check),
    example: r#"
  data "aws_eks_cluster" "staging" { name = "staging" }
  data "aws_eks_cluster" "live" { name = "live" }
  data "aws_eks_cluster_auth" "live" { name = "live" }

  provider "kubernetes" {
    host                   = data.aws_eks_cluster.live.endpoint
    token                  = data.aws_eks_cluster_auth.live.token
-   cluster_ca_certificate = base64decode(data.aws_eks_cluster.staging.certificate_authority[0].data)
+   cluster_ca_certificate = base64decode(data.aws_eks_cluster.live.certificate_authority[0].data)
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
  data "google_container_cluster" "main" {
-   name     = "other"
+   name     = google_container_cluster.main.name
?   name     = var.unknown
    location = "europe-west1"
  }
  provider "kubernetes" {
    host                   = "https://${google_container_cluster.main.endpoint}"
    cluster_ca_certificate = base64decode(data.google_container_cluster.main.master_auth[0].cluster_ca_certificate)
    token = "t"
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
  data "aws_eks_cluster" "each" {
    for_each = toset(["a", "b"])
    name     = each.key
  }
  provider "kubernetes" {
    host                   = data.aws_eks_cluster.each["a"].endpoint
-   cluster_ca_certificate = base64decode(data.aws_eks_cluster.each["b"].certificate_authority[0].data)
+   cluster_ca_certificate = base64decode(data.aws_eks_cluster.each["a"].certificate_authority[0].data)
    token                  = "t"
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for connection in used_connections(deployment) {
        let endpoint = connection.endpoint_of(&[Output::Address, Output::PrivateAddress, Output::Url]);
        let Some((endpoint, ca)) = endpoint.zip(connection.ca.source.as_ref()) else { continue };
        if endpoint.cluster.is(&ca.cluster) != Some(false) {
            continue;
        }
        let (own, other) = (&endpoint.reference.subject.address, &ca.reference.subject.address);
        let edit = connection.ca_argument(cx).and_then(|ca| replace_argument(&connection.ca.field, ca));
        let fix = edit.map(|edit| Fix::guess([edit]));
        let finding = connection
            .finding(&connection.ca.field, format!("the host is that of `{own}`, but the CA is that of `{other}`"));
        cx.report(
            finding.related(connection.host.span, "the host is given here").help("take both from one cluster").fix(fix),
        );
    }
}
