service = "Names, ids and links"

# A typical text for each attribute. A data source has the forms of its resource unless it has its own.
fact "google_forms" {
  value = {
    "*"                                        = { self_link = "https://*" }
    google_artifact_registry_repository        = { id = "projects/p/locations/l/repositories/name", repository_id = "name" }
    google_bigquery_dataset                    = { id = "projects/p/datasets/name", dataset_id = "name" }
    google_bigquery_table                      = { id = "projects/p/datasets/name/tables/name", table_id = "name" }
    google_compute_address                     = { id = "projects/p/regions/r/addresses/name", name = "name", address = "192.0.2.1", self_link = "https://x/projects/p/regions/r/addresses/name" }
    google_compute_global_address              = { id = "projects/p/global/addresses/name", name = "name", address = "192.0.2.1", self_link = "https://x/projects/p/global/addresses/name" }
    google_compute_network                     = { id = "projects/p/global/networks/name", name = "name", self_link = "https://x/projects/p/global/networks/name" }
    google_compute_router                      = { id = "projects/p/regions/r/routers/name", name = "name" }
    google_compute_subnetwork                  = { id = "projects/p/regions/r/subnetworks/name", name = "name", self_link = "https://x/projects/p/regions/r/subnetworks/name" }
    google_dns_managed_zone                    = { id = "projects/p/managedZones/name", name = "name" }
    google_folder                              = { id = "folders/1", name = "folders/1", folder_id = "1" }
    google_iam_workload_identity_pool          = { id = "projects/p/locations/global/workloadIdentityPools/name", name = "projects/1/locations/global/workloadIdentityPools/name", workload_identity_pool_id = "name" }
    google_kms_crypto_key                      = { id = "projects/p/locations/l/keyRings/name/cryptoKeys/name", name = "name" }
    google_kms_key_ring                        = { id = "projects/p/locations/l/keyRings/name", name = "name" }
    google_organization_iam_custom_role        = { id = "organizations/1/roles/customRole", name = "organizations/1/roles/customRole", role_id = "customRole" }
    google_project                             = { id = "projects/p", number = "1", project_id = "p" }
    google_project_iam_custom_role             = { id = "projects/p/roles/customRole", name = "projects/p/roles/customRole", role_id = "customRole" }
    google_project_service_identity            = { email = "name@x.iam.gserviceaccount.com", member = "serviceAccount:name@x.iam.gserviceaccount.com" }
    google_pubsub_topic                        = { id = "projects/p/topics/name", name = "name" }
    google_secret_manager_secret               = { id = "projects/p/secrets/name", name = "projects/1/secrets/name", secret_id = "name" }
    google_sql_database_instance               = { id = "name", name = "name", connection_name = "p:r:name" }
    google_storage_bucket                      = { id = "name", name = "name", url = "gs://name" }
    google_vpc_access_connector                = { id = "projects/p/locations/l/connectors/name", name = "name", self_link = "projects/p/locations/l/connectors/name" }
    google_cloud_run_v2_service                = { id = "projects/p/locations/l/services/name", name = "name", uri = "https://name.run.app" }
    google_cloud_run_service                   = { id = "locations/l/namespaces/p/services/name", name = "name" }
    google_monitoring_notification_channel     = { id = "projects/p/notificationChannels/1", name = "projects/p/notificationChannels/1" }
    google_iam_workload_identity_pool_provider = { name = "projects/1/locations/global/workloadIdentityPools/name/providers/name" }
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
  real_errors = ["Invalid value for field … The URL is malformed", "Invalid resource name given", "doesn't match regexp"]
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
    on = ["google_cloud_scheduler_job.pubsub_target.topic_name", "google_pubsub_subscription.dead_letter_policy.dead_letter_topic", "google_secret_manager_secret.topics.name", "google_cloudfunctions2_function.event_trigger.pubsub_topic"]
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
      "google_sql_database.instance", "google_sql_user.instance", "google_compute_backend_bucket.bucket_name",
      "google_compute_region_network_endpoint_group.cloud_run.service", "google_cloudfunctions_function.source_archive_bucket",
      "google_cloudfunctions2_function.build_config.source.storage_source.bucket", "google_iam_workload_identity_pool_provider.workload_identity_pool_id",
    ]
    let {
      what = "a bare name"
      form = "^[^/]*$"
    }
  }
  check {
    on = "google_compute_*backend_service.backend.group"
    let {
      what = "the link of a group"
      form = "/"
    }
  }
  check {
    on = "google_cloud_run_v2_*.**.connector"
    let {
      what = "the id of a connector"
      form = "/connectors/"
    }
  }
  check {
    on = "google_monitoring_alert_policy.notification_channels"
    let {
      what = "the full names of channels"
      form = "/notificationChannels/"
    }
  }
  check {
    on = "google_dns_record_set.managed_zone"
    let {
      what = "the name of a zone"
      form = "^[^.]*$|/"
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

rule "google-reference-kind" {
  summary = "An argument is given the link of another kind of resource than it takes."
  details = "A global resource of a load balancer takes global ones. A backend takes a manager's `instance_group`, not the manager."
  let {
    given = regex("^(?:data[.])?google_compute_([a-z_]+)[.](?:id|self_link)$", attribute(self))[0]
  }
  require     = matches(given, "^(${kinds[0]})$")
  at          = self
  message     = "`${plain(argument)}` of ${resource} takes ${plain(kinds[1])}, and ${linked(self)} is none"
  real_errors = ["Invalid value for field … The URL is malformed", "Unexpected resource collection"]
  source      = "https://cloud.google.com/compute/docs/reference/rest/v1/forwardingRules"
  check {
    on = "google_compute_*backend_service.backend.group"
    let { kinds = ["(region_)?instance_group|.*network_endpoint_group", "an instance group or an endpoint group"] }
    help = endswith(given, "_manager") ? "use its `instance_group`" : ""
    fix {
      attribute = endswith(given, "_manager") ? "instance_group" : unknown
    }
  }
  check {
    on = "google_compute_backend_service.health_checks"
    let { kinds = ["(https?_)?health_check", "a global health check"] }
  }
  check {
    on = "google_compute_target_pool.health_checks"
    let { kinds = ["http_health_check", "a `google_compute_http_health_check`"] }
  }
  check {
    on = ["google_compute_url_map.**.default_service", "google_compute_url_map.path_matcher.path_rule.service"]
    let { kinds = ["backend_(service|bucket)", "a global backend service or bucket"] }
  }
  check {
    on = ["google_compute_region_url_map.**.default_service", "google_compute_forwarding_rule.backend_service"]
    let { kinds = ["region_backend_(service|bucket)", "a regional backend service"] }
  }
  check {
    on = "google_compute_target_http*_proxy.url_map"
    let { kinds = ["url_map", "a global URL map"] }
  }
  check {
    on = "google_compute_region_target_http*_proxy.url_map"
    let { kinds = ["region_url_map", "a regional URL map"] }
  }
  check {
    on = "google_compute_target_https_proxy.ssl_certificates"
    let { kinds = ["(managed_)?ssl_certificate", "global certificates"] }
  }
  check {
    on = "google_compute_region_target_https_proxy.ssl_certificates"
    let { kinds = ["region_ssl_certificate", "regional certificates"] }
  }
  check {
    on = "google_compute_global_forwarding_rule.target"
    let { kinds = ["target_[a-z]+_proxy|service_attachment", "a global proxy"] }
  }
  check {
    on = "google_compute_forwarding_rule.target"
    let { kinds = ["region_target_.*|target_(pool|instance|https?_proxy)|vpn_gateway|service_attachment", "a proxy, a pool or a gateway"] }
  }
  check {
    on = "google_compute_*autoscaler.target"
    let { kinds = [strcontains(type(resource), "region") ? "region_instance_group_manager" : "instance_group_manager", "a manager of the same scope"] }
  }
  check {
    on = ["google_compute_forwarding_rule.ip_address", "google_compute_router_nat.nat_ips", "google_compute_instance.network_interface.access_config.nat_ip"]
    let {
      given = regex("google_compute_([a-z_]*address)[.]", attribute(self))[0]
      kinds = ["address", "a regional address"]
    }
  }
  check {
    on = "google_compute_global_forwarding_rule.ip_address"
    let {
      given = regex("google_compute_([a-z_]*address)[.]", attribute(self))[0]
      kinds = ["global_address", "a global address"]
    }
    when = startswith(default(resource.load_balancing_scheme, "EXTERNAL"), "EXTERNAL")
  }
  example = <<-EOT
    resource "google_compute_instance_group_manager" "web" {}
    resource "google_compute_backend_service" "web" {
      backend {
  -     group = google_compute_instance_group_manager.web.id
  +     group = google_compute_instance_group_manager.web.instance_group
  ?     group = var.unknown
      }
    }
  EOT
}
