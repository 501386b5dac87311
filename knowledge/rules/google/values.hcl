service = "Numbers, durations and choices"

function "google_seconds" {
  params = ["duration"]
  result = tonumber(regex("^([0-9.]+)s$", duration)[0])
}

# Where the version is open, Terraform installs the newest.
function "provider_may_be_at_least" {
  params = ["version"]
  result = !surely(!provider_at_least(version))
}

rule "google-duration-invalid" {
  summary = "A duration is not written in seconds, or is longer or shorter than its API takes."
  let {
    is_seconds = matches(self, "^[0-9]+([.][0-9]+)?s$")
  }
  when        = is_set(self)
  require     = is_seconds && (range == null || between(google_seconds(self), range[0], range[1]))
  at          = self
  message     = is_seconds ? "`${plain(argument)}` takes ${range[0]} to ${range[1]} seconds, not ${self}" : "${self} is no duration"
  help        = is_seconds ? "" : "write seconds with an `s`, as in \"600s\""
  real_errors = "Illegal duration format; duration must end with 's'"
  source = [
    "https://cloud.google.com/pubsub/docs/reference/rest/v1/projects.subscriptions",
    "https://cloud.google.com/scheduler/docs/reference/rest/v1/projects.locations.jobs",
    "https://cloud.google.com/monitoring/api/ref_v3/rest/v3/projects.alertPolicies",
  ]
  check {
    on = [
      "google_monitoring_alert_policy.**.duration", "google_monitoring_alert_policy.**.alignment_period", "google_monitoring_alert_policy.**.period",
      "google_cloud_scheduler_job.retry_config.max_retry_duration", "google_cloud_scheduler_job.**.*_backoff_duration",
      "google_cloud_tasks_queue.**.*_backoff", "google_cloud_tasks_queue.retry_config.max_retry_duration", "google_cloudbuild_trigger.build.timeout",
      "google_secret_manager_secret.ttl", "google_kms_crypto_key.destroy_scheduled_duration", "google_cloud_scheduler_job.attempt_deadline",
      "google_container_*.**.*_soak_duration",
    ]
    let { range = null }
  }
  check {
    on = ["google_pubsub_topic.message_retention_duration", "google_pubsub_subscription.message_retention_duration"]
    let { range = [600, 2678400] }
  }
  check {
    on = "google_pubsub_subscription.**.*_backoff"
    let { range = [0, 600] }
  }
  check {
    on = "google_cloud_scheduler_job.attempt_deadline"
    let { range = [15, 1800] }
    when = is_seconds && is_set(resource.http_target) && self != "0s"
  }
  check {
    on = "google_kms_crypto_key.rotation_period"
    let { range = [86400, 3153600000] }
    real_errors = "Rotation period must be greater than one day"
  }
  check {
    on = "google_secret_manager_secret.rotation.rotation_period"
    let { range = [3600, 3153600000] }
  }
  check {
    on = "google_monitoring_uptime_check_config.timeout"
    let { range = [1, 60] }
  }
  check {
    on = "google_monitoring_alert_policy.alert_strategy.auto_close"
    let { range = [1800, 604800] }
    # Some kinds of condition have other bounds.
    warning_unless = !is_seconds
  }
  check {
    on = "google_monitoring_alert_policy.**.alignment_period"
    let { range = [60, 90000] }
    when           = is_seconds && self != "0s"
    require        = google_seconds(self) <= range[1] && (google_seconds(self) < 60 || google_seconds(self) % 60 == 0)
    message        = "an alert's `alignment_period` is a whole number of minutes, up to 25 hours"
    warning_unless = false
  }
  check {
    on = "google_cloud_run_v2_service.template.timeout"
    let { range = [0, 3600] }
    when = is_seconds
  }
  example = <<-EOT
    resource "google_pubsub_subscription" "orders" {
  -   message_retention_duration = "7d"
  +   message_retention_duration = "604800s"
  ?   message_retention_duration = var.unknown
    }
  EOT
}

