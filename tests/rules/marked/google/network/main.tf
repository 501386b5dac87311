terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
  }
}

resource "google_compute_network" "main" {}

resource "google_compute_network" "other" {}

resource "google_compute_subnetwork" "main" {
  network       = google_compute_network.main.id
  ip_cidr_range = "10.0.0.0/24"
}

resource "google_compute_subnetwork" "gke" {
  secondary_ip_range { range_name = "pods" }
}

resource "google_compute_subnetwork" "proxies" {
  network = google_compute_network.main.id
  purpose = "REGIONAL_MANAGED_PROXY"
  role    = "ACTIVE"
}

resource "google_compute_router" "main" { network = google_compute_network.main.id }

resource "google_compute_global_address" "web" {}

# finds google-firewall-invalid
resource "google_compute_firewall" "faulty_1" {
  allow { ports = ["80,443"] }
}

# finds google-firewall-invalid
resource "google_compute_firewall" "faulty_2" {
  allow { ports = ["9000-8000"] }
}

# finds google-firewall-invalid
resource "google_compute_firewall" "faulty_3" { source_ranges = ["10.0.0.0/33"] }

# finds google-firewall-invalid
resource "google_compute_firewall" "faulty_4" {
  direction   = "EGRESS"
  source_tags = ["web"]
}

resource "google_compute_firewall" "sound_1" {
  source_ranges = ["::/0", "192.0.2.1", "${google_compute_global_address.web.address}/32"]
  allow { ports = [22, "0-65535"] }
}

# finds cloud-nat-invalid
resource "google_compute_router_nat" "faulty_5" { source_subnetwork_ip_ranges_to_nat = "LIST_OF_SUBNETWORKS" }

# finds cloud-nat-invalid
resource "google_compute_router_nat" "faulty_6" {
  source_subnetwork_ip_ranges_to_nat = "ALL_SUBNETWORKS_ALL_PRIMARY_IP_RANGES"
  subnetwork { name = "a" }
}

# finds cloud-nat-invalid
resource "google_compute_router_nat" "faulty_7" {
  enable_dynamic_port_allocation      = true
  enable_endpoint_independent_mapping = true
}

# finds cloud-nat-invalid
resource "google_compute_router_nat" "faulty_8" {
  enable_dynamic_port_allocation = true
  min_ports_per_vm               = 100
}

resource "google_compute_router_nat" "sound_2" {
  enable_dynamic_port_allocation     = true
  min_ports_per_vm                   = 64
  router                             = google_compute_router.main.name
  source_subnetwork_ip_ranges_to_nat = "ALL_SUBNETWORKS_ALL_IP_RANGES"
  type                               = "PRIVATE"
}

resource "google_compute_router_nat" "sound_3" {
  router                             = google_compute_router.main.name
  source_subnetwork_ip_ranges_to_nat = "ALL_SUBNETWORKS_ALL_IP_RANGES"
}

# finds cloud-nat-invalid
resource "google_compute_router_nat" "faulty_9" { router = google_compute_router.main.name }

# finds cloud-nat-invalid
resource "google_compute_router_nat" "faulty_10" {
  subnetwork {
    name                     = google_compute_subnetwork.gke.id
    secondary_ip_range_names = ["pod"]
  }
}

# finds google-address-invalid
resource "google_compute_address" "faulty_11" {
  address_type = "INTERNAL"
  network_tier = "STANDARD"
}

# finds google-address-invalid
resource "google_compute_global_address" "faulty_12" {
  address_type = "INTERNAL"
  purpose      = "VPC_PEERING"
}

# finds google-address-invalid
resource "google_compute_address" "faulty_13" { address = "192.0.2.1/32" }

# finds google-subnet-mismatch
resource "google_compute_instance" "faulty_14" {
  network_interface {
    network    = google_compute_network.other.id
    subnetwork = google_compute_subnetwork.main.id
  }
}

# finds google-subnet-mismatch
resource "google_compute_instance" "faulty_15" {
  network_interface {
    network_ip = "10.0.1.5"
    subnetwork = google_compute_subnetwork.main.id
  }
}

# finds google-subnet-mismatch
resource "google_compute_instance" "faulty_16" {
  network_interface {
    network_ip = "10.0.0.1"
    subnetwork = google_compute_subnetwork.main.id
  }
}

resource "google_compute_instance" "sound_4" {
  network_interface {
    network_ip = "10.0.0.2"
    network    = google_compute_network.main.id
    subnetwork = google_compute_subnetwork.main.id
  }
}

# finds google-subnet-mismatch
resource "google_compute_forwarding_rule" "faulty_17" { subnetwork = google_compute_subnetwork.proxies.id }

# finds google-proxy-subnet
resource "google_compute_forwarding_rule" "faulty_18" {
  load_balancing_scheme = "INTERNAL_MANAGED"
  network               = google_compute_network.main.id
}

# finds google-service-connection
resource "google_service_networking_connection" "faulty_19" {
  network                 = google_compute_network.main.id
  reserved_peering_ranges = [google_compute_global_address.web.name]
}

# finds google-service-connection
resource "google_service_networking_connection" "faulty_20" { network = google_compute_network.main.id }

# finds vpc-connector-invalid
resource "google_vpc_access_connector" "faulty_21" {
  max_instances = 3
  subnet { name = google_compute_subnetwork.main.name }
}

# finds vpc-connector-invalid
resource "google_vpc_access_connector" "faulty_22" { ip_cidr_range = "10.8.0.0/28" }
