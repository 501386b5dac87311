service = "Google Cloud modules"

# The keys of a pool that are in wide use, and those that are spelt nearly as one of these.
fact "gke_module_pool_keys" {
  value = [
    "accelerator_count", "accelerator_type", "auto_repair", "auto_upgrade", "autoscaling", "disk_size_gb", "disk_type",
    "enable_gcfs", "enable_gvnic", "enable_private_nodes", "enable_secure_boot", "image_type", "initial_node_count",
    "local_ssd_count", "local_nvme_ssd_count", "location_policy", "machine_type", "max_count", "max_pods_per_node",
    "max_surge", "max_unavailable", "min_count", "name", "node_count", "node_locations", "node_metadata", "pod_range",
    "preemptible", "service_account", "spot", "total_max_count", "total_min_count", "version",
  ]
}

# What the provider's resource calls them.
fact "gke_module_pool_synonyms" {
  value = {
    disk_size            = "disk_size_gb"
    max_node_count       = "max_count"
    min_node_count       = "min_count"
    total_max_node_count = "total_max_count"
    total_min_node_count = "total_min_count"
  }
}

rule "gke-module-pool-key-dropped" {
  summary = "A node pool of the GKE module has a key that the module does not read."
  on      = "module.terraform-google-modules/kubernetes-engine/google*"

  each     = flatten([for pool in self.node_pools : [for key, value in pool : { key = key, value = value }]])
  require  = default(fact.gke_module_pool_synonyms[each.value.key], nearest(each.value.key, fact.gke_module_pool_keys)) == null
  at       = each.value.value
  message  = "the module does not read ${each.value.key}, so the pool keeps the default"
  help     = "did you mean ${default(fact.gke_module_pool_synonyms[each.value.key], nearest(each.value.key, fact.gke_module_pool_keys))}?"
  severity = "warning"
  fails_at = "runtime"
  source   = "https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/blob/main/cluster.tf"

  example = <<-EOT
    module "gke" {
      source  = "terraform-google-modules/kubernetes-engine/google"
      version = "~> 44.0"

      project_id    = "larkspur"
      name          = "orders"
      region        = "europe-west1"
      network       = "platform"
      subnetwork    = "nodes"
      ip_range_pods = "pods"
  -   node_pools    = [{ name = "general", max_node_count = 5 }]
  +   node_pools    = [{ name = "general", max_count = 5 }]
  ?   node_pools    = var.unknown
    }
  EOT
}

rule "gke-module-pool-name-unused" {
  summary = "Labels, taints or tags of the GKE module are kept under a name that is nearly that of a pool."
  on      = "module.terraform-google-modules/kubernetes-engine/google*"

  each = flatten([
    for by_pool in [self.node_pools_labels, self.node_pools_taints, self.node_pools_tags, self.node_pools_metadata, self.node_pools_oauth_scopes] :
    [for name, value in by_pool : { name = name, value = value } if length(value) > 0]
  ])
  when     = is_known([for pool in self.node_pools : pool.name])
  require  = nearest(each.value.name, concat(["all"], [for pool in self.node_pools : pool.name])) == null
  at       = each.value.value
  message  = "no pool is named ${each.value.name}, so this is ignored"
  help     = "use the `name` of one of `node_pools`, or `all`"
  severity = "warning"
  fails_at = "runtime"
  source   = "https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/blob/main/variables_defaults.tf"

  example = <<-EOT
    module "gke" {
      source  = "terraform-google-modules/kubernetes-engine/google"
      version = "~> 44.0"

      project_id    = "larkspur"
      name          = "orders"
      region        = "europe-west1"
      network       = "platform"
      subnetwork    = "nodes"
      ip_range_pods = "pods"
      node_pools    = [{ name = "batch-pool" }]
  -   node_pools_labels = { batch_pool = { role = "batch" } }
  +   node_pools_labels = { batch-pool = { role = "batch" } }
  ?   node_pools_labels = var.unknown
    }
  EOT
}
