terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
  }
}

# finds google-name-invalid
resource "google_compute_health_check" "faulty_1" { name = "web_check" }

# finds google-name-invalid
resource "google_cloud_run_v2_service" "faulty_2" { name = "orders-fulfilment-api-production-europe-west-number-one" }

# finds google-name-invalid
resource "google_artifact_registry_repository" "faulty_3" { repository_id = "Images" }

# finds google-name-invalid
resource "google_pubsub_topic" "faulty_4" { name = "google-events" }

# finds google-name-invalid
resource "google_secret_manager_secret" "faulty_5" { secret_id = "orders/password" }

# finds google-name-invalid
resource "google_kms_key_ring" "faulty_6" { name = "shop.keys" }

# finds google-name-invalid
resource "google_cloud_tasks_queue" "faulty_7" { name = "send_mail" }

# finds google-name-invalid
resource "google_logging_project_sink" "faulty_8" { name = "audit logs" }

# finds google-name-invalid
resource "google_filestore_instance" "faulty_9" {
  tier = "BASIC_HDD"
  file_shares { name = "shared-files" }
}

# finds google-name-invalid
resource "google_folder" "faulty_10" { display_name = "Shop (old)" }

# finds google-name-invalid
resource "google_compute_url_map" "faulty_11" { name = "web_${random_id.suffix.hex}" }

resource "random_id" "suffix" { byte_length = 8 }

# finds google-name-invalid
resource "google_service_account" "faulty_12" { account_id = "secret-rotation-${random_id.suffix.hex}" }

resource "google_service_account" "sound_1" { account_id = "rotation-${random_id.suffix.hex}" }

resource "google_pubsub_topic" "sound_2" { name = "projects/shop/topics/orders" }

# finds google-text-too-long
resource "google_service_account" "faulty_13" { display_name = format("%0101d", 1) }

# finds gcs-bucket-name
resource "google_storage_bucket" "faulty_14" { name = format("shop-%060d", 1) }

# finds gcs-bucket-name
resource "google_storage_bucket" "faulty_15" { name = "shop-google-exports" }
