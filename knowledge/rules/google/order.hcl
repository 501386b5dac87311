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

rule "google-named-not-ordered" {
  summary  = "A resource names another of the same root by plain text, and so does not wait for it."
  severity = "warning"
  let {
    named  = [for it in nodes(wanted[0]) : it if it[wanted[1]] == self && it.project == resource.project && !surely(provider(it) != provider(resource))]
    target = named[0]
  }
  when           = is_known(self) && attribute(self) == null && length(named) > 0
  require        = anytrue([for it in named : waits_for(resource, it) || waits_for(it, resource)])
  at             = self
  message        = "${target} is made in this root, and nothing makes ${resource} wait for it"
  help           = "refer to its `${plain(wanted[1])}`"
  first_run_only = true
  real_errors    = "The resource 'projects/…' was not found"
  source         = "https://developer.hashicorp.com/terraform/tutorials/configuration-language/dependencies"
  check {
    on = ["google_compute_*.**.network", "google_container_cluster.network"]
    let { wanted = ["google_compute_network", "name"] }
  }
  check {
    on = ["google_compute_*.**.subnetwork", "google_container_cluster.subnetwork"]
    let { wanted = ["google_compute_subnetwork", "name"] }
  }
  check {
    on = "google_compute_router_nat.router"
    let { wanted = ["google_compute_router", "name"] }
  }
  check {
    on = "google_container_node_pool.cluster"
    let { wanted = ["google_container_cluster", "name"] }
  }
  check {
    on = ["google_sql_database.instance", "google_sql_user.instance"]
    let { wanted = ["google_sql_database_instance", "name"] }
  }
  check {
    on = "google_pubsub_subscription.topic"
    let { wanted = ["google_pubsub_topic", "name"] }
  }
  check {
    on = "google_storage_bucket_object.bucket"
    let { wanted = ["google_storage_bucket", "name"] }
  }
  check {
    on = "google_bigquery_table.dataset_id"
    let { wanted = ["google_bigquery_dataset", "dataset_id"] }
  }
  example = <<-EOT
    resource "google_compute_network" "main" { name = "main" }
    resource "google_compute_subnetwork" "nodes" {
  -   network = "main"
  +   network = google_compute_network.main.name
  ?   network = var.unknown
    }
  EOT
}

# The resources of APIs that a new project does not have.
fact "google_api_users" {
  value = {
    artifactregistry  = "google_artifact_registry_repository", cloudfunctions = "google_cloudfunctions*_function", cloudkms = "google_kms_key_ring",
    cloudscheduler    = "google_cloud_scheduler_job", compute = "google_compute_network", container = "google_container_cluster",
    dns               = "google_dns_managed_zone", redis = "google_redis_instance", run = "google_cloud_run*_service", secretmanager = "google_secret_manager_secret",
    servicenetworking = "google_service_networking_connection", vpcaccess = "google_vpc_access_connector",
  }
}

# Those who use the API of a `google_project_service`, if none of them waits for any.
function "google_early_users" {
  params = ["api"]
  result = [
    for users in [[
      for it in nodes(fact.google_api_users[regex("^(.*)[.]googleapis[.]com$", api.service)[0]]) : it
      if !surely(project(it) != project(api)) && !surely(provider(it) != provider(api))
    ]] : users
    if length(users) > 0 && !anytrue(flatten([for it in users : [for first in nodes("google_project_service") : waits_for(it, first)]]))
  ][0]
}

rule "google-api-not-ordered" {
  summary  = "A root enables an API, and none of the resources that use it waits for that."
  severity = "warning"
  on       = "google_project_service"
  let { users = google_early_users(self) }
  when = length(users) > 0
  # One finding for a root is enough.
  require        = self != [for api in nodes("google_project_service") : api if surely(length(google_early_users(api)) > 0)][0]
  at             = self.service
  message        = "nothing makes ${users[0]} wait until ${self.service} is enabled"
  help           = "add this resource to `depends_on` there, and wherever else an API is first used"
  related        = { "this needs the API" = users[0] }
  first_run_only = true
  real_errors    = "API has not been used in project … before or it is disabled"
  source         = "https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/google_project_service"
  example        = <<-EOT
    resource "google_project_service" "secrets" {
  -   service = "secretmanager.googleapis.com"
  +   service = "secretmanager.googleapis.com"
  ?   service = var.unknown
    }
    resource "google_secret_manager_secret" "token" {
  +   depends_on = [google_project_service.secrets]
    }
  EOT
}
