use crate::network::prelude::*;

rule! {
    /// An EKS cluster or node group is given CIDR blocks where the ids of subnets belong.
    ///
    /// The VPC module's input `private_subnets` holds blocks, and its output of that name holds ids.
    id: "eks-subnet-id-is-cidr",
    severity: Error,
    fails_at: Apply,
    real_errors: [],
    supersedes: ["eks-two-azs", "aws-id-expected"],
    check: Deployment(check),
    example: r#"
  module "vpc" {
    source          = "terraform-aws-modules/vpc/aws"
    azs             = ["eu-west-1a", "eu-west-1b"]
    private_subnets = ["10.0.1.0/24", "10.0.2.0/24"]
  }
  module "eks" {
    source     = "terraform-aws-modules/eks/aws"
    name       = "orders"
    vpc_id     = module.vpc.vpc_id
-   subnet_ids = module.vpc.private_subnets_cidr_blocks
+   subnet_ids = module.vpc.private_subnets
?   subnet_ids = var.unknown
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    let clusters = deployment.clusters.iter().map(|cluster| (cluster.cloud(), &cluster.site, &cluster.subnets));
    let groups = deployment.node_pools.iter().map(|pool| (pool.cloud, &pool.site, &pool.subnets));
    for (_, site, subnets) in clusters.chain(groups).filter(|(cloud, ..)| *cloud == Cloud::Aws) {
        for block in subnets.iter().map(|link| &link.field).filter(|id| id.cidr().is_some()) {
            let finding =
                site.finding(block, format!("{block} is a block of addresses, and this takes the ids of subnets"));
            cx.report(finding.help("pass each subnet's `id`, as the VPC module's output `private_subnets` has them"));
        }
    }
}
