use terraform::module::Module;

use crate::prelude::*;

rule! {
    /// A block has both `count` and `for_each`.
    ///
    /// To switch a set of instances off, give `for_each` an empty collection.
    id: "count-and-for-each",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Invalid combination of \"count\" and \"for_each\""],
    check: Module(check),
    example: r#"
  locals {
    enabled = true
  }

  resource "terraform_data" "team" {
-   count    = local.enabled ? 1 : 0
-   for_each = toset(["web", "batch"])
+   for_each = toset(local.enabled ? ["web", "batch"] : [])
?   for_each = var.unknown
  }
"#,
}

fn check(module: &Module, cx: &mut Context) {
    let blocks =
        module.resources.values().map(|resource| &resource.block).chain(module.calls.values().map(|call| &call.block));
    for (count, for_each) in
        blocks.filter_map(|block| block.body.attribute("count").zip(block.body.attribute("for_each")))
    {
        cx.report(
            Finding::new(count.span(), "`count` and `for_each` exclude each other")
                .related(for_each.name.span, "`for_each` is set here")
                .help("keep `for_each`, and give it an empty collection where there should be no instance"),
        );
    }
}
