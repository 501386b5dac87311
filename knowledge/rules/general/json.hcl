service = "JSON in strings"

rule "json-invalid" {
  summary = "An argument that takes JSON is given text that is none."
  details = "Unknown values within the quotes of a template do not hide the fault. With one in it, Terraform meets the fault only at apply."
  on = [
    "aws_iam_*.policy", "aws_iam_role.assume_role_policy", "aws_iam_role.inline_policy.policy", "aws_s3_*.policy", "aws_sqs_*.policy",
    "aws_sns_*.policy", "aws_kms_*.policy", "aws_ecr_*.policy", "aws_secretsmanager_*.policy", "aws_efs_file_system_policy.policy",
    "aws_vpc_endpoint*.policy", "aws_*.access_policies", "aws_*.policy_document", "aws_ssoadmin_*.inline_policy",
    "aws_sqs_*.redrive_policy", "aws_sns_*.filter_policy", "aws_sns_*.delivery_policy", "aws_ecs_task_definition.container_definitions",
    "aws_cloudwatch_event_rule.event_pattern", "aws_cloudwatch_event_target.input", "aws_cloudwatch_dashboard.dashboard_body",
    "aws_sfn_state_machine.definition", "aws_batch_job_definition.container_properties", "aws_organizations_policy.content",
    "google_*_iam_policy.policy_data", "google_bigquery_table.schema", "google_monitoring_dashboard.dashboard_json",
    "azurerm_policy_definition.policy_rule", "azurerm_policy_*.parameters", "azurerm_*_policy_assignment.parameters",
    "azurerm_virtual_machine_extension.settings",
  ]
  let {
    error = json_error(self)
  }
  when        = is_set(self)
  require     = error == null
  at          = error
  message     = "`${plain(argument)}` of ${resource} is no JSON: ${plain(error)}"
  help        = "`jsonencode` writes JSON from a value, with its commas and quotes in place"
  fails_at    = "plan"
  real_errors = ["contains an invalid JSON", "invalid character … looking for beginning of"]
  source      = "https://www.rfc-editor.org/rfc/rfc8259"
  example     = <<-EOT
    resource "aws_s3_bucket" "reports" {}
    resource "aws_iam_policy" "reports" {
      policy = <<-JSON
        {
          "Version": "2012-10-17",
          "Statement": [{
  -         "Effect": "Allow"
  +         "Effect": "Allow",
  ?         "Effect": ${var.unknown}
            "Action": "s3:GetObject",
            "Resource": "${aws_s3_bucket.reports.arn}/*"
          }]
        }
      JSON
    }
  EOT
}
