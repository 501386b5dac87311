terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
  }
}

resource "google_storage_bucket" "private" { public_access_prevention = "enforced" }

# finds gcs-access-conflict
resource "google_storage_bucket_iam_member" "faulty_1" {
  bucket = google_storage_bucket.private.name
  member = "allUsers"
}

# finds gcs-access-conflict
resource "google_storage_bucket_iam_member" "faulty_2" {
  bucket = google_storage_bucket.private.name
  condition { title = "a" }
}

# finds gcs-storage-class
resource "google_storage_bucket" "faulty_3" {
  lifecycle_rule {
    action { type = "SetStorageClass" }
  }
}

# finds artifact-registry-repository
resource "google_artifact_registry_repository" "faulty_4" {
  remote_repository_config { description = "a" }
}

# finds artifact-registry-repository
resource "google_artifact_registry_repository" "faulty_5" {
  cleanup_policies {
    action = "DELETE"
    most_recent_versions { keep_count = 5 }
  }
}

# finds bigquery-schema-invalid
resource "google_bigquery_table" "faulty_6" { schema = jsonencode({ fields = [] }) }

# finds bigquery-schema-invalid
resource "google_bigquery_table" "faulty_7" { schema = jsonencode([{ name = "a", type = "STRING", mode = "OPTIONAL" }]) }

# finds bigquery-schema-invalid
resource "google_bigquery_table" "faulty_8" { schema = jsonencode([{ name = "a", type = "RECORD" }]) }

# finds bigquery-schema-invalid
resource "google_bigquery_table" "faulty_9" { schema = jsonencode([{ name = "a", type = "RECORD", fields = [{ name = "b", type = "TEXT" }] }]) }

# finds bigquery-schema-invalid
resource "google_bigquery_table" "faulty_10" { schema = jsonencode([{ name = "id", type = "STRING" }, { name = "ID", type = "STRING" }]) }

# finds bigquery-column-missing
resource "google_bigquery_table" "faulty_11" {
  schema = jsonencode([{ name = "day", type = "STRING" }])
  time_partitioning { field = "day" }
}

# finds bigquery-column-missing
resource "google_bigquery_table" "faulty_12" {
  schema     = jsonencode([{ name = "day", type = "DATE" }])
  clustering = ["day", "shop"]
}

# finds pubsub-subscription-invalid
resource "google_pubsub_subscription" "faulty_13" {
  expiration_policy { ttl = "86400s" }
}

# finds pubsub-subscription-invalid
resource "google_pubsub_subscription" "faulty_14" {
  enable_exactly_once_delivery = true
  push_config { push_endpoint = "https://example.com" }
}

resource "google_pubsub_subscription" "sound_1" {
  expiration_policy { ttl = "" }
}

# finds memorystore-redis-invalid
resource "google_redis_instance" "faulty_15" {
  tier          = "STANDARD_HA"
  replica_count = 2
}

# finds memorystore-redis-invalid
resource "google_redis_instance" "faulty_16" {
  tier               = "STANDARD_HA"
  read_replicas_mode = "READ_REPLICAS_ENABLED"
  memory_size_gb     = 1
}

# finds memorystore-redis-invalid
resource "google_redis_instance" "faulty_17" {
  tier                    = "STANDARD_HA"
  location_id             = "us-east1-b"
  alternative_location_id = "us-east1-b"
}

# finds memorystore-redis-invalid
resource "google_redis_instance" "faulty_18" {
  connect_mode      = "PRIVATE_SERVICE_ACCESS"
  reserved_ip_range = "10.0.0.0/29"
}

# finds google-secret-invalid
resource "google_secret_manager_secret" "faulty_19" {
  rotation { rotation_period = "86400s" }
}

# finds cloud-kms-key-purpose
resource "google_kms_crypto_key" "faulty_20" { purpose = "ASYMMETRIC_SIGN" }
