service = "AWS WAF"

rule "waf-scope-region" {
  summary     = "Something with the scope `CLOUDFRONT` is made outside `us-east-1`."
  on          = ["aws_wafv2_web_acl", "aws_wafv2_ip_set", "aws_wafv2_rule_group", "aws_wafv2_regex_pattern_set"]
  when        = self.scope == "CLOUDFRONT"
  require     = aws_is_global_region(region(self))
  at          = self.scope
  message     = "the scope `CLOUDFRONT` exists only in \"us-east-1\", and ${self} is made in ${region(self)}"
  help        = "create it with a provider configuration for `us-east-1`"
  real_errors = "The scope is not valid., field: SCOPE_VALUE, parameter: CLOUDFRONT"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/CreateWebACL"
  example     = <<-EOT
  - provider "aws" { region = "eu-west-1" }
  + provider "aws" { region = "us-east-1" }
  ? provider "aws" { region = var.unknown }
    resource "aws_wafv2_web_acl" "site" { scope = "CLOUDFRONT" }
  EOT
}

rule "waf-scope-mismatch" {
  summary = "A web ACL uses a set of another scope, or is associated with something that it cannot protect."
  on = [
    "aws_wafv2_web_acl.rule.statement.ip_set_reference_statement.arn",
    "aws_wafv2_web_acl.rule.statement.regex_pattern_set_reference_statement.arn",
    "aws_wafv2_web_acl.rule.statement.rule_group_reference_statement.arn", "aws_wafv2_web_acl_association.web_acl_arn",
  ]
  let {
    used  = linked(self, "aws_wafv2_*")
    scope = type(resource) == "aws_wafv2_web_acl" ? resource.scope : "REGIONAL"
  }
  when    = is_set(used.scope)
  require = used.scope == scope
  message = "${used} has the scope ${used.scope}, and ${scope} is needed here"
  source  = "https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/AssociateWebACL"
  example = <<-EOT
  - resource "aws_wafv2_web_acl" "site" { scope = "CLOUDFRONT" }
  + resource "aws_wafv2_web_acl" "site" { scope = "REGIONAL" }
  ? resource "aws_wafv2_web_acl" "site" { scope = var.unknown }
    resource "aws_wafv2_web_acl_association" "site" { web_acl_arn = aws_wafv2_web_acl.site.arn }
  EOT
}

rule "waf-association-target" {
  summary = "A web ACL is associated with a distribution, a Network Load Balancer or an HTTP API."
  on      = "aws_wafv2_web_acl_association.resource_arn"
  let {
    target = linked(self)
  }
  require = (
    !contains(["aws_cloudfront_distribution", "aws_apigatewayv2_stage", "aws_apigatewayv2_api", "aws_api_gateway_rest_api"], type(target))
    && target.load_balancer_type != "network"
  )
  message     = "a web ACL cannot be associated with ${target}"
  help        = "it protects Application Load Balancers and stages of REST APIs; a distribution names it in `web_acl_id`"
  real_errors = "The ARN isn't valid. A valid ARN begins with arn: and includes other information separated by colons or slashes"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/AssociateWebACL"
  example     = <<-EOT
  - resource "aws_lb" "main" { load_balancer_type = "network" }
  + resource "aws_lb" "main" { load_balancer_type = "application" }
  ? resource "aws_lb" "main" { load_balancer_type = var.unknown }
    resource "aws_wafv2_web_acl_association" "main" { resource_arn = aws_lb.main.arn }
  EOT
}

rule "waf-rule-duplicate" {
  summary     = "Two rules of a web ACL or a rule group have one priority or one name."
  on          = ["aws_wafv2_web_acl.rule", "aws_wafv2_rule_group.rule"]
  each        = { priority = self.priority, name = self.name }
  unique      = [resource, each.key, each.value]
  message     = "another rule already has the ${plain(each.key)} ${each.value}"
  real_errors = ["You have a duplicate priority", "some resource in your request is a duplicate of an existing one"]
  source      = "https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/Rule"
  example     = <<-EOT
    resource "aws_wafv2_web_acl" "site" {
      dynamic "rule" {
  -     for_each = { common = 1, rate = 1 }
  +     for_each = { common = 1, rate = 2 }
  ?     for_each = { common = 1, rate = var.unknown }
        content {
          name     = rule.key
          priority = rule.value
        }
      }
    }
  EOT
}

