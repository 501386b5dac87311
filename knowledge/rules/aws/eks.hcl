service = "Amazon EKS"

rule "eks-access-entry-needs-api-mode" {
  summary = "An access entry is made on a cluster that authenticates by its ConfigMap alone."
  details = "A cluster that is created without `access_config` has the mode `CONFIG_MAP`."
  on      = ["aws_eks_access_entry", "aws_eks_access_policy_association"]
  let {
    cluster = linked(self.cluster_name, "aws_eks_cluster.name")
  }
  require        = default(cluster.access_config.authentication_mode, "CONFIG_MAP") != "CONFIG_MAP"
  at             = self.cluster_name
  message        = "${cluster} authenticates by its ConfigMap alone, so it takes no access entries"
  help           = "give the cluster `access_config { authentication_mode = \"API_AND_CONFIG_MAP\" }`"
  first_run_only = true
  real_errors    = "The cluster's authentication mode must be set to one of [API, API_AND_CONFIG_MAP]"
  source         = "https://docs.aws.amazon.com/eks/latest/APIReference/API_CreateAccessConfigRequest.html"
  example        = <<-EOT
    resource "aws_eks_cluster" "main" {
      name = "orders"
  +   access_config { authentication_mode = "API" }
  ?   access_config { authentication_mode = var.unknown }
    }
    resource "aws_eks_access_entry" "admins" {
      cluster_name = aws_eks_cluster.main.name
    }
  EOT
}
