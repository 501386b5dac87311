use terraform::Root;
use terraform::module::Module;
use terraform::versions::Requirement;

use crate::prelude::*;

rule! {
    /// A module uses the kubectl provider and does not say where it comes from.
    ///
    /// Without a `source`, Terraform looks for `hashicorp/kubectl`, which does not exist. A module does not inherit
    /// `required_providers`: each one that uses the provider needs its own entry.
    id: "kubectl-source-missing",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "does not have a provider named … hashicorp/kubectl",
        "provider hashicorp/kubectl: provider registry … does not have a provider named",
    ],
    check: Project(check),
    example: r#"
+ terraform {
+   required_providers {
+     kubectl = { source = "alekc/kubectl" }
+   }
+ }
+
  resource "kubectl_manifest" "team" {
    yaml_body = yamlencode({ apiVersion = "v1", kind = "Namespace", metadata = { name = "team" } })
  }
"#,
    tests: [
        r#"
  provider "kubectl" { config_path = "~/.kube/config" }
"#,
        r#"
  terraform {
    required_providers {
      kubectl = { source = "gavinbunney/kubectl" }
    }
  }
  module "team" { source = "./team" }
= team/main.tf
+ terraform {
+   required_providers {
+     kubectl = { source = "gavinbunney/kubectl" }
+   }
+ }
  data "kubectl_file_documents" "all" { content = "" }
"#,
        r#"
  data "kubectl_file_documents" "all" { content = "" }
= partial
  yes
"#,
    ],
}

const IMPLIED: &str = "hashicorp/kubectl";

fn check(project: &Project, cx: &mut Context) {
    for root in project.terraform.root.iter().filter(|_| !project.unit.is_callee()) {
        // A lock file shows that a mirror serves the name.
        if !root.providers.all().any(|each| each.source.as_str() == IMPLIED && each.locked.is_none()) {
            continue;
        }
        for module in root.tree.iter().map(|node| &node.module).filter(|module| !is_fragment(module)) {
            let requirements = Requirement::all_of(module);
            let Some(implied) = requirements.iter().find(|each| !each.has_source && each.source.as_str() == IMPLIED)
            else {
                continue;
            };
            let entry = format!("kubectl = {{ source = \"{}\" }}", source_in_use(root));
            let finding = Finding::new(
                implied.span,
                format!("this module gives `kubectl` no source, and `{IMPLIED}` does not exist"),
            );
            let is_declared = module.settings("required_providers").next().is_some();
            let file = project.sources.file(implied.span.file);
            let addition = format!("\nterraform {{\n  required_providers {{\n    {entry}\n  }}\n}}\n");
            let fix = (!is_declared && !file.path.ends_with(".json"))
                .then(|| Fix::guess([Edit::replace(file.span().after(), addition)]));
            cx.report(finding.help(format!("add `{entry}` to this module's `required_providers`")).fix(fix));
        }
    }
}

/// Provider blocks with nothing to serve are a piece that a tool such as Terragrunt copies into modules.
fn is_fragment(module: &Module) -> bool {
    let is_served = module.resources.values().any(|resource| resource.provider_name() == "kubectl");
    module.is_incomplete || (!is_served && module.calls.is_empty())
}

/// The fork that the root's other modules use, else the maintained one.
fn source_in_use(root: &Root) -> &str {
    let mut forks = root.providers.all().map(|each| &each.source);
    forks
        .find(|source| source.name() == "kubectl" && source.as_str() != IMPLIED)
        .map_or("alekc/kubectl", |source| source.as_str())
}
