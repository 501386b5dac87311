use knowledge::Demand;

use super::refusals::{judge, refusal};
use super::verdict::Permanence;
use super::wording::place;
use crate::prelude::*;

rule! {
    /// Arguments that exclude each other are both set, or one is set without another that it needs, or none is set of
    /// several of which one must be.
    ///
    /// A provider counts `false`, `""` and `[]` as set. To leave an argument out under a condition, give it `null`.
    id: "schema-argument-combination",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "Conflicting configuration arguments",
        "Invalid combination of arguments",
        "Invalid Attribute Combination",
        "all of `…` must be specified",
    ],
    check: Problem(check),
    example: r#"
  resource "aws_sqs_queue" "jobs" {
    kms_master_key_id       = "alias/jobs"
-   sqs_managed_sse_enabled = false
+   sqs_managed_sse_enabled = null
?   sqs_managed_sse_enabled = var.unknown
  }
"#,
    tests: [
        r#"
  resource "local_file" "note" {
    filename = "note.txt"
+   content  = "hello"
  }
"#,
        r#"
  resource "aws_lambda_function" "main" {
    function_name = "main"
    role          = "arn:aws:iam::123456789012:role/main"
    handler       = "main.handler"
    runtime       = "python3.13"
    s3_bucket     = "code"
+   s3_key        = "main.zip"
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let (mismatch, refusal) = refusal(problem)?;
    let listed = |names: Vec<&str>, joint| {
        Public(names.iter().map(|name| format!("`{}`", name.replace(".0.", "."))).collect::<Vec<_>>().join(joint))
    };
    let given = listed(refusal.given.iter().map(|(name, _)| &**name).collect(), " and ");
    let missing = |joint| listed(refusal.missing.iter().map(|(name, _)| &**name).collect(), joint);
    let place = Public(place(mismatch));
    let (fault, help) = match (&refusal.check.demand, &refusal.missing[..]) {
        (Demand::Conflicts(_) | Demand::ExactlyOne(_), []) => (
            message!("{place} sets {given}, which exclude each other"),
            "keep one, and remove the rest or make them `null`".into(),
        ),
        (Demand::ExactlyOne(_) | Demand::AtLeastOne(_), _) => {
            (message!("{place} needs {}", missing(" or ")), Message::from("set one of them"))
        }
        (Demand::Requires(_), _) => {
            (message!("{place} sets {given} without {}", missing(" and ")), message!("add {}", missing(" and ")))
        }
        _ => return None,
    };
    let finding = judge(mismatch, refusal, Permanence::Liftable, fault)?.help(help);
    let written = refusal.given.iter().filter_map(|(name, value)| Some((name, value.key_and_value_spans()?)));
    Some(written.fold(finding, |finding, (name, (key, value))| {
        if finding.span.contains(key) {
            finding
        } else {
            finding.related(key.to(value), message!("`{}` is set here", Public(name)))
        }
    }))
}
