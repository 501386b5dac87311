terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
  }
}

# finds google-duration-invalid
resource "google_monitoring_alert_policy" "faulty_1" {
  conditions {
    condition_threshold { duration = "5m" }
  }
}

# finds google-duration-invalid
resource "google_monitoring_alert_policy" "faulty_2" {
  conditions {
    condition_threshold {
      aggregations { alignment_period = "450s" }
    }
  }
}

# finds google-duration-invalid
resource "google_monitoring_alert_policy" "faulty_3" {
  alert_strategy { auto_close = "300s" }
}

# finds google-duration-invalid
resource "google_pubsub_subscription" "faulty_4" {
  retry_policy { maximum_backoff = "900s" }
}

# finds google-duration-invalid
resource "google_kms_crypto_key" "faulty_5" { rotation_period = "90d" }

# finds google-duration-invalid
resource "google_pubsub_topic" "faulty_6" { message_retention_duration = "60s" }

# finds google-duration-invalid
resource "google_cloud_scheduler_job" "faulty_7" {
  attempt_deadline = "3600s"
  http_target { uri = "https://example.com" }
}

# finds google-duration-invalid
resource "google_cloud_run_v2_service" "faulty_8" {
  template { timeout = "7200s" }
}

# finds google-duration-invalid
resource "google_cloud_tasks_queue" "faulty_9" {
  retry_config { min_backoff = "1m" }
}

# finds google-number-out-of-range
resource "google_pubsub_subscription" "faulty_10" {
  dead_letter_policy { max_delivery_attempts = 3 }
}

# finds google-number-out-of-range
resource "google_vpc_access_connector" "faulty_11" { min_instances = 1 }

# finds google-number-out-of-range
resource "google_sql_database_instance" "faulty_12" {
  settings { disk_size = 5 }
}

# finds google-number-out-of-range
resource "google_compute_autoscaler" "faulty_13" {
  autoscaling_policy {
    cpu_utilization { target = 60 }
  }
}

# finds google-number-out-of-range
resource "google_compute_backend_bucket" "faulty_14" {
  cdn_policy { default_ttl = 99999999 }
}

# finds google-number-out-of-range
resource "google_billing_budget" "faulty_15" {
  threshold_rules { threshold_percent = 50 }
}

# finds google-number-out-of-range
resource "google_filestore_instance" "faulty_16" {
  tier = "BASIC_SSD"
  file_shares { capacity_gb = 1024 }
}

# finds google-minimum-above-maximum
resource "google_vpc_access_connector" "faulty_17" {
  min_instances = 3
  max_instances = 3
}

# finds google-minimum-above-maximum
resource "google_cloud_run_v2_service" "faulty_18" {
  template {
    scaling {
      min_instance_count = 3
      max_instance_count = 2
    }
  }
}

# finds google-choice-invalid
resource "google_redis_instance" "faulty_19" { redis_version = "REDIS_6_0" }

# finds google-choice-invalid
resource "google_storage_bucket" "faulty_20" {
  lifecycle_rule {
    action {
      type          = "SetStorageClass"
      storage_class = "GLACIER"
    }
  }
}

# finds google-choice-invalid
resource "google_compute_firewall" "faulty_21" {
  allow { protocol = "http" }
}

# finds google-choice-invalid
resource "google_compute_security_policy_rule" "faulty_22" { action = "deny-403" }

# finds google-choice-invalid
resource "google_cloudfunctions2_function" "faulty_23" {
  build_config { runtime = "python3.12" }
}

# finds google-choice-invalid
resource "google_cloud_scheduler_job" "faulty_24" {
  http_target { uri = "example.com/run" }
}

# finds google-choice-invalid
resource "google_spanner_instance" "faulty_25" { config = "europe-west1" }

# finds google-choice-invalid
resource "google_cloudbuild_trigger" "faulty_26" { substitutions = { REGION = "europe-west1" } }

resource "google_spanner_instance" "sound_1" { config = "nam-eur-asia1" }
