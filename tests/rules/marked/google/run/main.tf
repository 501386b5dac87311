terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
  }
}

resource "google_sql_database_instance" "main" {}

# finds cloud-run-reserved-variable
resource "google_cloud_run_service" "faulty_1" {
  template {
    spec {
      containers {
        env { name = "PORT" }
      }
    }
  }
}

# finds cloud-run-reserved-variable
resource "google_cloudfunctions2_function" "faulty_2" {
  service_config { environment_variables = { PORT = "8080" } }
}

resource "google_cloud_run_v2_job" "sound_1" {
  template {
    template {
      containers {
        env { name = "PORT" }
      }
    }
  }
}

# finds cloud-run-resources
resource "google_cloud_run_v2_service" "faulty_3" {
  template {
    containers {
      resources { limits = { memory = "512MB" } }
    }
  }
}

# finds cloud-run-resources
resource "google_cloud_run_v2_service" "faulty_4" {
  template {
    containers {
      resources { limits = { cpu = "1500m" } }
    }
  }
}

# finds cloud-run-resources
resource "google_cloud_run_v2_job" "faulty_5" {
  template {
    template {
      containers {
        resources { limits = { cpu = "4", memory = "1Gi" } }
      }
    }
  }
}

# finds cloud-run-resources
resource "google_cloud_run_v2_service" "faulty_6" {
  template {
    containers {
      resources { limits = { memory = "256Mi" } }
    }
  }
}

# finds cloud-run-resources
resource "google_cloud_run_service" "faulty_7" {
  template {
    spec {
      container_concurrency = 80
      containers {
        resources { limits = { cpu = "0.5" } }
      }
    }
  }
}

resource "google_cloud_run_v2_service" "sound_2" {
  template {
    containers {
      resources {
        cpu_idle = true
        limits   = { cpu = "0.5", memory = "256Mi" }
      }
    }
  }
}

# finds cloud-run-template-invalid
resource "google_cloud_run_v2_service" "faulty_8" {
  template {
    containers { name = "a" }
    containers { name = "b" }
  }
}

# finds cloud-run-template-invalid
resource "google_cloud_run_v2_service" "faulty_9" {
  template {
    volumes {
      cloud_sql_instance { instances = [google_sql_database_instance.main.name] }
    }
  }
}

resource "google_cloud_run_v2_service" "sound_3" {
  template {
    volumes {
      cloud_sql_instance { instances = [google_sql_database_instance.main.connection_name] }
    }
  }
}

# finds cloud-run-template-invalid
resource "google_cloud_run_v2_service" "faulty_10" {
  traffic { percent = 90 }
}

# finds cloud-run-template-invalid
resource "google_cloud_run_service" "faulty_11" {
  name                       = "a"
  autogenerate_revision_name = true
  template {
    metadata { name = "a-1" }
  }
}

# finds cloud-run-template-invalid
resource "google_cloud_run_v2_service" "faulty_12" {
  name = "api"
  template { revision = "green" }
}

# finds cloud-function-invalid
resource "google_cloudfunctions_function" "faulty_13" {
  runtime      = "go122"
  trigger_http = true
}

# finds cloud-function-invalid
resource "google_cloudfunctions_function" "faulty_14" {
  runtime               = "go122"
  source_archive_bucket = "code"
  source_archive_object = "a.zip"
}

# finds cloud-function-invalid
resource "google_cloudfunctions2_function" "faulty_15" {
  service_config { available_memory = 256 }
}

# finds cloud-function-invalid
resource "google_cloudfunctions2_function" "faulty_16" {
  service_config { max_instance_request_concurrency = 10 }
}

# finds cloud-scheduler-job-invalid
resource "google_cloud_scheduler_job" "faulty_17" {
  http_target {
    http_method = "GET"
    body        = "e30="
  }
}

# finds cloud-scheduler-job-invalid
resource "google_cloud_scheduler_job" "faulty_18" {
  http_target {
    oauth_token { scope = "a" }
    oidc_token { audience = "a" }
  }
}

# finds cloud-scheduler-job-invalid
resource "google_cloud_scheduler_job" "faulty_19" {
  http_target {
    uri = "https://api-1.a.run.app/run"
    oauth_token { scope = "a" }
  }
}

# finds cloud-scheduler-job-invalid
resource "google_cloud_scheduler_job" "faulty_20" { time_zone = "America/New York" }
