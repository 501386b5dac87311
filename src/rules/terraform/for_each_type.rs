use crate::prelude::*;

rule! {
    /// `for_each` is given something other than a map or a set of strings.
    ///
    /// Terraform names each instance by a key, and a list has only positions. Wrap a list of strings in `toset()`, and
    /// turn a list of objects into a map with a `for` expression. A `dynamic` block does take a list.
    id: "for-each-type",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "must be a map, or set of strings",
        "set containing type",
        "the given \"for_each\" argument value is null",
        "\"for_each\" sets must not contain null values",
    ],
    check: Problem(check),
    example: r#"
  resource "terraform_data" "team" {
-   for_each = ["web", "batch"]
+   for_each = toset(["web", "batch"])
?   for_each = var.unknown
    input    = each.key
  }
"#,
    tests: [
        r#"
  resource "terraform_data" "port" {
-   for_each = toset([80, 443])
+   for_each = toset(["80", "443"])
  }
"#,
        r#"
  locals { enabled = false }
  resource "terraform_data" "team" {
    for_each = local.enabled ? toset(["web"]) : []
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::ForEachType { value } = &problem.fault else { return None };
    let ty = value.ty();
    let given = Public(value.kind());
    let finding =
        Finding::new(problem.span, message!("`for_each` takes a map or a set of strings, and this is {given}"));
    let is_list_of_strings = match &ty {
        Type::List(element) => **element == Type::String,
        Type::Tuple(items) => items.iter().all(|item| *item == Type::String),
        _ => false,
    };
    Some(
        match is_list_of_strings && !value.is_null() {
            true => finding.help("wrap it in `toset()`").fix(Fix::safe(Edit::wrap(problem.span, "toset(", ")"))),
            false => finding.help("build a map whose keys name the instances: `{ for item in … : item.name => item }`"),
        }
        .trail(value),
    )
}
