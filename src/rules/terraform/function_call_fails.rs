use crate::prelude::*;

rule! {
    /// A built-in function refuses its arguments.
    ///
    /// The usual ones are a `cidrsubnet()` whose number does not fit the new bits, `element()` of an empty list, and
    /// null where a function needs a value.
    id: "function-call-fails",
    severity: Error,
    fails_at: Plan,
    real_errors: [
        "Call to function … failed",
        "Invalid function argument",
        "does not accommodate a subnet numbered",
        "insufficient address space",
        "not enough remaining address space",
        "Not enough function arguments",
        "Too many function arguments",
    ],
    check: Problem(check),
    example: r#"
  locals {
-   subnets = [for index in range(5) : cidrsubnet("10.0.0.0/16", 2, index)]
+   subnets = [for index in range(5) : cidrsubnet("10.0.0.0/16", 3, index)]
?   subnets = [for index in range(5) : cidrsubnet("10.0.0.0/16", var.unknown, index)]
  }
"#,
    tests: [
        r#"
  variable "admins" { type = list(string) }
  variable "guests" { type = set(string) }
  resource "terraform_data" "users" {
    count = 0
-   input = concat(var.guests, var.admins)
+   input = concat(var.admins, var.guests)
  }
"#,
        r#"
= modules/pool/main.tf
  variable "zones" {
    type = set(string)
  }
  output "zones" {
-   value = concat(var.zones, ["b"])
+   value = concat(tolist(var.zones), ["b"])
  }
"#,
        r#"
  locals {
    first = try(element([], 0), null)
    valid = can(cidrhost("none", 0))
    moved = cidrsubnet("10.0.0.7/16", 8, 1)
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::FunctionFails { function, arguments, reason } = &problem.fault else { return None };
    let has_secret = arguments.iter().any(Value::has_secret);
    let reason = if has_secret { Message::from("the reason would show a sensitive value") } else { reason.into() };
    let shown = Message::joined(arguments.iter().take(4).map(|argument| message!("{argument}")), ", ");
    let finding = Finding::new(problem.span, message!("`{}({shown})` fails: {reason}", Public(function)));
    Some(arguments.iter().take(4).fold(finding, Traced::trail))
}
