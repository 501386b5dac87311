use super::certificates::{declared, given};
use crate::prelude::*;

rule! {
    /// A load balancer is given a new certificate without waiting for it to be issued.
    ///
    /// `aws_acm_certificate` has its ARN at once, while AWS still refuses the certificate on a listener. Only
    /// `aws_acm_certificate_validation` waits. It creates no DNS record: make those from the certificate's
    /// `domain_validation_options`. The controller keeps trying, so the load balancer comes up late, or a release that
    /// waits for it times out.
    id: "lb-certificate-not-validated",
    severity: Warning,
    fails_at: Runtime,
    real_errors: ["UnsupportedCertificate"],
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
-     value = aws_acm_certificate.shop.arn
+     value = aws_acm_certificate_validation.shop.certificate_arn
?     value = var.unknown
    }]
  }
"#,
    tests: [
        r#"
  resource "aws_acm_certificate" "shop" {
    domain_name       = "shop.example.com"
    validation_method = "DNS"
  }
  resource "aws_acm_certificate_validation" "shop" {
    certificate_arn = aws_acm_certificate.shop.arn
  }
  resource "kubernetes_ingress_v1" "web" {
    metadata {
      name        = "web"
      annotations = { "alb.ingress.kubernetes.io/certificate-arn" = join(",", [aws_acm_certificate.shop.arn]) }
    }
    spec {}
+   depends_on = [aws_acm_certificate_validation.shop]
  }
"#,
        r#"
  resource "aws_acm_certificate" "shop" {
-   domain_name       = "shop.example.com"
-   validation_method = "DNS"
+   private_key       = "key"
+   certificate_body  = "certificate"
  }
  resource "kubernetes_ingress_v1" "web" {
    metadata {
      name        = "web"
      annotations = { "alb.ingress.kubernetes.io/certificate-arn" = aws_acm_certificate.shop.arn }
    }
    spec {}
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (items, annotation) in given(deployment) {
        let pending = items.iter().filter_map(|item| Some((item, declared(item, deployment)?)));
        for (item, certificate) in pending.filter(|(_, certificate)| certificate.starts_pending) {
            let waits = |validation: &Site| deployment.order.waits_for(annotation.site.step, validation.step);
            if certificate.validations.iter().any(waits)
                || certificate.validations.is_empty() && !deployment.shows_all(Realm::Cloud)
            {
                continue;
            }
            let message = format!("{item} reaches the load balancer before the certificate is issued");
            let finding = annotation.site.finding(&annotation.value, message).trail(item).first_run_only();
            cx.report(match certificate.validations.first() {
                Some(validation) => finding.related(validation.span, "nothing makes it wait for this").help(format!(
                    "take the ARN from `{}.certificate_arn`, or add that resource to `depends_on`",
                    validation.subject.address
                )),
                None => finding.related(certificate.site.span, "nothing waits for this to be validated").help(
                    "add the DNS records and an `aws_acm_certificate_validation`, and take the ARN from its `certificate_arn`",
                ),
            });
        }
    }
}
