use terraform::dropped_keys::{DroppedKey, dropped_keys, slips_among};
use terraform::registry::{self, Fit};

use super::wording::doubt;
use crate::prelude::*;

rule! {
    /// A value has a key that its module never sees.
    ///
    /// An `object` type drops the keys that it does not name, and a module that takes `any` reads only the keys that it
    /// knows. Terraform says nothing, and the default of the key that was meant takes effect. For a module on disk,
    /// whose callers may share one value among several, only a key that is nearly right is reported.
    id: "input-key-dropped",
    severity: Warning,
    fails_at: Runtime,
    real_errors: [],
    check: Project(check),
    example: r#"
  module "eks" {
    source  = "terraform-aws-modules/eks/aws"
    version = "~> 21.0"
    addons = {
-     coredns = { version = "v1.12.3-eksbuild.1" }
+     coredns = { addon_version = "v1.12.3-eksbuild.1" }
?     coredns = var.unknown
    }
  }
"#,
    tests: [
        r#"
  module "pools" {
    source = "./pools"
-   pools  = { main = { max_szie = 9, owner = "orders" } }
+   pools  = { main = { max_size = 9, owner = "orders" } }
  }
= pools/main.tf
  variable "pools" {
    type = map(object({ max_size = optional(number, 3) }))
  }
"#,
        r#"
  module "pools" {
    source = "./pools"
-   pools  = { main = { maxSize = 9 } }
+   pools  = { main = { max_size = 9 } }
  }
= pools/main.tf
  variable "pools" {}
  resource "terraform_data" "pool" {
    for_each = var.pools
    input    = lookup(each.value, "max_size", 3)
  }
"#,
        r#"
  variable "backup" {
    type = any
  }
  output "days" {
    value = try(var.backup.retention_days, 7)
  }
= terraform.tfvars
- backup = { retention_day = 30 }
+ backup = { retention_days = 30 }
"#,
        r#"
  variable "backup" {
    type = any
  }
  output "all" {
    value = [try(var.backup.retention_days, 7), var.backup]
  }
= terraform.tfvars
  backup = { retention_day = 30 }
"#,
        r#"
  module "logs" {
    source  = "terraform-aws-modules/s3-bucket/aws"
    version = "~> 4.0"
    lifecycle_rule = [{
      id         = "old"
      enabled    = true
-     expiraton  = { days = 30 }
+     expiration = { days = 30 }
      filter     = { tags = { day = "any" } }
    }]
  }
"#,
    ],
}

fn check(project: &Project, cx: &mut Context) {
    cx.report_problems(&|problem, cx| {
        let Fault::KeyDropped { variable, dropped, declaration } = &problem.fault else { return None };
        let message =
            message!("`var.{}` takes no key `{}`, so its value is ignored", Public(variable), Public(&dropped.key));
        Some(finding(dropped, message, cx)?.related(*declaration, "the variable is declared here"))
    });
    for (call, interface) in registry::unseen_instances(project.terraform).filter(|(_, it)| it.has_recorded_keys()) {
        let Some(record) = &interface.record else { continue };
        let is_current = matches!(record.fit, Fit::Same | Fit::MayBeNewer);
        for (name, given) in
            call.config.entries().unwrap_or_default().iter().filter(|(_, given)| given.value.weight() > 1)
        {
            let by_type = interface.type_of(name, project.sources).map(|wanted| dropped_keys(&given.value, &wanted));
            // A value from elsewhere may be meant for other modules too.
            let is_own = |dropped: &DroppedKey| is_current && call.call.block.span.contains(dropped.span);
            let by_type = by_type.into_iter().flatten().filter(|dropped| dropped.meant.is_some() || is_own(dropped));
            for dropped in by_type.chain(slips_among(&given.value, &record.keys_of(name))) {
                let (input, key, doubt) = (Public(name), Public(&dropped.key), doubt(interface));
                let message = message!("the module's `{input}` takes no key `{key}`{doubt}, so its value is ignored");
                cx.report(finding(&dropped, message, cx).map(|finding| finding.place(&call.site.place)));
            }
        }
    }
}

/// `None` where the key is computed, so that no text is there to blame.
fn finding(DroppedKey { key, span, meant }: &DroppedKey, message: Message, cx: &Context) -> Option<Finding> {
    let written = cx.text(*span);
    let meant = meant.as_ref().map(|meant| written.replace(&**key, meant));
    (written.trim_matches(['"', '\'']) == &**key).then(|| Finding::new(*span, message).meant(*span, meant))
}
