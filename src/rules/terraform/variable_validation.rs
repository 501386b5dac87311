use crate::prelude::*;

rule! {
    /// A variable's final value fails one of its `validation` conditions.
    ///
    /// Only the value that wins counts: a default that a tfvars file replaces may be invalid.
    id: "variable-validation",
    severity: Error,
    fails_at: Plan,
    real_errors: ["Invalid value for variable"],
    check: Problem(check),
    example: r#"
  variable "channel" {
    default = "unset"
    validation {
      condition     = contains(["RAPID", "REGULAR", "STABLE"], var.channel)
      error_message = "Choose RAPID, REGULAR or STABLE."
    }
  }
= terraform.tfvars
- channel = "stable"
+ channel = "STABLE"
"#,
    tests: [r#"
  module "pool" {
    source = "./pool"
-   most   = 1
+   most   = 5
?   most   = var.unknown
  }
= pool/main.tf
  variable "least" {
    default = 2
  }
  variable "most" {
    validation {
      condition     = var.most >= var.least
      error_message = "Too few."
    }
  }
"#],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::VariableValidation { name, value, message, condition } = &problem.fault else { return None };
    let why =
        message.as_ref().and_then(Value::as_sentence).map(|text| message!(": {}", Public(text))).unwrap_or_default();
    let finding = Finding::new(problem.span, message!("{value} is not valid for `var.{}`{why}", Public(name)));
    Some(finding.related(*condition, "this condition is false").trail(value))
}
