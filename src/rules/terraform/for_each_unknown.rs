use super::count_unknown::late_input;
use crate::prelude::*;

rule! {
    /// The keys of `for_each` depend on something that exists only after the apply.
    ///
    /// The members of a set are its keys, so a set of new ids fails. Use a map with keys that the configuration gives:
    /// its values may be unknown.
    id: "for-each-unknown",
    severity: Error,
    fails_at: Plan,
    real_errors: [
        "The \"for_each\" set includes values derived from resource attributes",
        "The \"for_each\" map includes keys derived from resource attributes",
        "The \"for_each\" value depends on resource attributes that cannot be determined until apply",
    ],
    check: Problem(check),
    example: r#"
  resource "google_compute_network" "main" {
    name = "main"
  }

  resource "google_compute_router" "egress" {
-   for_each = toset([google_compute_network.main.id])
+   for_each = { main = google_compute_network.main.id }
?   for_each = toset([var.unknown])
    name     = "egress"
    network  = each.value
  }
"#,
    tests: [
        r#"
  resource "random_id" "team" {
    count       = 2
    byte_length = 4
  }
  resource "terraform_data" "team" {
-   for_each = { for team in random_id.team : team.hex => team }
+   for_each = { for index, team in random_id.team : index => team.hex }
  }
"#,
        r#"
  resource "google_service_account" "ci" {
    account_id = "ci-runner"
  }
  resource "terraform_data" "member" {
    for_each = toset([google_service_account.ci.account_id, google_service_account.ci.email])
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::ForEachUnknown { collection, unknown } = &problem.fault else { return None };
    let message = message!("the keys of `for_each` depend on {}", late_input(unknown));
    let finding = Finding::new(problem.span, message).trail(unknown).trail(collection).first_run_only();
    let finding = finding.help("use a map whose keys the configuration gives, and keep the unknown in its values");
    Some(match collection.ty() {
        Type::Set(_) => finding,
        _ => finding.real_error("The \"for_each\" map includes keys derived from resource attributes"),
    })
}
