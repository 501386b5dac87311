use crate::prelude::*;

rule! {
    /// Two declarations of one module have the same name.
    ///
    /// All files of a folder are one module. Only a file named `override.tf` or `*_override.tf` may declare a name again.
    id: "declaration-duplicate",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "Duplicate resource … configuration",
        "Duplicate variable declaration",
        "Duplicate local value definition",
        "Duplicate output definition",
        "Duplicate module call",
        "Duplicate provider configuration",
        "Duplicate backend configuration",
        "Duplicate required providers configuration",
    ],
    check: Problem(check),
    example: r#"
  variable "region" {
    default = "europe-west1"
  }
= variables.tf
- variable "region" {
+ variable "zone" {
    default = "europe-west1-b"
  }
"#,
    tests: [r#"
  locals {
    region = "europe-west1"
  }
= local_override.tf
  locals {
    region = "europe-west4"
  }
"#, r#"
  terraform {
    backend "local" {}
  }
- terraform {
-   backend "gcs" {}
- }
= local_override.tf
+ terraform {
+   backend "gcs" {}
+ }
"#],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::DuplicateDeclaration { what, first } = &problem.fault else { return None };
    let finding = Finding::new(problem.span, format!("`{what}` is declared twice"));
    Some(finding.related(*first, "it is also declared here").help("rename or remove one of them"))
}