rule "google-number-out-of-range" {
  summary = "A number is larger or smaller than its API takes."
  when    = is_positive(self)
  require = between(self, range[0], range[1])
  at      = self
  message = self < range[0] ? "`${plain(argument)}` is at least ${range[0]}, not ${self}" : "`${plain(argument)}` is at most ${range[1]}, not ${self}"
  source = [
    "https://cloud.google.com/pubsub/docs/reference/rest/v1/projects.subscriptions",
    "https://cloud.google.com/compute/docs/reference/rest/v1/backendServices",
    "https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/vpc_access_connector",
  ]
  check {
    on = "google_pubsub_subscription.ack_deadline_seconds"
    let { range = [10, 600] }
  }
  check {
    on = "google_pubsub_subscription.dead_letter_policy.max_delivery_attempts"
    let { range = [5, 100] }
  }
  check {
    on = ["google_cloud_scheduler_job.retry_config.retry_count", "google_redis_instance.replica_count"]
    let { range = [0, 5] }
  }
  check {
    on = "google_vpc_access_connector.min_instances"
    let { range = [2, 9] }
  }
  check {
    on = "google_vpc_access_connector.max_instances"
    let { range = [3, 10] }
  }
  check {
    on = ["google_sql_database_instance.settings.disk_size", "google_compute_instance.boot_disk.initialize_params.size"]
    let { range = [10, 65536] }
    # An image may be smaller than those that Google publishes.
    warning_unless = argument == "disk_size"
  }
  check {
    on = ["google_compute_route.priority", "google_compute_*health_check.**.port", "google_compute_*.named_port.port"]
    let { range = [0, 65535] }
  }
  check {
    on = "google_compute_network.mtu"
    let { range = [1300, 8896] }
  }
  check {
    on = ["google_compute_*.**.max_utilization", "google_compute_*.**.capacity_scaler", "google_compute_*autoscaler.autoscaling_policy.cpu_utilization.target", "google_compute_*backend_service.log_config.sample_rate"]
    let { range = [0, 1] }
  }
  check {
    on = "google_compute_backend_*.cdn_policy.serve_while_stale"
    let { range = [0, 604800] }
  }
  check {
    on = "google_compute_backend_*.**.*_ttl"
    let { range = [0, 31622400] }
  }
  check {
    on = ["google_cloudfunctions2_function.service_config.timeout_seconds", "google_cloud_run_service.template.spec.timeout_seconds"]
    let { range = [0, 3600] }
  }
  check {
    on = "google_cloudfunctions_function.timeout"
    let { range = [0, 540] }
  }
  check {
    on = ["google_cloud_run_v2_service.template.max_instance_request_concurrency", "google_cloud_run_service.template.spec.container_concurrency"]
    let { range = [0, 1000] }
  }
  check {
    on = "google_filestore_instance.file_shares.capacity_gb"
    let { range = [contains(["BASIC_SSD", "PREMIUM"], resource.tier) ? 2560 : 1024, 65434] }
    when = matches(resource.tier, "^(BASIC_|STANDARD|PREMIUM)")
    # GKE's driver may make smaller ones.
    warning_unless = false
  }
  check {
    on = "google_billing_budget.threshold_rules.threshold_percent"
    let { range = [0, 20] }
    message        = "`threshold_percent` is a fraction, so ${self} alerts at ${self * 100} percent of the budget"
    warning_unless = false
  }
  check {
    on = "google_logging_*_bucket_config.retention_days"
    let { range = [1, 3650] }
  }
  example = <<-EOT
    resource "google_pubsub_subscription" "orders" {
  -   ack_deadline_seconds = 900
  +   ack_deadline_seconds = 600
  ?   ack_deadline_seconds = var.unknown
    }
  EOT
}

