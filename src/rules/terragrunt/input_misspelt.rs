use terragrunt::TerragruntFault;

use crate::prelude::*;

rule! {
    /// An input nearly names a variable that gets no value.
    ///
    /// Terraform ignores an input that its module does not declare, without a word. The variable keeps its default, or
    /// the plan fails if it has none.
    id: "terragrunt-input-misspelt",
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
-   replicas_count = 2
+   replica_count  = 2
  }
= modules/app/main.tf
  variable "replica_count" {
    type    = number
    default = 0
  }
"#,
    tests: [
        r#"
= live/app/terragrunt.hcl
  terraform {
    source = "tfr:///terraform-aws-modules/eks/aws?version=21.3.1"
  }
  inputs = {
-   cluster_name = "orders"
+   name         = "orders"
    team         = "orders"
  }
"#,
    ],
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let TerragruntFault::InputMisspelt { name, meant, is_required } = TerragruntFault::of(problem)? else {
        return None;
    };
    let fate = if *is_required { "has no value" } else { "keeps its default" };
    let message = message!(
        "the module declares no `{}`, so this is ignored and `{}` {}",
        Public(name),
        Public(meant),
        Public(fate)
    );
    let finding = Finding::new(problem.span, message)
        .meant(problem.span, (cx.text(problem.span) == **name).then(|| meant.clone()));
    Some(if *is_required {
        finding
    } else {
        finding.warning_unless(false).fails_at(Stage::Runtime).without_real_error()
    })
}
