use crate::prelude::*;

rule! {
    /// `count` depends on something that exists only after the apply.
    ///
    /// Terraform must know every instance when it plans. Testing a new resource's `id` against `null` or `""` is the
    /// usual cause, often through a module's input; `try()` and `compact()` do not help. Decide with a value that the
    /// configuration gives, such as a separate bool.
    id: "count-unknown",
    severity: Error,
    fails_at: Plan,
    real_errors: [
        "The \"count\" value depends on resource attributes that cannot be determined until apply",
        "value of 'count' cannot be computed",
    ],
    check: Problem(check),
    example: r#"
  resource "google_compute_network" "main" {
    name = "main"
  }

  resource "google_compute_router" "egress" {
-   count   = google_compute_network.main.id != null ? 1 : 0
+   count   = google_compute_network.main.name != null ? 1 : 0
?   count   = var.unknown != null ? 1 : 0
    name    = "egress"
    network = google_compute_network.main.id
  }
"#,
    tests: [
        r#"
  resource "terraform_data" "token" {}
  data "external" "user" {
    program = ["whoami", terraform_data.token.id]
  }
  resource "terraform_data" "home" {
-   count = length(data.external.user.result)
+   count = data.external.user.working_dir == null ? 0 : 1
  }
"#,
        r#"
  resource "terraform_data" "issuer" {}
  data "tls_certificate" "issuer" {
    content    = "pem"
    depends_on = [terraform_data.issuer]
  }
  resource "terraform_data" "trust" {
-   count = data.tls_certificate.issuer.id == "" ? 0 : 1
+   count = data.tls_certificate.issuer.url == null ? 0 : 1
  }
"#,
        r#"
  module "network" {
    source = "./network"
  }
  data "google_compute_zones" "all" {
-   depends_on = [module.network]
  }
  resource "terraform_data" "node" {
    count = length(data.google_compute_zones.all.names)
  }
= network/main.tf
  resource "terraform_data" "marker" {}
"#,
        r#"
  resource "random_id" "suffix" {
    byte_length = 4
  }
  resource "terraform_data" "each" {
-   count = length(compact([random_id.suffix.hex]))
+   count = length([random_id.suffix.hex])
?   count = var.unknown && random_id.suffix.hex != "" ? 1 : 0
  }
"#,
        r#"
  resource "random_id" "suffix" {
    byte_length = 4
  }
  resource "terraform_data" "prefixed" {
    count = "x-${random_id.suffix.hex}" != "" ? 1 : 0
  }
  resource "terraform_data" "off" {
    count = false && random_id.suffix.hex != "" ? 1 : 0
  }
"#,
        r#"
  import {
    to = random_id.suffix
    id = "p-9hUg"
  }
  resource "random_id" "suffix" {
    byte_length = 4
  }
  resource "terraform_data" "each" {
    count = random_id.suffix.hex != "" ? 1 : 0
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::CountUnknown { value } = &problem.fault else { return None };
    let message = message!("`count` depends on {}", late_input(value));
    let help = "decide with a value that the configuration gives, such as a separate bool variable";
    Some(Finding::new(problem.span, message).help(help).trail(value).first_run_only())
}

pub(super) fn late_input(value: &Value) -> Message {
    let subject = value.unknown_input().map_or("a value that".into(), |input| message!("{input}, which"));
    message!("{subject} is not known until apply")
}
