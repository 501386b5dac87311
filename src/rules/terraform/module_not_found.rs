use syntax::path;

use crate::prelude::*;
use crate::workflows::{is_copied_by_a_step, is_made_by_a_step};

rule! {
    /// A call's local `source` names a folder that is not there.
    ///
    /// The path starts at the folder of the calling module. Nothing is said of a folder that git ignores, that lies in
    /// `.terraform` or in a submodule which is not checked out, or that a workflow, a script or a Makefile clones or
    /// copies. Nor in a root with a backend and a name such as `site-template`, which is copied elsewhere before it runs.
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
    let Fault::ModuleNotFound { folder } = &problem.fault else { return None };
    let caller = cx.project.sources.file(problem.span.file);
    let is_missing = |folder: &&str| cx.project.sources.list(folder).is_err();
    // Within a missing folder, so common a name is not the one that a step speaks of.
    let is_telling = |folder: &&str| path::file_name(folder) != "modules" || !is_missing(&path::parent(folder));
    if path::ancestors(folder)
        .take_while(is_missing)
        .filter(is_telling)
        .any(|each| is_made_by_a_step(path::file_name(each), path::parent(&caller.path), cx.project))
        || folder.split('/').any(|name| name == ".terraform")
        || is_copied_by_a_step(path::parent(&caller.path), cx.project)
    {
        return None;
    }
    let siblings = cx.project.sources.list(path::parent(folder)).unwrap_or_default();
    let help = did_you_mean(path::file_name(folder), siblings.iter().map(|entry| entry.name.as_str()));
    if help.is_none() && is_template_of_a_root(path::parent(&caller.path), cx) {
        return None;
    }
    Some(Finding::new(problem.span, format!("there is no folder {}", cx.text(problem.span))).maybe_help(help))
}

/// Its paths start where it is copied to. A `launch-template` is a module, and has no backend.
fn is_template_of_a_root(folder: &str, cx: &Context) -> bool {
    let mut modules = cx.project.terraform.roots.iter().map(|root| root.module());
    path::file_name(folder).split(['-', '_']).any(|word| word == "template")
        && !cx.project.options.names(folder)
        && modules.any(|module| module.folder == folder && module.settings("backend").next().is_some())
}
