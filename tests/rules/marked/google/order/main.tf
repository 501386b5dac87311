terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
  }
}

resource "google_pubsub_topic" "events" {}

resource "google_pubsub_topic_iam_member" "sound_1" {
  topic = google_pubsub_topic.events.id
  role  = "roles/pubsub.publisher"
}

# finds google-not-ordered
resource "google_storage_notification" "faulty_1" { topic = google_pubsub_topic.events.id }

resource "google_kms_crypto_key" "data" {}

resource "google_kms_crypto_key_iam_member" "sound_2" {
  crypto_key_id = google_kms_crypto_key.data.id
  role          = "roles/cloudkms.cryptoKeyEncrypterDecrypter"
}

# finds google-not-ordered
resource "google_storage_bucket" "faulty_2" {
  encryption { default_kms_key_name = google_kms_crypto_key.data.id }
}

resource "google_sql_database_instance" "main" { name = "orders" }

resource "google_secret_manager_secret" "host" { secret_id = "host" }

resource "google_secret_manager_secret_version" "sound_3" {
  secret      = google_secret_manager_secret.host.id
  secret_data = google_sql_database_instance.main.private_ip_address
}

# finds google-not-ordered
resource "google_cloud_run_v2_service" "faulty_3" {
  template {
    containers {
      env {
        value_source {
          secret_key_ref { secret = google_secret_manager_secret.host.secret_id }
        }
      }
    }
  }
}

# finds google-named-not-ordered
resource "google_sql_database" "faulty_4" { instance = "orders" }

resource "google_sql_database" "sound_4" {
  instance   = "orders"
  depends_on = [google_sql_database_instance.main]
}
