# The build runs preapply on this project to learn which functions a typical run calls: see ../hints.js.

terraform {
  required_version = ">= 1.6"

  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
    helm   = { source = "hashicorp/helm", version = "~> 3.0" }
  }
}

provider "google" {
  project = var.project
  region  = "europe-west4"
}

variable "project" {
  description = "The project that holds the platform."
  type        = string
}

variable "pools" {
  type = map(object({ nodes = optional(number, 1), zones = list(string) }))
}

locals {
  name   = format("%s-platform", var.project)
  labels = merge({ owner = "platform" }, { for name, pool in var.pools : name => "pool" if pool.nodes > 0 })
}

module "network" {
  source = "./modules/network"
  name   = local.name
}

resource "google_container_cluster" "main" {
  name               = local.name
  location           = "europe-west4"
  network            = module.network.id
  subnetwork         = module.network.subnets[0]
  initial_node_count = 1
  resource_labels    = local.labels

  ip_allocation_policy {
    cluster_secondary_range_name = "pods"
  }
}

resource "google_container_node_pool" "each" {
  for_each       = var.pools
  name           = each.key
  cluster        = google_container_cluster.main.id
  node_count     = each.value.nodes
  node_locations = length(each.value.zones) == 0 ? null : each.value.zones
}

data "google_client_config" "own" {}

provider "helm" {
  kubernetes = {
    host                   = "https://${google_container_cluster.main.endpoint}"
    token                  = data.google_client_config.own.access_token
    cluster_ca_certificate = base64decode(google_container_cluster.main.master_auth[0].cluster_ca_certificate)
  }
}

resource "helm_release" "dashboard" {
  name       = "dashboard"
  repository = "https://charts.example.com"
  chart      = "dashboard"
  values     = [yamlencode({ replicas = try(var.pools.web.nodes, 1) })]
  depends_on = [google_container_node_pool.each]
}
