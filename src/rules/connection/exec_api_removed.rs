use super::usage::used_connections;
use crate::edits::replace_in_literal;
use crate::prelude::*;

rule! {
    /// An `exec` plugin asks for the `v1alpha1` API of `client.authentication.k8s.io`, which the Kubernetes client has dropped.
    ///
    /// The helm provider lost it in 2.6, and the kubernetes provider by 2.17. Older pinned versions are left alone.
    id: "exec-api-removed",
    severity: Error,
    fails_at: Apply,
    real_errors: ["exec plugin: invalid apiVersion"],
    check: Deployment(check),
    example: r#"
  data "aws_eks_cluster" "main" { name = "shop" }

  provider "kubernetes" {
    host                   = data.aws_eks_cluster.main.endpoint
    cluster_ca_certificate = base64decode(data.aws_eks_cluster.main.certificate_authority[0].data)
    exec {
-     api_version = "client.authentication.k8s.io/v1alpha1"
+     api_version = "client.authentication.k8s.io/v1beta1"
?     api_version = var.unknown
      command     = "aws"
      args        = ["eks", "get-token", "--cluster-name", "shop"]
    }
  }

  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
    tests: [r#"
  terraform {
    required_providers {
      helm = { source = "hashicorp/helm", version = "~> 2.5.0" }
    }
  }
  provider "helm" {
    kubernetes {
      host = "https://cluster.example.com"
      exec {
        api_version = "client.authentication.k8s.io/v1alpha1"
        command     = "aws"
      }
    }
  }
  resource "helm_release" "web" {
    name  = "web"
    chart = "oci://registry.example.com/charts/web"
  }
"#],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for connection in used_connections(deployment).filter(|connection| !connection.may_know_alpha_exec) {
        let version = connection.exec.get("api_version");
        if version.text().is_some_and(|version| version.ends_with("/v1alpha1")) {
            let message = format!("the {} provider no longer knows the exec API {version}", connection.client.name());
            let fix = replace_in_literal(&version.value, "v1alpha1", "v1beta1", cx).map(|edit| Fix::guess([edit]));
            cx.report(
                connection.finding(&version, message).help("use `client.authentication.k8s.io/v1beta1`").fix(fix),
            );
        }
    }
}
