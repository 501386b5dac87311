use terragrunt::TerragruntFault;

use crate::prelude::*;

rule! {
    /// `remote_state` has no `generate`, and the module has no `backend` block to take its settings.
    id: "terragrunt-backend-missing",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "but no backend block in the Terraform code",
    ],
    check: Problem(check),
    example: r#"
= live/app/terragrunt.hcl
  terraform {
    source = "../../modules//app"
  }

  remote_state {
    backend  = "gcs"
    config   = { bucket = "larkspur-state", prefix = "app" }
+   generate = { path = "backend.tf", if_exists = "overwrite_terragrunt" }
?   generate = jsondecode(get_env("GENERATE"))
  }

  inputs = { name = "orders" }
= modules/app/main.tf
  variable "name" {
    type = string
  }
"#,
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let TerragruntFault::BackendMissing { backend, module } = TerragruntFault::of(problem)? else { return None };
    let (module, backend) = (Public(cx.project.options.shown_path(module)), Public(backend));
    let finding = Finding::new(
        problem.span,
        message!("the module in {module} has no `backend \"{backend}\"` block for these settings"),
    );
    Some(finding.help("add `generate = { path = \"backend.tf\", if_exists = \"overwrite_terragrunt\" }`"))
}
