use crate::prelude::*;

rule! {
    /// A `for` expression gives two items the same key.
    ///
    /// Build the key from what tells the items apart, or put `...` after the value to group them.
    id: "for-duplicate-key",
    severity: Error,
    fails_at: Plan,
    real_errors: ["Two different items produced the key"],
    check: Problem(check),
    example: r#"
  locals {
    pools = [{ team = "web", zone = "b" }, { team = "web", zone = "c" }]
-   by_id = { for pool in local.pools : pool.team => pool }
+   by_id = { for pool in local.pools : "${pool.team}-${pool.zone}" => pool }
?   by_id = { for pool in local.pools : var.unknown[pool.zone] => pool }
  }
"#,
    tests: [r#"
  locals {
    grouped = { for zone in ["b", "c"] : "web" => zone... }
    literal = { a = 1, a = 1 }
  }
"#],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::ForDuplicateKey { key } = &problem.fault else { return None };
    let finding = Finding::new(problem.span, message!("two items get the key {key}")).trail(key);
    Some(finding.help("make the key unique, or put `...` after the value to group the items"))
}
