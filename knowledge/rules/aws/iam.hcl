service = "AWS IAM and Organizations"

# The service that must be able to assume the role which each type is given.
fact "aws_role_users" {
  value = {
    aws_backup_selection                    = "backup"
    aws_codebuild_project                   = "codebuild"
    aws_codedeploy_deployment_group         = "codedeploy"
    aws_codepipeline                        = "codepipeline"
    aws_db_instance                         = "monitoring.rds"
    aws_ecs_task_definition                 = "ecs-tasks"
    aws_eks_cluster                         = "eks"
    aws_eks_fargate_profile                 = "eks-fargate-pods"
    aws_eks_node_group                      = "ec2"
    aws_glue_crawler                        = "glue"
    aws_glue_job                            = "glue"
    aws_lambda_function                     = "lambda"
    aws_rds_cluster_instance                = "monitoring.rds"
    aws_scheduler_schedule                  = "scheduler"
    aws_sfn_state_machine                   = "states"
    aws_cloudtrail                          = "cloudtrail"
    aws_kinesis_firehose_delivery_stream    = "firehose"
    aws_api_gateway_account                 = "apigateway"
    aws_cloudwatch_log_subscription_filter  = "logs"
    aws_flow_log                            = "vpc-flow-logs"
    aws_cloudwatch_event_target             = "events"
    aws_s3_bucket_replication_configuration = "s3"
    aws_pipes_pipe                          = "pipes"
  }
}

function "aws_trusts" {
  params = ["role", "service"]
  result = anytrue([
    for statement in items(json(role.assume_role_policy).Statement) :
    (
      statement.Principal == "*"
      || contains(items(statement.Principal.AWS), "*")
      || anytrue([for name in items(statement.Principal.Service) : startswith(name, "${service}.")])
    )
  ])
}

rule "iam-role-not-trusted" {
  summary = "A service is given a role whose trust policy does not name that service."
  details = <<-EOT
    Some services try the role when the resource is created. The others accept it and fail when they first need it, and for
    those this is a warning.
  EOT
  on = [
    "aws_lambda_function.role", "aws_eks_cluster.role_arn", "aws_eks_node_group.node_role_arn",
    "aws_eks_fargate_profile.pod_execution_role_arn", "aws_ecs_task_definition.execution_role_arn",
    "aws_ecs_task_definition.task_role_arn", "aws_codebuild_project.service_role", "aws_codepipeline.role_arn",
    "aws_codedeploy_deployment_group.service_role_arn", "aws_db_instance.monitoring_role_arn",
    "aws_rds_cluster_instance.monitoring_role_arn", "aws_glue_crawler.role", "aws_glue_job.role_arn",
    "aws_scheduler_schedule.target.role_arn", "aws_sfn_state_machine.role_arn", "aws_backup_selection.iam_role_arn",
    "aws_cloudtrail.cloud_watch_logs_role_arn", "aws_kinesis_firehose_delivery_stream.extended_s3_configuration.role_arn",
    "aws_api_gateway_account.cloudwatch_role_arn", "aws_cloudwatch_log_subscription_filter.role_arn",
    "aws_cloudwatch_event_target.role_arn", "aws_s3_bucket_replication_configuration.role", "aws_pipes_pipe.role_arn",
    "aws_flow_log.iam_role_arn",
  ]
  let {
    role    = linked(self, "aws_iam_role")
    service = fact.aws_role_users[type(resource)]
  }
  when           = is_set(json(role.assume_role_policy).Statement)
  require        = aws_trusts(role, service)
  warning_unless = !contains(["ecs-tasks", "events", "s3", "states", "glue", "logs", "vpc-flow-logs"], service)
  message        = "${role} does not let `${plain(service)}.amazonaws.com` assume it"
  help           = "add that service as a principal to the role's `assume_role_policy`"
  real_errors = [
    "The role defined for the function cannot be assumed by Lambda",
    "Following required service principals … were not found in the trust relationships", "ECS was unable to assume the role",
    "CodeBuild is not authorized to perform: sts:AssumeRole",
  ]
  source = [
    "https://docs.aws.amazon.com/lambda/latest/dg/lambda-intro-execution-role.html",
    "https://docs.aws.amazon.com/eks/latest/userguide/create-node-role.html",
  ]
  example = <<-EOT
    resource "aws_iam_role" "worker" {
      assume_role_policy = jsonencode({
        Version = "2012-10-17"
        Statement = [{
          Effect    = "Allow"
          Action    = "sts:AssumeRole"
  -       Principal = { Service = "ec2.amazonaws.com" }
  +       Principal = { Service = "lambda.amazonaws.com" }
  ?       Principal = { Service = var.unknown }
        }]
      })
    }
    resource "aws_lambda_function" "worker" { role = aws_iam_role.worker.arn }
  EOT
  tests = [
    <<-EOT
      data "aws_iam_policy_document" "trust" {
        statement {
          actions = ["sts:AssumeRole"]
          principals {
            type        = "Service"
    -       identifiers = ["eks.amazonaws.com"]
    +       identifiers = ["ec2.amazonaws.com"]
    ?       identifiers = [var.unknown]
          }
        }
      }
      resource "aws_iam_role" "nodes" { assume_role_policy = data.aws_iam_policy_document.trust.json }
      resource "aws_eks_node_group" "general" { node_role_arn = aws_iam_role.nodes.arn }
    EOT
    ,
  ]
}

