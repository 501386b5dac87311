use terraform::module::{Module, ModuleCall, configures_provider};
use terraform::tree::callers;

use crate::prelude::*;

rule! {
    /// A call has `count`, `for_each` or `depends_on`, and its module, or one below that, configures a provider.
    ///
    /// Move the `provider` block to the root. The module inherits it, or is given it through `providers`.
    id: "module-has-own-provider",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Module is incompatible with count, for_each, and depends_on"],
    check: Project(check),
    example: r#"
+ provider "google" {
+   region = "europe-west1"
+ }
  module "team" {
    source   = "./modules/team"
    for_each = toset(["web", "batch"])
  }
= modules/team/main.tf
- provider "google" {
-   region = "europe-west1"
- }
  resource "terraform_data" "marker" {}
"#,
    tests: [
        r#"
  module "team" {
    source = "./team"
-   count  = 2
  }
= team/main.tf
  module "project" {
    source = "./project"
  }
= team/project/main.tf
  provider "google" {
    region = "europe-west1"
  }
"#,
        r#"
  module "team" {
    source = "./modules/team"
  }
= modules/team/main.tf
  provider "google" {
    region = "europe-west1"
  }
"#,
    ],
}

fn check(project: &Project, cx: &mut Context) {
    for tree in project.trees() {
        for (index, node) in tree.iter().enumerate().filter(|(_, node)| !node.module.is_stand_in) {
            callers(tree, index).for_each(|(_, call)| check_call(call, &node.module, cx));
        }
    }
}

fn check_call(call: &ModuleCall, callee: &Module, cx: &mut Context) {
    let argument = ["count", "for_each", "depends_on"].iter().find_map(|name| call.block.body.attribute(name));
    let Some((argument, provider)) = argument.zip(callee.providers.values().find(|block| configures_provider(block)))
    else {
        return;
    };
    let message =
        format!("module `{}` configures a provider, so its call cannot have `{}`", call.name, argument.name.text);
    cx.report(
        Finding::new(argument.span(), message)
            .related(provider.header(), "the provider is configured here")
            .help("move the `provider` block to the root module"),
    );
}
