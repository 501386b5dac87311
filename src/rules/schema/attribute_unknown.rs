use terraform::conformance::MisfitKind;
use terraform::schema::Member;

use super::verdict::{self, Permanence};
use super::wording::{self, judge, place};
use crate::prelude::*;

rule! {
    /// A reference names an attribute that the resource does not have.
    ///
    /// Terraform checks this before it evaluates anything, so `try()` and a branch that is not taken do not help. An
    /// ACM certificate has no `name`: load balancers and ingress annotations take its `arn`.
    id: "schema-attribute-unknown",
    severity: Error,
    fails_at: Validate,
    real_errors: ["has no argument, nested block, or exported attribute named"],
    supersedes: ["index-invalid"],
    check: Problem(check),
    example: r#"
  resource "aws_acm_certificate" "web" {
    domain_name       = "example.com"
    validation_method = "DNS"
  }

  output "certificate" {
-   value = aws_acm_certificate.web.name
+   value = aws_acm_certificate.web.arn
  }
"#,
    tests: [
        r#"
  resource "aws_vpc" "main" {
    count      = 1
    cidr_block = "10.0.0.0/16"
  }
  module "nodes" {
    source = "./nodes"
    vpc    = one(aws_vpc.main)
  }
= nodes/main.tf
  variable "vpc" {}
  output "vpc" {
-   value = var.vpc.vpc_id
+   value = [var.vpc.id, try(var.vpc.vpc_id, null), false ? var.vpc.vpc_id : null]
  }
"#,
        r#"
  resource "google_compute_address" "ingress" {
    name  = "ingress"
    count = 1
    provisioner "local-exec" {
-     command = "echo ${self.adress}"
+     command = "echo ${self.address}"
    }
  }
"#,
        r#"
  data "terraform_remote_state" "network" { backend = "local" }
  locals {
-   vpc = data.terraform_remote_state.network.vpc_id
+   vpc = data.terraform_remote_state.network.outputs.vpc_id
  }
"#,
        r#"
  resource "kubernetes_namespace_v1" "team" {
    count = 1
    metadata { name = "team" }
  }
  locals {
-   name = try(kubernetes_namespace_v1.team[0].metadata[0].nmae, null)
+   name = try(kubernetes_namespace_v1.team[0].metadata[0].name, null)
    caught = try(kubernetes_namespace_v1.team[*].nothing, null)
    label  = try(kubernetes_namespace_v1.team[0].metadata[0].labels.anything, null)
  }
"#,
        r#"
  data "aws_caller_identity" "each" { for_each = toset(["a"]) }
  locals {
-   ids = [for key in ["a"] : data.aws_caller_identity.each[key].acount_id]
+   ids = [for key in ["a"] : data.aws_caller_identity.each[key].account_id]
  }
"#,
        r#"
  resource "aws_security_group" "web" {
    lifecycle {
-     ignore_changes = [descripton]
+     ignore_changes = [description, tags["team"]]
    }
  }
"#,
        r#"
  resource "google_compute_address" "ingress" {
    for_each = toset(["a", "b"])
    name     = each.key
  }
  locals {
-   addresses = [for each in google_compute_address.ingress : each.adress]
+   addresses = [for each in google_compute_address.ingress : try(each.adress, each.address)]
+   shadowed  = [for each in google_compute_address.ingress : [for each in [{ a = 1 }] : each.a]]
  }
"#,
        r#"
  resource "google_compute_address" "ingress" {
    for_each = toset(["a", "b"])
    name     = each.key
  }
  resource "terraform_data" "record" {
    for_each = google_compute_address.ingress
-   input    = each.value.adress
+   input    = each.value.address
  }
"#,
    ],
}

/// Attributes that people expect and that are not close in spelling to what they need.
const EXPECTED: [(&str, &str, &str); 3] = [
    ("aws_acm_certificate", "name", "arn"),
    ("aws_acm_certificate", "certificate_arn", "arn"),
    ("aws_acm_certificate_validation", "arn", "certificate_arn"),
];

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let mismatch = verdict::mismatch(problem)?;
    let misfit = &mismatch.misfit;
    let MisfitKind::AttributeUnknown = misfit.kind else { return None };
    let fault = format!("{} has no attribute `{}`", place(mismatch), misfit.name);
    let expected = EXPECTED.iter().find(|(owner, name, _)| (*owner, *name) == (&*misfit.owner, &*misfit.name));
    if let Some((.., needed)) = expected.filter(|_| misfit.path.is_empty()) {
        let finding = wording::rename(judge(mismatch, Permanence::Never, fault)?, mismatch, needed, cx);
        return Some(finding.help(format!("use `{needed}`: AWS knows a certificate by its ARN")));
    }
    if &*misfit.owner == "terraform_remote_state" && nearest(&misfit.name, verdict::names(mismatch)).is_none() {
        let finding = judge(mismatch, Permanence::Never, fault)?;
        let fix = Fix::guess([Edit::replace(misfit.span.before(), ".outputs")]);
        return Some(
            finding
                .help(format!("the other root's outputs are under `outputs`: write `.outputs.{}`", misfit.name))
                .fix(fix),
        );
    }
    let permanence = verdict::permanence_of_name(mismatch);
    let finding = judge(mismatch, permanence, fault)?;
    // Whether a newer release has the attribute is one question, however often it is read.
    let is_in_doubt = permanence == Permanence::Open && finding.severity == Some(Severity::Warning);
    let finding = if is_in_doubt { finding.once_in_file() } else { finding };

    let holds_it = |block: &Member| block.schema().is_some_and(|it| it.member(&misfit.name).is_some());
    Some(match (nearest(&misfit.name, verdict::names(mismatch)), mismatch.scope().members().find(holds_it)) {
        (Some(near), _) => wording::rename(finding, mismatch, near, cx),
        (None, Some(block)) => finding.help(format!("`{}` has an attribute of that name", block.name())),
        (None, None) => finding.maybe_help(wording::version_advice(mismatch)),
    })
}
