terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
  }
}

# finds gce-machine-type
resource "google_compute_instance" "faulty_1" { machine_type = "t2.micro" }

# finds gce-machine-type
resource "google_compute_instance" "faulty_2" { machine_type = "n1-micro" }

# finds gce-machine-type
resource "google_compute_instance" "faulty_3" { machine_type = "n2-standart-4" }

# finds gce-machine-type
resource "google_container_node_pool" "faulty_4" {
  node_config { machine_type = "n2-custom-4-5000" }
}

resource "google_container_node_pool" "sound_1" {
  node_config { machine_type = "a2-highgpu-1g" }
}

resource "google_compute_instance" "sound_2" {
  machine_type = "n1-standard-1"
  boot_disk {
    initialize_params {
      type  = "pd-ssd"
      image = "debian-cloud/debian-12"
    }
  }
}

# finds gce-disk-type
resource "google_compute_instance" "faulty_5" {
  boot_disk {
    initialize_params { type = "ssd" }
  }
}

# finds gce-machine-mismatch
resource "google_compute_instance" "faulty_6" {
  machine_type = "t2a-standard-1"
  boot_disk {
    initialize_params { image = "debian-cloud/debian-12" }
  }
}

# finds gce-scheduling
resource "google_compute_instance" "faulty_7" {
  scheduling {
    preemptible         = true
    automatic_restart   = false
    on_host_maintenance = "MIGRATE"
  }
}

# finds gce-scheduling
resource "google_compute_instance" "faulty_8" {
  scheduling {
    preemptible        = true
    automatic_restart  = false
    provisioning_model = "STANDARD"
  }
}

# finds gce-scheduling
resource "google_compute_instance" "faulty_9" {
  scheduling { provisioning_model = "SPOT" }
}

# finds gce-scheduling
resource "google_compute_instance" "faulty_10" {
  guest_accelerator { count = 1 }
}

# finds gce-scheduling
resource "google_compute_instance" "faulty_11" {
  machine_type = "e2-small"
  scheduling { on_host_maintenance = "TERMINATE" }
}

resource "google_compute_instance_template" "sound_3" {
  machine_type = "e2-small"
  scheduling { on_host_maintenance = "TERMINATE" }
}

# finds gce-instance-invalid
resource "google_compute_instance" "faulty_12" {
  metadata_startup_script = "true"
  metadata                = { startup-script = "true" }
}

# finds gce-instance-invalid
resource "google_compute_instance" "faulty_13" {
  network_interface { network_ip = "10.0.0.2" }
}

# finds gce-instance-invalid
resource "google_compute_instance_template" "faulty_14" {
  disk {
    source       = "data"
    disk_size_gb = 20
  }
}

# finds gce-instance-invalid
resource "google_compute_instance_template" "faulty_15" {
  disk { disk_type = "local-ssd" }
}

# finds gce-group-update-policy
resource "google_compute_instance_group_manager" "faulty_16" {
  update_policy {
    replacement_method = "RECREATE"
    max_surge_fixed    = 1
  }
}

# finds gce-group-update-policy
resource "google_compute_instance_group_manager" "faulty_17" {
  update_policy {
    max_surge_fixed       = 0
    max_unavailable_fixed = 0
  }
}

# finds gce-group-update-policy
resource "google_compute_instance_group_manager" "faulty_18" {
  version { name = "a" }
  version { name = "b" }
}

# finds gke-node-pool-scaling
resource "google_container_node_pool" "faulty_19" {
  upgrade_settings {
    strategy  = "BLUE_GREEN"
    max_surge = 1
  }
}

# finds gke-node-pool-scaling
resource "google_container_node_pool" "faulty_20" {
  upgrade_settings {
    blue_green_settings { node_pool_soak_duration = "60s" }
  }
}

# finds gke-node-pool-scaling
resource "google_container_node_pool" "faulty_21" {
  upgrade_settings {
    max_surge       = 0
    max_unavailable = 0
  }
}

# finds gke-node-config
resource "google_container_node_pool" "faulty_22" {
  node_config { labels = { "node-role.kubernetes.io/worker" = "" } }
}

# finds gke-node-config
resource "google_container_node_pool" "faulty_23" {
  node_config { metadata = { startup-script = "true" } }
}

# finds gke-node-config
resource "google_container_node_pool" "faulty_24" {
  node_config { image_type = "COS" }
}

# finds gke-node-config
resource "google_container_node_pool" "faulty_25" {
  node_config {
    spot        = true
    preemptible = true
  }
}

# finds gke-observability
resource "google_container_cluster" "faulty_26" {
  logging_service = "none"
  logging_config { enable_components = ["SYSTEM_COMPONENTS"] }
}

# finds gke-addon-unavailable
resource "google_container_cluster" "faulty_27" {
  addons_config {
    cloudrun_config { disabled = false }
  }
}

# finds gke-addon-unavailable
resource "google_container_cluster" "faulty_28" {
  database_encryption { state = "ENCRYPTED" }
}
