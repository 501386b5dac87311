service = "GKE node pools and identity"

rule "gke-node-pool-scaling" {
  summary = "A node pool scales without a maximum, or has upgrade settings that its strategy does not take."
  on      = ["google_container_node_pool", "google_container_cluster.node_pool"]
  let {
    limits  = self.autoscaling
    upgrade = self.upgrade_settings
  }
  source = "https://cloud.google.com/kubernetes-engine/docs/reference/rest/v1/projects.locations.clusters.nodePools"
  check {
    when    = is_positive(limits.min_node_count) || is_positive(limits.total_min_node_count)
    require = is_positive(limits.max_node_count) || is_positive(limits.total_max_node_count)
    at      = limits
    message = "the pool has a minimum and no maximum"
  }
  check {
    when        = upgrade.strategy == "BLUE_GREEN"
    require     = !is_positive(upgrade.max_surge) && !is_positive(upgrade.max_unavailable)
    at          = upgrade.strategy
    message     = "the strategy BLUE_GREEN takes no `max_surge` or `max_unavailable`"
    real_errors = "Surge upgrade settings may not be changed when surge strategy is not enabled"
  }
  check {
    when        = is_set(upgrade.blue_green_settings)
    require     = upgrade.strategy == "BLUE_GREEN"
    at          = upgrade.blue_green_settings
    message     = "`blue_green_settings` needs `strategy = \"BLUE_GREEN\"`"
    real_errors = "Blue-green upgrade settings may not be changed when blue-green strategy is not enabled"
  }
  check {
    when           = default(upgrade.strategy, "SURGE") == "SURGE"
    require        = upgrade.max_surge != 0 || upgrade.max_unavailable != 0
    at             = upgrade.max_surge
    message        = "`max_surge` and `max_unavailable` cannot both be 0"
    warning_unless = false
  }
  example = <<-EOT
    resource "google_container_node_pool" "general" {
      autoscaling {
        min_node_count = 1
  +     max_node_count = 6
  ?     max_node_count = var.unknown
      }
    }
  EOT
}

rule "gke-node-config" {
  summary = "A pool's nodes have a label, a metadata key, an image or a kind of machine that GKE refuses."
  on      = ["google_container_*.node_config", "google_container_cluster.node_pool.node_config"]
  source  = ["https://cloud.google.com/kubernetes-engine/docs/reference/rest/v1/NodeConfig", "https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/1247"]
  check {
    each    = self.labels
    require = matches(each.key, "^([-a-z0-9.]+/)?[A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?$") && matches(each.value, "^([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?$") && length(each.value) <= 63
    at      = each.value
    message = "${each.key} = ${each.value} is no Kubernetes label"
    help    = "use at most 63 letters, digits and `-_.`, with a letter or a digit at each end"
  }
  check {
    each           = self.labels
    require        = !startswith(each.key, "node-role.kubernetes.io/")
    at             = each.value
    message        = "a node may not give itself the label ${each.key}"
    warning_unless = false
  }
  check {
    each    = self.metadata
    require = !contains(["cluster-location", "cluster-name", "cluster-uid", "configure-sh", "enable-os-login", "instance-template", "kube-env", "startup-script", "user-data"], each.key)
    at      = each.value
    message = "GKE keeps the metadata key ${each.key} for itself"
  }
  check {
    require     = !one_of(self.image_type, ["COS", "UBUNTU", "WINDOWS_LTSC", "WINDOWS_SAC"])
    message     = "GKE has had no image ${self.image_type}, which runs Docker, since version 1.24"
    help        = "add \"_CONTAINERD\""
    real_errors = "Creation of node pools using node images based on Docker container runtimes is not supported"
    # The provider hides the difference for a pool that GKE has migrated.
    warning_unless = false
  }
  check {
    require        = !(self.spot && self.preemptible)
    message        = "nodes are either `spot` or `preemptible`"
    warning_unless = false
  }
  example = <<-EOT
    resource "google_container_node_pool" "general" {
      node_config {
  -     labels = { team = "Data Platform" }
  +     labels = { team = "data-platform" }
  ?     labels = { team = var.unknown }
      }
    }
  EOT
}

