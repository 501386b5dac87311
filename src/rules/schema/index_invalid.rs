use terraform::conformance::MisfitKind;

use super::verdict::{self, Permanence};
use super::wording::{judge, place};
use crate::prelude::*;

rule! {
    /// A reference takes a resource's attribute for another kind of value: it indexes a set or an object, or takes an
    /// attribute from a list or a string.
    ///
    /// Most nested blocks are lists even where only one is allowed, and need `[0]`. Some are sets, whose elements have
    /// no position: use `one()`, `tolist()` or a `for` expression.
    id: "schema-index-invalid",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "Cannot index a set value",
        "Elements of a set are identified only by their value",
        "so it must be indexed using a numeric key",
        "Only attribute access is allowed here",
        "Can't access attributes on a primitive-typed value",
    ],
    supersedes: ["index-invalid"],
    check: Problem(check),
    example: r#"
  resource "aws_acm_certificate" "web" {
    domain_name       = "example.com"
    validation_method = "DNS"
  }

  output "record" {
-   value = aws_acm_certificate.web.domain_validation_options[0].resource_record_name
+   value = one(aws_acm_certificate.web.domain_validation_options).resource_record_name
  }
"#,
    tests: [
        r#"
  resource "kubernetes_namespace_v1" "team" {
    metadata { name = "team" }
  }
  locals {
-   name = kubernetes_namespace_v1.team.metadata.name
+   name = kubernetes_namespace_v1.team.metadata.0.name
    first = kubernetes_namespace_v1.team.metadata.*.name[0]
  }
"#,
        r#"
  resource "helm_release" "web" {
    name  = "web"
    chart = "oci://example.com/web"
  }
  locals {
-   revision = helm_release.web.metadata[0].revision
+   revision = helm_release.web.metadata.revision
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let mismatch = verdict::mismatch(problem)?;
    let (name, span) = (&mismatch.misfit.name, mismatch.misfit.span);
    let from_set = "take its element with `one(…)`, or go through it with a `for` expression";
    let (is, help, phrase, fix) = match mismatch.misfit.kind {
        MisfitKind::SetIndexed => ("a set, which has no positions", from_set, "Cannot index a set value", None),
        MisfitKind::ElementNotChosen { is_set: true } => {
            ("a set, not one object", from_set, "Cannot index a set value", None)
        }
        MisfitKind::ElementNotChosen { is_set: false } => {
            let edits = [Edit::replace(span.before(), "[0]")];
            let is_single = mismatch.scope().member(name).is_some_and(|member| member.max_items() == Some(1));
            let fix = if is_single { Fix::safe(edits) } else { Fix::guess(edits) };
            (
                "a list, not one object",
                "choose its element with `[0]`",
                "so it must be indexed using a numeric key",
                Some(fix),
            )
        }
        MisfitKind::ObjectIndexed => {
            let fix = Fix::guess([Edit::replace(span, "")]);
            ("one object, not a list", "remove the index", "Only attribute access is allowed here", Some(fix))
        }
        MisfitKind::PrimitiveEntered => {
            let help = "end the reference there, or decode the value first";
            (
                "a plain value, with no attributes or elements",
                help,
                "Can't access attributes on a primitive-typed value",
                None,
            )
        }
        _ => return None,
    };
    let fault = if name.is_empty() {
        format!("{} is {is}", place(mismatch))
    } else {
        format!("`{name}` of {} is {is}", place(mismatch))
    };
    Some(judge(mismatch, Permanence::Lasting, fault)?.help(help).real_error(phrase).fix(fix))
}
