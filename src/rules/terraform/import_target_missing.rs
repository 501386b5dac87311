use syntax::hcl::{Block, StepKind};
use terraform::Root;

use crate::prelude::*;

rule! {
    /// An `import` block names a resource that is not declared.
    ///
    /// `-generate-config-out` writes a missing resource of the root itself, so there only a near miss of a declared
    /// name is reported, as a warning.
    id: "import-target-missing",
    severity: Error,
    fails_at: Plan,
    real_errors: ["Configuration for import target does not exist"],
    check: Project(check),
    example: r#"
  module "network" {
    source = "./network"
  }
  import {
-   to = module.network.terraform_data.main
+   to = module.network.terraform_data.this
    id = "platform"
  }
= network/main.tf
  resource "terraform_data" "this" {}
"#,
    tests: [
        r#"
  resource "terraform_data" "marker" {}
  module "network" {
    source = "terraform-aws-modules/vpc/aws"
  }
  import {
-   to = terraform_data.markr
+   to = terraform_data.to_be_generated
    id = "a"
  }
  import {
    to = module.network.aws_nat_gateway.this[0]
    id = "b"
  }
"#,
    ],
}

fn check(project: &Project, cx: &mut Context) {
    for root in project.terraform.root.iter().filter(|_| !project.unit.is_callee()) {
        root.module().blocks("import").filter_map(|block| missing(root, block)).for_each(|finding| cx.report(finding));
    }
}

fn missing(root: &Root, import: &Block) -> Option<Finding> {
    let to = import.body.expr("to")?;
    let (first, steps) = to.as_traversal()?;
    let names =
        steps.iter().filter_map(|step| if let StepKind::Attribute(name) = &step.kind { Some(&**name) } else { None });
    let names: Vec<_> = [&**first].into_iter().chain(names).collect();
    let (mut node, mut rest) = (&root.tree[0], &names[..]);
    while let ["module", call, inner @ ..] = rest
        && node.module.calls.contains_key(*call)
    {
        (node, rest) = (&root.tree[*node.children.get(*call)?], inner);
    }
    let (module, address) = (&node.module, rest.get(..2)?.join("."));
    let is_in_sight = !module.is_incomplete && !module.is_stand_in && !matches!(rest[0], "data" | "resource");
    if !is_in_sight || module.resources.contains_key(address.as_str()) {
        return None;
    }
    let type_name = format!("{}.", rest[0]);
    let meant = did_you_mean(rest[1], module.resources.keys().filter_map(|each| each.strip_prefix(&type_name)));
    let may_be_generated = names.len() == 2 && import.body.attribute("for_each").is_none();
    (meant.is_some() || !may_be_generated).then(|| {
        let finding = Finding::new(to.span, format!("the import is into `{address}`, which is not declared"));
        finding.help("declare it, or correct the address").maybe_help(meant).warning_unless(!may_be_generated)
    })
}
