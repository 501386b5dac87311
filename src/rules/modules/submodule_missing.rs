use terraform::registry::{self, Member};

use super::wording::{doubt, other_side, since, version_span};
use crate::prelude::*;

rule! {
    /// A `source` names a submodule that the chosen version of a registry module does not have.
    id: "registry-submodule-missing",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Unreadable module subdirectory", "Failed to expand subdir globs"],
    check: Project(check),
    example: r#"
  module "irsa" {
    source  = "terraform-aws-modules/iam/aws//modules/iam-role-for-service-accounts-eks"
+   version = "~> 5.0"
  }
"#,
    tests: [r#"
  module "karpenter" {
-   source  = "terraform-aws-modules/eks/aws//modules/karpentr"
+   source  = "terraform-aws-modules/eks/aws//modules/karpenter"
    version = "21.3.0"
  }
"#],
}

fn check(project: &Project, cx: &mut Context) {
    for (call, module) in registry::unseen_calls(project.terraform) {
        let (interface, address) = (&module.interface, &module.interface.address);
        let name = address.submodule().filter(|name| !name.is_empty() && !name.contains('/'));
        let absence = name.and_then(|name| interface.lacks(Member::Submodule, name));
        let Some(((name, absence), source)) = name.zip(absence).zip(call.block.body.expr("source")) else { continue };
        let (package, name) = (Public(&address.package), Public(name));
        let meant = absence.meant.as_ref().map(Public);
        let finding = match &absence.change {
            Some(change) => {
                let successor = meant.map(|meant| message!(", or move to `{meant}`, whose inputs differ"));
                Finding::new(source.span, message!("{} of `{package}`, there is no submodule `{name}`", since(change)))
                    .help(other_side(change) + successor.unwrap_or_default())
            }
            None => Finding::new(source.span, message!("`{package}` has no submodule `{name}`{}", doubt(interface)))
                .maybe_help(meant.map(|meant| message!("did you mean `{meant}`?"))),
        };
        let version = Some(version_span(call)).filter(|span| *span != source.span);
        let finding =
            version.into_iter().fold(finding, |finding, span| finding.related(span, "the version is chosen here"));
        cx.report(finding.warning_unless(absence.is_certain));
    }
}
