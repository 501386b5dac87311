use syntax::Span;
use terragrunt::{Lack, TerragruntFault};

use crate::prelude::*;

rule! {
    /// A Terragrunt file uses a local, an include, a dependency, a value or a function that it does not have.
    ///
    /// Locals are not inherited from an included file. They are evaluated before dependencies, and after the paths of
    /// includes.
    id: "terragrunt-name-undeclared",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "There is no variable named",
        "This object does not have an attribute named",
        "You can only reference to other local variables here",
        "The local reference … is not evaluated",
        "There is no function named",
    ],
    check: Problem(check),
    example: r#"
= live/app/terragrunt.hcl
  include "root" {
    path   = find_in_parent_folders("root.hcl")
    expose = true
  }

  inputs = {
-   name = local.project
+   name = include.root.locals.project
  }
= live/root.hcl
  locals {
    project = "shop"
  }
"#,
    tests: [
        r#"
= live/app/terragrunt.hcl
- inputs = { zone = get_evn("ZONE") }
+ inputs = { zone = get_env("ZONE") }
"#,
        r#"
= live/app/terragrunt.hcl
  dependency "network" {
    config_path = "../network"
  }
- locals { id = dependency.network.outputs.id }
+ inputs = { id = dependency.network.outputs.id }
= live/network/terragrunt.hcl
  locals {}
"#,
        r#"
= live/terragrunt.stack.hcl
  unit "app" {
    source = "../catalog/app"
    path   = "app"
-   values = { size = 1 }
+   values = { name = "orders" }
?   values = jsondecode(get_env("VALUES"))
  }
= catalog/app/terragrunt.hcl
  inputs = { name = values.name }
"#,
    ],
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let TerragruntFault::Undeclared { written, lack } = TerragruntFault::of(problem)? else { return None };
    let (span, name) = (problem.span, Public(written));
    let finding = Finding::new(span, message!("`{name}` does not exist")).without_real_error();
    let last = written.trim_end_matches("()").rsplit('.').next().unwrap_or_default();
    Some(match lack {
        Lack::Unknown { meant: None } if written == "var" => {
            finding.help("a Terragrunt file has `local`, and no `var`")
        }
        Lack::Unknown { meant } => {
            let own = Span { start: span.end.saturating_sub(last.len() as u32), ..span };
            finding.meant(own, meant.clone().filter(|_| cx.text(own) == last))
        }
        Lack::NotInherited(include, place) => {
            let way = if include.is_empty() { "include".into() } else { format!("include.{include}") };
            let help =
                message!("set `expose = true` on the include, and read `{}.locals.{}`", Public(way), Public(last));
            finding.related(*place, "an include does not hand this local on").help(help)
        }
        Lack::NotExposed(include) => {
            finding.related(*include, "this is not exposed").help("add `expose = true` to the block")
        }
        Lack::TooEarly(part) => {
            Finding { message: message!("`{name}` has no value yet in {}", Public(part)), ..finding }
                .help("use it where the value is needed, as in `inputs`")
        }
        Lack::NotGiven(values) => {
            finding.related(*values, "the stack does not give it here").help("give it, or read it with `try`")
        }
    })
}
