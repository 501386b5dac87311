use syntax::Span;

use crate::prelude::*;

rule! {
    /// The input is past one of preapply's own limits, so a part of it was not checked.
    ///
    /// The real tools may accept it. It is an error so that a run which skipped something is never green. Leave the
    /// root out with `exclude`, or lower this rule's severity, if the size is meant.
    id: "limit-exceeded",
    severity: Error,
    fails_at: Plan,
    real_errors: [],
    check: Project(check),
    example: r#"
  resource "terraform_data" "shard" {
-   count = 2000000000
+   count = 20
?   count = var.unknown
  }
"#,
    tests: [r#"
  module "again" {
-   source = "./"
+   source = "./inner"
  }
= inner/main.tf
  locals {}
"#],
}

fn check(project: &Project, cx: &mut Context) {
    cx.report_problems(&in_terraform);
    for error in project.ansible.unparsed.iter().filter(|error| error.is_limit) {
        cx.report(past_limit(error.span, &error.message));
    }
}

fn in_terraform(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::Limit(limit) = &problem.fault else { return None };
    Some(past_limit(problem.span, limit))
}

fn past_limit(span: Span, limit: &str) -> Finding {
    Finding::new(span, Message::words(limit)).help("this limit is preapply's own; what lies past it was not checked")
}
