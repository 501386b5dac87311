use terraform::registry;

use crate::modules::renames;
use crate::prelude::*;

rule! {
    /// The EKS module is given an input that it has only in another major version.
    ///
    /// Version 21 of `terraform-aws-modules/eks/aws` dropped `cluster_` from the names of its inputs, and
    /// `cluster_version` became `kubernetes_version`. Version 20 dropped the `aws_auth` inputs, and version 18 `subnets`,
    /// `worker_groups`, `node_groups` and the kubeconfig. A call without an upper bound on `version` gets the newest release.
    id: "eks-module-input-renamed",
    severity: Error,
    fails_at: Plan,
    real_errors: ["An argument named \"cluster_name\" is not expected here"],
    check: Project(check),
    example: r#"
  module "eks" {
    source             = "terraform-aws-modules/eks/aws"
    version            = "~> 21.0"
-   cluster_name       = "orders"
-   cluster_version    = "1.33"
+   name               = "orders"
+   kubernetes_version = "1.33"
    cluster_tags       = { team = "orders" }
  }
"#,
    tests: [
        r#"
  module "eks" {
    source       = "terraform-aws-modules/eks/aws"
    version      = "~> 18.0"
    cluster_name = "orders"
-   subnets      = ["subnet-1", "subnet-2"]
+   subnet_ids   = ["subnet-1", "subnet-2"]
  }
"#,
        r#"
  module "eks" {
    source       = "terraform-aws-modules/eks/aws"
    version      = "17.24.0"
    cluster_name = "orders"
-   subnet_ids   = ["subnet-1", "subnet-2"]
+   subnets      = ["subnet-1", "subnet-2"]
    map_roles    = []
  }
"#,
        r#"
  module "eks" {
    source                    = "terraform-aws-modules/eks/aws"
-   version                   = "~> 20.0"
+   version                   = "~> 19.21"
    manage_aws_auth_configmap = true
  }
"#,
        r#"
  module "eks" {
    source       = "terraform-aws-modules/eks/aws"
    version      = ">= 19, < 21"
-   name         = "orders"
+   cluster_name = "orders"
  }
"#,
        r#"
  module "eks" {
    source       = "github.com/terraform-aws-modules/terraform-aws-eks?ref=1a2b3c4"
    cluster_name = "orders"
  }
"#,
    ],
}

fn check(project: &Project, cx: &mut Context) {
    for (call, module) in registry::unseen_calls(project.terraform).filter(|(_, it)| it.has_stand_in("eks.tf")) {
        let Some(finding) = renames::finding(call, &module.interface, "the EKS module".into()) else { continue };
        let is_name = cx.text(finding.span) == "cluster_name";
        cx.report(if is_name { finding } else { finding.real_error("is not expected here") });
    }
}
