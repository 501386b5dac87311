use syntax::Span;

use crate::modules::wording::{other_side, since};
use crate::prelude::*;

rule! {
    /// A reference reads an output that the module does not declare.
    id: "module-output-unknown",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "This object does not have an attribute named",
        "module.… is object with … This object does not have an attribute named",
    ],
    check: Problem(check),
    example: r#"
  module "network" {
    source = "./modules/network"
  }

  output "subnet" {
-   value = module.network.subnet_names
+   value = module.network.subnet_name
?   value = module.network[var.unknown]
  }
= modules/network/main.tf
  output "subnet_name" {
    value = "nodes"
  }
"#,
    tests: [r#"
  module "network" {
    source = "./network"
  }
  output "subnet" {
    value = try(module.network.subnet, null)
  }
= network/main.tf
  locals {}
"#, r#"
  module "web" {
    source  = "terraform-aws-modules/alb/aws"
    version = "~> 9.0"
  }
  output "host" {
-   value = module.web.lb_dns_name
+   value = module.web.dns_name
  }
"#, r#"
  module "vpc" {
    source  = "terraform-aws-modules/vpc/aws"
    version = "~> 5.0"
  }
  output "subnets" {
-   value = module.vpc.private_subnet_ids
+   value = module.vpc.private_subnets
  }
"#],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::ModuleOutputUnknown { call, name, absence } = &problem.fault else { return None };
    let name_span = Span { start: problem.span.end.saturating_sub(name.len() as u32), ..problem.span };
    let since = absence.change.as_ref().map(|change| Message::from(" ") + since(change)).unwrap_or_default();
    let finding =
        Finding::new(problem.span, message!("module `{}` has no output `{}`{since}", Public(call), Public(name)));
    let finding = finding.help(match &absence.change {
        Some(change) => other_side(change),
        None => message!("declare `output \"{}\"` in the module, or read another", Public(name)),
    });
    Some(finding.meant(name_span, absence.meant.as_deref().map(String::from)).warning_unless(absence.is_certain))
}
