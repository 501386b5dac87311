use terraform::Root;
use terraform::module::Module;
use terraform::versions::Requirement;

use crate::prelude::*;

rule! {
    /// A module uses a provider without giving its source, and HashiCorp publishes none of that name.
    ///
    /// The first word of a resource's type names its provider. Without an entry in the module's own
    /// `required_providers`, Terraform looks for `hashicorp/NAME`, whatever the caller declares. That also happens when a
    /// type lacks its prefix, as in `security_group`.
    id: "provider-source-missing",
    severity: Warning,
    fails_at: Validate,
    real_errors: ["does not have a provider named"],
    check: Project(check),
    example: r#"
  terraform {
    required_providers {
      cloudflare = { source = "cloudflare/cloudflare" }
    }
  }

  module "dns" {
    source = "./dns"
  }
= dns/main.tf
+ terraform {
+   required_providers {
+     cloudflare = { source = "cloudflare/cloudflare" }
+   }
+ }
  resource "cloudflare_zone" "shop" {}
"#,
    tests: [r#"
  provider "aws" { region = "eu-west-1" }
- data "security_group" "web" { name = "web" }
+ data "aws_security_group" "web" { name = "web" }
"#],
}

/// The names that the registry serves under `hashicorp`, some of them as copies of providers that have moved.
#[rustfmt::skip]
const OF_HASHICORP: [&str; 39] = [
    "ad", "alicloud", "archive", "assert", "aws", "awscc", "azuread", "azurerm", "azurestack", "boundary", "cloudinit",
    "consul", "dns", "external", "fakewebservices", "github", "google", "google-beta", "googleworkspace", "hashicups",
    "hcp", "hcs", "helm", "http", "kubernetes", "kubernetes-alpha", "local", "nomad", "null", "oci", "opc", "oraclepaas",
    "random", "template", "tfe", "time", "tls", "vault", "vsphere",
];

fn check(project: &Project, cx: &mut Context) {
    let Some(root) = project.terraform.root.as_ref().filter(|_| !project.unit.is_callee()) else { return };
    let modules = || root.tree.iter().map(|node| &*node.module);
    // `kubectl` has a rule of its own, and a lock file shows that a mirror serves the name.
    let is_unpublished = |name: &str| !OF_HASHICORP.contains(&name) && name != "kubectl";
    let implied = root.providers.all().filter(|it| it.locked.is_none() && it.source.as_str().starts_with("hashicorp/"));
    for selection in
        implied.filter(|it| is_unpublished(it.source.name()) && !modules().any(Module::is_for_early_terraform))
    {
        for module in modules().filter(|module| !module.is_incomplete && !module.is_stand_in) {
            let requirement =
                Requirement::all_of(module).into_iter().find(|it| !it.has_source && it.source == selection.source);
            cx.report(requirement.map(|requirement| describe(&requirement, module, root)));
        }
    }
}

fn describe(Requirement { local_name: name, source, span, .. }: &Requirement, module: &Module, root: &Root) -> Finding {
    let finding =
        Finding::new(*span, format!("this module gives `{name}` no source, so Terraform looks for `{source}`"));
    let namesake = root.providers.all().map(|it| &it.source).find(|it| it.name() == source.name() && *it != source);
    let prefixed = module.resources.values().filter(|it| it.provider_name() == &**name).find_map(|resource| {
        let full = |provider: &str| format!("{provider}_{}", resource.type_name);
        let has_it = |it: &&std::rc::Rc<terraform::versions::Selection>| {
            it.release().is_some_and(|release| release.resource(resource.mode, &full(it.source.name())).is_some())
        };
        Some(full(root.providers.all().find(has_it)?.source.name()))
    });
    let help = match (prefixed, namesake) {
        (Some(meant), _) => format!("did you mean `{meant}`?"),
        (_, Some(source)) => {
            format!("add `{name} = {{ source = \"{source}\" }}` to this module's `required_providers`")
        }
        _ => format!("give `{name}` its `source` in this module's `required_providers`"),
    };
    finding.help(help).assuming([Assumption::Whole, Assumption::Undeclared("required_providers".into())])
}
