use crate::network::prelude::*;

rule! {
    /// An EKS cluster has a subnet in a zone that EKS does not serve.
    ///
    /// Those are the zones with the ids `use1-az3`, `usw1-az2` and `cac1-az3`. Which name an id has differs between
    /// accounts. In most, `use1-az3` is `us-east-1e`, for which this is a warning.
    id: "eks-unsupported-az",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "UnsupportedAvailabilityZoneException",
        "the targeted availability zone, does not currently have sufficient capacity",
    ],
    check: Deployment(check),
    example: r#"
  resource "aws_subnet" "private" {
    count                = 2
    vpc_id               = "vpc-0a1"
    cidr_block           = cidrsubnet("10.50.0.0/16", 4, count.index)
-   availability_zone_id = ["use1-az1", "use1-az3"][count.index]
+   availability_zone_id = ["use1-az1", "use1-az2"][count.index]
?   availability_zone_id = var.unknown[count.index]
  }
  resource "aws_eks_cluster" "main" {
    name     = "orders"
    role_arn = "arn:aws:iam::111122223333:role/orders"
    vpc_config { subnet_ids = aws_subnet.private[*].id }
  }
"#,
}

const UNSUPPORTED_IDS: [&str; 3] = ["use1-az3", "usw1-az2", "cac1-az3"];
const USUALLY_UNSUPPORTED: &str = "us-east-1e";

fn check(deployment: &Deployment, cx: &mut Context) {
    for cluster in deployment.clusters.iter().filter(|cluster| cluster.eks().is_some()) {
        for (link, subnet) in cluster.subnets.iter().filter_map(|link| Some((link, link.target()?))) {
            // The VPC module takes ids and names in one list.
            let zone = subnet.zone_id.clone().or(subnet.zone.clone());
            let is_id = zone.text().is_some_and(|id| UNSUPPORTED_IDS.contains(&id));
            if is_id || zone.text() == Some(USUALLY_UNSUPPORTED) {
                let usually = if is_id { "" } else { " in most accounts" };
                let message = format!("EKS runs no control plane in the zone {zone}{usually}");
                let finding =
                    cluster.site.finding(&link.field, message).involving(&zone, "the subnet's zone is set here");
                cx.report(
                    finding.help("leave this subnet out of the cluster's").warning_unless(is_id && subnet.is_certain),
                );
            }
        }
    }
}
