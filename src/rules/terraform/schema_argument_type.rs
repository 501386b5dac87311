use crate::prelude::*;

rule! {
    /// An argument's value does not convert to the type that the provider gives it.
    ///
    /// `"true"` and `"3"` do convert. `"True"`, a list for a string and a string for a list do not.
    id: "schema-argument-type",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Inappropriate value for attribute"],
    check: Problem(check),
    example: r#"
  resource "google_compute_network" "main" {
    name                    = "main"
-   auto_create_subnetworks = "False"
+   auto_create_subnetworks = "false"
?   auto_create_subnetworks = var.unknown
  }
"#,
    tests: [
        r#"
  data "aws_subnets" "private" {}
  resource "aws_lb" "ingress" {
-   subnets = [data.aws_subnets.private.ids]
+   subnets = data.aws_subnets.private.ids
  }
"#,
        r#"
  resource "helm_release" "web" {
    name  = "web"
    chart = "web"
-   set   = { name = "replicas", value = 2 }
+   set   = [{ name = "replicas", value = 2 }]
?   set   = var.unknown
  }
"#,
        r#"
  resource "google_compute_network" "main" {
    name = "main"
  }
  resource "google_compute_router" "main" {
    name    = "main"
-   network = google_compute_network.main
+   network = google_compute_network.main.id
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::ArgumentType { name, value, wanted, reason } = &problem.fault else { return None };
    // For a primitive, the reason only repeats the two types.
    let has_members = !wanted.is_primitive() && !value.ty().is_primitive();
    let detail = if has_members { message!(": {}", Public(reason)) } else { Message::default() };
    let wanted_kind = Public(format!("{} {wanted}", if matches!(wanted, Type::Object(_)) { "an" } else { "a" }));
    let message = message!("`{}` takes {wanted_kind}, and this is {}{detail}", Public(name), Public(value.kind()));
    let finding = Finding::new(problem.span, message).trail(value);
    Some(match wanted {
        Type::List(element) | Type::Set(element) if is_one_of(value, element) => {
            finding.help("put it in brackets").fix(Fix::guess(Edit::wrap(problem.span, "[", "]")))
        }
        Type::String if value.as_unknown().is_some_and(|unknown| unknown.attributes.is_some()) => {
            finding.help("name one of its attributes, such as `.id`")
        }
        Type::String if value.as_entries().is_some() => finding.help("if it is to be JSON, wrap it in `jsonencode()`"),
        _ => finding,
    })
}

fn is_one_of(value: &Value, element: &Type) -> bool {
    value.ty() == *element || matches!(element, Type::Object(_)) && value.as_entries().is_some()
}
