use crate::prelude::*;

rule! {
    /// A list, a map or null is interpolated into text.
    ///
    /// Only strings, numbers and bools can be. Encode a collection with `jsonencode()`, which is valid YAML too, or
    /// `join()` it. Guard a value that may be null with `%{ if x != null }`.
    id: "template-value-not-string",
    severity: Error,
    fails_at: Plan,
    real_errors: ["Cannot include the given value in a string template", "Cannot include a null value in a string template"],
    check: Problem(check),
    example: r#"
  output "values" {
    value = templatefile("values.yaml.tftpl", { ranges = ["10.0.0.0/8"] })
  }
= values.yaml.tftpl
- loadBalancerSourceRanges: ${ranges}
+ loadBalancerSourceRanges: ${jsonencode(ranges)}
"#,
    tests: [
        r#"
= modules/dns/main.tf
  variable "zones" {
    type = list(string)
  }
  output "summary" {
-   value = "zones: ${var.zones}"
+   value = "zones: ${join(", ", var.zones)}"
  }
  resource "terraform_data" "perhaps" {
    count = length(var.zones)
    input = "zones: ${var.zones}"
  }
"#,
        r#"
  variable "tier" {
    default = null
    validation {
      condition     = var.tier == null || var.tier == "gold"
-     error_message = "There is no tier ${var.tier}."
+     error_message = "There is no tier ${jsonencode(var.tier)}."
    }
  }
"#,
        r#"
  locals {
-   suffix = null
+   suffix = "eu"
?   suffix = var.unknown
    name   = "edge-${local.suffix}"
  }
"#,
        r#"
  locals {
    suffix = null
    zones  = "${["a", "b"]}"
    name   = "edge%{ if local.suffix != null }-${local.suffix}%{ endif }"
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::TemplateValueNotString { value } = &problem.fault else { return None };
    let finding = Finding::new(problem.span, message!("{} cannot be put into text", Public(value.kind()))).trail(value);
    Some(if value.is_null() {
        finding
            .caused_by(value.made_at())
            .help("give it a value, or leave this part out with `%{ if … != null }`")
            .real_error("Cannot include a null value in a string template")
    } else if value.as_unknown().is_some_and(|unknown| unknown.attributes.is_some()) {
        finding.help("name one of its attributes, such as `.id`")
    } else {
        finding.help("use `jsonencode()` or `join()`").fix(Fix::guess(Edit::wrap(problem.span, "jsonencode(", ")")))
    })
}
