use crate::prelude::*;

rule! {
    /// Resources, locals or module inputs and outputs depend on each other in a circle.
    ///
    /// Every reference counts, in a branch that is never taken too, and `depends_on` a module waits for all that is in
    /// it. Two modules may use each other's outputs, as long as no single value leads back to itself.
    id: "dependency-cycle",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Error: Cycle:", "Self-referential block", "Self-referencing local value", "* Cycle:"],
    check: Problem(check),
    example: r#"
  locals {
-   name = "${terraform_data.cluster.input}-main"
+   name = "main"
?   name = var.unknown
  }

  resource "terraform_data" "cluster" {
    input = local.name
  }
"#,
    tests: [
        r#"
  resource "terraform_data" "cluster" {
-   input = terraform_data.cluster.id
+   input = "main"
    lifecycle {
      postcondition {
        condition     = self.id != ""
        error_message = "No id."
      }
    }
  }
"#,
        r#"
  module "a" {
    source = "./pair"
    first  = "a"
    second = module.b.first
  }
  module "b" {
    source = "./pair"
-   first  = module.a.second
+   first  = module.a.first
    second = "b"
  }
= pair/main.tf
  variable "first" {}
  variable "second" {}
  output "first" { value = var.first }
  output "second" { value = var.second }
"#,
        r#"
  variable "size" {
    default = 1
    validation {
      condition     = var.size + local.doubled < 10
      error_message = "Too large."
    }
  }
  locals {
    doubled = var.size * 2
  }
"#,
    ],
}

const MOST_STEPS_SHOWN: usize = 12;

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::Cycle { steps } = &problem.fault else { return None };
    let ((first, _), rest) = steps.split_first()?;
    let shown = &rest[..rest.len().min(MOST_STEPS_SHOWN)];
    let way: String = shown.iter().map(|(address, _)| format!(" → {address}")).collect();
    let cut = if shown.len() < rest.len() { " → …" } else { "" };
    let finding = Finding::new(problem.span, format!("`{first}` depends on itself: {first}{way}{cut} → {first}"));
    let finding = shown
        .iter()
        .fold(finding, |finding, (address, span)| finding.related(*span, format!("`{address}` needs this")));
    Some(finding.help("replace one of these references with a value that does not need the others"))
}
