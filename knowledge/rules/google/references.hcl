service = "Names, ids and links"

# A typical text for each attribute. A data source has the forms of its resource unless it has its own.
fact "google_forms" {
  value = {
    "*"                                 = { self_link = "https://*" }
    google_artifact_registry_repository = { id = "projects/p/locations/l/repositories/name", repository_id = "name" }
    google_bigquery_dataset             = { id = "projects/p/datasets/name", dataset_id = "name" }
    google_bigquery_table               = { id = "projects/p/datasets/name/tables/name", table_id = "name" }
    google_compute_address              = { id = "projects/p/regions/r/addresses/name", name = "name", address = "192.0.2.1", self_link = "https://x/projects/p/regions/r/addresses/name" }
    google_compute_global_address       = { id = "projects/p/global/addresses/name", name = "name", address = "192.0.2.1", self_link = "https://x/projects/p/global/addresses/name" }
    google_compute_network              = { id = "projects/p/global/networks/name", name = "name", self_link = "https://x/projects/p/global/networks/name" }
    google_compute_router               = { id = "projects/p/regions/r/routers/name", name = "name" }
    google_compute_subnetwork           = { id = "projects/p/regions/r/subnetworks/name", name = "name", self_link = "https://x/projects/p/regions/r/subnetworks/name" }
    google_kms_crypto_key               = { id = "projects/p/locations/l/keyRings/name/cryptoKeys/name", name = "name" }
    google_kms_key_ring                 = { id = "projects/p/locations/l/keyRings/name", name = "name" }
    google_organization_iam_custom_role = { id = "organizations/1/roles/customRole", name = "organizations/1/roles/customRole", role_id = "customRole" }
    google_project                      = { id = "projects/p", number = "1", project_id = "p" }
    google_project_iam_custom_role      = { id = "projects/p/roles/customRole", name = "projects/p/roles/customRole", role_id = "customRole" }
    google_project_service_identity     = { email = "name@x.iam.gserviceaccount.com", member = "serviceAccount:name@x.iam.gserviceaccount.com" }
    google_pubsub_topic                 = { id = "projects/p/topics/name", name = "name" }
    google_secret_manager_secret        = { id = "projects/p/secrets/name", name = "projects/1/secrets/name", secret_id = "name" }
    google_storage_bucket               = { id = "name", name = "name", url = "gs://name" }
    google_service_account = {
      id        = "projects/p/serviceAccounts/name@p.iam.gserviceaccount.com"
      name      = "projects/p/serviceAccounts/name@p.iam.gserviceaccount.com"
      email     = "name@p.iam.gserviceaccount.com"
      member    = "serviceAccount:name@p.iam.gserviceaccount.com"
      unique_id = "1"
    }
  }
}

function "google_form" {
  params = ["value"]
  result = specimen(value, fact.google_forms)
}

