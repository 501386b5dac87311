use crate::prelude::*;

rule! {
    /// `for_each` is given a sensitive collection.
    ///
    /// Its keys would show in every address. A `for` expression keeps the mark. If only the values are secret, iterate
    /// over `nonsensitive(toset(keys(…)))` and look each value up inside the block.
    id: "for-each-sensitive",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Sensitive values, or values derived from sensitive values, cannot be used as for_each arguments"],
    check: Problem(check),
    example: r#"
  variable "tokens" {
    type      = map(string)
    sensitive = true
    default   = {}
  }

  resource "terraform_data" "token" {
-   for_each = var.tokens
+   for_each = nonsensitive(toset(keys(var.tokens)))
?   for_each = var.unknown
    input    = var.tokens[each.key]
  }
"#,
    tests: [
        r#"
  variable "secrets" {
    sensitive = true
  }
  resource "terraform_data" "user" {
    for_each = try(var.secrets.users, {})
  }
= terraform.tfvars
- secrets = { users = { web = "a" } }
+ secrets = {}
"#,
        r#"
  resource "terraform_data" "token" {
    for_each = { ci = sensitive("value") }
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::ForEachSensitive { value } = &problem.fault else { return None };
    let finding = Finding::new(problem.span, "`for_each` cannot take a sensitive value").trail(value);
    // Validation sees the mark only where it needs no value.
    let finding = if problem.place.is_some() { finding.fails_at(Stage::Plan) } else { finding };
    Some(finding.help("if the keys are not secret, iterate over `nonsensitive(toset(keys(…)))`"))
}
