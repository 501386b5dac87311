use terragrunt::TerragruntFault;

use crate::prelude::*;

rule! {
    /// A string is given to a variable whose type makes Terraform parse it.
    ///
    /// An input reaches Terraform as the text of `TF_VAR_name`. For a list, a map, an object or `type = any`, that text
    /// must be an expression, and a plain string is none.
    id: "terragrunt-input-not-parsed",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "Variables not allowed",
        "Invalid number literal",
        "Extra characters after expression",
    ],
    check: Problem(check),
    example: r#"
= live/app/terragrunt.hcl
  terraform {
    source = "../../modules//app"
  }

  inputs = {
-   ranges = "10.20.0.0/16"
+   ranges = ["10.20.0.0/16"]
?   ranges = get_env("RANGES")
  }
= modules/app/main.tf
  variable "ranges" {
    type = list(string)
  }
"#,
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let TerragruntFault::InputNotParsed { name, value, wanted, declaration } = TerragruntFault::of(problem)? else {
        return None;
    };
    let message = message!(
        "`{}` has the type {}, so Terraform parses {value} as an expression, and fails",
        Public(name),
        Public(wanted)
    );
    let help = if *wanted == Type::Any {
        "wrap it in `jsonencode()`, or declare `type = string`"
    } else {
        "give a value of that type"
    };
    Some(
        Finding::new(problem.span, message)
            .related(*declaration, "it is declared here")
            .trail(value)
            .help(help)
            .without_real_error(),
    )
}
