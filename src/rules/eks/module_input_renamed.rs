use terraform::registry;

use crate::network::prelude::*;

rule! {
    /// The EKS module is given an input that it has only in another major version.
    ///
    /// Version 21 of `terraform-aws-modules/eks/aws` dropped `cluster_` from the names of its inputs, and
    /// `cluster_version` became `kubernetes_version`. Version 20 dropped the `aws_auth` inputs, and version 18 `subnets`,
    /// `worker_groups`, `node_groups` and the kubeconfig. A call without an upper bound on `version` gets the newest release.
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
    version      = "~> 18.0"
    cluster_name = "orders"
-   subnets      = ["subnet-1", "subnet-2"]
+   subnet_ids   = ["subnet-1", "subnet-2"]
  }
"#,
        r#"
  module "eks" {
    source       = "terraform-aws-modules/eks/aws"
    version      = "17.24.0"
    cluster_name = "orders"
-   subnet_ids   = ["subnet-1", "subnet-2"]
+   subnets      = ["subnet-1", "subnet-2"]
    map_roles    = []
  }
"#,
        r#"
  module "eks" {
    source                    = "terraform-aws-modules/eks/aws"
-   version                   = "~> 20.0"
+   version                   = "~> 19.21"
    manage_aws_auth_configmap = true
  }
"#,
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

/// What a major version did to the inputs. `old>new` is renamed, `+cluster_x` became `x`, and a lone name is dropped.
struct Change {
    major: i64,
    inputs: &'static str,
}

const CHANGES: &[Change] = &[
    Change { major: 16, inputs: "wait_for_cluster_cmd wait_for_cluster_interpreter" },
    Change { major: 17, inputs: "config_output_path" },
    Change {
        major: 18,
        inputs: "subnets>subnet_ids create_eks>create node_groups>eks_managed_node_groups \
            node_groups_defaults>eks_managed_node_group_defaults worker_groups>self_managed_node_groups \
            workers_group_defaults>self_managed_node_group_defaults iam_path>iam_role_path \
            cluster_create_security_group>create_cluster_security_group cluster_iam_role_name>iam_role_name \
            cluster_log_retention_in_days>cloudwatch_log_group_retention_in_days \
            cluster_log_kms_key_id>cloudwatch_log_group_kms_key_id manage_cluster_iam_resources>create_iam_role \
            permissions_boundary>iam_role_permissions_boundary \
            attach_worker_cni_policy aws_auth_additional_labels cluster_create_endpoint_private_access_sg_rule \
            cluster_create_timeout cluster_delete_timeout cluster_egress_cidrs cluster_endpoint_private_access_cidrs \
            cluster_endpoint_private_access_sg cluster_update_timeout create_fargate_pod_execution_role \
            default_platform eks_oidc_root_ca_thumbprint fargate_pod_execution_role_name fargate_subnets \
            kubeconfig_api_version kubeconfig_aws_authenticator_additional_args kubeconfig_aws_authenticator_command \
            kubeconfig_aws_authenticator_command_args kubeconfig_aws_authenticator_env_variables \
            kubeconfig_file_permission kubeconfig_name kubeconfig_output_path manage_aws_auth \
            manage_worker_iam_resources map_accounts map_roles map_users wait_for_cluster_timeout \
            worker_additional_security_group_ids worker_ami_name_filter worker_ami_name_filter_windows \
            worker_ami_owner_id worker_ami_owner_id_windows worker_create_cluster_primary_security_group_rules \
            worker_create_initial_lifecycle_hooks worker_create_security_group worker_groups_launch_template \
            worker_security_group_id worker_sg_ingress_from_port workers_additional_policies workers_egress_cidrs \
            workers_role_name write_kubeconfig",
    },
    Change { major: 19, inputs: "node_security_group_ntp_ipv4_cidr_block node_security_group_ntp_ipv6_cidr_block" },
    Change {
        major: 20,
        inputs: "aws_auth_accounts aws_auth_fargate_profile_pod_execution_role_arns aws_auth_roles aws_auth_users \
            aws_auth_node_iam_role_arns_non_windows aws_auth_node_iam_role_arns_windows cluster_iam_role_dns_suffix \
            create_aws_auth_configmap manage_aws_auth_configmap",
    },
    Change {
        major: 21,
        inputs: "cluster_version>kubernetes_version attach_cluster_encryption_policy>attach_encryption_policy \
            create_cluster_primary_security_group_tags>create_primary_security_group_tags \
            create_cluster_security_group>create_security_group bootstrap_self_managed_addons enable_efa_support \
            eks_managed_node_group_defaults self_managed_node_group_defaults fargate_profile_defaults \
            enable_node_custom_tags_permissions enable_security_groups_for_pods node_iam_role_policy_statements \
            +cluster_name +cluster_addons +cluster_addons_timeouts +cluster_additional_security_group_ids \
            +cluster_compute_config +cluster_enabled_log_types +cluster_encryption_config \
            +cluster_encryption_policy_description +cluster_encryption_policy_name +cluster_encryption_policy_path \
            +cluster_encryption_policy_tags +cluster_encryption_policy_use_name_prefix \
            +cluster_endpoint_private_access +cluster_endpoint_public_access +cluster_endpoint_public_access_cidrs \
            +cluster_force_update_version +cluster_identity_providers +cluster_ip_family \
            +cluster_remote_network_config +cluster_security_group_additional_rules \
            +cluster_security_group_description +cluster_security_group_id +cluster_security_group_name \
            +cluster_security_group_tags +cluster_security_group_use_name_prefix +cluster_service_ipv4_cidr \
            +cluster_service_ipv6_cidr +cluster_timeouts +cluster_upgrade_policy +cluster_zonal_shift_config",
    },
];

