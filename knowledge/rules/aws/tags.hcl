service = "Tags"

# Each tag of a resource whose service limits the characters of tags. EC2 takes any.
view "tag.aws" {
  on = [
    "aws_iam_role", "aws_iam_user", "aws_iam_policy", "aws_iam_instance_profile", "aws_iam_openid_connect_provider", "aws_s3_bucket",
    "aws_db_instance", "aws_db_subnet_group", "aws_db_parameter_group", "aws_rds_cluster", "aws_rds_cluster_instance", "aws_lb",
    "aws_lb_target_group", "aws_ecs_cluster", "aws_ecs_service", "aws_ecs_task_definition", "aws_eks_cluster", "aws_eks_node_group",
    "aws_cloudwatch_log_group", "aws_lambda_function", "aws_dynamodb_table", "aws_kms_key", "aws_ssm_parameter", "aws_acm_certificate",
    "aws_cloudfront_distribution", "aws_efs_file_system", "aws_elasticache_replication_group", "aws_sfn_state_machine",
  ]
  each  = [self.tags, { for key, it in provider(self).default_tags.tags : key => it if self.tags[key] == null }]
  when  = kind(each.value) == "map"
  value = each.value
}

rule "aws-tag-invalid" {
  summary     = "A tag has a character or a length that its resource's service refuses."
  details     = "EC2 takes any character. Most other services take only letters, digits, spaces and `_ . : / = + - @`. The provider's `default_tags` count too."
  on          = "tag.aws"
  each        = self
  real_errors = ["Member must satisfy regular expression pattern: [\\p{L}\\p{Z}\\p{N}_.:/=+\\-@]*", "The TagValue you have provided is invalid"]
  source      = "https://docs.aws.amazon.com/IAM/latest/APIReference/API_Tag.html"
  let {
    refused = "[!\"#$%&'()*,;<>?\\[\\]^`{|}~]"
  }
  check {
    require = !matches(each.value, refused)
    at      = each.value
    message = "the value ${each.value} of the tag ${each.key} has a character that this service refuses"
    help    = "use only letters, digits, spaces and `_ . : / = + - @`"
  }
  check {
    require = !matches(each.key, refused) && length(each.key) <= 128
    at      = each.key
    message = "${each.key} is no key for a tag"
    help    = "use at most 128 letters, digits, spaces and `_ . : / = + - @`"
  }
  check {
    require = length(each.value) <= 256
    at      = each.value
    message = "the value of the tag ${each.key} has ${length(each.value)} characters, and may have 256"
  }
  check {
    when        = type(resource) == "aws_iam_role" || type(resource) == "aws_iam_user"
    unique      = [resource, lower(each.key)]
    message     = "${resource} has the tag ${each.key} twice, in different letter case"
    real_errors = "Duplicate tag keys found"
  }
  example = <<-EOT
    resource "aws_s3_bucket" "reports" {
  -   tags = { Owner = "R&D (reports)" }
  +   tags = { Owner = "Research: reports" }
  ?   tags = { Owner = var.unknown }
    }
  EOT
  tests = [
    <<-EOT
      provider "aws" {
        default_tags {
          tags = { environment = "test" }
        }
      }
      resource "aws_iam_role" "worker" {
    -   tags = { Environment = "live" }
    +   tags = { environment = "live" }
      }
    EOT
  ]
}
