use syntax::Span;
use syntax::hcl::{ExprKind, TemplatePart};
use terraform::module::Module;

use crate::prelude::*;

rule! {
    /// An interpolation is closed twice, so a `}` ends up in a name, an id or an address.
    id: "interpolation-stray-brace",
    severity: Warning,
    fails_at: Apply,
    real_errors: [],
    check: Module(check),
    example: r#"
  variable "cluster" {}
  locals {
-   target = "service/${var.cluster}}/web"
+   target = "service/${var.cluster}/web"
?   target = "{name=${var.unknown}}"
  }
"#,
    tests: [],
}

fn check(module: &Module, cx: &mut Context) {
    module.each_expression(&mut |_, expr| {
        expr.walk(&mut |expr, _| {
            let ExprKind::Template(parts) = &expr.kind else { return };
            // Where braces are opened, or there is more than a word, the text is some other language.
            let is_word = |part: &TemplatePart| match part {
                TemplatePart::Literal(text, _) => !text.contains(['{', '"', ' ', '\n', ',']),
                part => matches!(part, TemplatePart::Interpolation(it) if it.as_str().is_none()),
            };
            for pair in parts.windows(2) {
                let [TemplatePart::Interpolation(_), TemplatePart::Literal(text, span)] = pair else { continue };
                if text.starts_with('}') && parts.iter().all(is_word) {
                    let brace = Span { end: span.start + 1, ..*span };
                    let finding = Finding::new(brace, "this `}` closes nothing, and becomes a part of the text");
                    cx.report(finding.help("remove it").fix(Fix::guess([Edit::replace(brace, "")])));
                }
            }
        });
    });
}
