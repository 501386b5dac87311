use std::collections::HashMap;

use syntax::hcl::ExprKind;
use terraform::module::Module;

use crate::prelude::*;

rule! {
    /// An object has the same key twice, with different values.
    ///
    /// Terraform keeps the last without a word. A policy loses a condition that way, and a `for_each` an instance.
    id: "object-key-repeated",
    severity: Warning,
    fails_at: Runtime,
    real_errors: [],
    check: Module(check),
    example: r#"
  locals {
    records = {
      api = "192.0.2.1"
-     api = "192.0.2.2"
+     www = "192.0.2.2"
?     (var.unknown) = "192.0.2.2"
    }
  }
"#,
    tests: [r#"
  locals {
    tags = { team = "web", "team" = "web" }
  }
"#],
}

fn check(module: &Module, cx: &mut Context) {
    module.each_expression(&mut |_, expr| {
        expr.walk(&mut |expr, _| {
            let mut seen = HashMap::new();
            for (key, value) in expr.as_entries() {
                let (ExprKind::Variable(name) | ExprKind::String(name)) = &key.kind else { continue };
                let earlier = seen.insert(name, (key.span, value.span));
                if let Some((first, _)) = earlier.filter(|(_, lost)| cx.text(*lost) != cx.text(value.span)) {
                    let finding = Finding::new(key.span, message!("this object has the key `{}` twice", Public(name)));
                    cx.report(finding.related(first, "this value is lost").help("rename one, or join the two values"));
                }
            }
        });
    });
}
