use syntax::hcl::{Expr, ExprKind, StepKind};
use terraform::module::{Module, Reference, Target, Usage, repeater};

use crate::context::reached;
use crate::prelude::*;

rule! {
    /// A reference indexes a resource that has neither `count` nor `for_each`.
    id: "instance-key-unexpected",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Unexpected resource instance key"],
    check: References(check),
    example: r#"
  resource "terraform_data" "cache" {}

  output "cache" {
-   value = terraform_data.cache[0].id
+   value = terraform_data.cache.id
?   value = terraform_data.cache[var.unknown]
  }
"#,
}

fn check(module: &Module, references: &[(Usage, Reference)], cx: &mut Context) {
    for (usage, reference) in references {
        let (Target::Resource(address), [step, ..]) = (&reference.target, reference.rest) else { continue };
        let is_number =
            matches!(step.kind, StepKind::LegacyIndex(_) | StepKind::Index(Expr { kind: ExprKind::Number(_), .. }));
        let single =
            module.resources.get(address.as_str()).filter(|resource| is_number && repeater(&resource.block).is_none());
        if let Some(resource) = single {
            cx.report(
                Finding::new(
                    reference.span.to(step.span),
                    format!("`{address}` is a single resource, and takes no index"),
                )
                .related(resource.block.header(), "it has neither `count` nor `for_each`")
                .assuming(reached(usage, module))
                .help("remove the index")
                .fix(Fix::guess([Edit::replace(step.span, "")])),
            );
        }
    }
}
