terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
  }
}

# finds google-location-invalid
resource "google_compute_instance" "faulty_1" { zone = "europe-west1" }

# finds google-location-invalid
resource "google_sql_database_instance" "faulty_2" { region = "us-east-1" }

# finds google-location-invalid
resource "google_container_cluster" "faulty_3" { location = "europe-west" }

# finds google-location-invalid
resource "google_storage_bucket" "faulty_4" { location = "europe-west1-b" }

# finds google-location-invalid
resource "google_artifact_registry_repository" "faulty_5" { location = "eu" }

# finds google-location-invalid
resource "google_cloud_run_service" "faulty_6" { location = "" }

# finds google-location-unknown
resource "google_compute_address" "faulty_7" { region = "eu-west1" }

# finds google-location-unknown
resource "google_compute_address" "faulty_8" { region = "us-centra1" }

resource "google_bigquery_dataset" "sound_1" { location = "azure-eastus2" }

resource "google_storage_bucket" "us" { location = "US" }

resource "google_storage_bucket" "sound_2" { location = "EUROPE-WEST1" }

resource "google_compute_subnetwork" "eu" { region = "europe-west1" }

resource "google_compute_address" "eu" { region = "europe-west1" }

resource "google_compute_disk" "eu" { zone = "europe-west1-b" }

resource "google_compute_region_health_check" "eu" { region = "europe-west1" }

resource "google_vpc_access_connector" "eu" { region = "europe-west1" }

resource "google_cloud_run_v2_service" "eu" {
  name     = "api"
  location = "europe-west1"
}

resource "google_kms_key_ring" "global" { location = "global" }

resource "google_kms_crypto_key" "global" { key_ring = google_kms_key_ring.global.id }

resource "google_cloudbuildv2_repository" "eu" { location = "europe-west1" }

resource "google_compute_instance" "sound_3" {
  zone = "europe-west1-c"
  network_interface { subnetwork = google_compute_subnetwork.eu.id }
}

# finds google-location-mismatch
resource "google_compute_instance" "faulty_9" {
  zone = "us-east1-b"
  network_interface { subnetwork = google_compute_subnetwork.eu.id }
}

# finds google-location-mismatch
resource "google_compute_router_nat" "faulty_10" {
  region  = "us-east1"
  nat_ips = [google_compute_address.eu.self_link]
}

# finds google-location-mismatch
resource "google_compute_region_backend_service" "faulty_11" {
  region        = "us-east1"
  health_checks = [google_compute_region_health_check.eu.id]
}

# finds google-location-mismatch
resource "google_cloud_run_v2_service" "faulty_12" {
  location = "us-east1"
  template {
    vpc_access { connector = google_vpc_access_connector.eu.id }
  }
}

# finds google-location-mismatch
resource "google_cloud_run_v2_service_iam_member" "faulty_13" {
  location = "us-east1"
  name     = google_cloud_run_v2_service.eu.name
}

# finds google-location-mismatch
resource "google_compute_instance" "faulty_14" {
  zone = "europe-west1-c"
  attached_disk { source = google_compute_disk.eu.id }
}

# finds google-location-mismatch
resource "google_storage_bucket" "faulty_15" {
  location = "EUROPE-WEST1"
  encryption { default_kms_key_name = google_kms_crypto_key.global.id }
}

# finds google-location-mismatch
resource "google_redis_instance" "faulty_16" {
  region      = "us-east1"
  location_id = "europe-west1-b"
}

# finds google-location-mismatch
resource "google_cloudbuild_trigger" "faulty_17" {
  repository_event_config { repository = google_cloudbuildv2_repository.eu.id }
}

# finds google-location-mismatch
resource "google_eventarc_trigger" "faulty_18" {
  location = "us-east1"
  matching_criteria { value = google_storage_bucket.us.name }
}
