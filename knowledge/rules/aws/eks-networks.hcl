service = "EKS networks"

rule "eks-subnet-id-is-cidr" {
  summary = "An EKS cluster or node group is given CIDR blocks where the ids of subnets belong."
  details = "The VPC module's input `private_subnets` holds blocks, and its output of that name holds ids."

  on      = ["built.aws_eks_cluster.vpc_config.subnet_ids", "built.aws_eks_node_group.subnet_ids"]
  require = !(strcontains(self, "/") && cidr_prefix(self) >= 0)
  message = "${self} is a block of addresses, and this takes the ids of subnets"
  help    = "pass each subnet's `id`, as the VPC module's output `private_subnets` has them"

  supersedes = ["eks-two-azs", "aws-id-expected"]
  source     = "https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/VpcConfigRequest"

  example = <<-EOT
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
  EOT
}
