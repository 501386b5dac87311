use terraform::module::{Module, ModuleCall};

use crate::prelude::*;

rule! {
    /// A call passes an argument that the module has no variable for.
    id: "module-input-unknown",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "An argument named … is not expected here",
        "in module \"…\": … An argument named … is not expected here",
    ],
    supersedes: ["declaration-invalid"],
    check: Call(check),
    example: r#"
  module "network" {
    source      = "./modules/network"
-   node_ranges = "10.0.0.0/20"
+   node_range  = "10.0.0.0/20"
?   node_range  = var.unknown
  }
= modules/network/main.tf
  variable "node_range" {
    type = string
  }
"#,
    tests: [r#"
  module "network" {
    source = "./network"
-   ranges {
+   ranges = {
      nodes = "10.0.0.0/20"
    }
  }
= network/main.tf
  variable "ranges" {
    default = {}
  }
"#],
}

fn check(call: &ModuleCall, callee: &Module, cx: &mut Context) {
    let unset = std::cell::LazyCell::new(|| call.unset(callee));
    for input in call
        .inputs()
        .filter(|input| !callee.may_declare(&input.name.text) && !callee.variables.contains_key(&input.name.text))
    {
        let finding =
            Finding::new(input.name.span, format!("module `{}` has no variable `{}`", call.name, input.name.text));
        cx.report(finding.suggest(&input.name.text, input.name.span, unset.iter().copied()));
    }
    for block in call.block.body.blocks.iter().filter(|block| callee.variables.contains_key(&block.kind.text)) {
        let finding = Finding::new(
            block.kind.span,
            format!("a module takes `{}` as an argument, not as a block", block.kind.text),
        );
        cx.report(finding.help("add `=`").fix(Fix::guess([Edit::replace(block.kind.span.after(), " =")])));
    }
}
