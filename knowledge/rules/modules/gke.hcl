service = "The GKE and network modules"

# The module and its variants, but not the submodules whose inputs are the resource's own arguments.
view "gke.module" {
  on = [
    "module.terraform-google-modules/kubernetes-engine/google",
    "module.terraform-google-modules/kubernetes-engine/google//modules/*{private,public,safer}-cluster*",
  ]
  when  = !module_on_disk()
  value = arguments(self)
}

rule "gcp-module-ranges-unused" {
  summary = "A key of the network module's `secondary_ranges` names no subnet."
  details = <<-EOT
    `terraform-google-modules/network/google` looks up each subnet's ranges by its `subnet_name`, and drops the
    others without a word. The ranges are then missing when a cluster asks for them.
  EOT

  on = [
    "module.terraform-google-modules/network/google",
    "module.terraform-google-modules/network/google//modules/{vpc,subnets}*",
  ]
  let { names = self.subnets[*].subnet_name }
  each    = self.secondary_ranges
  when    = is_set(each.value) && is_known(names)
  require = contains(names, each.key)
  at      = each.key
  message = "no subnet of the module is named ${each.key}, so these ranges are never created"
  help    = "make the key the `subnet_name` of a subnet"
  suggest = names

  severity = "warning"
  fails_at = "runtime"
  source   = "https://github.com/terraform-google-modules/terraform-google-network/blob/main/modules/subnets/main.tf"

  example = <<-EOT
    module "vpc" {
      source       = "terraform-google-modules/network/google"
      project_id   = "larkspur"
      network_name = "platform"
      subnets = [
  -     { subnet_name = "node", subnet_ip = "10.10.0.0/20", subnet_region = "europe-west1" },
  +     { subnet_name = "nodes", subnet_ip = "10.10.0.0/20", subnet_region = "europe-west1" },
  ?     { subnet_name = var.unknown, subnet_ip = "10.10.0.0/20", subnet_region = "europe-west1" },
      ]
      secondary_ranges = {
        nodes = [{ range_name = "pods", ip_cidr_range = "10.20.0.0/16" }]
      }
    }
  EOT
}

rule "gke-module-needs-name" {
  summary = "The GKE module is given the id or link of a network or subnet, and takes a bare name."
  details = <<-EOT
    `terraform-google-modules/kubernetes-engine/google` pastes `network` and `subnetwork` into a path of its own.
    For a Shared VPC, give the host project as `network_project_id`.
  EOT

  on = "gke.module"
  let { given = self[each.value] }
  each    = ["network", "subnetwork"]
  require = !strcontains(given, "/") && !matches(attribute(given), "google_compute_(sub)?network\\.(id|self_link)$")
  at      = given
  message = "the module's `${plain(each.value)}` takes a bare name, and ${given} is a path"
  help    = "pass the name, not the id or the self link"
  fix { value = basename(given) }
  fix { attribute = "name" }

  source = "https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/blob/main/cluster.tf"

  example = <<-EOT
    resource "google_compute_network" "main" {
      name                    = "platform"
      auto_create_subnetworks = false
    }
    module "gke" {
      source     = "terraform-google-modules/kubernetes-engine/google"
      project_id = "larkspur"
      region     = "europe-west1"
      name          = "orders"
  -   network       = google_compute_network.main.id
  +   network       = google_compute_network.main.name
  ?   network       = var.unknown
      subnetwork    = "nodes"
      ip_range_pods = "pods"
    }
  EOT
  tests = [
    <<-EOT
      module "gke" {
        source     = "terraform-google-modules/kubernetes-engine/google"
        project_id = "larkspur"
        region     = "europe-west1"
        name          = "orders"
        network       = "platform"
    -   subnetwork    = "projects/larkspur/regions/europe-west1/subnetworks/nodes"
    +   subnetwork    = "nodes"
        ip_range_pods = "pods"
      }
    EOT
    ,
  ]
}

rule "gke-module-needs-zone" {
  summary = "The GKE module is to make a zonal cluster, and is given no zone."
  details = <<-EOT
    With `regional = false`, `terraform-google-modules/kubernetes-engine/google` takes the first of `zones` as the
    location, and ignores `region`.
  EOT

  on      = "gke.module"
  require = !(self.regional == false && lacks(self.zones))
  message = "the cluster is not regional, and `zones` is empty"
  help    = "give its zone as the first of `zones`"

  fails_at    = "plan"
  real_errors = "var.zones is empty list of string"
  source      = "https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/blob/main/main.tf"

  example = <<-EOT
    module "gke" {
      source        = "terraform-google-modules/kubernetes-engine/google"
      project_id    = "larkspur"
      name          = "orders"
      regional      = false
  -   region        = "europe-west1-b"
  +   zones         = ["europe-west1-b"]
  ?   zones         = var.unknown
      network       = "platform"
      subnetwork    = "nodes"
      ip_range_pods = "pods"
    }
  EOT
}

rule "gke-module-node-tag" {
  summary = "The names of a cluster and its node pool are together too long for the GKE module."
  details = <<-EOT
    `terraform-google-modules/kubernetes-engine/google` gives each node the network tag `gke-CLUSTER-POOL`, and a
    tag has at most 63 characters.
  EOT

  on = "gke.module"
  let { size = length("gke-${self.name}-${each.value}") }
  each    = self.node_pools[*].name
  when    = default(self.node_pools_tags.default_values[1], true) && is_known(size)
  require = size <= 63
  at      = each.value
  message = "the node tag for ${self.name} and ${each.value} has ${size} characters, and 63 are allowed"
  related = { "the cluster is named here" = self.name }
  help    = "take ${size - 63} characters off the two names"

  source = "https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/1681"

  example = <<-EOT
    module "gke" {
      source     = "terraform-google-modules/kubernetes-engine/google"
      project_id = "larkspur"
      region     = "europe-west1"
      name          = "orders-production-europe-west1-blue"
      network       = "platform"
      subnetwork    = "nodes"
      ip_range_pods = "pods"
  -   node_pools    = [{ name = "general-purpose-on-demand" }]
  +   node_pools    = [{ name = "general" }]
  ?   node_pools    = [{ name = var.unknown }]
    }
  EOT
}
