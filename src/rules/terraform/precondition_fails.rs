use crate::prelude::*;

rule! {
    /// The `precondition` of a resource or an output is false.
    id: "precondition-fails",
    severity: Error,
    fails_at: Plan,
    real_errors: ["Resource precondition failed", "Module output value precondition failed"],
    check: Problem(check),
    example: r#"
  variable "zones" {}

  resource "terraform_data" "cluster" {
    lifecycle {
      precondition {
        condition     = length(var.zones) >= 2
        error_message = "A cluster needs two zones."
      }
    }
  }
= terraform.tfvars
- zones = ["b"]
+ zones = ["b", "c"]
? # Left to the command line.
"#,
    tests: [
        r#"
  resource "terraform_data" "off" {
    count = 0
    lifecycle {
      precondition {
        condition     = path.module == "elsewhere"
        error_message = "Never checked."
      }
    }
  }
"#,
        r#"
  resource "terraform_data" "pool" {
-   for_each = true ? { "${var.unknown}-a" = 1 } : {}
+   for_each = true ? { "${var.unknown}-a" = 1 } : { b = "text" }
    lifecycle {
      precondition {
        condition     = each.value == "1"
        error_message = "The size must be the text 1."
      }
    }
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::ConditionFails { message, outcome } = &problem.fault else { return None };
    let message =
        message.as_ref().and_then(Value::as_sentence).map(|text| message!(": {}", Public(text))).unwrap_or_default();
    Some(Finding::new(problem.span, message!("the precondition is false{message}")).trail(outcome))
}
