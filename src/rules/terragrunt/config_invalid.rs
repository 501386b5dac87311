use terragrunt::TerragruntFault;

use crate::prelude::*;

rule! {
    /// A Terragrunt file has a block or an attribute that Terragrunt does not take, or lacks one that it needs.
    ///
    /// A name that a newer release may know is a warning, and so is a setting that Terragrunt 1.0 has removed, unless
    /// `terragrunt_version_constraint` decides.
    id: "terragrunt-config-invalid",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "An argument named … is not expected here",
        "Blocks of type … are not expected here",
        "Only one level of includes is allowed",
        "Multiple locals block",
        "is not a valid value for generate if_exists",
    ],
    check: Problem(check),
    example: r#"
= live/app/terragrunt.hcl
  dependency "network" {
-   config_paht = "../network"
+   config_path = "../network"
  }
= live/network/terragrunt.hcl
  locals {}
"#,
    tests: [
        r#"
= live/app/terragrunt.hcl
- inputs {
+ inputs = {
    name = "orders"
  }
"#,
        r#"
= live/app/terragrunt.hcl
  terragrunt_version_constraint = ">= 1.0"
- retry_max_attempts = 3
+ prevent_destroy = true
"#,
        r#"
= live/app/terragrunt.hcl
  terragrunt_version_constraint = "~> 0.50.0"
  retry_max_attempts = 3
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let TerragruntFault::Malformed { why, meant, is_certain } = TerragruntFault::of(problem)? else { return None };
    let finding = Finding::new(problem.span, message!("{}", Public(why))).without_real_error();
    Some(finding.meant(problem.span, meant.map(String::from)).warning_unless(*is_certain))
}
