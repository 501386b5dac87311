use model::Subnet;

use crate::network::prelude::*;

rule! {
    /// An EKS cluster's subnets are all in one availability zone.
    ///
    /// The control plane needs subnets in at least two. A node group may keep to one.
    id: "eks-two-azs",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Subnets specified must be in at least two different AZs"],
    check: Deployment(check),
    example: r#"
  resource "aws_subnet" "private" {
    count             = 2
    vpc_id            = "vpc-0a1"
    cidr_block        = cidrsubnet("10.50.0.0/16", 4, count.index)
-   availability_zone = "eu-west-1a"
+   availability_zone = ["eu-west-1a", "eu-west-1b"][count.index]
?   availability_zone = var.unknown[count.index]
  }
  resource "aws_eks_cluster" "main" {
    name     = "orders"
    role_arn = "arn:aws:iam::111122223333:role/orders"
    vpc_config { subnet_ids = aws_subnet.private[*].id }
  }
"#,
    tests: [
        r#"
  data "aws_availability_zones" "available" {}
  resource "aws_subnet" "private" {
    count             = 2
    vpc_id            = "vpc-0a1"
    cidr_block        = cidrsubnet("10.50.0.0/16", 4, count.index)
-   availability_zone = element(data.aws_availability_zones.available.names, 0)
+   availability_zone = element(data.aws_availability_zones.available.names, count.index)
  }
  resource "aws_eks_cluster" "main" {
    name     = "orders"
    role_arn = "arn:aws:iam::111122223333:role/orders"
    vpc_config { subnet_ids = aws_subnet.private[*].id }
  }
"#,
        r#"
  resource "aws_subnet" "private" {
    count  = 2
    vpc_id = "vpc-0a1"
  }
  resource "aws_eks_cluster" "main" {
    name     = "orders"
    role_arn = "arn:aws:iam::111122223333:role/orders"
-   vpc_config { subnet_ids = [aws_subnet.private[0].id, aws_subnet.private[0].id] }
+   vpc_config { subnet_ids = [aws_subnet.private[0].id, aws_subnet.private[1].id] }
  }
"#,
        r#"
  resource "aws_eks_cluster" "main" {
    name     = "orders"
    role_arn = "arn:aws:iam::111122223333:role/orders"
-   vpc_config { subnet_ids = ["subnet-0a1"] }
+   vpc_config { subnet_ids = ["subnet-0a1", "subnet-0b2"] }
?   vpc_config { subnet_ids = var.unknown }
  }
"#,
        r#"
  module "vpc" {
    source          = "terraform-aws-modules/vpc/aws"
-   azs             = ["eu-west-1a"]
+   azs             = ["eu-west-1a", "eu-west-1b"]
    private_subnets = ["10.0.1.0/24", "10.0.2.0/24"]
  }
  module "eks" {
    source     = "terraform-aws-modules/eks/aws"
    name       = "orders"
    vpc_id     = module.vpc.vpc_id
    subnet_ids = module.vpc.private_subnets
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for cluster in &deployment.clusters {
        let Some(eks) = cluster.eks().filter(|eks| eks.outpost.is_absent()) else { continue };
        let Some(ids) = eks.subnet_ids.value.as_items().filter(|ids| !ids.is_empty()) else { continue };
        // A list within the list is a fault of type, and may hold any number of subnets.
        if ids.iter().any(|id| !matches!(id.ty(), Type::String | Type::Any)) {
            continue;
        }
        let finding = if ids[1..].iter().all(|id| id.is_same_as(&ids[0])) {
            cluster.site.finding(&eks.subnet_ids, "the cluster has one subnet, and needs two zones")
        } else if let Some(zone) = only_zone(cluster) {
            let message = format!("all subnets of the cluster are in {zone}, and it needs two zones");
            cluster.site.finding(&eks.subnet_ids, message).involving(zone, "the zone is set here")
        } else {
            continue;
        };
        cx.report(finding.help("give it a subnet in a second availability zone"));
    }
}

fn only_zone(cluster: &Cluster) -> Option<&Field> {
    let subnets =
        cluster.subnets.iter().map(|link| link.target().filter(|subnet| subnet.is_certain && subnet.site.is_certain));
    let subnets: Vec<_> = subnets.collect::<Option<_>>()?;
    let shared = |zone: fn(&Subnet) -> &Field| {
        let first = zone(subnets.first().copied()?);
        (!first.is_absent() && subnets.iter().all(|subnet| zone(subnet).value.is_same_as(&first.value)))
            .then_some(first)
    };
    shared(|subnet| &subnet.zone).or_else(|| shared(|subnet| &subnet.zone_id))
}
