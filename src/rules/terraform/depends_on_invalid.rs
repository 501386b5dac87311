use syntax::hcl::{Expr, ExprKind, FreeVariable, StepKind};
use terraform::module::{Module, Reference, Target};

use crate::prelude::*;

rule! {
    /// `depends_on` holds something other than a list of whole resources and modules.
    ///
    /// Terraform reads it without evaluating it, so it takes no attribute, function, splat or computed index.
    id: "depends-on-invalid",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "References in depends_on must be to a whole object",
        "A static list expression is required",
        "A single static variable reference is required",
    ],
    check: Module(check),
    example: r#"
  resource "terraform_data" "network" {}

  resource "terraform_data" "cluster" {
-   depends_on = [terraform_data.network.id]
+   depends_on = [terraform_data.network]
?   depends_on = [var.unknown]
  }
"#,
    tests: [
        r#"
  resource "terraform_data" "network" {}
  resource "terraform_data" "cluster" {
-   depends_on = ["terraform_data.network.id"]
+   depends_on = ["terraform_data.network"]
  }
"#,
        r#"
  resource "terraform_data" "network" {
    count = 2
  }
  resource "terraform_data" "cluster" {
    count      = 2
-   depends_on = [terraform_data.network[count.index]]
+   depends_on = [terraform_data.network[0], "terraform_data.network"]
  }
"#,
        r#"
  resource "terraform_data" "network" {}
  resource "terraform_data" "cluster" {
-   depends_on = terraform_data.network
+   depends_on = [terraform_data.network]
  }
"#,
    ],
}

fn check(module: &Module, cx: &mut Context) {
    if module.is_for_early_terraform() {
        return;
    }
    let blocks = (module.resources.values().map(|resource| &resource.block))
        .chain(module.calls.values().map(|call| &call.block))
        .chain(module.outputs.values());
    for list in blocks.filter(|block| !block.body.is_json).filter_map(|block| block.body.expr("depends_on")) {
        if let ExprKind::Tuple(items) = &list.kind {
            items.iter().filter_map(|item| judge(item, module)).for_each(|finding| cx.report(finding));
        } else {
            let finding = Finding::new(list.span, "`depends_on` takes a list that is written out")
                .real_error("A static list expression is required");
            cx.report(finding.fix(list.as_traversal().map(|_| Fix::guess(Edit::wrap(list.span, "[", "]")))));
        }
    }
}

fn judge(item: &Expr, module: &Module) -> Option<Finding> {
    let Some((name, steps)) = item.as_traversal().filter(|(_, steps)| steps.iter().all(|step| step.is_static())) else {
        let finding = Finding::new(item.span, "`depends_on` cannot evaluate anything")
            .real_error("A single static variable reference is required");
        return item.as_str().is_none().then(|| finding.help("name the whole resource or module"));
    };
    let reference = Reference::new(FreeVariable { name, steps, span: item.span });
    let is_resource =
        matches!(&reference.target, Target::Resource(address) if module.resources.contains_key(address.as_str()));
    let attribute = reference.rest.iter().find(|step| matches!(step.kind, StepKind::Attribute(_)))?;
    let end = steps.last()?.span;
    let finding =
        Finding::new(item.span, "`depends_on` takes a whole resource, not an attribute").help("remove the attribute");
    is_resource.then(|| finding.fix(Fix::safe([Edit::replace(attribute.span.to(end), "")])))
}
