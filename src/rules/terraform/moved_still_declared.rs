use std::cell::LazyCell;
use std::collections::BTreeMap;

use syntax::Span;
use syntax::hcl::{Block, Step, StepKind};
use terraform::Plan;
use terraform::module::{Address, Module, repeater};

use crate::prelude::*;

rule! {
    /// A `moved` or `removed` block names a resource or a module that is still declared.
    ///
    /// `count = 0` does not help: the old block must go.
    id: "moved-still-declared",
    severity: Error,
    fails_at: Plan,
    real_errors: ["Moved object still exists", "Removed … still exists"],
    check: Project(check),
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
  resource "terraform_data" "users" {
-   for_each = toset(["ana", "anna"])
+   for_each = toset(["anna"])
?   for_each = toset(var.unknown)
  }
  moved {
    from = terraform_data.users["ana"]
    to   = terraform_data.users["anna"]
  }
"#,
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

fn check(project: &Project, cx: &mut Context) {
    let Some(root) = &project.terraform.root else { return };
    declared(root.module(), cx);
    root.plans.iter().for_each(|plan| planned(root.module(), plan, cx));
}

/// An instance, or what lies in a module, shows only in a plan.
fn planned(module: &Module, plan: &Plan, cx: &mut Context) {
    let made = LazyCell::new(|| {
        let certain = plan.instances.iter().filter(|it| it.site.is_certain && !it.module.is_stand_in);
        BTreeMap::from_iter(certain.map(|it| (&*it.site.place.address, &it.site)))
    });
    for block in module.blocks("moved").chain(module.blocks("removed")) {
        let from = block.body.expr("from").and_then(Address::of).filter(|it| it.has_keys() || it.parts.len() > 2);
        let Some((span, address)) = from.and_then(|from| Some((from.span, from.written()?))) else { continue };
        let within = format!("{address}.");
        let first_within = made.range(&*within..).next().filter(|(inner, _)| inner.starts_with(&within));
        if let Some(site) =
            made.get(&*address).or(first_within.map(|(_, site)| site)).filter(|_| !address.contains("[*]"))
        {
            cx.report(still_declared(block, span, &address, site.span).place(&site.place));
        }
    }
}

fn still_declared(block: &Block, from: Span, address: &str, declaration: Span) -> Finding {
    let kind = &block.kind.text;
    let finding = Finding::new(from, format!("`{address}` is {kind}, but is still declared"))
        .related(declaration, "it is declared here")
        .help(format!("remove either that block or the `{kind}` block"));
    if &**kind == "removed" { finding.real_error("Removed … still exists") } else { finding }
}

fn declared(module: &Module, cx: &mut Context) {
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
        cx.report(still_declared(block, from.span, &address, declared.header()));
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
