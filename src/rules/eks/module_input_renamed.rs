use crate::rules::network::prelude::*;
use crate::terraform::registry;

rule! {
    /// The EKS module is given an input by the name that it has in another major version.
    ///
    /// Version 21 of `terraform-aws-modules/eks/aws` dropped `cluster_` from the names of its inputs, and
    /// `cluster_version` became `kubernetes_version`. A call without an upper bound on `version` gets the newest release.
    id: "eks-module-input-renamed",
    severity: Error,
    fails_at: Plan,
    real_errors: ["An argument named \"cluster_name\" is not expected here"],
    check: Project(check),
    example: r#"
  module "eks" {
    source             = "terraform-aws-modules/eks/aws"
    version            = "~> 21.0"
-   cluster_name       = "orders"
-   cluster_version    = "1.33"
+   name               = "orders"
+   kubernetes_version = "1.33"
    cluster_tags       = { team = "orders" }
  }
"#,
    tests: [
        r#"
  module "eks" {
    source       = "terraform-aws-modules/eks/aws"
    version      = ">= 19, < 21"
-   name         = "orders"
+   cluster_name = "orders"
  }
"#,
        r#"
  module "eks" {
    source       = "github.com/terraform-aws-modules/terraform-aws-eks?ref=1a2b3c4"
    cluster_name = "orders"
  }
"#,
    ],
}

const RENAMED_IN: i64 = 21;
/// Each had `cluster_` before it.
const SHORTENED: &str = "name addons addons_timeouts additional_security_group_ids compute_config enabled_log_types \
    encryption_config encryption_policy_description encryption_policy_name encryption_policy_path \
    encryption_policy_tags encryption_policy_use_name_prefix endpoint_private_access endpoint_public_access \
    endpoint_public_access_cidrs force_update_version identity_providers ip_family remote_network_config \
    security_group_additional_rules security_group_description security_group_id security_group_name \
    security_group_tags security_group_use_name_prefix service_ipv4_cidr service_ipv6_cidr timeouts upgrade_policy \
    zonal_shift_config";

fn check(project: &Project, cx: &mut Context) {
    for call in registry::calls_of(&project.terraform, "eks.tf") {
        let Some(is_renamed) = call.major().map(|major| major >= RENAMED_IN) else { continue };
        let convert = if is_renamed { new_name } else { old_name };
        let wrong: Vec<_> =
            call.call.inputs().filter_map(|input| Some((&input.name, convert(&input.name.text)?))).collect();
        let Some(((first, meant), others)) = wrong.split_first() else { continue };
        let (since, help) = match is_renamed {
            true => ("from", "rename it, or keep to `version = \"~> 20.0\"`"),
            false => ("before", "rename it, or move to `version = \"~> 21.0\"`"),
        };
        let message = format!("{since} version {RENAMED_IN} of the EKS module, `{}` is called `{meant}`", first.text);
        let finding = call.site.finding_at(first.span, message).help(help);
        let version = call.call.block.body.expr("version");
        let finding = version
            .iter()
            .fold(finding, |finding, version| finding.related(version.span, "the version is chosen here"));
        let finding = others
            .iter()
            .fold(finding, |finding, (name, meant)| finding.related(name.span, format!("and this `{meant}`")));
        let finding = finding.fix(Fix::guess(wrong.iter().map(|(name, meant)| Edit::replace(name.span, meant))));
        cx.report(if &*first.text == "cluster_name" { finding } else { finding.real_error("is not expected here") });
    }
}

fn new_name(old: &str) -> Option<String> {
    match old.strip_prefix("cluster_")? {
        "version" => Some("kubernetes_version".into()),
        new => is_shortened(new).then(|| new.into()),
    }
}

fn old_name(new: &str) -> Option<String> {
    match new {
        "kubernetes_version" => Some("cluster_version".into()),
        new => is_shortened(new).then(|| format!("cluster_{new}")),
    }
}

fn is_shortened(name: &str) -> bool {
    SHORTENED.split(' ').any(|each| each == name)
}
