service = "Labels, network tags and schedules"

view "labels.google" {
  on = [
    "google_compute_instance.labels", "google_compute_instance_template.labels", "google_compute_disk.labels", "google_compute_address.labels",
    "google_compute_global_address.labels", "google_compute_image.labels", "google_storage_bucket.labels", "google_project.labels",
    "google_bigquery_dataset.labels", "google_bigquery_table.labels", "google_pubsub_topic.labels", "google_pubsub_subscription.labels",
    "google_secret_manager_secret.labels", "google_artifact_registry_repository.labels", "google_redis_instance.labels",
    "google_kms_crypto_key.labels", "google_dns_managed_zone.labels", "google_cloudfunctions*_function.labels",
    "google_filestore_instance.labels", "google_container_*.**.resource_labels", "google_sql_database_instance.settings.user_labels",
    "provider.google*.default_labels",
  ]
  when  = kind(self) == "map"
  value = self
}

rule "google-label-invalid" {
  summary     = "A label has a capital, a dot or another character that Google Cloud refuses."
  on          = "labels.google"
  each        = self
  help        = "use at most 63 lower-case letters, digits, `_` and `-`, and start a key with a letter"
  real_errors = ["violates format constraints", "Invalid field \"labels\"", "Invalid label"]
  source      = "https://cloud.google.com/resource-manager/docs/labels-overview#requirements"
  # A provider's labels reach only the resources that take some.
  warning_unless = startswith(type(resource), "google_")
  let {
    # Letters beyond ASCII are allowed.
    refused = "[ -,./:-^`{-~]"
  }
  check {
    require = !matches(each.key, "${refused}|^[0-9_-]") && between(length(each.key), 1, 63)
    at      = each.key
    message = "${each.key} is no key for a label"
  }
  check {
    require = !matches(each.value, refused) && length(each.value) <= 63
    at      = each.value
    message = "${each.value} is no value for the label ${each.key}"
    fix {
      value = length(each.value) <= 63 ? replace(lower(each.value), "/${refused}+/", "-") : unknown
    }
  }
  example = <<-EOT
    resource "google_storage_bucket" "reports" {
  -   labels = { release = "v1.4" }
  +   labels = { release = "v1-4" }
  ?   labels = { release = var.unknown }
    }
  EOT
}

rule "google-network-tag-invalid" {
  summary = "A network tag is not a lower-case name of at most 63 characters."
  on = [
    "google_compute_instance.tags", "google_compute_instance_template.tags", "google_compute_firewall.target_tags",
    "google_compute_firewall.source_tags", "google_compute_route.tags", "google_container_*.node_config.tags",
  ]
  when        = is_set(self)
  require     = matches(self, "^[a-z][-a-z0-9]*$") && !endswith(self, "-") && length(self) <= 63
  message     = "${self} is no network tag"
  help        = "use lower-case letters, digits and hyphens, and start with a letter"
  real_errors = "Must be a match of regex '(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)'"
  source      = "https://cloud.google.com/vpc/docs/add-remove-network-tags"
  example     = <<-EOT
    resource "google_compute_firewall" "ssh" {
  -   target_tags = ["allow_ssh"]
  +   target_tags = ["allow-ssh"]
  ?   target_tags = [var.unknown]
    }
  EOT
}

rule "google-schedule-invalid" {
  summary     = "A Cloud Scheduler job's schedule is not a cron expression of five fields."
  on          = "google_cloud_scheduler_job.schedule"
  when        = matches(self, "^(cron\\(|rate\\(|[-0-9*/,]+ [-0-9*/,]+ )")
  require     = !matches(self, "[(?]") && length(regexall("\\S+", self)) == 5
  message     = "${self} is no schedule: write five fields, as in \"0 8 * * 1-5\""
  real_errors = "Schedule or time zone is invalid"
  source      = "https://cloud.google.com/scheduler/docs/configuring/cron-job-schedules"
  example     = <<-EOT
    resource "google_cloud_scheduler_job" "nightly" {
  -   schedule = "0 0 2 * * ?"
  +   schedule = "0 2 * * *"
  ?   schedule = var.unknown
    }
  EOT
}