rule "iam-path" {
  summary = "An IAM path does not begin and end with a slash."
  on = [
    "aws_iam_role.path", "aws_iam_policy.path", "aws_iam_user.path", "aws_iam_group.path", "aws_iam_instance_profile.path",
  ]
  when        = is_set(self)
  require     = startswith(self, "/") && endswith(self, "/")
  message     = "the path ${self} must begin and end with `/`"
  real_errors = "The specified value for path is invalid. It must begin and end with /"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/CreateRole"
  example     = <<-EOT
    resource "aws_iam_policy" "deploy" {
  -   path = "/ci"
  +   path = "/ci/"
  ?   path = var.unknown
    }
  EOT
}

rule "iam-attachment-exclusive" {
  summary  = "Two `aws_iam_policy_attachment` resources manage the same policy."
  details  = <<-EOT
    Each owns all attachments of its policy in the account, so it detaches the policy from the roles, users and groups of
    the other.
  EOT
  severity = "warning"
  fails_at = "runtime"
  on       = "aws_iam_policy_attachment"
  unique   = [self.policy_arn]
  message  = "${self} and ${other} each detach this policy from whatever the other attaches it to"
  help     = "use `aws_iam_role_policy_attachment`, or its kin for users and groups"
  source   = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_policy_attachment"
  example  = <<-EOT
    resource "aws_iam_policy_attachment" "api" { policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess" }
    resource "aws_iam_policy_attachment" "worker" {
  -   policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"
  +   policy_arn = "arn:aws:iam::aws:policy/SecurityAudit"
  ?   policy_arn = var.unknown
    }
  EOT
}

rule "iam-attachment-without-holder" {
  summary     = "An `aws_iam_policy_attachment` names no role, user or group."
  on          = "aws_iam_policy_attachment"
  require     = self.roles != null || self.users != null || self.groups != null
  message     = "${self} has no `roles`, `users` or `groups`"
  real_errors = "No Users, Roles, or Groups specified for IAM Policy Attachment"
  source      = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_policy_attachment"
  example     = <<-EOT
    resource "aws_iam_policy_attachment" "deploy" {
      name  = "deploy"
  +   roles = ["deploy"]
  ?   roles = var.unknown
    }
  EOT
}

rule "iam-attachment-undone" {
  summary  = "A policy is attached to a role that lists all its policies in `managed_policy_arns`."
  details  = "The role detaches whatever is not in that list, so the attachment comes and goes with each apply."
  severity = "warning"
  fails_at = "runtime"
  on       = "aws_iam_role_policy_attachment"
  let {
    role = linked(self.role, "aws_iam_role.name")
  }
  when    = is_set(role.managed_policy_arns)
  require = contains(role.managed_policy_arns, self.policy_arn)
  message = "${role} detaches this policy again, as it is not among its `managed_policy_arns`"
  help    = "attach all of the role's policies in one way"
  source  = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_role"
  example = <<-EOT
    resource "aws_iam_role" "api" {
  -   managed_policy_arns = ["arn:aws:iam::aws:policy/SecurityAudit"]
  ?   managed_policy_arns = var.unknown
    }
    resource "aws_iam_role_policy_attachment" "read" {
      role       = aws_iam_role.api.name
      policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"
    }
  EOT
}

rule "iam-service-linked-role-suffix" {
  summary = "A service-linked role is given a suffix that its service does not take."
  on      = "aws_iam_service_linked_role"
  let {
    service = trimsuffix(self.aws_service_name, ".amazonaws.com")
  }
  when        = contains(["backup", "config", "ecr", "ecs", "eks", "eks-fargate", "eks-nodegroup", "elasticache", "elasticfilesystem", "elasticloadbalancing", "kafka", "opensearchservice", "rds", "redshift", "ssm", "wafv2"], service)
  require     = !is_set(self.custom_suffix)
  message     = "the role of ${self.aws_service_name} takes no `custom_suffix`"
  real_errors = "Custom suffix is not allowed for"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/CreateServiceLinkedRole"
  example     = <<-EOT
    resource "aws_iam_service_linked_role" "ecs" {
      aws_service_name = "ecs.amazonaws.com"
  -   custom_suffix    = "orders"
  ?   custom_suffix    = var.unknown
    }
  EOT
}

rule "iam-instance-profile-is-role" {
  summary = "An instance is given a role where it takes an instance profile."
  details = "The console makes a profile of the same name with each role, but the API does not."
  on      = ["aws_instance", "aws_launch_configuration", "aws_launch_template.iam_instance_profile"]
  let {
    given = default(self.iam_instance_profile, self.name, self.arn)
    role  = linked(given, "aws_iam_role")
  }
  when = (
    startswith(attribute(given), "aws_iam_role.")
    && (type(resource) == "aws_launch_template" || self.iam_instance_profile != null || !is_known(self.iam_instance_profile))
  )
  require = (
    attribute(given) != "aws_iam_role.arn"
    && anytrue([for it in linking(role, "aws_iam_instance_profile.role", role.name) : default(it.name, "") == role.name])
  )
  at          = given
  message     = "this is ${role}, not an instance profile"
  help        = "put the role in an `aws_iam_instance_profile`, and give that"
  real_errors = "Invalid IAM Instance Profile name"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/IamInstanceProfileSpecification"
  example     = <<-EOT
    resource "aws_iam_role" "web" { name = "web-role" }
    resource "aws_iam_instance_profile" "web" {
      name = "web-profile"
      role = aws_iam_role.web.name
    }
    resource "aws_instance" "web" {
  -   iam_instance_profile = aws_iam_role.web.name
  +   iam_instance_profile = aws_iam_instance_profile.web.name
  ?   iam_instance_profile = var.unknown
    }
  EOT
}

rule "iam-too-many-keys" {
  summary     = "A user has more than two access keys."
  on          = "aws_iam_user"
  require     = length(linking(self, "aws_iam_access_key.user", self.name)) <= 2
  message     = "${self} has more than the two access keys that a user may have"
  real_errors = "Cannot exceed quota for AccessKeysPerUser: 2"
  source      = "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_iam-quotas.html"
  example     = <<-EOT
    resource "aws_iam_user" "deploy" { name = "deploy" }
    resource "aws_iam_access_key" "deploy" {
  -   count = 3
  +   count = 2
  ?   count = var.unknown
      user  = aws_iam_user.deploy.name
    }
  EOT
}

rule "iam-too-many-policies" {
  summary  = "A role, user or group has more managed policies than IAM allows unless a quota is raised."
  severity = "warning"
  on       = ["aws_iam_role", "aws_iam_user", "aws_iam_group"]
  let {
    holder      = trimprefix(type(self), "aws_iam_")
    attachments = linking(self, "aws_iam_${holder}_policy_attachment.${holder}", self.name)
    most        = holder == "role" ? 20 : 10
  }
  require     = length(attachments) <= most
  message     = "${self} has ${length(attachments)} managed policies, and the quota is ${most} at best"
  help        = "merge some of them"
  real_errors = "Cannot exceed quota for PoliciesPer"
  source      = "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_iam-quotas.html"
  example     = <<-EOT
    resource "aws_iam_group" "developers" { name = "developers" }
    resource "aws_iam_group_policy_attachment" "developers" {
  -   count = 11
  +   count = 10
  ?   count = var.unknown
      group = aws_iam_group.developers.name
    }
  EOT
}

rule "sso-session-duration" {
  summary = "A permission set's session is not from one to twelve hours, written as ISO 8601 has it."
  on      = "aws_ssoadmin_permission_set.session_duration"
  let {
    hours = default(regex("^PT(?:([0-9]+)H)?", self)[0], 1)
  }
  require = matches(self, "^PT([0-9]+H)?([0-9]+M)?([0-9]+S)?$") && hours <= 12
  message = "${self} is not a duration from \"PT1H\" to \"PT12H\""
  source  = "https://docs.aws.amazon.com/goto/WebAPI/sso-admin-2020-07-20/CreatePermissionSet"
  example = <<-EOT
    resource "aws_ssoadmin_permission_set" "admin" {
  -   session_duration = "PT24H"
  +   session_duration = "PT12H"
  ?   session_duration = var.unknown
    }
  EOT
}

rule "organization-duplicate" {
  summary = "Two accounts have one email address, or two units, policies, groups or permission sets one name."
  on = [
    "aws_organizations_account.email", "aws_organizations_organizational_unit.name", "aws_organizations_policy.name",
    "aws_ssoadmin_permission_set.name", "aws_identitystore_group.display_name", "aws_identitystore_user.user_name",
  ]
  let {
    within = (
      type(resource) == "aws_organizations_account"
      ? []
      : [resource.parent_id, resource.type, resource.instance_arn, resource.identity_store_id]
    )
  }
  unique         = [type(resource), within, self]
  message        = "${resource} takes ${self}, which another of its type already has"
  real_errors    = ["EMAIL_ALREADY_EXISTS", "DuplicateOrganizationalUnitException", "DuplicatePolicyException"]
  first_run_only = true
  source = [
    "https://docs.aws.amazon.com/goto/WebAPI/organizations-2016-11-28/CreateAccount",
    "https://docs.aws.amazon.com/goto/WebAPI/organizations-2016-11-28/CreateOrganizationalUnit",
  ]
  example = <<-EOT
    resource "aws_organizations_account" "staging" { email = "aws+staging@example.com" }
    resource "aws_organizations_account" "production" {
  -   email = "aws+staging@example.com"
  +   email = "aws+production@example.com"
  ?   email = var.unknown
    }
  EOT
}
