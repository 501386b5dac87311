use terragrunt::TerragruntFault;

use crate::prelude::*;

rule! {
    /// Nothing gives a value to a required variable of a unit's module.
    ///
    /// Inputs, tfvars files and `extra_arguments` all count. The finding is left out where a script or a workflow of
    /// the project sets `TF_VAR_name`, and is a warning where one sets others or the variable is a secret.
    id: "terragrunt-input-missing",
    severity: Error,
    fails_at: Plan,
    real_errors: [
        "No value for required variable",
    ],
    check: Problem(check),
    example: r#"
= live/app/terragrunt.hcl
  terraform {
    source = "../../modules//app"
  }

  inputs = {
+   name = "orders"
?   (get_env("KEY")) = "orders"
    size = 2
  }
= modules/app/main.tf
  variable "name" {
    type = string
  }
"#,
    tests: [
        r#"
= live/app/terragrunt.hcl
  terraform {
    source = "../../modules//app"
  }
= modules/app/main.tf
  variable "name" {
    type = string
  }
= .github/workflows/apply.yml
  env:
    TF_VAR_name: orders
"#,
        r#"
= live/app/terragrunt.hcl
  terraform {
    source = "tfr:///terraform-aws-modules/rds/aws?version=7.2.0"
  }
  inputs = {
+   identifier = "orders"
    family     = "postgres17"
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let TerragruntFault::InputMissing { name, declaration } = TerragruntFault::of(problem)? else { return None };
    let finding = Finding::new(problem.span, message!("the module needs `{}`, and nothing sets it", Public(name)));
    Some(finding.related(*declaration, "this has no default").help("add it to `inputs`"))
}