rule "waf-rule-action" {
  summary = "A rule has `action` where it needs `override_action`, or the other way round."
  details = "A rule that refers to a rule group takes `override_action`. Any other takes `action`."
  on      = "aws_wafv2_web_acl.rule"
  let {
    is_group = count_set(self.statement.managed_rule_group_statement, self.statement.rule_group_reference_statement) > 0
  }
  when    = is_set(self.statement)
  require = is_set(self.override_action) == is_group && is_set(self.action) != is_group
  at      = self
  message = (
    is_group
    ? "a rule for a rule group takes `override_action`, and no `action`"
    : "this rule takes `action`, and no `override_action`"
  )
  real_errors = "A reference in your rule statement is not valid"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/Rule"
  example     = <<-EOT
    resource "aws_wafv2_web_acl" "site" {
      rule {
        dynamic "override_action" {
  -       for_each = []
  +       for_each = ["count"]
  ?       for_each = var.unknown
          content {
            count {}
          }
        }
        statement {
          managed_rule_group_statement { name = "AWSManagedRulesCommonRuleSet" }
        }
      }
    }
  EOT
}

rule "waf-statement-count" {
  summary = "An `and_statement` or an `or_statement` has fewer than two statements."
  on = [
    "aws_wafv2_web_acl.rule.statement", "aws_wafv2_rule_group.rule.statement",
    "aws_wafv2_web_acl.rule.statement.rate_based_statement.scope_down_statement",
    "aws_wafv2_web_acl.rule.statement.managed_rule_group_statement.scope_down_statement",
    "aws_wafv2_web_acl.rule.statement.not_statement.statement", "aws_wafv2_web_acl.rule.statement.and_statement.statement",
    "aws_wafv2_web_acl.rule.statement.or_statement.statement",
  ]
  each        = flatten([self.and_statement, self.or_statement])
  require     = length(each.value.statement) >= 2
  at          = each.value
  message     = "this needs at least two statements"
  real_errors = "You haven't met a minimum requirement for a threshold setting"
  source = [
    "https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/OrStatement",
    "https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/AndStatement",
  ]
  example = <<-EOT
    resource "aws_wafv2_web_acl" "site" {
      rule {
        statement {
          or_statement {
            dynamic "statement" {
  -           for_each = ["GB"]
  +           for_each = ["GB", "IE"]
  ?           for_each = var.unknown
              content {
                geo_match_statement { country_codes = [statement.value] }
              }
            }
          }
        }
      }
    }
  EOT
}

rule "waf-ip-set-address" {
  summary = "An address of an IP set is no CIDR block of the set's version, or is `/0`."
  on      = "aws_wafv2_ip_set.addresses"
  require = (
    matches(self, "/[1-9][0-9]*$")
    && strcontains(self, ":") == (default(resource.ip_address_version, unknown) == "IPV6")
  )
  message     = "${self} is not a block that a set for ${resource.ip_address_version} takes"
  help        = "write one address with `/32` or `/128`, and all addresses as two halves with `/1`"
  real_errors = "The parameter contains formatting that is not valid., field: IP_ADDRESS"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/CreateIPSet"
  example     = <<-EOT
    resource "aws_wafv2_ip_set" "office" {
      ip_address_version = "IPV4"
  -   addresses          = ["192.0.2.10"]
  +   addresses          = ["192.0.2.10/32"]
  ?   addresses          = [var.unknown]
    }
  EOT
}

rule "waf-log-destination-name" {
  summary = "The destination of a web ACL's logs has a name that does not start with `aws-waf-logs-`."
  on      = "aws_wafv2_web_acl_logging_configuration.log_destination_configs"
  let {
    destination = linked(self, "aws_*")
    name        = default(destination.name, destination.bucket, destination.name_prefix, destination.bucket_prefix)
  }
  require     = startswith(name, "aws-waf-logs-")
  message     = "the name of ${destination} must start with `aws-waf-logs-`"
  real_errors = "The ARN isn't valid. A valid ARN begins with arn: and includes other information separated by colons or slashes., field: LOG_DESTINATION"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/PutLoggingConfiguration"
  example     = <<-EOT
  - resource "aws_cloudwatch_log_group" "waf" { name = "/aws/waf/site" }
  + resource "aws_cloudwatch_log_group" "waf" { name = "aws-waf-logs-site" }
  ? resource "aws_cloudwatch_log_group" "waf" { name = var.unknown }
    resource "aws_wafv2_web_acl_logging_configuration" "site" {
      log_destination_configs = [aws_cloudwatch_log_group.waf.arn]
    }
  EOT
}

