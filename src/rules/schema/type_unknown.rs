use terraform::conformance::MisfitKind;
use terraform::module::Mode;

use super::verdict;
use super::wording::{self, judge};
use crate::prelude::*;

rule! {
    /// The provider has no resource type or data source of this name.
    ///
    /// The name is misspelt, belongs to another major version of the provider, or is that of a data source where a
    /// resource is declared.
    id: "schema-type-unknown",
    severity: Error,
    fails_at: Validate,
    real_errors: ["does not support resource type", "does not support data source"],
    check: Problem(check),
    example: r#"
- resource "google_compute_netwrok" "main" {
+ resource "google_compute_network" "main" {
    name = "main"
  }
"#,
    tests: [
        r#"
- resource "aws_caller_identity" "current" {}
+ data "aws_caller_identity" "current" {}
"#,
        r#"
  resource "hcs_anything" "main" {}
"#,
        r#"
  terraform {
    required_providers {
      aws = { source = "example/aws" }
    }
  }
  resource "aws_anything" "main" {}
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let mismatch = verdict::mismatch(problem)?;
    let MisfitKind::TypeUnknown(mode) = mismatch.misfit.kind else { return None };
    let name = &*mismatch.misfit.name;
    let finding =
        judge(mismatch, verdict::permanence_of_name(mismatch), format!("there is no {} `{name}`", noun(mode)))?;

    let has_it = |other: &Mode| mismatch.release.resource(*other, name).is_some();
    let help = match [Mode::Managed, Mode::Data, Mode::Ephemeral].into_iter().find(has_it) {
        Some(other) => Some(format!("the provider has a {} of that name", noun(other))),
        None => did_you_mean(name, verdict::names(mismatch).filter(|known| verdict::shares_an_end(name, known))),
    };
    let finding = finding.maybe_help(wording::version_advice(mismatch)).maybe_help(help);
    Some(finding.warning_unless(!verdict::may_predate_change(mismatch)))
}

fn noun(mode: Mode) -> &'static str {
    match mode {
        Mode::Managed => "resource type",
        Mode::Data => "data source",
        Mode::Ephemeral => "type of ephemeral resource",
    }
}