rule "gke-default-pool-name" {
  summary = "A node pool is named like the default pool, which its cluster keeps."
  on      = "google_container_node_pool"
  let { cluster = linked(self.cluster, "google_container_cluster.name") }
  when           = self.name == "default-pool" && !is_set(cluster.node_pool) && is_positive(cluster.initial_node_count)
  require        = cluster.remove_default_node_pool
  at             = self.name
  message        = "${cluster} makes a pool of the name ${self.name} itself"
  help           = "set `remove_default_node_pool = true` there, or take another name"
  first_run_only = true
  real_errors    = "resource - … - already exists"
  source         = "https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_cluster#remove_default_node_pool"
  example        = <<-EOT
    resource "google_container_cluster" "main" { initial_node_count = 1 }
    resource "google_container_node_pool" "main" {
      cluster = google_container_cluster.main.id
  -   name    = "default-pool"
  +   name    = "general"
  ?   name    = var.unknown
    }
  EOT
}

rule "gke-observability" {
  summary = "A cluster chooses its logging or monitoring in two ways, or leaves the system's components out."
  on      = "google_container_cluster"
  source  = "https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_cluster#logging_config"
  check {
    each           = concat(self.logging_config, self.monitoring_config)
    when           = length(each.value.enable_components) > 0
    require        = contains(each.value.enable_components, "SYSTEM_COMPONENTS")
    at             = each.value.enable_components
    message        = "the other components need SYSTEM_COMPONENTS"
    warning_unless = false
  }
  check {
    each           = ["logging", "monitoring"]
    when           = self["${each.value}_service"] == "none"
    require        = !is_set(self["${each.value}_config"].enable_components)
    at             = self["${each.value}_service"]
    message        = "`${plain(each.value)}_service` turns off what `${plain(each.value)}_config` turns on"
    warning_unless = false
    real_errors    = "Cannot specify logging_config or monitoring_config together with logging_service or monitoring_service"
  }
  example = <<-EOT
    resource "google_container_cluster" "main" {
      logging_config {
  -     enable_components = ["WORKLOADS"]
  +     enable_components = ["SYSTEM_COMPONENTS", "WORKLOADS"]
  ?     enable_components = var.unknown
      }
    }
  EOT
}

rule "gke-addon-unavailable" {
  summary  = "A cluster turns on an add-on that needs Workload Identity or that is gone, or encryption without a key."
  severity = "warning"
  on       = "google_container_cluster"
  source   = ["https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/1220", "https://cloud.google.com/kubernetes-engine/docs/reference/rest/v1/projects.locations.clusters"]
  check {
    each    = concat(self.addons_config.config_connector_config, self.addons_config.gcs_fuse_csi_driver_config, self.secret_manager_config)
    when    = each.value.enabled && !self.enable_autopilot
    require = is_set(self.workload_identity_config)
    at      = each.value.enabled
    message = "this add-on needs `workload_identity_config`"
  }
  check {
    require     = self.addons_config.cloudrun_config.disabled != false
    message     = "Cloud Run is no add-on of GKE any more"
    real_errors = "Cloud Run for Anthos is no longer available as a GKE add-on"
  }
  check {
    when    = self.database_encryption.state == "ENCRYPTED"
    require = is_set(self.database_encryption.key_name)
    at      = self.database_encryption.state
    message = "encryption needs a `key_name`"
  }
  example = <<-EOT
    resource "google_container_cluster" "main" {
      addons_config {
  -     config_connector_config { enabled = true }
  +     config_connector_config { enabled = true }
  ?     config_connector_config { enabled = var.unknown }
      }
  +   workload_identity_config { workload_pool = "shop.svc.id.goog" }
    }
  EOT
}

rule "gke-identity-pool-not-ordered" {
  summary  = "A grant to a Kubernetes service account does not wait for the cluster that brings its identity pool."
  details  = "A project gets the pool `PROJECT.svc.id.goog` with its first cluster that has Workload Identity."
  severity = "warning"
  on       = "member.google"
  let {
    clusters = [for it in nodes("google_container_cluster") : it if it.enable_autopilot || is_set(it.workload_identity_config)]
  }
  when           = strcontains(self, ".svc.id.goog") && length(clusters) > 0 && !startswith(type(resource), "data.")
  require        = anytrue([for it in clusters : waits_for(resource, it)])
  at             = self
  message        = "nothing makes this grant wait for ${clusters[0]}, which makes the identity pool"
  help           = "add the cluster to `depends_on`"
  first_run_only = true
  real_errors    = "Identity Pool does not exist"
  source         = "https://github.com/jenkins-x/jx/issues/7477"
  example        = <<-EOT
    resource "google_container_cluster" "main" { enable_autopilot = true }
    resource "google_service_account_iam_member" "api" {
  -   member     = "serviceAccount:shop.svc.id.goog[orders/api]"
  +   member     = "serviceAccount:shop.svc.id.goog[orders/api]"
  +   depends_on = [google_container_cluster.main]
  ?   member     = var.unknown
    }
  EOT
}
