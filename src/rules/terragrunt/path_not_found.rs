use terragrunt::{Sought, TerragruntFault};

use crate::prelude::*;

rule! {
    /// An include, a source, a dependency or another file that a Terragrunt file names does not exist.
    ///
    /// `find_in_parent_folders` starts one folder above the unit. In an included file, `source`, `config_path` and
    /// `read_terragrunt_config` start from the unit, and not from that file.
    id: "terragrunt-path-not-found",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "Could not find a … in any of the parent folders",
        "Include configuration not found",
        "resolving dependency … does not exist",
        "Found paths in the 'dependencies' block that do not exist",
        "Working dir … from source … does not exist",
        "Given variables file … does not exist",
    ],
    check: Problem(check),
    example: r#"
= live/app/terragrunt.hcl
  dependency "network" {
-   config_path = "../vpc"
+   config_path = "../network"
?   config_path = get_env("NETWORK")
  }
= live/network/terragrunt.hcl
  locals {}
"#,
    tests: [
        r#"
= live/app/terragrunt.hcl
  locals {
-   region = read_terragrunt_config(find_in_parent_folders("region.hcl"))
+   region = read_terragrunt_config("region.hcl")
  }
= live/app/region.hcl
  locals {}
"#,
        r#"
= live/app/terragrunt.hcl
  terraform {
-   source = "../modules//app"
+   source = "../../modules//app"
?   source = get_env("SOURCE")
  }
  inputs = { name = "orders" }
= modules/app/main.tf
  variable "name" {
    type = string
  }
"#,
    ],
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let TerragruntFault::NotFound { sought, path, resolved } = TerragruntFault::of(problem)? else { return None };
    let shown = Value::from(cx.project.options.shown_path(resolved)).secret_like(path);
    let (message, real_error) = match sought {
        Sought::ParentFile => (message!("no folder above {shown} has {path}"), "in any of the parent folders"),
        Sought::Include => (message!("the included file {shown} does not exist"), "Include configuration not found"),
        Sought::Source => (message!("the source {shown} does not exist"), ""),
        Sought::Dependency => (message!("there is no unit in {shown}"), "does not exist"),
        Sought::Configuration | Sought::VariablesFile => (message!("the file {shown} does not exist"), ""),
    };
    let help = (*sought == Sought::ParentFile)
        .then_some("the search starts one folder up, so name a file beside the unit directly");
    Some(Finding::new(problem.span, message).real_error(real_error).maybe_help(help))
}
