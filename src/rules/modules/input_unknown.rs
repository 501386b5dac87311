use terraform::registry::{self, Member};

use super::wording::doubt;
use crate::prelude::*;

rule! {
    /// A registry module is given an input that no release of it has.
    ///
    /// This is a warning where `version` allows a newer release than preapply knows, which may have added the input.
    /// `preapply learn` records the release that you use.
    id: "registry-input-unknown",
    severity: Error,
    fails_at: Validate,
    real_errors: ["An argument named … is not expected here"],
    check: Project(check),
    example: r#"
  module "vpc" {
    source               = "terraform-aws-modules/vpc/aws"
    version              = "~> 5.0"
-   enable_dns_hostname  = true
+   enable_dns_hostnames = true
  }
"#,
    tests: [
        r#"
  module "karpenter" {
    source      = "terraform-aws-modules/eks/aws//modules/karpenter"
    version     = "~> 21.0"
-   queue_nmae  = "karpenter"
+   queue_name  = "karpenter"
  }
"#,
        r#"
  module "queue" {
    source           = "terraform-aws-modules/sqs/aws"
    version          = "~> 3.0"
    of_an_older_time = true
  }
  module "vpc" {
    source          = "terraform-aws-modules/vpc/aws"
    version         = "~> 9.0"
    of_a_later_time = true
  }
"#,
    ],
}

fn check(project: &Project, cx: &mut Context) {
    for (call, module) in registry::unseen_calls(project.terraform) {
        for name in call.inputs().map(|input| &input.name) {
            let Some(absence) = module.interface.lacks(Member::Input, &name.text).filter(|it| it.change.is_none())
            else {
                continue;
            };
            let doubt = if absence.is_certain { Message::default() } else { doubt(&module.interface) };
            let message = message!("module `{}` has no input `{}`{doubt}", Public(&call.name), Public(&name.text));
            let meant = absence.meant.filter(|meant| !call.arguments.contains_key(meant)).map(|it| it.to_string());
            cx.report(Finding::new(name.span, message).meant(name.span, meant).warning_unless(absence.is_certain));
        }
    }
}