rule "google-reference-form" {
  summary = "An argument is given another attribute of a resource than the one that it takes."
  details = "preapply knows what the attributes of common resources look like before they exist, and follows them through locals, modules and outputs."
  let {
    right = attribute_for(self, fact.google_forms, form)
  }
  when        = is_set(google_form(self))
  require     = matches(google_form(self), form)
  at          = self
  message     = "`${plain(argument)}` takes ${plain(what)}, and ${self} is none"
  help        = right == null ? "" : "use its `${plain(right)}`"
  real_errors = ["Invalid value for field", "Invalid resource name given", "doesn't match regexp"]
  source      = "https://registry.terraform.io/providers/hashicorp/google/latest/docs"
  fix {
    attribute = right
  }
  check {
    on = [
      "google_compute_*.service_account.email", "google_container_*.node_config.service_account",
      "google_container_cluster.node_pool.node_config.service_account", "google_cloud_run_v2_service.template.service_account",
      "google_cloud_run_v2_job.template.template.service_account", "google_cloud_run_service.template.spec.service_account_name",
      "google_cloud_scheduler_job.**.service_account_email", "google_pubsub_subscription.**.service_account_email",
      "google_cloudfunctions*.**.service_account_email", "google_compute_firewall.target_service_accounts",
      "google_compute_firewall.source_service_accounts",
    ]
    when = attribute(self) != null || startswith(self, "serviceAccount:")
    let {
      what = "the email address of a service account"
      form = "^([^:/]+@|default$|name$)"
    }
    require = !matches(google_form(self), "^(projects/|serviceAccount:)")
  }
  check {
    on = ["google_service_account_iam_*.service_account_id", "google_cloudbuild_trigger.service_account", "google_cloudfunctions2_function.build_config.service_account"]
    let {
      what = "the full name of a service account"
      form = "^projects/"
    }
  }
  check {
    on = ["google_cloud_scheduler_job.pubsub_target.topic_name", "google_pubsub_subscription.dead_letter_policy.dead_letter_topic", "google_secret_manager_secret.topics.name"]
    let {
      what = "the full name of a topic"
      form = "^projects/.*/topics/"
    }
  }
  check {
    on = "google_kms_crypto_key.key_ring"
    let {
      what = "the id of a key ring"
      form = "/"
    }
  }
  check {
    on = [
      "google_storage_bucket.encryption.default_kms_key_name", "google_container_cluster.database_encryption.key_name",
      "google_sql_database_instance.encryption_key_name", "google_pubsub_topic.kms_key_name",
      "google_artifact_registry_repository.kms_key_name", "google_bigquery_*.**.kms_key_name",
    ]
    let {
      what = "the id of a key"
      form = "/cryptoKeys/"
    }
  }
  check {
    on = "google_sql_database_instance.settings.ip_configuration.private_network"
    let {
      what = "the id or the link of a network"
      form = "/global/networks/"
    }
  }
  check {
    on = ["google_compute_*.**.network", "google_container_cluster.network", "google_service_networking_connection.network"]
    let {
      what = "a network"
      form = "/networks/"
    }
    require = !strcontains(google_form(self), "/subnetworks/")
  }
  check {
    on = ["google_compute_*.**.subnetwork", "google_container_cluster.subnetwork"]
    let {
      what = "a subnet"
      form = "/subnetworks/"
    }
    require = !strcontains(google_form(self), "/global/networks/")
  }
  check {
    on = [
      "google_service_networking_connection.reserved_peering_ranges", "google_bigquery_table.dataset_id",
      "google_storage_bucket_object.bucket", "google_sql_database_instance.settings.ip_configuration.allocated_ip_range",
    ]
    let {
      what = "a bare name"
      form = "^[^/]*$"
    }
  }
  check {
    on = "google_compute_instance*.network_interface.access_config.nat_ip"
    let {
      what = "an IP address"
      form = "^[0-9.]+$"
    }
  }
  check {
    on = "google_compute_router_nat.nat_ips"
    let {
      what = "the link of an address"
      form = "[a-z]"
    }
  }
  example = <<-EOT
    resource "google_service_account" "builder" {}
    resource "google_service_account_iam_member" "ci" {
  -   service_account_id = google_service_account.builder.email
  +   service_account_id = google_service_account.builder.name
  ?   service_account_id = var.unknown
    }
  EOT
  tests = [
    <<-EOT
      resource "google_service_account" "nodes" {}
      resource "google_container_node_pool" "main" {
        node_config {
    -     service_account = google_service_account.nodes.id
    +     service_account = google_service_account.nodes.email
        }
      }
    EOT
    ,
    <<-EOT
      resource "google_pubsub_topic" "jobs" {
        name = "jobs"
      }
      resource "google_cloud_scheduler_job" "nightly" {
        pubsub_target {
    -     topic_name = google_pubsub_topic.jobs.name
    +     topic_name = google_pubsub_topic.jobs.id
        }
      }
    EOT
  ]
}
