terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
  }
}

# finds google-alert-policy-kind
resource "google_monitoring_alert_policy" "faulty_1" {
  conditions {
    condition_matched_log { filter = "severity=ERROR" }
  }
}

# finds google-alert-policy-kind
resource "google_monitoring_alert_policy" "faulty_2" {
  conditions {
    condition_prometheus_query_language { query = "up" }
  }
  conditions { display_name = "b" }
}

# finds google-alert-condition-invalid
resource "google_monitoring_alert_policy" "faulty_3" {
  conditions {
    condition_threshold { filter = "resource.type = 'gce_instance'" }
  }
}

# finds google-alert-condition-invalid
resource "google_logging_metric" "faulty_4" { filter = "resource.labels.service_name=api\"" }

resource "google_logging_metric" "sound_1" { filter = "textPayload:\"a \\\" b\"" }

# finds google-alert-condition-invalid
resource "google_monitoring_alert_policy" "faulty_5" {
  conditions {
    condition_threshold {
      duration                = "0s"
      evaluation_missing_data = "EVALUATION_MISSING_DATA_INACTIVE"
    }
  }
}

# finds google-alert-condition-invalid
resource "google_monitoring_alert_policy" "faulty_6" {
  conditions {
    condition_threshold { duration = "90s" }
  }
}

# finds google-alert-condition-invalid
resource "google_monitoring_alert_policy" "faulty_7" {
  conditions {
    condition_threshold { comparison = "COMPARISON_GE" }
  }
}

# finds google-alert-condition-invalid
resource "google_monitoring_alert_policy" "faulty_8" {
  conditions {
    condition_threshold {
      aggregations { cross_series_reducer = "REDUCE_SUM" }
    }
  }
}

# finds google-alert-condition-invalid
resource "google_monitoring_alert_policy" "faulty_9" {
  conditions {
    condition_threshold {
      filter = "resource.type=\"cloud_run_revision\" AND metric.type=\"run.googleapis.com/request_latencies\""
      aggregations { per_series_aligner = "ALIGN_RATE" }
    }
  }
}

# finds google-log-metric-invalid
resource "google_logging_metric" "faulty_10" { label_extractors = { service = "EXTRACT(a)" } }

# finds google-log-metric-invalid
resource "google_logging_metric" "faulty_11" {
  metric_descriptor { value_type = "DISTRIBUTION" }
}

# finds google-log-sink-invalid
resource "google_logging_project_sink" "faulty_12" {
  unique_writer_identity = false
  bigquery_options { use_partitioned_tables = true }
}

resource "google_bigquery_dataset" "logs" {}

# finds google-log-sink-invalid
resource "google_logging_project_sink" "faulty_13" { destination = "bigquery.googleapis.com/${google_bigquery_dataset.logs.dataset_id}" }

resource "google_logging_project_sink" "sound_2" { destination = "bigquery.googleapis.com/${google_bigquery_dataset.logs.id}" }
