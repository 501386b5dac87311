use knowledge::Demand;

use super::refusals::{judge_value, main_demand, refusal};
use super::verdict::Permanence;
use crate::prelude::*;

rule! {
    /// A string does not have the form that the provider demands: a pattern, a set of characters, an ARN, a resource
    /// ID, a CIDR range, JSON or a duration.
    ///
    /// The usual causes are an underscore or a capital in a name, and a name where an ARN or an ID is wanted.
    id: "schema-value-format",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "doesn't match regexp",
        "to match regular expression",
        "is an invalid ARN",
        "only alphanumeric characters and hyphens allowed in",
        "the number of segments didn't match",
        "to be a valid UUID",
    ],
    supersedes: ["api-limit"],
    check: Problem(check),
    example: r#"
  resource "aws_lb_target_group" "web" {
    target_type = "lambda"

-   name = "store_front"
+   name = "store-front"
?   name = var.unknown
  }
"#,
    tests: [
        r#"
  resource "random_id" "suffix" { byte_length = 2 }
  resource "google_service_account" "deploy" {
-   account_id = "Deploy-${random_id.suffix.hex}"
+   account_id = "deploy-${random_id.suffix.hex}"
  }
"#,
        r#"
  resource "time_sleep" "wait" {
-   create_duration = "30"
+   create_duration = "30s"
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let (mismatch, refusal) = refusal(problem)?;
    let permanence = match main_demand(&refusal.check.demand) {
        Demand::Format(_) => Permanence::Settled,
        Demand::Pattern(_) | Demand::NotPattern(_) => Permanence::Liftable,
        _ => return None,
    };
    judge_value(mismatch, refusal, permanence, message!("it is {}", refusal.value))
}
