use syntax::Span;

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
"#],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::ModuleOutputUnknown { call, name, meant } = &problem.fault else { return None };
    let name_span = Span { start: problem.span.end.saturating_sub(name.len() as u32), ..problem.span };
    let finding = Finding::new(problem.span, format!("module `{call}` has no output `{name}`"));
    Some(finding.help(format!("declare `output \"{name}\"` in the module")).meant(name_span, meant.clone()))
}
