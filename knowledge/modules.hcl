# What the releases of public modules have changed. docs/modules.md explains the arguments.
# A check parses only the block that it needs, so each ends with a `}` in the first column.

module "terraform-aws-modules/eks/aws" {
  compared        = ">= 18.0, <= 21.19.0"
  bounds_hold_for = ["eks-managed-node-group", "self-managed-node-group", "fargate-profile", "karpenter"]

  release "16.0.0" { removed = "wait_for_cluster_cmd wait_for_cluster_interpreter" }

  release "17.0.0" {
    removed = "config_output_path"
    added   = "timeouts"
  }

  release "18.0.0" {
    renamed = {
      cluster_create_security_group = "create_cluster_security_group"
      cluster_iam_role_name         = "iam_role_name"
      cluster_log_kms_key_id        = "cloudwatch_log_group_kms_key_id"
      cluster_log_retention_in_days = "cloudwatch_log_group_retention_in_days"
      create_eks                    = "create"
      iam_path                      = "iam_role_path"
      manage_cluster_iam_resources  = "create_iam_role"
      node_groups                   = "eks_managed_node_groups"
      node_groups_defaults          = "eks_managed_node_group_defaults"
      permissions_boundary          = "iam_role_permissions_boundary"
      subnets                       = "subnet_ids"
      worker_groups                 = "self_managed_node_groups"
      workers_group_defaults        = "self_managed_node_group_defaults"
    }
    removed = <<-EOT
      attach_worker_cni_policy aws_auth_additional_labels cluster_create_endpoint_private_access_sg_rule
      cluster_{create,delete,update}_timeout cluster_egress_cidrs cluster_endpoint_private_access_{cidrs,sg}
      create_fargate_pod_execution_role default_platform eks_oidc_root_ca_thumbprint fargate_pod_execution_role_name
      fargate_subnets kubeconfig_{api_version,file_permission,name,output_path}
      kubeconfig_aws_authenticator_{additional_args,command,command_args,env_variables} manage_aws_auth
      manage_worker_iam_resources map_{accounts,roles,users} wait_for_cluster_timeout
      worker_additional_security_group_ids worker_ami_{name_filter,owner_id}{,_windows}
      worker_create_{cluster_primary_security_group_rules,initial_lifecycle_hooks,security_group}
      timeouts worker_groups_launch_template worker_security_group_id worker_sg_ingress_from_port
      workers_{additional_policies,egress_cidrs,role_name} write_kubeconfig
    EOT

    removed_outputs = "config_map_aws_auth kubeconfig kubeconfig_filename worker_iam_role_{arn,name} worker_security_group_id"
    fails_with      = { "hashicorp/aws" = ">= 6.0" }
    because         = "its launch templates have `elastic_gpu_specifications`"
  }

  release "19.0.0" {
    removed    = "node_security_group_ntp_{ipv4,ipv6}_cidr_block"
    added      = "node_security_group_enable_recommended_rules outpost_config"
    needs      = { "hashicorp/aws" = ">= 4.45" }
    keeps_keys = true
  }

  release "20.0.0" {
    removed = <<-EOT
      aws_auth_{accounts,fargate_profile_pod_execution_role_arns,roles,users}
      aws_auth_node_iam_role_arns_{non_windows,windows} cluster_iam_role_dns_suffix {create,manage}_aws_auth_configmap
    EOT

    added           = "access_entries authentication_mode enable_cluster_creator_admin_permissions"
    removed_outputs = "aws_auth_configmap_yaml"
    needs           = { "hashicorp/aws" = ">= 5.34" }
  }

  release "20.4.0" { added = "enable_efa_support" }
  release "20.18.0" { added = "bootstrap_self_managed_addons" }
  release "20.21.0" { added = "cluster_upgrade_policy" }
  release "20.27.0" { added = "cluster_zonal_shift_config" }
  release "20.31.0" { added = "cluster_compute_config cluster_remote_network_config" }
  release "20.31.4" { removed = "enable_node_custom_tags_permissions node_iam_role_policy_statements" }
  release "20.36.0" { added = "cluster_force_update_version" }
  release "20.37.1" { needs = { "hashicorp/aws" = ">= 5.95, < 6.0" } }

