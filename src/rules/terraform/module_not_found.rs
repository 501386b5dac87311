use syntax::path;

use crate::prelude::*;

rule! {
    /// A call's local `source` names a folder that is not there.
    ///
    /// The path starts at the folder of the calling module. Nothing is said of a folder that git ignores, that lies in
    /// `.terraform` or in a submodule which is not checked out, or that a workflow, a script or a Makefile clones or
    /// copies.
    id: "module-not-found",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Unreadable module directory"],
    check: Problem(check),
    example: r#"
  module "network" {
-   source = "./modules/netwrok"
+   source = "./modules/network"
?   source = "../outside/network"
  }
= modules/network/main.tf
  resource "terraform_data" "marker" {}
"#,
    tests: [r#"
  module "subnet" {
-   source = "./modules/library/subnet"
+   source = "./.terraform/modules/library/subnet"
  }
"#],
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let Fault::ModuleNotFound { folder, meant } = &problem.fault else { return None };
    let finding = Finding::new(problem.span, format!("there is no folder {}", cx.text(problem.span)));
    let help = meant.as_ref().map(|meant| format!("did you mean `{}`?", path::file_name(meant)));
    let caller = cx.project.sources.file(problem.span.file);
    let in_place = help.is_none().then(|| Assumption::NotCopied(path::parent(&caller.path).into()));
    Some(finding.maybe_help(help).assuming([Assumption::NotMade(folder.clone())]).assuming(in_place))
}
