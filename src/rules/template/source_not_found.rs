use syntax::path;

use crate::prelude::*;

rule! {
    /// An archive, an uploaded object or a Lambda module names a file or a folder that is not there, and one like it is.
    ///
    /// A relative path starts at the folder that Terraform runs in, also within a child module. A build may make the
    /// file, so nothing is said unless the project has it beside the module or under nearly that name.
    id: "source-not-found",
    severity: Warning,
    fails_at: Plan,
    real_errors: ["could not archive missing", "Could not locate source_path", "opening S3 object source"],
    check: Problem(check),
    example: r#"
  module "hooks" {
    source = "./hooks"
  }
= hooks/main.tf
  data "archive_file" "signup" {
    type        = "zip"
-   source_file = "signup.py"
+   source_file = "${path.module}/signup.py"
?   source_file = terraform.workspace
    output_path = "signup.zip"
  }
= hooks/signup.py
  print()
"#,
    tests: [r#"
  module "report" {
    source      = "terraform-aws-modules/lambda/aws"
-   source_path = "functions/daily-report/main.py"
+   source_path = "functions/daily_report/main.py"
  }
  resource "aws_s3_object" "site" {
    bucket = "site"
    key    = "index.html"
    source = "dist/index.html"
  }
= functions/daily_report/main.py
  print()
"#],
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let Fault::SourceNotFound { path: given, resolved, meant: Some(meant) } = &problem.fault else { return None };
    let extension = |file| path::file_name(file).rsplit_once('.').map(|(_, extension)| extension);
    let mut written = cx.project.terraform.root.iter().flat_map(|root| root.written_files());
    // `main.zip` is made from `main.py`.
    if extension(resolved) != extension(meant) || written.any(|(file, _)| path::is_within(&file, resolved)) {
        return None;
    }
    let finding = Finding::new(problem.span, message!("there is nothing at {given}")).trail(given);
    Some(finding.assuming([Assumption::NotMade(resolved.clone())]).help(format!("the project has `{meant}`")))
}