  release "21.0.0" {
    renamed = {
      attach_cluster_encryption_policy           = "attach_encryption_policy"
      cluster_version                            = "kubernetes_version"
      create_cluster_primary_security_group_tags = "create_primary_security_group_tags"
      create_cluster_security_group              = "create_security_group"
    }
    lost_prefix = {
      cluster_ = <<-EOT
        name addons addons_timeouts additional_security_group_ids compute_config enabled_log_types encryption_config
        encryption_policy_{description,name,path,tags,use_name_prefix}
        endpoint_{private_access,public_access,public_access_cidrs} force_update_version identity_providers ip_family
        remote_network_config security_group_{additional_rules,description,id,name,tags,use_name_prefix}
        service_{ipv4,ipv6}_cidr timeouts upgrade_policy zonal_shift_config
      EOT
    }
    removed = <<-EOT
      bootstrap_self_managed_addons enable_efa_support enable_security_groups_for_pods
      {eks,self}_managed_node_group_defaults fargate_profile_defaults
    EOT

    added              = "region"
    removed_submodules = "aws-auth"
    needs              = { "hashicorp/aws" = ">= 6.0" }
    fails_with         = {}
  }

  release "21.1.0" { added = "deletion_protection" }
  release "21.10.0" { added = "control_plane_scaling_config" }
}

module "terraform-aws-modules/eks/aws//modules/karpenter" {
  compared = ">= 21.0, <= 21.19.0"

  release "20.0.0" {
    renamed = {
      iam_role_additional_policies = "node_iam_role_additional_policies"
      iam_role_arn                 = "node_iam_role_arn"
      policies                     = "iam_role_policies"
    }
    removed         = "create_irsa enable_karpenter_instance_profile_creation irsa_{name,path,policy_name,tags,use_name_prefix}"
    removed_outputs = "irsa_{arn,name} role_{arn,name}"
  }

  release "21.0.0" {
    removed = <<-EOT
      enable_{irsa,pod_identity,v1_permissions}
      irsa_{assume_role_condition_test,namespace_service_accounts,oidc_provider_arn}
    EOT
  }
}

module "terraform-aws-modules/vpc/aws" {
  compared = ">= 3.0, <= 6.6.0"

  release "1.22.0" {
    fails_with = { "hashicorp/aws" = ">= 5.0" }
    because    = "its VPC sets `enable_classiclink`"
  }

  release "4.0.0" {
    removed    = "assign_ipv6_address_on_creation default_vpc_enable_classiclink enable_classiclink{,_dns_support}"
    needs      = { "hashicorp/aws" = ">= 4.35" }
    fails_with = { "hashicorp/aws" = ">= 6.0" }
    because    = "its addresses set `vpc = true`"
  }

  release "5.0.0" {
    needs      = { "hashicorp/aws" = ">= 5.0" }
    fails_with = {}
  }

  release "5.8.0" { added = "create_multiple_{intra,public}_route_tables" }
  release "5.15.0" { added = "create_private_nat_gateway_route" }
  release "5.19.0" { added = "vpc_block_public_access_{exclusions,options}" }
  release "6.0.1" { needs = { "hashicorp/aws" = ">= 6.0" } }
  release "6.1.0" { added = "region" }
}

module "terraform-aws-modules/iam/aws" {
  compared        = ">= 6.0, <= 6.5.0"
  bounds_hold_for = ["iam-policy", "iam-role", "iam-role-for-service-accounts", "iam-user", "iam-group"]

  release "6.0.0" {
    renamed_submodules = {
      iam-assumable-role                = "iam-role"
      iam-assumable-role-with-oidc      = "iam-role"
      iam-assumable-role-with-saml      = "iam-role"
      iam-eks-role                      = "iam-role-for-service-accounts"
      iam-github-oidc-provider          = "iam-oidc-provider"
      iam-github-oidc-role              = "iam-role"
      iam-group-with-policies           = "iam-group"
      iam-role-for-service-accounts-eks = "iam-role-for-service-accounts"
    }
    removed_submodules = "iam-assumable-roles{,-with-saml} iam-group-with-assumable-roles-policy"
    needs              = { "hashicorp/aws" = ">= 6.0" }
  }
}

module "terraform-aws-modules/iam/aws//modules/iam-role-for-service-accounts" {
  compared = ">= 6.0, <= 6.5.0"

  release "6.0.0" {
    lost_prefix = { role_ = "description name path" }
    renamed = {
      create_role                   = "create"
      role_permissions_boundary_arn = "permissions_boundary"
      role_policy_arns              = "policies"
    }
    removed         = "attach_karpenter_controller_policy role_name_prefix"
    renamed_outputs = { iam_role_arn = "arn", iam_role_name = "name" }
  }
}

