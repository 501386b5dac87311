use terraform::registry;

use super::renames;
use crate::prelude::*;

rule! {
    /// A registry module is given an input that it has only in another version.
    ///
    /// The input was removed or renamed before the release that `terraform init` takes, or came after it. Modules are
    /// not in the lock file, so a call without an upper bound on `version` gets the newest release.
    id: "registry-input-other-version",
    severity: Error,
    fails_at: Validate,
    real_errors: ["An argument named … is not expected here"],
    check: Project(check),
    example: r#"
  module "web" {
    source            = "terraform-aws-modules/autoscaling/aws"
-   version           = "9.0.1"
+   version           = "7.7.0"
    name              = "web"
    target_group_arns = []
  }
"#,
    tests: [
        r#"
  module "logs" {
    source  = "terraform-aws-modules/s3-bucket/aws"
-   version = "~> 4.1.0"
+   version = "~> 4.1"
    transition_default_minimum_object_size = "varies_by_storage_class"
  }
"#,
        r#"
  module "web" {
    source    = "git::https://github.com/terraform-aws-modules/terraform-aws-alb.git?ref=v9.1.0"
    count     = 0
-   create_lb = true
+   create    = true
  }
"#,
        r#"
  module "web" {
    source            = "github.com/terraform-aws-modules/terraform-aws-autoscaling?ref=1a2b3c4"
    target_group_arns = []
  }
"#,
    ],
}

fn check(project: &Project, cx: &mut Context) {
    // The EKS module has a rule of its own.
    for (call, module) in registry::unseen_calls(project.terraform).filter(|(_, it)| !it.has_stand_in("eks.tf")) {
        cx.report(renames::finding(
            call,
            &module.interface,
            message!("`{}`", Public(&module.interface.address.package)),
        ));
    }
}
