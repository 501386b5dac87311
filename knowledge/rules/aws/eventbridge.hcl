service = "Amazon EventBridge"

rule "eventbridge-schedule-bus" {
  summary     = "A rule with a schedule is on another bus than the default one."
  on          = "aws_cloudwatch_event_rule"
  when        = is_set(self.schedule_expression) && is_set(self.event_bus_name)
  require     = matches(self.event_bus_name, "(^|/)default$") && attribute(self.event_bus_name) != "aws_cloudwatch_event_bus.arn"
  message     = "only the default bus runs rules on a schedule"
  real_errors = "ScheduleExpression is supported only on the default event bus"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutRule"
  example     = <<-EOT
    resource "aws_cloudwatch_event_rule" "nightly" {
      schedule_expression = "rate(1 day)"
  -   event_bus_name      = "orders"
  ?   event_bus_name      = var.unknown
    }
  EOT
}

rule "eventbridge-target-bus" {
  summary = "A target is on another bus than its rule."
  details = "A target without `event_bus_name` looks for its rule on the default bus."
  on      = "aws_cloudwatch_event_target"
  let {
    event_rule = linked(self.rule, "aws_cloudwatch_event_rule")
    bus        = default(event_rule.event_bus_name, "default")
  }
  when        = attribute(self.rule) == "aws_cloudwatch_event_rule.name" && !is_set(self.event_bus_name)
  require     = matches(bus, "^$|(^|/)default$") && attribute(bus) != "aws_cloudwatch_event_bus.arn"
  at          = self.rule
  message     = "${event_rule} is not on the default bus, so its target needs the same `event_bus_name`"
  real_errors = "does not exist on EventBus default"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutTargets"
  example     = <<-EOT
    resource "aws_cloudwatch_event_rule" "paid" {
      name           = "paid"
      event_bus_name = "orders"
    }
    resource "aws_cloudwatch_event_target" "paid" {
      rule           = aws_cloudwatch_event_rule.paid.name
  +   event_bus_name = "orders"
  ?   event_bus_name = var.unknown
    }
  EOT
}

rule "eventbridge-target-settings" {
  summary = "A target lacks a role or the parameters that its kind needs."
  on      = "aws_cloudwatch_event_target"
  let {
    service = aws_service_of(self.arn)
  }
  real_errors = [
    "RoleArn is required for target", "RoleArn is not supported for target",
    "Parameter(s) SqsParameters must be specified for target", "Parameter(s) EcsParameters must be specified for target",
  ]
  check {
    when    = contains(["states", "ecs", "kinesis", "firehose", "codebuild", "codepipeline", "batch"], service)
    require = is_set(self.role_arn)
    message = "a target of this kind needs a `role_arn`"
  }
  check {
    when    = service == "ecs"
    require = is_set(self.ecs_target)
    message = "a cluster as a target needs an `ecs_target` block"
  }
  check {
    when    = is_set(self.ecs_target)
    require = !matches(default(attribute(self.arn), ""), "^aws_ecs_(task_definition|service)[.]")
    message = "an `ecs_target` takes the cluster's ARN as `arn`"
  }
  check {
    when    = self.ecs_target.launch_type == "FARGATE"
    require = is_set(self.ecs_target.network_configuration)
    message = "a Fargate task needs a `network_configuration`"
  }
  check {
    when    = service == "sqs" && aws_is_fifo(self.arn)
    require = is_set(self.sqs_target.message_group_id)
    message = "a FIFO queue needs `sqs_target` with a `message_group_id`"
  }
  check {
    when    = service == "logs"
    require = !is_set(self.role_arn)
    message = "a log group as a target takes no `role_arn`"
  }
  check {
    require = !aws_is_fifo(self.dead_letter_config.arn)
    message = "the dead-letter queue cannot be FIFO"
  }
  source  = "https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
  example = <<-EOT
    resource "aws_cloudwatch_event_target" "nightly" {
      arn      = "arn:aws:states:eu-west-1:111122223333:stateMachine:report"
  +   role_arn = "arn:aws:iam::111122223333:role/events"
  ?   role_arn = var.unknown
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_ecs_cluster" "main" {}
      resource "aws_cloudwatch_event_target" "job" {
        arn      = aws_ecs_cluster.main.arn
        role_arn = "arn:aws:iam::111122223333:role/events"
    +   ecs_target { task_count = 1 }
    ?   ecs_target { task_count = var.unknown }
      }
    EOT
    ,
    <<-EOT
      resource "aws_ecs_cluster" "main" {}
      resource "aws_ecs_task_definition" "job" {}
      resource "aws_cloudwatch_event_target" "job" {
    -   arn      = aws_ecs_task_definition.job.arn
    +   arn      = aws_ecs_cluster.main.arn
    ?   arn      = var.unknown
        role_arn = "arn:aws:iam::111122223333:role/events"
        ecs_target { task_count = 1 }
      }
    EOT
    ,
    <<-EOT
      resource "aws_cloudwatch_event_target" "job" {
    -   ecs_target { launch_type = "FARGATE" }
    +   ecs_target { launch_type = "EC2" }
    ?   ecs_target { launch_type = var.unknown }
      }
    EOT
    ,
    <<-EOT
      resource "aws_sqs_queue" "jobs" { fifo_queue = true }
      resource "aws_cloudwatch_event_target" "job" {
        arn = aws_sqs_queue.jobs.arn
    +   sqs_target { message_group_id = "jobs" }
    ?   sqs_target { message_group_id = var.unknown }
      }
    EOT
    ,
    <<-EOT
      resource "aws_cloudwatch_log_group" "events" {}
      resource "aws_cloudwatch_event_target" "log" {
        arn      = aws_cloudwatch_log_group.events.arn
    -   role_arn = "arn:aws:iam::111122223333:role/events"
    ?   role_arn = var.unknown
      }
    EOT
    ,
  ]
}

