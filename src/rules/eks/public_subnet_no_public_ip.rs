use crate::network::prelude::*;

rule! {
    /// An EKS node group is in a public subnet that gives its instances no public address.
    ///
    /// The subnet's way out is an internet gateway, which serves only instances with a public address. Without one the
    /// nodes cannot join the cluster. A launch template can give them one too.
    id: "eks-public-subnet-no-public-ip",
    severity: Warning,
    fails_at: Apply,
    real_errors: ["Ec2SubnetInvalidConfiguration", "does not automatically assign public IP addresses to instances"],
    check: Deployment(check),
    example: r#"
  module "vpc" {
    source                  = "terraform-aws-modules/vpc/aws"
    azs                     = ["eu-west-1a", "eu-west-1b"]
    public_subnets          = ["10.0.1.0/24", "10.0.2.0/24"]
+   map_public_ip_on_launch = true
?   map_public_ip_on_launch = var.unknown
  }
  resource "aws_eks_node_group" "general" {
    cluster_name  = "orders"
    node_role_arn = "arn:aws:iam::111122223333:role/nodes"
    subnet_ids    = module.vpc.public_subnets
    scaling_config {
      min_size     = 1
      desired_size = 2
      max_size     = 3
    }
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for group in deployment.node_pools.iter().filter(|pool| pool.launch_template.is_absent()) {
        let mut subnets = group.subnets.iter().filter_map(|link| Some((link, link.target()?)));
        if let Some((link, subnet)) = subnets.find(|(_, subnet)| subnet.is_public && subnet.assigns_public_ips.is_off())
        {
            let message = format!(
                "`{}` is public but assigns no public addresses, so nodes cannot join",
                subnet.site.place.address
            );
            let finding =
                group.site.finding(&link.field, message).involving(&subnet.assigns_public_ips, "the subnet is here");
            cx.report(finding.help("use private subnets, or set `map_public_ip_on_launch = true`"));
        }
    }
}
