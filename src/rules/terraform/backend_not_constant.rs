use syntax::hcl::{Expr, NotConstant};
use terraform::Root;
use terraform::module::{Reference, Target};

use crate::prelude::*;

rule! {
    /// A `backend` block refers to something, or calls a function.
    ///
    /// Terraform takes only constants there. OpenTofu also takes variables, locals and functions, and `-backend-config`
    /// may replace a setting. So those are a warning beside a lock file of Terraform's, and otherwise a note, unless
    /// there is a sign of OpenTofu.
    id: "backend-not-constant",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Variables may not be used here", "Dynamic value in static context"],
    check: Root(check),
    example: r#"
  variable "stage" {}
  terraform {
    backend "gcs" {
      bucket = "example-state"
-     prefix = var.stage
    }
  }
= .terraform.lock.hcl
  provider "registry.terraform.io/hashicorp/random" {
    version = "3.7.2"
  }
"#,
    tests: [
        r#"
  variable "stage" {}
  resource "terraform_data" "bucket" {}
  terraform {
    backend "gcs" {
-     bucket = terraform_data.bucket.id
+     bucket = "state-${var.stage}"
    }
  }
= .terraform.lock.hcl
  provider "registry.opentofu.org/hashicorp/random" {
    version = "3.7.2"
  }
"#,
    ],
}

fn check(root: &Root, cx: &mut Context) {
    let settings = || root.module().settings("backend").filter(|block| !block.body.is_json);
    let values = || settings().flat_map(|block| &block.body.attributes).map(|setting| &setting.value);
    let Some(NotConstant { span, deed, .. }) = values().find_map(Expr::first_not_constant) else { return };
    let finding = match values().find(|value| needs_state(value)) {
        Some(value) => Finding::new(value.span, "a backend is set up before any resource, and cannot refer to one"),
        // Only OpenTofu has that block.
        None if root.module().settings("encryption").next().is_some() => return,
        None => Finding::new(span, format!("in Terraform, unlike OpenTofu, a backend cannot {deed}"))
            .assuming([Assumption::NotOpenTofu]),
    };
    cx.report(finding.help("leave the setting out, and give it to `init` with `-backend-config`"));
}

fn needs_state(value: &Expr) -> bool {
    let mut needs = false;
    value.free_variables(&mut |each| {
        needs |= matches!(Reference::new(each).target, Target::Resource(_) | Target::Call(_))
    });
    needs
}