rule "eventbridge-template-placeholder" {
  summary = "An input template has a placeholder that `input_paths` does not define."
  on      = "aws_cloudwatch_event_target.input_transformer"
  let {
    missing = [for it in regexall("<([A-Za-z0-9_-]+)>", self.input_template) : it[0] if self.input_paths[it[0]] == null]
  }
  require     = length(missing) == 0
  at          = self.input_template
  message     = "`input_paths` has no ${missing[0]}"
  real_errors = "InputTemplate for target … contains invalid placeholder"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/InputTransformer"
  example     = <<-EOT
    resource "aws_cloudwatch_event_target" "alerts" {
      input_transformer {
        input_paths    = { state = "$.detail.state" }
  -     input_template = "\"Now <status>\""
  +     input_template = "\"Now <state>\""
  ?     input_template = var.unknown
      }
    }
  EOT
}

rule "eventbridge-too-many-targets" {
  summary = "A rule has more than five targets."
  on      = "aws_cloudwatch_event_rule"
  let {
    targets = linking(self, "aws_cloudwatch_event_target.rule")
  }
  require     = length(targets) <= 5
  message     = "${self} has more than the five targets that a rule may have"
  real_errors = "The requested resource exceeds the maximum number allowed"
  source      = "https://docs.aws.amazon.com/eventbridge/latest/userguide/eb-quota.html"
  example     = <<-EOT
    resource "aws_cloudwatch_event_rule" "nightly" { name = "nightly" }
    resource "aws_cloudwatch_event_target" "reports" {
  -   count = 6
  +   count = 5
  ?   count = var.unknown
      rule  = aws_cloudwatch_event_rule.nightly.name
    }
  EOT
}

rule "eventbridge-flexible-window" {
  summary = "A schedule's flexible window does not fit its mode."
  on      = "aws_scheduler_schedule.flexible_time_window"
  when    = is_set(self.mode)
  require = is_positive(self.maximum_window_in_minutes) == (self.mode == "FLEXIBLE")
  message = "the mode `FLEXIBLE` needs `maximum_window_in_minutes`, and `OFF` takes none"
  source  = "https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/FlexibleTimeWindow"
  example = <<-EOT
    resource "aws_scheduler_schedule" "nightly" {
      flexible_time_window {
        mode                      = "FLEXIBLE"
  +     maximum_window_in_minutes = 15
  ?     maximum_window_in_minutes = var.unknown
      }
    }
  EOT
}
