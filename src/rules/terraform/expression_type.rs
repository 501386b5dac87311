use crate::prelude::*;

rule! {
    /// An operator, a condition or a loop is given a value of the wrong type, or null.
    ///
    /// Terraform converts between strings and numbers or bools, and nothing else: `0`, `""` and `null` are not false.
    id: "expression-type",
    severity: Error,
    fails_at: Plan,
    real_errors: [
        "Unsuitable value for … operand",
        "The condition value is null",
        "The condition expression must be of type bool",
        "Iteration over null value",
        "Iteration over non-iterable value",
        "Invalid dynamic for_each value",
        "Can't use this value as a key",
        "Invalid 'for' condition",
        "Key expression in 'for' expression must not produce a null value",
        "Error: Invalid operand",
        "Error during operation: argument must not be null",
        "Can't use a null value as a key",
        "Invalid expanding argument value",
    ],
    check: Problem(check),
    example: r#"
  variable "replicas" {
    default = 2
  }

  locals {
-   mode = var.replicas ? "on" : "off"
+   mode = var.replicas > 0 ? "on" : "off"
?   mode = var.unknown ? "on" : "off"
  }
"#,
    tests: [
        r#"
  locals {
-   zones = null
+   zones = []
    names = [for zone in local.zones : upper(zone)]
  }
"#,
        r#"
  locals {
    pool  = null
    large = local.pool != null && local.pool.size > 3
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::WrongType { value, role, wanted } = &problem.fault else { return None };
    let given = if value.to_text().is_some() { message!("{value}") } else { Message::words(value.kind()) };
    Some(
        Finding::new(problem.span, message!("{} must be {}, and this is {given}", Public(role), Public(wanted)))
            .trail(value),
    )
}
