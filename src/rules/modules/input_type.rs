use terraform::registry::{self, Fit};

use super::wording::doubt;
use crate::prelude::*;

rule! {
    /// An input of a registry module does not convert to its type.
    id: "registry-input-type",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Invalid value for input variable … The given value is not suitable for module."],
    check: Project(check),
    example: r#"
  module "web" {
    source                 = "terraform-aws-modules/ec2-instance/aws"
    version                = "6.4.0"
-   vpc_security_group_ids = "sg-0a1b2c3d"
+   vpc_security_group_ids = ["sg-0a1b2c3d"]
?   vpc_security_group_ids = var.unknown
  }
"#,
    tests: [r#"
  module "web" {
    source            = "terraform-aws-modules/ec2-instance/aws"
-   version           = "~> 6.0"
+   version           = "~> 5.0"
    root_block_device = [{ encrypted = true }]
  }
"#],
}

fn check(project: &Project, cx: &mut Context) {
    for (call, interface) in registry::unseen_instances(project.terraform) {
        let Some(fit) = interface.record.as_ref().map(|it| it.fit).filter(|fit| *fit != Fit::OlderMajor) else {
            continue;
        };
        for (name, given) in call.config.entries().unwrap_or_default() {
            let wanted = interface.type_of(&name, project.sources);
            let Some(mismatch) = wanted.and_then(|wanted| value::convert(&given.value, &wanted).err()) else {
                continue;
            };
            let (module, doubt) = (Public(&call.call.name), doubt(interface));
            let message = message!(
                "the value does not suit `{}` of module `{module}`{doubt}: {}",
                Public(&name),
                Public(mismatch)
            );
            cx.report(call.site.finding(&given, message).warning_unless(fit == Fit::Same && interface.is_trusted()));
        }
    }
}
