use knowledge::Demand;

use super::refusals::{judge_value, main_demand, refusal, rewrite};
use super::verdict::{Permanence, is_slip};
use crate::prelude::*;

rule! {
    /// An argument is given a value that is not among those that the provider allows.
    ///
    /// Most providers mind the letter case. New releases add choices, so where one may be selected, a value that is
    /// not a plain slip is a warning, and one that looks like a later version of a choice is not reported.
    id: "schema-value-choice",
    severity: Error,
    fails_at: Validate,
    real_errors: ["expected … to be one of", "value must be one of:", "Invalid String Enum Value"],
    supersedes: ["api-limit"],
    check: Problem(check),
    example: r#"
  resource "aws_lb_target_group" "web" {
    vpc_id   = "vpc-0a1b2c3d"
    port     = 443
-   protocol = "https"
+   protocol = "HTTPS"
?   protocol = var.unknown
  }
"#,
    tests: [
        r#"
  locals {
    rules = {
-     web = "Inbund"
+     web = "Inbound"
    }
  }
  resource "azurerm_network_security_group" "web" {
    name                = "web"
    location            = "westeurope"
    resource_group_name = "platform"
    dynamic "security_rule" {
      for_each = local.rules
      content {
        name      = security_rule.key
        direction = security_rule.value
        access    = "Allow"
        priority  = 100
        protocol  = "Tcp"

        source_port_range          = "*"
        destination_port_range     = "443"
        source_address_prefix      = "*"
        destination_address_prefix = "*"
      }
    }
  }
"#,
        r#"
  resource "aws_lambda_function" "main" {
    function_name = "main"
    role          = "arn:aws:iam::123456789012:role/main"
    s3_bucket     = "code"
    s3_key        = "main.zip"
    handler       = "main.handler"
    runtime       = "python3.19"
  }
"#,
    ],
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let (mismatch, refusal) = refusal(problem)?;
    let value = &refusal.value;
    let choices = match main_demand(&refusal.check.demand) {
        Demand::Enum(choices) | Demand::EnumAnyCase(choices) => &choices[..],
        Demand::NotEnum(_) => return judge_value(mismatch, refusal, Permanence::Lasting, message!("it is {value}")),
        _ => return None,
    };
    let text = value.to_text()?;
    let choices = || choices.iter().map(|choice| &**choice);
    let letters = |text: &str| text.to_lowercase().replace(['-', '_', ' '], "");
    let in_other_case = choices().find(|choice| choice.eq_ignore_ascii_case(&text));
    let respelt = in_other_case.or_else(|| choices().find(|choice| letters(choice) == letters(&text)));
    let without_numbers = |text: &str| text.replace(|letter: char| letter.is_ascii_digit() || letter == '.', "");
    let permanence = if respelt.is_some() || text.is_empty() {
        Permanence::Lasting
    } else if choices().any(|choice| without_numbers(choice) == without_numbers(&text)) {
        Permanence::Open
    } else if choices().any(|choice| is_slip(&text, choice)) {
        Permanence::Settled
    } else {
        Permanence::Liftable
    };
    let finding = judge_value(mismatch, refusal, permanence, message!("it is {value}"))?;
    let Some(near) = respelt.or_else(|| nearest(&text, choices())).filter(|_| !value.is_secret()) else {
        return Some(finding);
    };
    // A value that is written elsewhere may have other users, which want it as it is.
    let is_safe = in_other_case.is_some() && finding.trail.is_empty();
    let fix = rewrite(value, near, cx).map(if is_safe { Fix::safe } else { Fix::guess });
    Some(finding.help(message!("did you mean \"{}\"?", Public(near))).fix(fix))
}
