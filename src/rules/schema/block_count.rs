use terraform::conformance::MisfitKind;

use super::verdict;
use super::wording::{judge, place};
use crate::prelude::*;

rule! {
    /// A nested block is missing, or is written more often than the provider allows.
    ///
    /// The best-known case is `features {}`, without which the azurerm provider does not start.
    id: "schema-block-count",
    severity: Error,
    fails_at: Validate,
    real_errors: ["At least … blocks are required", "No more than … blocks are allowed", "Only one block of type"],
    check: Problem(check),
    example: r#"
  provider "azurerm" {
    subscription_id = "00000000-0000-0000-0000-000000000000"
+   features {}
  }

  resource "azurerm_resource_group" "main" {
    name     = "platform"
    location = "westeurope"
  }
"#,
    tests: [
        r#"
  resource "kubernetes_namespace_v1" "team" {
    metadata { name = "team" }
-   metadata { labels = { team = "web" } }
  }
"#,
        r#"
  resource "kubernetes_namespace_v1" "team" {
    dynamic "metadata" {
      for_each = var.unknown
      content { name = "team" }
    }
    dynamic "metadata" {
      for_each = var.unknown
      content { generate_name = "team" }
    }
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let mismatch = verdict::mismatch(problem)?;
    let name = &mismatch.misfit.name;
    let blocks = |count| if count == 1 { format!("one `{name}` block") } else { format!("{count} `{name}` blocks") };
    let (demand, help, phrase) = match mismatch.misfit.kind {
        MisfitKind::TooFewBlocks { fewest, .. } => (
            format!("needs at least {}", blocks(fewest)),
            format!("add `{name} {{ … }}`"),
            "At least … blocks are required",
        ),
        MisfitKind::TooManyBlocks { most } => {
            (format!("takes at most {}", blocks(most)), "merge the blocks".into(), "No more than … blocks are allowed")
        }
        _ => return None,
    };
    let finding = judge(mismatch, verdict::permanence_of_demand(mismatch), format!("{} {demand}", place(mismatch)))?;
    Some(finding.help(help).real_error(phrase).warning_unless(!verdict::may_predate_change(mismatch)))
}