impl Change {
    /// Each old name, with the new one if there is any.
    fn pairs(&self) -> impl Iterator<Item = (&'static str, Option<&'static str>)> {
        self.inputs.split(' ').map(|input| match (input.split_once('>'), input.strip_prefix('+')) {
            (Some((old, new)), _) => (old, Some(new)),
            (_, Some(old)) => (old, old.strip_prefix("cluster_")),
            _ => (input, None),
        })
    }
}

/// An input that the chosen version lacks.
struct Stray {
    /// The version that renamed or dropped it.
    changed_in: i64,
    /// What the chosen version calls it.
    meant: Option<&'static str>,
}

impl Stray {
    fn of(name: &str, major: i64) -> Option<Self> {
        // Some releases of version 17 had a `timeouts` of their own.
        if (name, major) == ("timeouts", 17) {
            return None;
        }
        CHANGES.iter().find_map(|change| {
            let meant = change.pairs().find_map(|(old, new)| match change.major <= major {
                true => (old == name).then_some(new),
                false => (new == Some(name)).then_some(Some(old)),
            })?;
            // That name may have changed in its turn.
            let meant = meant.and_then(|meant| Self::of(meant, major).map_or(Some(meant), |further| further.meant));
            Some(Self { changed_in: change.major, meant })
        })
    }
}

fn check(project: &Project, cx: &mut Context) {
    for call in registry::calls_of(&project.terraform, "eks.tf") {
        let Some(major) = call.major() else { continue };
        let strays = call.call.inputs().filter_map(|input| Some((&input.name, Stray::of(&input.name.text, major)?)));
        let strays: Vec<_> = strays.collect();
        let Some(((first, Stray { changed_in, meant }), others)) = strays.split_first() else { continue };
        let (since, way, fitting) =
            if *changed_in <= major { ("from", "keep", changed_in - 1) } else { ("before", "move", *changed_in) };
        let (fate, remedy) = match meant {
            Some(meant) => (format!("is called `{meant}`"), "rename it"),
            None => ("does not exist".into(), "replace it as the module's upgrade guide says"),
        };
        let message = format!("{since} version {changed_in} of the EKS module, `{}` {fate}", first.text);
        let help = format!("{remedy}, or {way} to `version = \"~> {fitting}.0\"`");
        let mut finding = call.site.finding_at(first.span, message).help(help);
        if let Some(version) = call.call.block.body.expr("version") {
            finding = finding.related(version.span, "the version is chosen here");
        }
        for (name, stray) in others {
            let fate = stray.meant.map_or("does not exist".into(), |meant| format!("is `{meant}`"));
            finding = finding.related(name.span, format!("and this {fate}"));
        }
        let edits: Option<Vec<_>> =
            strays.iter().map(|(name, stray)| Some(Edit::replace(name.span, stray.meant?))).collect();
        let finding = finding.fix(edits.map(Fix::guess));
        cx.report(if &*first.text == "cluster_name" { finding } else { finding.real_error("is not expected here") });
    }
}
