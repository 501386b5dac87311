use syntax::Span;

use super::certificates::{given, reads, region_in_arn};
use crate::prelude::*;

rule! {
    /// A load balancer's certificate annotation holds something other than the ARN of a certificate.
    ///
    /// Nothing checks the annotation until the controller asks AWS for a listener, so apply succeeds and the Service
    /// stays without an address. The usual culprits are the certificate's `domain_name`, the `id` of its validation,
    /// which is a time, and a placeholder from a tutorial.
    id: "lb-certificate-not-arn",
    severity: Warning,
    fails_at: Runtime,
    real_errors: ["CertificateNotFound", "Certificate ARN '…' is not valid"],
    check: Deployment(check),
    example: r#"
  resource "aws_acm_certificate" "shop" {
    domain_name       = "shop.example.com"
    validation_method = "DNS"
  }
  resource "aws_acm_certificate_validation" "shop" {
    certificate_arn = aws_acm_certificate.shop.arn
  }

  resource "helm_release" "ingress" {
    name       = "ingress-nginx"
    repository = "https://kubernetes.github.io/ingress-nginx"
    chart      = "ingress-nginx"
    set = [{
      name  = "controller.service.annotations.service\\.beta\\.kubernetes\\.io/aws-load-balancer-ssl-cert"
-     value = aws_acm_certificate_validation.shop.id
+     value = aws_acm_certificate_validation.shop.certificate_arn
?     value = var.unknown
    }]
  }
"#,
    tests: [
        r#"
  resource "aws_acm_certificate" "all" {
    for_each                  = toset(["shop", "blog"])
    domain_name               = "${each.key}.${var.unknown}"
    certificate_authority_arn = var.unknown
  }
  resource "kubernetes_ingress_v1" "web" {
    metadata {
      name = "web"
-     annotations = { "alb.ingress.kubernetes.io/certificate-arn" = join(",", values(aws_acm_certificate.all)[*].domain_name) }
+     annotations = { "alb.ingress.kubernetes.io/certificate-arn" = join(",", values(aws_acm_certificate.all)[*].arn) }
    }
    spec {}
  }
"#,
        r#"
  resource "aws_acm_certificate" "shop" {
    domain_name               = "shop.example.com"
    certificate_authority_arn = "arn:aws:acm-pca:eu-west-1:493027561184:certificate-authority/7d1f"
  }
  resource "kubernetes_ingress_v1" "web" {
    metadata {
      name = "web"
-     annotations = { "alb.ingress.kubernetes.io/certificate-arn" = aws_acm_certificate.shop.domain_name }
+     annotations = { "alb.ingress.kubernetes.io/certificate-arn" = aws_acm_certificate.shop.id }
    }
    spec {}
  }
"#,
        r#"
  terraform {
    required_providers {
      kubectl = { source = "alekc/kubectl" }
    }
  }
  resource "kubectl_manifest" "web" {
    yaml_body = <<-YAML
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: web
        annotations:
-         alb.ingress.kubernetes.io/certificate-arn: arn:aws:acm:eu-west-1:493027561184:certificate/7d1f, <second>
+         alb.ingress.kubernetes.io/certificate-arn: arn:aws:acm:eu-west-1:493027561184:certificate/7d1f, arn:aws:iam::493027561184:server-certificate/old
?         alb.ingress.kubernetes.io/certificate-arn: arn:aws:acm:eu-west-1:${var.unknown}:certificate/7d1f
    YAML
  }
"#,
        r#"
  resource "helm_release" "web" {
    name   = "web"
    chart  = "example/web"
    values = [file("values.yaml")]
  }
= values.yaml
  templated:
    annotations:
      alb.ingress.kubernetes.io/certificate-arn: "{{ .Values.arn }}"
      service.beta.kubernetes.io/aws-load-balancer-ssl-cert: ""
  ingress:
-   enabled: true
+   enabled: false
    annotations:
      alb.ingress.kubernetes.io/certificate-arn: arn:aws:acm:eu-west-1:XXXXXXXXXXXX:certificate/XXXX
"#,
    ],
}

/// A type, an attribute that is taken for the ARN, what it really is, and the attribute that is the ARN.
const SLIPS: &[(&str, &str, &str, &str)] = &[
    ("aws_acm_certificate", "domain_name", "a domain name", "arn"),
    ("aws_acm_certificate", "domain", "a domain name", "arn"),
    ("aws_acm_certificate_validation", "id", "the time of the validation", "certificate_arn"),
    ("aws_iam_server_certificate", "id", "an id", "arn"),
    ("aws_iam_server_certificate", "name", "a name", "arn"),
];

fn check(deployment: &Deployment, cx: &mut Context) {
    for (items, annotation) in given(deployment) {
        // A chart may run its annotations as templates.
        if annotation.value.text().is_some_and(|text| text.contains("{{")) {
            continue;
        }
        let name = annotation.short_name();
        let finding = |item: &Value, what: &str| {
            let message = format!("`{name}` takes the ARN of a certificate, and {item} is {what}");
            annotation.site.finding(&annotation.value, message).trail(item)
        };
        let fault = items.iter().find_map(|item| match SLIPS.iter().find(|(ty, slip, ..)| reads(item, ty, slip)) {
            Some((_, slip, what, arn)) => {
                let fix = renaming(item, slip, arn, &annotation.value, cx);
                Some(finding(item, what).help(format!("use `.{arn}` in place of `.{slip}`")).fix(fix))
            }
            None => item.to_text().filter(|text| region_in_arn(text).is_none()).map(|_| {
                let help = "give an ARN of the form `arn:aws:acm:REGION:ACCOUNT:certificate/ID`, as `aws_acm_certificate` has in `arn`";
                finding(item, "not one").help(help)
            }),
        });
        cx.report(fault);
    }
}

fn renaming(item: &Value, slip: &str, arn: &str, annotation: &Field, cx: &Context) -> Option<Fix> {
    let read = item
        .spans()
        .into_iter()
        .find(|span| cx.text(*span).ends_with(&format!(".{slip}")) && cx.text(*span).contains("aws_"))?;
    let edit = [Edit::replace(Span { start: read.end - slip.len() as u32, ..read }, arn)];
    // What is read elsewhere may have other uses.
    Some(if annotation.span.contains(read) { Fix::safe(edit) } else { Fix::guess(edit) })
}
