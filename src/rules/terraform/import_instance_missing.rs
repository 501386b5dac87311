use std::collections::{BTreeMap, BTreeSet};

use terraform::module::replace_keys;
use terraform::{Import, Instance, Plan};

use crate::prelude::*;

rule! {
    /// An `import` block names an instance that its resource does not have, or one that is imported already.
    ///
    /// The address needs a key wherever a resource or a module on the way has `count` or `for_each`, and nowhere else.
    /// A root that serves several environments imports in each of them, even where the resource is switched off.
    id: "import-instance-missing",
    severity: Error,
    fails_at: Plan,
    real_errors: [
        "Configuration for import target does not exist",
        "Invalid import 'to' expression",
        "Duplicate import configuration for",
    ],
    check: Project(check),
    example: r#"
  resource "terraform_data" "users" {
-   for_each = toset(["ana", "bo"])
+   for_each = toset(["ana", "bo", "cy"])
?   for_each = toset(var.unknown)
  }

  import {
    to = terraform_data.users["cy"]
    id = "cy"
  }
"#,
    tests: [
        r#"
  module "network" {
    source = "./network"
    count  = var.unknown ? 1 : 0
  }
  import {
-   to = module.network.terraform_data.main
+   to = module.network[0].terraform_data.main
    id = "a"
  }
= network/main.tf
  resource "terraform_data" "main" {}
"#,
        r#"
  variable "is_production" { default = false }
  resource "terraform_data" "zone" {
    count = var.is_production ? 1 : 0
  }
  import {
+   for_each = var.is_production ? [0] : []
    to       = terraform_data.zone[0]
    id       = "a"
  }
"#,
        r#"
  resource "terraform_data" "users" { count = 2 }
  import {
    for_each = ["a", "b"]
-   to       = terraform_data.users[0]
+   to       = terraform_data.users[each.key]
    id       = each.value
  }
"#,
    ],
}

fn check(project: &Project, cx: &mut Context) {
    let Some(root) = &project.terraform.root else { return };
    for plan in root.plans.iter().filter(|plan| !plan.imports.is_empty()) {
        let mut by_resource: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for instance in plan.instances.iter().filter(|it| !it.module.is_stand_in) {
            by_resource.entry(replace_keys(&instance.site.place.address, "")).or_default().push(instance);
        }
        let made: BTreeSet<_> = plan.instances.iter().map(|it| &*it.site.place.address).collect();
        let mut imported = BTreeSet::new();
        for import in &plan.imports {
            let resource = replace_keys(&import.address, "");
            let finding = if !import.address.contains("[*]") && !imported.insert(&import.address) {
                let finding = Finding::new(import.span, format!("`{}` is imported twice", import.address));
                Some(finding.real_error("Duplicate import configuration for"))
            } else if root.resource_at(&resource).is_some() && !made.contains(&*import.address) {
                missing(import, by_resource.get(&resource).map_or(&[], |all| all))
            } else {
                None
            };
            cx.report(finding.map(|finding| placed(finding, import, plan)));
        }
    }
}

fn missing(Import { address, span, .. }: &Import, instances: &[&Instance]) -> Option<Finding> {
    let Some(first) = instances.first() else {
        let finding = Finding::new(*span, format!("the import is into `{address}`, and that resource has no instance"));
        let help = "give the `import` block a `for_each` that is empty where the resource is switched off";
        return (!address.contains("[*]")).then(|| finding.help(help));
    };
    let addresses = || instances.iter().map(|it| &*it.site.place.address);
    let (form, own_form) = (replace_keys(&first.site.place.address, "[…]"), replace_keys(address, "[…]"));
    let finding = if form != own_form {
        Finding::new(*span, format!("the import is into `{address}`, and the instances are `{form}`"))
    } else if addresses().chain([&**address]).any(|it| it.contains("[*]"))
        || has_key_of_other_type(address, addresses())
    {
        return None;
    } else {
        let finding = Finding::new(*span, format!("the import is into `{address}`, which is not among the instances"));
        finding.maybe_help(did_you_mean(address, addresses()))
    };
    Some(finding.related(first.site.span, "the resource is declared here"))
}

/// Terraform converts `["0"]` for a `count`, and the like.
fn has_key_of_other_type<'a>(address: &str, mut others: impl Iterator<Item = &'a str>) -> bool {
    others.any(|other| other.replace('"', "") == address.replace('"', ""))
}

fn placed(finding: Finding, import: &Import, plan: &Plan) -> Finding {
    import.keys.iter().fold(finding, Traced::trail).place(&plan.place())
}
