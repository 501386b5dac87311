use crate::prelude::*;

rule! {
    /// A value from a tfvars file, a module call or a default does not convert to its variable's type.
    id: "variable-type",
    severity: Error,
    fails_at: Plan,
    real_errors: ["Invalid value for input variable", "Invalid default value for variable"],
    check: Problem(check),
    example: r#"
  variable "pool" {
    type = object({ size = number, spot = optional(bool, false) })
  }
= terraform.tfvars
- pool = { spot = true }
+ pool = { size = "3", extra = "is dropped" }
? # Left to the command line.
"#,
    tests: [
        r#"
  module "pool" {
    source = "./pool"
-   size   = null
+   size   = 3
?   size   = var.unknown
    spot   = null
  }
= pool/main.tf
  variable "size" {
    nullable = false
  }
  variable "spot" {
    nullable = false
    default  = false
  }
"#,
        r#"
  resource "google_compute_address" "ingress" {
    name = "ingress"
  }
  module "dns" {
    source    = "./dns"
-   addresses = google_compute_address.ingress.creation_timestamp
+   addresses = [google_compute_address.ingress.creation_timestamp]
  }
= dns/main.tf
  variable "addresses" {
    type = list(string)
  }
"#,
        r#"
  module "pool" {
    source = "./pool"
    count  = 0
-   zones  = "b"
+   zones  = ["b"]
?   zones  = var.unknown
  }
= pool/main.tf
  variable "zones" {
    type = list(string)
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::VariableType { name, value, reason, declaration } = &problem.fault else { return None };
    let finding =
        Finding::new(problem.span, message!("the value does not suit `var.{}`: {}", Public(name), Public(reason)));
    Some(finding.related(*declaration, "its type is declared here").trail(value))
}
