use ipnet::IpNet;

use crate::network::prelude::*;

rule! {
    /// An EKS cluster's Service range is not one that EKS takes.
    ///
    /// It must be private (RFC 1918), between a /12 and a /24, and apart from the VPC.
    id: "eks-service-cidr",
    severity: Error,
    fails_at: Apply,
    real_errors: [],
    check: Deployment(check),
    example: r#"
  resource "aws_eks_cluster" "main" {
    name     = "orders"
    role_arn = "arn:aws:iam::111122223333:role/orders"
    vpc_config { subnet_ids = ["subnet-0a1", "subnet-0b2"] }
    kubernetes_network_config {
-     service_ipv4_cidr = "172.20.0.0/26"
+     service_ipv4_cidr = "172.20.0.0/16"
?     service_ipv4_cidr = var.unknown
    }
  }
"#,
    tests: [
        r#"
  resource "aws_vpc" "main" {
    cidr_block = "10.50.0.0/16"
  }
  module "eks" {
    source                    = "terraform-aws-modules/eks/aws"
    version                   = "~> 20.0"
    cluster_name              = "orders"
    vpc_id                    = aws_vpc.main.id
-   cluster_service_ipv4_cidr = "10.50.128.0/20"
+   cluster_service_ipv4_cidr = "10.51.128.0/20"
  }
"#,
        r#"
  resource "aws_eks_cluster" "main" {
    name     = "orders"
    role_arn = "arn:aws:iam::111122223333:role/orders"
    vpc_config { subnet_ids = ["subnet-0a1", "subnet-0b2"] }
-   kubernetes_network_config { service_ipv4_cidr = "172.32.0.0/16" }
+   kubernetes_network_config { service_ipv4_cidr = "172.31.0.0/16" }
  }
"#,
    ],
}

/// Not private, but EKS takes it for other ranges, and may come to take it here.
const SHARED_SPACE: IpNet = cidr::block([100, 64, 0, 0], 10);

fn check(deployment: &Deployment, cx: &mut Context) {
    for space in deployment.address_spaces.iter().filter(|space| space.cloud == Cloud::Aws) {
        let clashes = space.inner_clashes();
        for cluster in &space.clusters {
            let range = &cluster.service_cidr;
            let Some(block) = range.cidr() else { continue };
            let finding = |fault: &str| cluster.site.finding(range, format!("the Service range {range} {fault}"));
            let finding = if !(12..=24).contains(&block.prefix_len()) {
                finding("is not between a /12 and a /24")
            } else if !cidr::PRIVATE.iter().any(|private| private.contains(&block)) {
                finding("is not within 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16")
                    .warning_unless(!SHARED_SPACE.contains(&block))
            } else if let Some((_, vpc)) = clashes.iter().find(|(inner, _)| inner.site.is(&cluster.site)) {
                let finding = finding(&format!("overlaps the VPC's {}", vpc.field));
                finding.involving(vpc.field, "the VPC's range is set here").warning_unless(vpc.is_certain)
            } else {
                continue;
            };
            cx.report(finding.help("take a private /16 outside the VPC, or leave the choice to EKS"));
        }
    }
}
