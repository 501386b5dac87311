use syntax::hcl::{Block, Step, StepKind};
use terraform::module::{Module, repeater};

use crate::prelude::*;

rule! {
    /// A `moved` or `removed` block names a resource or a module that is still declared.
    ///
    /// `count = 0` does not help: the old block must go.
    id: "moved-still-declared",
    severity: Error,
    fails_at: Plan,
    real_errors: ["Moved object still exists", "Removed … still exists"],
    check: Module(check),
    example: r#"
- resource "terraform_data" "old" {}
  resource "terraform_data" "new" {}
  moved {
    from = terraform_data.old
    to   = terraform_data.new
  }
"#,
    tests: [
        r#"
  module "network" {
    source = "example/network/aws"
  }
  removed {
-   from = module.network
+   from = module.network.aws_vpc.old
  }
"#,
        r#"
  resource "terraform_data" "node" {
+   count = 1
  }
  resource "terraform_data" "pool" {
    count = 1
  }
  moved {
    from = terraform_data.node
    to   = terraform_data.pool[0]
  }
"#,
    ],
}

fn check(module: &Module, cx: &mut Context) {
    for block in module.blocks("moved").chain(module.blocks("removed")).filter(|_| !module.is_incomplete) {
        let Some(from) = block.body.expr("from") else { continue };
        let Some((declared, address)) = from.as_traversal().and_then(|(first, steps)| named(module, first, steps))
        else {
            continue;
        };
        // A move to an instance is from the one without a key, which a repeated block does not have.
        let last_step = block.body.expr("to").and_then(|to| to.as_traversal()?.1.last());
        let is_of_instance = last_step.is_some_and(|step| !matches!(step.kind, StepKind::Attribute(_)));
        let may_be_disabled = declared.body.blocks("lifecycle").any(|each| each.body.attribute("enabled").is_some());
        if is_of_instance && (repeater(declared).is_some() || may_be_disabled) {
            continue;
        }
        let kind = &block.kind.text;
        let finding = Finding::new(from.span, format!("`{address}` is {kind}, but is still declared"))
            .related(declared.header(), "it is declared here")
            .help(format!("remove either that block or the `{kind}` block"));
        cx.report(if &**kind == "removed" { finding.real_error("Removed … still exists") } else { finding });
    }
}

/// The block that an address of two names stands for.
fn named<'a>(module: &'a Module, first: &str, steps: &[Step]) -> Option<(&'a Block, String)> {
    let [Step { kind: StepKind::Attribute(name), .. }] = steps else { return None };
    let address = format!("{first}.{name}");
    let block = match first {
        "module" => &module.calls.get(name)?.block,
        _ => &module.resources.get(address.as_str())?.block,
    };
    Some((block, address))
}
