use crate::prelude::*;

rule! {
    /// A tfvars file sets a name that the root does not declare.
    ///
    /// Terraform only warns, and goes on with the default of the variable that was meant.
    id: "tfvars-undeclared",
    severity: Warning,
    fails_at: Plan,
    real_errors: ["Value for undeclared variable"],
    check: Problem(check),
    example: r#"
  variable "node_count" {
    default = 1
  }
= terraform.tfvars
- node_cuont = 3
+ node_count = 3
"#,
    tests: [r#"
  variable "zone" {}
= terraform.tfvars
  zone  = "b"
- zones = ["b", "c"]
"#, r#"
  provider "google" {}
  variable "region" {}
= prod.tfvars
  region = "europe-west1"
= backend.tfvars
  bucket = "state"
"#],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::TfvarsUndeclared { name, meant } = &problem.fault else { return None };
    let finding =
        Finding::new(problem.span, format!("the root declares no variable `{name}`, so this value is ignored"));
    Some(finding.help("declare the variable, or remove the value").meant(problem.span, meant.clone()))
}
