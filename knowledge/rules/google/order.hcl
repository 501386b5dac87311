service = "Order of creation"

rule "google-not-ordered" {
  summary        = "A resource needs a connection, a grant or a secret's version of the same root, and does not wait for it."
  details        = "Terraform starts both at once, so the first apply mostly fails and the second succeeds."
  severity       = "warning"
  when           = length(needed) > 0
  require        = anytrue([for it in needed : waits_for(resource, it) || waits_for(it, resource)])
  at             = self
  message        = "nothing makes ${resource} wait for ${needed[0]}"
  help           = "add it to `depends_on`"
  related        = { "this must come first" = needed[0] }
  first_run_only = true
  source = [
    "https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/redis_instance",
    "https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_notification",
    "https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_run_v2_service",
  ]
  check {
    on = ["google_redis_instance.authorized_network", "google_alloydb_cluster.network_config.network", "google_memcache_instance.authorized_network", "google_cloudbuild_worker_pool.network_config.peered_network"]
    let {
      is_peered = type(resource) != "google_redis_instance" || resource.connect_mode == "PRIVATE_SERVICE_ACCESS"
      needed    = is_peered ? linking(linked(self, "google_compute_network"), "google_service_networking_connection.network") : []
    }
    real_errors = "Google private service access is not enabled"
  }
  check {
    on = "google_storage_notification.topic"
    let {
      grants = linking(linked(self, "google_pubsub_topic"), "google_pubsub_topic_iam_*.topic")
      needed = [for it in grants : it if it.role == "roles/pubsub.publisher"]
    }
    real_errors = "does not have permission to publish messages to to the Cloud Pub/Sub topic"
  }
  check {
    on = ["google_storage_bucket.encryption.default_kms_key_name", "google_sql_database_instance.encryption_key_name", "google_artifact_registry_repository.kms_key_name"]
    let {
      grants = linking(linked(self, "google_kms_crypto_key"), "google_kms_crypto_key_iam_*.crypto_key_id")
      needed = [for it in grants : it if it.role == "roles/cloudkms.cryptoKeyEncrypterDecrypter"]
    }
    real_errors = "Permission denied on Cloud KMS key"
  }
  check {
    on = ["google_cloud_run_v2_*.**.secret", "google_cloudfunctions*_function.**.secret", "data.google_secret_manager_secret_version*.secret"]
    let {
      versions = kind(self) == "string" ? linking(linked(self, "google_secret_manager_secret"), "google_secret_manager_secret_version.secret") : []
      # A version is made in a moment, and wins the race unless it waits for something slow.
      slow   = concat(nodes("google_sql_database_instance"), nodes("google_redis_instance"))
      needed = [for it in versions : it if startswith(type(resource), "data.") || anytrue([for first in slow : waits_for(it, first) && !waits_for(resource, first)])]
    }
    real_errors = "Secret … was not found"
  }
  example = <<-EOT
    resource "google_compute_network" "main" {}
    resource "google_service_networking_connection" "services" { network = google_compute_network.main.id }
    resource "google_redis_instance" "cache" {
      connect_mode       = "PRIVATE_SERVICE_ACCESS"
  -   authorized_network = google_compute_network.main.id
  +   authorized_network = google_service_networking_connection.services.network
  ?   authorized_network = var.unknown
    }
  EOT
}