module "terraform-aws-modules/iam/aws//modules/iam-group" {
  compared = ">= 6.0, <= 6.5.0"

  release "6.5.0" { removed = "enable_mfa_enforcment" }
}

module "terraform-aws-modules/iam/aws//modules/iam-policy" {
  compared = ">= 5.0, <= 6.5.0"

  release "6.0.0" {
    renamed         = { create_policy = "create" }
    removed_outputs = "description path"
  }
}

module "terraform-aws-modules/s3-bucket/aws" {
  compared = ">= 3.0, <= 5.15.1"

  release "0.0.1" { added = "region" }
  release "3.0.0" { removed = "region" }
  release "3.1.0" { needs = { "hashicorp/aws" = ">= 4.5" } }

  release "4.0.0" {
    needs      = { "hashicorp/aws" = ">= 5.27" }
    keeps_keys = true
  }

  release "4.2.0" { added = "transition_default_minimum_object_size" }
  release "4.6.0" { added = "is_directory_bucket" }
  release "4.10.0" { added = "attach_waf_log_delivery_policy" }
  release "4.11.0" { added = "attach_cloudtrail_log_delivery_policy" }

  release "5.0.0" {
    added = "region"
    needs = { "hashicorp/aws" = ">= 6.0" }
  }
}

module "terraform-aws-modules/security-group/aws" {
  compared = ">= 4.0, <= 5.3.1"

  release "6.0.0" {
    removed = <<-EOT
      auto_groups create_sg {create,delete}_timeout rules security_group_id
      {ingress,egress}_{cidr_blocks,ipv6_cidr_blocks,prefix_list_ids}
      {computed_,number_of_computed_}{ingress,egress}_rules
      {,computed_,number_of_computed_}{ingress,egress}_with_{cidr_blocks,ipv6_cidr_blocks,prefix_list_ids,self,source_security_group_id}
    EOT

    renamed_outputs = {
      security_group_arn      = "arn"
      security_group_id       = "id"
      security_group_name     = "name"
      security_group_owner_id = "owner_id"
      security_group_vpc_id   = "vpc_id"
    }
    removed_outputs = "security_group_description"
  }
}

module "terraform-aws-modules/rds/aws" {
  compared = ">= 5.0, <= 7.2.0"

  release "2.0.0" {
    fails_with = { "hashicorp/aws" = ">= 5.0" }
    because    = "its instance sets `name`"
  }

  release "4.0.0" {
    renamed    = { name = "db_name" }
    fails_with = {}
  }

  release "6.0.0" {
    removed         = "create_random_password random_password_length"
    added           = "manage_master_user_password master_user_secret_kms_key_id"
    renamed_outputs = { db_instance_id = "db_instance_identifier" }
    removed_outputs = "db_instance_password"
    needs           = { "hashicorp/aws" = ">= 5.0" }
  }

  release "7.0.0" {
    removed = "password"
    added   = "password_wo{,_version} region"
    needs   = { "hashicorp/aws" = ">= 6.27" }
  }
}

module "terraform-aws-modules/rds-aurora/aws" {
  compared = ">= 10.1, <= 10.2.0"

  release "9.0.0" { needs = { "hashicorp/aws" = ">= 5.26" } }

  release "10.0.0" {
    renamed = { instance_class = "cluster_instance_class" }
    removed = <<-EOT
      master_password security_group_rules iam_roles create_db_{,cluster_}parameter_group
      db_{,cluster_}parameter_group_{description,family,name,parameters} publicly_accessible
    EOT

    added = "master_password_wo{,_version} security_group_{ingress,egress}_rules cluster_parameter_group"
    needs = { "hashicorp/aws" = ">= 6.18" }
  }

  release "10.1.0" { removed_outputs = "cluster_master_password" }
}

module "terraform-aws-modules/lambda/aws" {
  compared = ">= 4.0, <= 8.8.0"

  release "7.0.0" { needs = { "hashicorp/aws" = ">= 5.32" } }

  release "8.0.0" {
    removed = "policy_path"
    added   = "region"
    needs   = { "hashicorp/aws" = ">= 6.0" }
  }
}

module "terraform-aws-modules/alb/aws" {
  compared = ">= 8.0, <= 10.5.0"

