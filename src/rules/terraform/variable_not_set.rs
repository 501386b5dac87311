use crate::prelude::*;

rule! {
    /// Every scenario of a root but one sets a required variable.
    ///
    /// This follows a new variable that was added to the tfvars files of all environments but one. Terraform then asks for
    /// the value or, in a pipeline, fails. Nothing is said where a script or another file may set the variable.
    id: "variable-not-set",
    severity: Warning,
    fails_at: Plan,
    real_errors: ["No value for required variable"],
    check: Problem(check),
    example: r#"
  variable "region" {}
  variable "node_count" {}
= env/dev.tfvars
  region     = "europe-west1"
  node_count = 1
= env/prod.tfvars
  region     = "europe-west4"
+ node_count = 9
"#,
    tests: [r#"
  variable "region" {}
  variable "node_count" {}
= env/dev.tfvars
  region     = "europe-west1"
  node_count = 1
= env/prod.tfvars
  region = "europe-west4"
= deploy.sh
+ export TF_VAR_node_count=9
? export TF_VAR_node_count=$1
  terraform apply
"#],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::VariableNotSet { name, file } = &problem.fault else { return None };
    let finding =
        Finding::new(problem.span, message!("only one scenario gives the required variable `{name}` no value"));
    Some(finding.related(*file, "this file lacks it").help("set it there too, or give the variable a default"))
}