rule "google-minimum-above-maximum" {
  summary = "A lower bound is above its upper bound."
  when    = is_positive(self[pair[1]])
  require = self[pair[0]] <= self[pair[1]]
  at      = self[pair[0]]
  message = "`${plain(pair[0])}` is ${self[pair[0]]}, and `${plain(pair[1])}` is only ${self[pair[1]]}"
  source  = ["https://cloud.google.com/compute/docs/reference/rest/v1/autoscalers", "https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/vpc_access_connector"]
  check {
    on = "google_container_cluster.cluster_autoscaling.resource_limits"
    let { pair = ["minimum", "maximum"] }
  }
  check {
    on = "google_compute_*autoscaler.autoscaling_policy"
    let { pair = ["min_replicas", "max_replicas"] }
  }
  check {
    on = ["google_cloud_run_v2_service.template.scaling", "google_cloudfunctions2_function.service_config"]
    let { pair = ["min_instance_count", "max_instance_count"] }
  }
  check {
    on = "google_compute_backend_*.cdn_policy"
    let { pair = ["default_ttl", "max_ttl"] }
  }
  check {
    on   = "google_vpc_access_connector"
    each = ["instances", "throughput"]
    let { pair = ["min_${each.value}", "max_${each.value}"] }
    require = self[pair[0]] < self[pair[1]]
    help    = "a connector's maximum must be above its minimum"
  }
  example = <<-EOT
    resource "google_compute_autoscaler" "web" {
      autoscaling_policy {
  -     min_replicas = 5
  +     min_replicas = 1
  ?     min_replicas = var.unknown
        max_replicas = 3
      }
    }
  EOT
}

rule "google-text-too-long" {
  summary     = "A display name or a description is longer than its API takes."
  require     = length(self) <= most
  at          = self
  message     = "`${plain(argument)}` has ${length(self)} characters, and ${resource} takes ${most}"
  real_errors = "display name must be less than or equal to 32 characters"
  source      = "https://cloud.google.com/iam/docs/reference/rest/v1/projects.locations.workloadIdentityPools"
  check {
    on = ["google_iam_workload_identity_pool.display_name", "google_iam_workload_identity_pool_provider.display_name"]
    let { most = 32 }
  }
  check {
    on = "google_spanner_instance.display_name"
    let { most = 30 }
  }
  check {
    on = ["google_service_account.display_name", "google_*_iam_custom_role.title"]
    let { most = 100 }
  }
  check {
    on = ["google_iam_workload_identity_pool.description", "google_iam_workload_identity_pool_provider.description"]
    let { most = 256 }
  }
  check {
    on = "google_cloud_scheduler_job.description"
    let { most = 500 }
  }
  example = <<-EOT
    resource "google_iam_workload_identity_pool" "ci" {
  -   display_name = "GitHub Actions pool for production"
  +   display_name = "GitHub Actions"
  ?   display_name = var.unknown
    }
  EOT
}

