use crate::prelude::*;

rule! {
    /// `count` is not a whole number of zero or more.
    ///
    /// A bool does not convert to a number: write `condition ? 1 : 0`.
    id: "count-type",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "Invalid count argument … value is unsuitable",
        "Invalid count argument … argument value is null",
        "Incorrect value type … count = … Invalid expression value",
    ],
    check: Problem(check),
    example: r#"
  locals {
    enabled = true
  }

  resource "terraform_data" "cache" {
-   count = local.enabled
+   count = local.enabled ? 1 : 0
?   count = var.unknown
  }
"#,
    tests: [r#"
  resource "terraform_data" "cache" {
-   count = 1 - 2
+   count = "2"
  }
"#],
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let Fault::CountType { value } = &problem.fault else { return None };
    let given = if value.as_number().is_some() || value.as_str().is_some() {
        message!("{value}")
    } else {
        Message::words(value.kind())
    };
    let finding =
        Finding::new(problem.span, message!("`count` takes a whole number of zero or more, and this is {given}"))
            .trail(value);
    Some(match value.ty() {
        Type::Bool if !value.is_null() => {
            let (before, after) =
                if cx.text(problem.span).contains('?') { ("(", ") ? 1 : 0") } else { ("", " ? 1 : 0") };
            finding.help("add `? 1 : 0`").fix(Fix::safe(Edit::wrap(problem.span, before, after)))
        }
        ty if !ty.is_primitive() && !value.is_null() => {
            finding.help("count its members with `length()`").fix(Fix::guess(Edit::wrap(problem.span, "length(", ")")))
        }
        _ => finding,
    })
}
