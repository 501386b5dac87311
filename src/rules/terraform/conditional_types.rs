use crate::prelude::*;

rule! {
    /// The two results of a conditional have no type in common.
    ///
    /// Terraform gives the expression one type before it chooses, so it fails whichever result is taken. An object
    /// with attributes of different types has none in common with `{}`: use `null`, or filter with a `for` expression.
    id: "conditional-types",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Inconsistent conditional result types"],
    check: Problem(check),
    example: r#"
  locals {
    spot     = true
-   settings = local.spot ? { taints = ["spot"], type = "e2-small" } : {}
+   settings = local.spot ? { taints = ["spot"], type = "e2-small" } : null
?   settings = local.spot ? { taints = ["spot"], type = "e2-small" } : var.unknown
  }
"#,
    tests: [
        r#"
  locals {
-   size = var.unknown ? 3 : false
+   size = var.unknown ? 3 : 0
  }
"#,
        r#"
  locals {
    all = [true ? 1 : "a", true ? ["a"] : [], true ? { a = 1 } : {}, true ? { a = 1 } : { b = "x" }]
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::ConditionalTypes { then, otherwise } = &problem.fault else { return None };
    let show = |value: &Value| match Public(value.kind()) {
        kind if value.is_unknown() => message!("{kind}"),
        kind => message!("{kind}, {value},"),
    };
    let message = message!("{} and {} have no type in common", show(then), show(otherwise));
    let help = "give both results the same shape, or make one of them `null`";
    Some(Finding::new(problem.span, message).help(help).trail(then).trail(otherwise))
}