  release "9.0.0" {
    renamed = { create_lb = "create" }
    removed = <<-EOT
      extra_ssl_certs {http_tcp,https}_listener{s,_rules}{,_tags} lb_tags listener_ssl_policy_default
      load_balancer_{create,delete,update}_timeout security_group_rules target_group_tags
    EOT

    added = "listeners route53_records security_group_{ingress,egress}_rules"
    renamed_outputs = {
      lb_arn        = "arn"
      lb_arn_suffix = "arn_suffix"
      lb_dns_name   = "dns_name"
      lb_id         = "id"
      lb_zone_id    = "zone_id"
    }
    removed_outputs = "{http_tcp,https}_listener_{arns,ids} target_group_{arn_suffixes,arns,attachments,names}"
    needs           = { "hashicorp/aws" = ">= 5.13" }
  }

  release "10.0.0" { needs = { "hashicorp/aws" = ">= 6.5" } }
}

module "terraform-aws-modules/autoscaling/aws" {
  compared = ">= 6.2, <= 9.2.1"

  release "4.0.0" {
    fails_with = { "hashicorp/aws" = ">= 6.0" }
    because    = "its launch template has `elastic_gpu_specifications`"
  }

  release "7.0.0" {
    removed = "launch_template"
    needs   = { "hashicorp/aws" = ">= 5.0" }
  }

  release "8.0.0" {
    removed = "create_traffic_source_attachment load_balancers target_group_arns traffic_source_{identifier,type}"
    added   = "traffic_source_attachments"
  }

  release "8.3.1" { needs = { "hashicorp/aws" = ">= 5.85, < 6.0" } }

  release "9.0.0" {
    removed    = "create_{scaling_policy,schedule} delete_timeout elastic_{gpu_specifications,inference_accelerator}"
    needs      = { "hashicorp/aws" = ">= 6.0" }
    fails_with = {}
  }
}

module "terraform-aws-modules/ec2-instance/aws" {
  compared = ">= 4.0, <= 6.4.0"

  release "2.20.0" {
    fails_with = { "hashicorp/aws" = ">= 6.0" }
    because    = "its instance sets `cpu_core_count`"
  }

  release "3.0.0" { removed = "instance_count" }

  release "6.0.0" {
    removed    = "cpu_{core_count,threads_per_core} ebs_block_device spot_block_duration_minutes"
    added      = "create_security_group ebs_volumes security_group_{ingress,egress}_rules"
    needs      = { "hashicorp/aws" = ">= 6.0" }
    fails_with = {}
  }
}

module "terraform-aws-modules/ecs/aws" {
  compared        = ">= 5.0, <= 7.5.0"
  bounds_hold_for = ["service"]

  release "5.0.0" {
    fails_with = { "hashicorp/aws" = ">= 6.0" }
    because    = "its task definitions have `inference_accelerator`"
  }

  release "6.0.0" {
    renamed    = { cluster_settings = "cluster_setting" }
    removed    = "default_capacity_provider_use_fargate fargate_capacity_providers"
    added      = "default_capacity_provider_strategy"
    needs      = { "hashicorp/aws" = ">= 6.0" }
    fails_with = {}
  }

  release "7.0.0" {
    removed         = "autoscaling_capacity_providers"
    added           = "capacity_providers cluster_capacity_providers"
    removed_outputs = "autoscaling_capacity_providers"
  }
}

module "terraform-aws-modules/ecs/aws//modules/service" {
  compared = ">= 5.0, <= 7.5.0"

  release "6.0.0" {
    removed         = "inference_accelerator security_group_rules"
    added           = "security_group_{ingress,egress}_rules"
    removed_outputs = "task_definition_family_revision"
  }

  release "6.0.4" { removed = "container_definition_defaults" }
}

module "terraform-aws-modules/kms/aws" {
  compared = ">= 1.2.1, <= 4.2.0"

  release "3.0.0" { needs = { "hashicorp/aws" = ">= 5.49" } }
  release "4.0.0" { needs = { "hashicorp/aws" = ">= 6.0" } }
}

module "terraform-aws-modules/acm/aws" {
  compared = ">= 4.0, <= 6.3.0"

  release "6.0.0" { needs = { "hashicorp/aws" = ">= 6.0" } }
}

module "terraform-aws-modules/eks-pod-identity/aws" {
  compared = ">= 1.0, <= 2.8.1"

  release "2.0.0" { needs = { "hashicorp/aws" = ">= 6.2" } }
}

