use syntax::Span;
use terraform::functions;

use crate::prelude::*;

rule! {
    /// A call names a function that neither Terraform nor OpenTofu has.
    ///
    /// A name far from every known one gives a warning, since a newer release may have added it.
    id: "function-unknown",
    severity: Error,
    fails_at: Validate,
    real_errors: ["There is no function named", "Call to unknown function"],
    check: Problem(check),
    example: r#"
  locals {
-   ca = base64decod("Y2E=")
+   ca = base64decode("Y2E=")
?   ca = provider::acme::decode(var.unknown)
  }
"#,
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let Fault::FunctionUnknown { name } = &problem.fault else { return None };
    let plain = name.to_lowercase().replace('_', "");
    let meant = functions::names().find(|known| plain == *known).or_else(|| nearest(&plain, functions::names()));
    let name_span = Span { end: problem.span.start + name.len() as u32, ..problem.span };
    let fix = meant.filter(|_| cx.text(name_span) == **name).map(|meant| Fix::guess([Edit::replace(name_span, meant)]));
    let finding = Finding::new(problem.span, format!("there is no function `{name}`")).warning_unless(meant.is_some());
    Some(finding.maybe_help(meant.map(|meant| format!("did you mean `{meant}`?"))).fix(fix))
}
