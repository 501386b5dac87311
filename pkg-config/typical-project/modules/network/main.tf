variable "name" {
  type = string
}

resource "google_compute_network" "main" {
  name                    = var.name
  auto_create_subnetworks = false
}

resource "google_compute_subnetwork" "nodes" {
  count         = 2
  name          = "${var.name}-${count.index}"
  network       = google_compute_network.main.id
  ip_cidr_range = cidrsubnet("10.0.0.0/16", 4, count.index)

  dynamic "secondary_ip_range" {
    for_each = toset(["pods"])

    content {
      range_name    = secondary_ip_range.value
      ip_cidr_range = cidrsubnet("10.64.0.0/12", 4, count.index)
    }
  }
}

output "id" {
  value = google_compute_network.main.id
}

output "subnets" {
  value = google_compute_subnetwork.nodes[*].id
}