rule "google-choice-invalid" {
  summary     = "An argument that the provider passes on unchecked has a value that its API does not know."
  details     = "Where Google adds values over time, only the form is checked."
  when        = is_set(self)
  require     = matches(self, form[0])
  at          = self
  message     = "${self} is no `${plain(argument)}` for ${resource}"
  help        = "write ${plain(form[1])}"
  real_errors = "Invalid storage class"
  source      = "https://registry.terraform.io/providers/hashicorp/google/latest/docs"
  check {
    on = "google_sql_database_instance.database_version"
    let { form = ["(?i)^(MYSQL_[0-9]+_[0-9]+(_[0-9]+)?|POSTGRES_(9_6|[0-9]{2})|SQLSERVER_[0-9]{4}_[A-Z]+)$", "a version such as POSTGRES_16, MYSQL_8_0 or SQLSERVER_2022_STANDARD"] }
  }
  check {
    on = "google_redis_instance.redis_version"
    let { form = ["^REDIS_(6_X|([3-57-9]|[0-9]{2})_[0-9])$", "a version such as REDIS_6_X or REDIS_7_2"] }
  }
  check {
    on = "google_storage_bucket.**.storage_class"
    let { form = ["(?i)^(STANDARD|(MULTI_)?REGIONAL|NEARLINE|COLDLINE|ARCHIVE|RAPID|DURABLE_REDUCED_AVAILABILITY)$", "STANDARD, NEARLINE, COLDLINE or ARCHIVE"] }
  }
  check {
    on = "google_storage_bucket.lifecycle_rule.action.type"
    let { form = ["(?i)^(Delete|SetStorageClass|AbortIncompleteMultipartUpload)$", "Delete, SetStorageClass or AbortIncompleteMultipartUpload"] }
  }
  check {
    on = "google_storage_bucket.public_access_prevention"
    let { form = ["(?i)^(enforced|inherited|unspecified)$", "enforced or inherited"] }
  }
  check {
    on = "google_compute_*.scheduling.on_host_maintenance"
    let { form = ["(?i)^(MIGRATE|TERMINATE)$", "MIGRATE or TERMINATE"] }
  }
  check {
    on = ["google_compute_firewall.allow.protocol", "google_compute_firewall.deny.protocol"]
    let { form = ["(?i)^(tcp|udp|icmp|esp|ah|sctp|ipip|all|[0-9]+)$", "tcp, udp, icmp, esp, ah, sctp, ipip, all or a protocol's number"] }
  }
  check {
    on = ["google_compute_*security_policy.rule.action", "google_compute_security_policy_rule.action"]
    let { form = ["^(deny([(][0-9]{3}[)])?|[a-z_]+)$", "allow, deny(403), throttle, rate_based_ban or redirect"] }
  }
  check {
    on = "google_monitoring_uptime_check_config.period"
    let { form = ["^(60|300|600|900)([.]0+)?s$", "60s, 300s, 600s or 900s"] }
  }
  check {
    on = "google_cloudfunctions*_function.**.runtime"
    let { form = ["^[a-z]+[0-9]+$", "a runtime without dots, such as python312 or nodejs22"] }
  }
  check {
    on = "google_cloud_scheduler_job.http_target.uri"
    let { form = ["^https?://", "a URL that starts with https://"] }
  }
  check {
    on = ["google_pubsub_subscription.push_config.push_endpoint", "google_iam_workload_identity_pool_provider.oidc.issuer_uri"]
    let { form = ["^https://", "a URL that starts with https://"] }
  }
  check {
    on = "google_container_cluster.maintenance_policy.daily_maintenance_window.start_time"
    let { form = ["^([01][0-9]|2[0-3]):[0-5][0-9]$", "hours and minutes, as in 03:00"] }
  }
  check {
    on = "google_spanner_instance.config"
    let { form = ["^(regional|dual|custom|projects|nam|eur[0-9]|asia[0-9])", "\"regional-\" before a region"] }
    when = matches(self, "^${fact.google_region_pattern}$")
  }
  check {
    on = "google_container_cluster.authenticator_groups_config.security_group"
    let { form = ["^gke-security-groups@", "gke-security-groups@ and your domain"] }
  }
  check {
    on   = "google_cloudbuild_trigger"
    each = self.substitutions
    let { form = ["^_[A-Z0-9_]+$", "an underscore, then capitals, digits and underscores"] }
    when    = true
    require = matches(each.key, form[0])
    at      = each.value
    message = "${each.key} is no name for a substitution"
  }
  check {
    on = "google_compute_instance.hostname"
    let { form = ["[.]", "a name with a domain, such as web.example.com"] }
  }
  example = <<-EOT
    resource "google_sql_database_instance" "main" {
  -   database_version = "POSTGRESQL_15"
  +   database_version = "POSTGRES_15"
  ?   database_version = var.unknown
    }
  EOT
}
