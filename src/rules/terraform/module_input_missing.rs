use terraform::module::{Module, ModuleCall};

use crate::prelude::*;

rule! {
    /// A call leaves out a variable that has no default.
    id: "module-input-missing",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "The argument … is required, but no definition was found",
        "in module \"…\": … is required, but no definition was found",
    ],
    check: Call(check),
    example: r#"
  module "network" {
    source     = "./modules/network"
+   node_range = "10.0.0.0/20"
?   node_range = var.unknown
  }
= modules/network/main.tf
  variable "node_range" {
    type = string
  }
"#,
    tests: [r#"
  module "network" {
    source = "example.org/acme/network/google"
  }
"#],
}

fn check(call: &ModuleCall, callee: &Module, cx: &mut Context) {
    let strays: Vec<_> =
        call.inputs().map(|input| &*input.name.text).filter(|name| !callee.variables.contains_key(*name)).collect();
    // A misspelt argument is one fault, which `module-input-unknown` reports.
    let missing: Vec<_> = (call.unset(callee).into_iter().map(|name| (name, &callee.variables[name])))
        .filter(|(_, variable)| variable.default().is_none())
        .filter(|(name, _)| nearest(name, strays.iter().copied()).is_none())
        .collect();
    if missing.is_empty() || callee.is_incomplete {
        return;
    }
    let names: Vec<_> = missing.iter().map(|(name, _)| format!("`{name}`")).collect();
    let finding = Finding::new(call.block.header(), format!("module `{}` needs {}", call.name, names.join(", ")));
    cx.report(
        missing
            .iter()
            .fold(finding, |finding, (_, variable)| finding.related(variable.block.header(), "this has no default")),
    );
}
