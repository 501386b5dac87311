use std::cell::LazyCell;
use std::collections::HashMap;

use syntax::path;
use terraform::{Instance, Root};

use crate::prelude::*;
use crate::workflows::is_made_by_a_step;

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
    check: Project(check),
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

/// A pipeline that we do not see may make these.
const ARCHIVES: [&str; 4] = [".jar", ".tar.gz", ".tgz", ".zip"];

fn check(project: &Project, cx: &mut Context) {
    let writers = LazyCell::new(|| writers(&project.terraform.roots));
    cx.report_problems(&|problem, cx| word(problem, &|file| writers.get(file).copied(), cx));
}

fn word<'a>(problem: &Problem, writer_of: &dyn Fn(&str) -> Option<Writer<'a>>, cx: &Context) -> Option<Finding> {
    let Fault::FileNotFound { path: given, resolved } = &problem.fault else { return None };
    let finding = Finding::new(problem.span, message!("there is no file at {given}")).trail(given);
    let sources = cx.project.sources;
    let reader = sources.file(problem.span.file);
    if let Some((root, writer)) = writer_of(resolved) {
        let is_same_run = root.tree.iter().any(|node| node.module.folder == path::parent(&reader.path));
        let address = &writer.resource.address;
        let help = format!("the file is read before anything is created; use `{address}.content` instead");
        return is_same_run.then(|| finding.related(writer.site.span, "this writes it, but only at apply").help(help));
    }
    if [&reader.path, resolved]
        .iter()
        .any(|near| is_made_by_a_step(path::file_name(resolved), path::parent(near), cx.project))
    {
        return None;
    }
    let beside_module = path::join(path::parent(&reader.path), given.as_str()?);
    if sources.read(&beside_module).is_ok() {
        let literal =
            given.made_at().filter(|literal| problem.span.contains(*literal) && cx.text(*literal).starts_with('"'));
        let fix = literal.map(|literal| {
            Edit::replace(literal, cx.text(literal).replacen("\"./", "\"", 1).replacen('"', "\"${path.module}/", 1))
        });
        let help = "it is beside the module, but a path starts at the working folder: put `${path.module}/` before it";
        return Some(finding.help(help).fix(fix.map(|edit| Fix::safe([edit]))));
    }
    let siblings = sources.list(path::parent(resolved)).unwrap_or_default();
    let name = path::file_name(resolved);
    let meant = did_you_mean(name, siblings.iter().map(|entry| entry.name.as_str()));
    if meant.is_none() && ARCHIVES.iter().any(|extension| name.ends_with(extension)) {
        return Some(finding.at_most(Severity::Warning).help("build or download it before Terraform runs"));
    }
    (meant.is_some() || !is_personal(name)).then(|| finding.maybe_help(meant))
}

/// Whoever runs Terraform brings these, and no repository holds them.
fn is_personal(name: &str) -> bool {
    matches!(name.trim_end_matches(".pub"), "id_rsa" | "id_ecdsa" | "id_ed25519") || name.ends_with("credentials.json")
}

type Writer<'a> = (&'a Root, &'a Instance);

/// The first resource that writes each file.
fn writers(roots: &[Root]) -> HashMap<String, Writer<'_>> {
    let mut writers = HashMap::new();
    for (root, plan) in roots.iter().flat_map(|root| root.plans.iter().map(move |plan| (root, plan))) {
        for writer in plan.resources("local_file").chain(plan.resources("local_sensitive_file")) {
            if let Some(name) = writer.get("filename").text() {
                writers.entry(path::join(&root.module().folder, name)).or_insert((root, writer));
            }
        }
    }
    writers
}