module "terraform-aws-modules/route53/aws" {
  compared = ">= 6.0, <= 6.4.0"

  release "6.0.0" {
    removed_submodules = "records zones resolver-{endpoints,rule-associations} zone-cross-account-vpc-association"
    needs              = { "hashicorp/aws" = ">= 6.3" }
  }
}

module "terraform-aws-modules/cloudfront/aws" {
  compared = ">= 3.0, <= 6.6.0"

  release "6.0.0" {
    renamed = { create_distribution = "create" }
    removed = <<-EOT
      create_{cloudfront_function,origin_access_control,origin_access_identity,response_headers_policy,vpc_origin}
      geo_restriction origin_access_identities vpc_origin_timeouts
    EOT

    removed_outputs = <<-EOT
      cloudfront_{distribution_tags,origin_access_controls_ids,vpc_origin_ids}
      cloudfront_origin_access_{identities,identity_iam_arns,identity_ids}
    EOT

    needs = { "hashicorp/aws" = ">= 6.20" }
  }
}

module "aws-ia/eks-blueprints-addons/aws" {
  compared = ">= 1.0, <= 1.24.3"
  required = "cluster_{name,endpoint,version} oidc_provider_arn"

  release "1.0.0" {
    fails_with = { "hashicorp/helm" = ">= 3.0" }
    because    = "its releases have `set` blocks"
  }

  release "1.21.1" { needs = { "hashicorp/helm" = ">= 2.9, < 3.0" } }

  release "1.24.0" {
    needs      = { "hashicorp/helm" = ">= 3.0" }
    fails_with = {}
  }
}

module "azure/aks/azurerm" {
  compared = ">= 7.0, <= 11.5.0"
  required = "resource_group_name"

  release "7.0.0" { needs = { "hashicorp/azurerm" = ">= 3.51, < 4.0" } }

  release "8.0.0" {
    removed = "http_application_routing_enabled ingress_application_gateway_{enabled,id,name,subnet_cidr,subnet_id}"
    added   = "{brown,green}_field_application_gateway_for_ingress"
  }

  release "10.0.0" {
    removed  = "agents_taints {pod,vnet}_subnet_id rbac_aad_{client_app_id,managed,server_app_id,server_app_secret}"
    added    = "{pod,vnet}_subnet"
    required = "location"
  }

  release "11.0.0" {
    renamed = {
      enable_auto_scaling    = "auto_scaling_enabled"
      enable_host_encryption = "host_encryption_enabled"
      enable_node_public_ip  = "node_public_ip_enabled"
    }
    removed = "rbac_aad"
    needs   = { "hashicorp/azurerm" = ">= 4.16, < 5.0" }
  }
}

module "terraform-google-modules/kubernetes-engine/google" {
  compared        = ">= 26.0, <= 44.2.0"
  required        = "project_id name network subnetwork ip_range_pods"
  bounds_hold_for = ["private-cluster", "beta-private-cluster", "beta-public-cluster"]

  release "26.0.0" { needs = { "hashicorp/google" = ">= 4.51, < 5.0" } }
  release "29.0.0" { needs = { "hashicorp/google" = ">= 5.0, < 6.0" } }
  release "33.0.0" { needs = { "hashicorp/google" = ">= 5.40, < 7.0" } }
  release "35.0.0" { needs = { "hashicorp/google" = ">= 6.11, < 7.0" } }
  release "36.0.0" { removed_submodules = "acm asm" }
  release "38.1.0" { needs = { "hashicorp/google" = ">= 6.42, < 8.0" } }
  release "41.0.0" { needs = { "hashicorp/google" = ">= 7.0, < 8.0" } }
}

module "terraform-google-modules/kubernetes-engine/google//modules/private-cluster" {
  compared = ">= 26.0, <= 44.2.0"
  required = "project_id name network subnetwork ip_range_pods"
}

module "terraform-google-modules/network/google" {
  compared = ">= 6.0, <= 18.1.0"
  required = "project_id network_name subnets"

  release "6.0.0" { needs = { "hashicorp/google" = ">= 3.83, < 5.0" } }
  release "7.5.0" { needs = { "hashicorp/google" = ">= 4.64, < 6.0" } }
  release "9.2.0" { needs = { "hashicorp/google" = ">= 4.64, < 7.0" } }
  release "12.0.0" { needs = { "hashicorp/google" = ">= 4.64, < 8.0" } }
}
