// The parts that the benchmarks make their projects of.

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const NETWORK = `provider "google" {
  project = "shop"
  region  = "europe-west1"
}

variable "environment" {
  default = "dev"
}

resource "google_compute_network" "main" {
  name                    = "main-\${var.environment}"
  auto_create_subnetworks = false
}
`;

export const subnet = (index) => `
resource "google_compute_subnetwork" "s${index}" {
  name          = "nodes-\${var.environment}-${index}"
  network       = google_compute_network.main.id
  ip_cidr_range = cidrsubnet("10.0.0.0/8", 16, ${index})
}
`;

export const bucket = (label, repeat = "") => `
resource "google_storage_bucket" "${label}" {
  ${repeat}
  name     = format("%s-%s", var.environment, "${label}")
  location = "EU"
  labels   = merge({ team = "web" }, { environment = var.environment })
}
`;

export const cluster = (index) => `${subnet(index)}${bucket(`b${index}`)}
resource "google_container_cluster" "c${index}" {
  name               = "shop-\${var.environment}-${index}"
  location           = "europe-west1"
  initial_node_count = 1
  network            = google_compute_network.main.id
  subnetwork         = google_compute_subnetwork.s${index}.id

  ip_allocation_policy {
    cluster_ipv4_cidr_block = cidrsubnet("100.64.0.0/10", 8, ${index})
  }
}
`;

/** A root whose cluster is in the network of the next root. */
export const stateReader = (index) => `
data "terraform_remote_state" "next" {
  backend = "local"
  config  = { path = "../r${index + 1}/terraform.tfstate" }
}

output "network" {
  value = google_compute_network.main.id
}

resource "google_container_cluster" "main" {
  name               = "shop-${index}"
  initial_node_count = 1
  network            = data.terraform_remote_state.next.outputs.network
}
`;
