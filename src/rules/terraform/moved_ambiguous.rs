use std::collections::BTreeMap;

use terraform::module::{Address, Module};

use crate::prelude::*;

rule! {
    /// `moved` blocks do not give each object one place to go.
    ///
    /// Two of them have the same `from` or the same `to`, or they lead in a circle. A chain of moves is fine.
    id: "moved-ambiguous",
    severity: Error,
    fails_at: Plan,
    real_errors: ["Ambiguous move statements", "Redundant move statement", "Cyclic dependency in move statements"],
    check: Module(check),
    example: r#"
  resource "terraform_data" "web" {}

  moved {
    from = terraform_data.server
-   to   = terraform_data.web
+   to   = terraform_data.frontend
  }

  moved {
    from = terraform_data.frontend
    to   = terraform_data.web
  }
"#,
    tests: [r#"
  moved {
    from = terraform_data.a["x"]
    to   = terraform_data.b["x"]
  }
  moved {
    from = terraform_data.b["x"]
-   to   = terraform_data.a["x"]
+   to   = terraform_data.c["x"]
  }
"#],
}

/// A longer circle is not looked for.
const MOST_STEPS: usize = 20;

fn check(module: &Module, cx: &mut Context) {
    let (mut by_from, mut by_to) = (BTreeMap::new(), BTreeMap::new());
    for block in module.blocks("moved").filter(|_| !module.is_incomplete) {
        let [from, to] = ["from", "to"].map(|name| Address::of(block.body.expr(name)?)?.written());
        let Some((from, to)) = from.zip(to).filter(|(from, to)| !from.contains("[*]") && !to.contains("[*]")) else {
            continue;
        };
        let span = block.header();
        let mut onward = std::iter::successors(Some(&to), |at| by_from.get(*at).map(|(next, _)| next)).take(MOST_STEPS);
        let finding = match (by_from.get(&from), by_to.get(&to)) {
            _ if from == to => {
                Some(Finding::new(span, format!("`{from}` is moved to itself")).real_error("Redundant move statement"))
            }
            (Some((other, first)), _) if *other != to => Some(
                Finding::new(span, format!("`{from}` is moved to two places")).related(*first, "it is moved here too"),
            ),
            (_, Some((other, first))) if *other != from => Some(
                Finding::new(span, format!("two objects are moved to `{to}`"))
                    .related(*first, "the other is moved here")
                    .help("make a chain: move the older address to the newer one"),
            ),
            _ => onward.any(|at| *at == from).then(|| {
                Finding::new(span, format!("the moves lead back to `{from}`"))
                    .real_error("Cyclic dependency in move statements")
            }),
        };
        cx.report(finding);
        by_from.insert(from.clone(), (to.clone(), span));
        by_to.insert(to, (from, span));
    }
}
