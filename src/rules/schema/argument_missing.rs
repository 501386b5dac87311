use terraform::conformance::MisfitKind;

use super::verdict;
use super::wording::{judge, place};
use crate::prelude::*;

rule! {
    /// A resource or one of its blocks lacks an argument that the provider requires.
    ///
    /// The argument must stand in the resource's own block: an override file cannot supply it. The arguments of a
    /// `provider` block are never missing, as they may come from the environment.
    id: "schema-argument-missing",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "The argument … is required, but no definition was found",
        "in resource \"…\" \"…\": … is required, but no definition was found",
        "in data \"…\" \"…\": … is required, but no definition was found",
        ": required field is not set",
    ],
    check: Problem(check),
    example: r#"
  resource "google_compute_router" "main" {
-   region  = "europe-west1"
+   name    = "main"
+   region  = "europe-west1"
    network = "default"
  }
"#,
    tests: [
        r#"
  terraform {
    required_providers {
      github = { source = "integrations/github" }
    }
  }
  provider "github" {
    app_auth {}
  }
"#,
        r#"
  resource "kubernetes_service_v1" "web" {
    metadata { name = "web" }
    spec {
      port {
+       port        = 80
        target_port = 8080
      }
    }
  }
"#,
        r#"
  resource "random_id" "suffix" {
+   byte_length = 2
  }
= main_override.tf
  resource "random_id" "suffix" {
    byte_length = 4
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let mismatch = verdict::mismatch(problem)?;
    let MisfitKind::ArgumentMissing = mismatch.misfit.kind else { return None };
    let name = &mismatch.misfit.name;
    let fault = format!("{} is written without `{name}`, which is required", place(mismatch));
    let finding = judge(mismatch, verdict::permanence_of_demand(mismatch), fault)?;
    let help = format!("add `{name}`, of type {}", mismatch.scope().member(name)?.ty());
    Some(finding.help(help).warning_unless(!verdict::may_predate_change(mismatch)))
}
