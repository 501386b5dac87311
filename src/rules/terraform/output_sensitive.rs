use crate::prelude::*;

rule! {
    /// An output of the root holds a sensitive value and is not marked `sensitive`.
    id: "output-sensitive",
    severity: Error,
    fails_at: Plan,
    real_errors: ["Output refers to sensitive values"],
    check: Problem(check),
    example: r#"
  resource "random_password" "admin" {
    length = 24
  }

  output "admin_password" {
    value     = random_password.admin.result
+   sensitive = true
?   sensitive = true
  }
"#,
    tests: [
        r#"
  resource "aws_iam_access_key" "deploy" {
    user = "deploy"
  }
  output "key" {
-   value = aws_iam_access_key.deploy.secret
+   value = aws_iam_access_key.deploy.id
  }
"#,
        r#"
  module "inner" {
    source = "./inner"
  }
= inner/main.tf
  output "token" {
    value = sensitive("value")
  }
"#,
    ],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::OutputSensitive { name, value } = &problem.fault else { return None };
    let finding =
        Finding::new(problem.span, message!("the output `{}` holds a sensitive value", Public(name))).trail(value);
    Some(finding.help("add `sensitive = true` to the output"))
}
