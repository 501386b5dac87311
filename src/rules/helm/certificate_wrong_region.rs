use model::Connection;

use super::certificates::{declared, given, region_in_arn, region_in_partial_arn};
use crate::prelude::*;

rule! {
    /// A load balancer is given an ACM certificate of another region than the cluster's.
    ///
    /// A load balancer sees only the certificates of its own region. The one in `us-east-1` that CloudFront needs does
    /// not serve a cluster elsewhere.
    id: "lb-certificate-wrong-region",
    severity: Warning,
    fails_at: Runtime,
    real_errors: ["Certificate ARN '…' is not valid"],
    check: Deployment(check),
    example: r#"
  provider "aws" {
    region = "eu-west-1"
  }
  provider "aws" {
    alias  = "cloudfront"
    region = "us-east-1"
  }

  data "aws_acm_certificate" "shop" {
-   provider = aws.cloudfront
    domain   = "shop.example.com"
  }

  data "aws_eks_cluster" "main" { name = "shop" }
  data "aws_eks_cluster_auth" "main" { name = "shop" }
  provider "helm" {
    kubernetes = {
      host                   = data.aws_eks_cluster.main.endpoint
      cluster_ca_certificate = base64decode(data.aws_eks_cluster.main.certificate_authority[0].data)
      token                  = data.aws_eks_cluster_auth.main.token
    }
  }

  resource "helm_release" "ingress" {
    name       = "ingress-nginx"
    repository = "https://kubernetes.github.io/ingress-nginx"
    chart      = "ingress-nginx"
    set = [{
      name  = "controller.service.annotations.service\\.beta\\.kubernetes\\.io/aws-load-balancer-ssl-cert"
      value = data.aws_acm_certificate.shop.arn
    }]
  }
"#,
    tests: [
        r#"
  provider "kubernetes" {
    config_path    = "~/.kube/config"
-   config_context = "arn:aws:eks:us-west-2:493027561184:cluster/shop"
+   config_context = "arn:aws:eks:eu-west-1:493027561184:cluster/shop"
?   config_context = var.unknown
  }
  resource "kubernetes_ingress_v1" "web" {
    metadata {
      name = "web"
      annotations = {
        "alb.ingress.kubernetes.io/certificate-arn" = "arn:aws:iam::493027561184:server-certificate/old,arn:aws:acm:eu-west-1:493027561184:certificate/7d1f"
      }
    }
    spec {}
  }
"#,
        r#"
  provider "kubernetes" {
    host  = "https://1a2b.gr7.eu-west-1.eks.amazonaws.com"
    token = "t"
  }
  data "aws_caller_identity" "me" {}
  locals {
-   region = "us-east-1"
+   region = "eu-west-1"
?   region = var.unknown
    arn    = "arn:aws:acm:${local.region}:${data.aws_caller_identity.me.account_id}:certificate/7d1f"
  }
  resource "kubernetes_ingress_v1" "web" {
    metadata {
      name        = "web"
      annotations = { "alb.ingress.kubernetes.io/certificate-arn" = local.arn }
    }
    spec {}
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (items, annotation) in given(deployment) {
        let Some((region, told_by)) = annotation.connection.and_then(cluster_region) else { continue };
        for item in items.iter().filter(|item| !item.is_sensitive) {
            let declared = declared(item, deployment).map(|certificate| &certificate.region);
            let in_part = region_in_partial_arn(item);
            let own = item.as_str().and_then(region_in_arn).or(in_part.as_deref()).or(declared.and_then(Field::text));
            let Some(own) = own.filter(|own| !own.is_empty() && *own != region) else { continue };
            let message = format!("the certificate {item} is in {own}, and the cluster is in {region}");
            let finding = annotation.site.finding(&annotation.value, message).trail(item);
            let finding =
                declared.iter().fold(finding, |finding, own| finding.related(own.span, "the certificate's region"));
            let help = format!("request or import a certificate in {region}, and use that one");
            cx.report(finding.related(told_by.span, "the cluster's region").help(help));
        }
    }
}

/// The region of the EKS cluster that a connection leads to, and the setting that tells it.
fn cluster_region(connection: &Connection) -> Option<(&str, &Field)> {
    let cluster = connection.endpoint.as_ref().map(|endpoint| &endpoint.cluster);
    let eks = cluster.filter(|cluster| &*cluster.subject.type_name == "aws_eks_cluster");
    let declared = eks.and_then(|cluster| cluster.coordinates.as_ref()).map(|[_, region, _]| region);
    let (host, context) = (&connection.host, &connection.context);
    let in_host = || host.text()?.strip_suffix(".eks.amazonaws.com")?.rsplit('.').next();
    let in_context = || context.text().filter(|_| host.is_absent())?.strip_prefix("arn:aws:eks:")?.split(':').next();
    let told =
        declared.and_then(Field::text).zip(declared).or(in_host().zip(Some(host))).or(in_context().zip(Some(context)));
    told.filter(|(_, field)| !field.value.is_sensitive)
}
