use model::Topic;
use syntax::path;

use crate::prelude::*;

rule! {
    /// `file()`, `templatefile()` or a function like them names a file that is not there.
    ///
    /// A relative path starts at the folder that Terraform runs in, also within a child module: write
    /// `"${path.module}/…"`. These functions read while Terraform loads the configuration, so they cannot read what a
    /// resource of the same run writes, whatever `depends_on` says. Nothing is said of a file that git ignores, that lies
    /// in a submodule which is not checked out, or that a workflow, a script or a Makefile copies, downloads or zips.
    /// Nor of one that another root writes, or that each user brings: `credentials.json` or an SSH key. A
    /// missing archive is a warning, since a build may make it.
    id: "file-not-found",
    severity: Error,
    fails_at: Validate,
    real_errors: ["no file exists at", "Invalid value for \"path\" parameter: no file exists at"],
    check: Problem(check),
    example: r#"
  module "edge" {
    source = "./modules/edge"
  }
= modules/edge/main.tf
  output "values" {
-   value = file("values.yaml")
+   value = file("${path.module}/values.yaml")
?   value = file(terraform.workspace)
  }
= modules/edge/values.yaml
  replicas: 2
"#,
    tests: [
        r#"
  locals {
-   account = file("settings.json")
+   account = file("credentials.json")
  }
"#,
        r#"
  locals {
-   values = file("value.yaml")
+   values = file("values.yaml")
  }
= values.yaml
  replicas: 2
"#,
        r#"
  resource "local_file" "values" {
    filename = "${path.module}/values.yaml"
    content  = "replicas: 2"
  }
  locals {
-   values = file("${path.module}/values.yaml")
+   values = local_file.values.content
  }
"#,
        r#"
  locals {
    optional = try(file("absent.yaml"), "")
    guarded  = fileexists("absent.yaml") ? file("absent.yaml") : ""
    outside  = [file("~/.ssh/id_rsa.pub"), file("/etc/hostname")]
  }
"#,
        r#"
= modules/edge/main.tf
  variable "name" {}
  output "values" {
    value = file("a-file-of-the-caller.yaml")
  }
"#,
    ],
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let Fault::FileNotFound { path: given, resolved, meant } = &problem.fault else { return None };
    let finding = Finding::new(problem.span, message!("there is no file at {given}")).trail(given);
    let mut writers = cx.project.terraform.root.iter().flat_map(|root| root.written_files());
    if let Some((_, writer)) = writers.find(|(path, _)| path == resolved) {
        let address = &writer.resource.address;
        let help = format!("the file is read before anything is created; use `{address}.content` instead");
        return Some(finding.related(writer.site.span, "this writes it, but only at apply").help(help));
    }
    // Another root writes it. If that is a caller of this module, its own run has the finding above.
    if cx.project.is_offered(Topic::File(resolved.clone())) {
        return None;
    }
    let finding = finding.assuming([Assumption::NotMade(resolved.clone())]);
    let Some(meant) = meant else {
        return Some(finding.assuming([Assumption::NotBrought(path::file_name(resolved).into())]));
    };
    if path::parent(meant) == path::parent(resolved) {
        return Some(finding.help(format!("did you mean `{}`?", path::file_name(meant))));
    }
    let literal =
        given.made_at().filter(|literal| problem.span.contains(*literal) && cx.text(*literal).starts_with('"'));
    let fix = literal.map(|literal| {
        Edit::replace(literal, cx.text(literal).replacen("\"./", "\"", 1).replacen('"', "\"${path.module}/", 1))
    });
    let help = "it is beside the module, but a path starts at the working folder: put `${path.module}/` before it";
    Some(finding.help(help).fix(fix.map(|edit| Fix::safe([edit]))))
}