rule "waf-description" {
  summary = "A description has a character that WAF refuses, such as a bracket or an apostrophe."
  on = [
    "aws_wafv2_web_acl.description", "aws_wafv2_ip_set.description", "aws_wafv2_rule_group.description",
    "aws_wafv2_regex_pattern_set.description",
  ]
  require     = matches(self, "^[A-Za-z0-9_+=:#@/,.\\s-]*$") && !matches(self, "^\\s|\\s$")
  message     = "${self} has a character that WAF does not take"
  help        = "use only letters, digits, spaces and `_+=:#@/-,.`"
  real_errors = "at 'description' failed to satisfy constraint"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/CreateWebACL"
  example     = <<-EOT
    resource "aws_wafv2_ip_set" "office" {
  -   description = "Office (London)"
  +   description = "Office in London"
  ?   description = var.unknown
    }
  EOT
}

fact "waf_managed_groups" {
  value = [
    "AWSManagedRulesACFPRuleSet", "AWSManagedRulesATPRuleSet", "AWSManagedRulesAdminProtectionRuleSet",
    "AWSManagedRulesAmazonIpReputationList", "AWSManagedRulesAnonymousIpList", "AWSManagedRulesAntiDDoSRuleSet",
    "AWSManagedRulesBotControlRuleSet", "AWSManagedRulesCommonRuleSet", "AWSManagedRulesKnownBadInputsRuleSet",
    "AWSManagedRulesLinuxRuleSet", "AWSManagedRulesPHPRuleSet", "AWSManagedRulesSQLiRuleSet", "AWSManagedRulesUnixRuleSet",
    "AWSManagedRulesWindowsRuleSet", "AWSManagedRulesWordPressRuleSet",
  ]
}

rule "waf-managed-group-name" {
  summary     = "The name of an AWS managed rule group is a near miss for one that exists."
  severity    = "warning"
  on          = "aws_wafv2_web_acl.rule.statement.managed_rule_group_statement"
  when        = self.vendor_name == "AWS"
  require     = nearest(self.name, fact.waf_managed_groups) == null
  message     = "AWS has no rule group ${self.name}"
  suggest     = fact.waf_managed_groups
  real_errors = "WAFNonexistentItemException"
  source      = "https://docs.aws.amazon.com/waf/latest/developerguide/aws-managed-rule-groups-list.html"
  example     = <<-EOT
    resource "aws_wafv2_web_acl" "site" {
      rule {
        statement {
          managed_rule_group_statement {
            vendor_name = "AWS"
  -         name        = "AWSManagedRulesSQLIRuleSet"
  +         name        = "AWSManagedRulesSQLiRuleSet"
  ?         name        = var.unknown
          }
        }
      }
    }
  EOT
}

rule "waf-response-body-missing" {
  summary = "A custom response names a body that the web ACL does not define."
  on = [
    "aws_wafv2_web_acl.rule.action.block.custom_response", "aws_wafv2_web_acl.default_action.block.custom_response",
    "aws_wafv2_rule_group.rule.action.block.custom_response",
  ]
  when    = is_set(self.custom_response_body_key)
  require = contains(resource.custom_response_body[*].key, self.custom_response_body_key)
  message = "there is no `custom_response_body` with the key ${self.custom_response_body_key}"
  suggest = resource.custom_response_body[*].key
  source  = "https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/CustomResponse"
  example = <<-EOT
    resource "aws_wafv2_web_acl" "site" {
      custom_response_body { key = "denied" }
      default_action {
        block {
  -       custom_response { custom_response_body_key = "deny" }
  +       custom_response { custom_response_body_key = "denied" }
  ?       custom_response { custom_response_body_key = var.unknown }
        }
      }
    }
  EOT
}
