use terragrunt::TerragruntFault;

use crate::prelude::*;

rule! {
    /// A unit's module calls a folder that Terragrunt does not copy with it.
    ///
    /// Terragrunt runs a copy of the folder that stands before `//` in `source`. Without `//`, that is the module
    /// alone.
    id: "terragrunt-module-not-copied",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "Unreadable module directory",
    ],
    check: Problem(check),
    example: r#"
= live/app/terragrunt.hcl
  terraform {
-   source = "../../modules/app"
+   source = "../../modules//app"
?   source = get_env("SOURCE")
  }
= modules/app/main.tf
  module "labels" {
    source = "../labels"
  }
= modules/labels/main.tf
  locals {}
"#,
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let TerragruntFault::NotCopied { folder, copied, source } = TerragruntFault::of(problem)? else { return None };
    let shown = |path: &String| Public(cx.project.options.shown_path(path));
    let finding = Finding::new(
        problem.span,
        message!("{} lies outside {}, which is all that Terragrunt copies", shown(folder), shown(copied)),
    );
    let finding = source.iter().fold(finding, |finding, source| finding.related(*source, "the copy is chosen here"));
    Some(finding.help("put `//` into the unit's `source`, after a folder that holds both modules"))
}
