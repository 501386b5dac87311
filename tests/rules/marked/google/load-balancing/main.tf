terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
  }
}

resource "google_compute_instance_group" "web" {}

resource "google_compute_network_endpoint_group" "pods" {}

resource "google_compute_region_network_endpoint_group" "run" {}

resource "google_compute_region_health_check" "web" {}

resource "google_compute_address" "web" { network_tier = "STANDARD" }

resource "google_compute_region_backend_service" "internal" {}

resource "google_compute_backend_service" "classic" { load_balancing_scheme = "EXTERNAL" }

resource "google_compute_url_map" "web" { default_service = google_compute_backend_service.classic.id }

resource "google_compute_target_http_proxy" "web" { url_map = google_compute_url_map.web.id }

# finds google-backend-health-check
resource "google_compute_backend_service" "faulty_1" {
  backend { group = google_compute_instance_group.web.id }
}

# finds google-backend-health-check
resource "google_compute_backend_service" "faulty_2" {
  timeout_sec = 120
  backend { group = google_compute_region_network_endpoint_group.run.id }
}

# finds google-backend-balancing-mode
resource "google_compute_backend_service" "faulty_3" {
  health_checks = ["a"]
  backend { group = google_compute_network_endpoint_group.pods.id }
}

# finds google-backend-balancing-mode
resource "google_compute_region_backend_service" "faulty_4" {
  backend { balancing_mode = "UTILIZATION" }
}

# finds google-backend-balancing-mode
resource "google_compute_region_backend_service" "faulty_5" {
  backend {
    balancing_mode  = "CONNECTION"
    capacity_scaler = 1
  }
}

# finds google-backend-balancing-mode
resource "google_compute_region_backend_service" "faulty_6" {
  load_balancing_scheme = "EXTERNAL_MANAGED"
  backend { balancing_mode = "UTILIZATION" }
}

# finds google-health-check-invalid
resource "google_compute_health_check" "faulty_7" {
  http_health_check {
    port               = 80
    port_specification = "USE_SERVING_PORT"
  }
}

# finds google-url-map-invalid
resource "google_compute_url_map" "faulty_8" {
  path_matcher { name = "all" }
  path_matcher { name = "all" }
}

# finds google-url-map-invalid
resource "google_compute_url_map" "faulty_9" {
  host_rule {
    hosts        = ["*"]
    path_matcher = "a"
  }
  host_rule {
    hosts        = ["*"]
    path_matcher = "b"
  }
  path_matcher { name = "a" }
  path_matcher { name = "b" }
}

# finds google-url-map-invalid
resource "google_compute_url_map" "faulty_10" {
  host_rule { hosts = ["https://example.com"] }
}

# finds google-url-map-invalid
resource "google_compute_url_map" "faulty_11" {
  path_matcher {
    path_rule { paths = ["/api*"] }
  }
}

# finds google-url-map-invalid
resource "google_compute_url_map" "faulty_12" {
  path_matcher {
    name = "a"
    route_rules { priority = 1 }
    route_rules { priority = 1 }
  }
}

# finds google-url-map-invalid
resource "google_compute_url_map" "faulty_13" {
  path_matcher {
    path_rule { paths = ["/api/*"] }
    route_rules { priority = 1 }
  }
}

# finds google-url-map-invalid
resource "google_compute_url_map" "faulty_14" {
  path_matcher {
    default_service = "a"
    default_url_redirect { strip_query = false }
  }
}

# finds google-url-map-invalid
resource "google_compute_url_map" "faulty_15" {
  path_matcher {
    path_rule {
      service = "a"
      url_redirect { strip_query = false }
    }
  }
}

# finds google-url-map-invalid
resource "google_compute_url_map" "faulty_16" {
  default_url_redirect {
    path_redirect   = "/a"
    prefix_redirect = "/b"
  }
}

resource "google_compute_url_map" "sound_1" {
  host_rule { hosts = ["*", "*.example.com"] }
  path_matcher {
    path_rule { paths = ["/", "/*", "/api/*"] }
  }
}

# finds google-forwarding-rule-invalid
resource "google_compute_forwarding_rule" "faulty_17" {
  ports     = ["80"]
  all_ports = true
}

resource "google_compute_forwarding_rule" "sound_2" {
  ports     = ["80"]
  all_ports = false
}

# finds google-forwarding-rule-invalid
resource "google_compute_global_forwarding_rule" "faulty_18" { port_range = "80,443" }

# finds google-forwarding-rule-invalid
resource "google_compute_forwarding_rule" "faulty_19" {
  load_balancing_scheme = "INTERNAL"
  backend_service       = "a"
  port_range            = "80"
}

# finds google-forwarding-rule-invalid
resource "google_compute_forwarding_rule" "faulty_20" { backend_service = google_compute_region_backend_service.internal.id }

# finds google-forwarding-rule-invalid
resource "google_compute_global_forwarding_rule" "faulty_21" {
  load_balancing_scheme = "EXTERNAL_MANAGED"
  target                = google_compute_target_http_proxy.web.id
}

# finds google-forwarding-rule-invalid
resource "google_compute_forwarding_rule" "faulty_22" { target = google_compute_target_http_proxy.web.id }

# finds google-forwarding-rule-invalid
resource "google_compute_forwarding_rule" "faulty_23" {
  network_tier = "PREMIUM"
  ip_address   = google_compute_address.web.id
}

# finds google-reference-kind
resource "google_compute_backend_service" "faulty_24" { health_checks = [google_compute_region_health_check.web.id] }

# finds google-reference-kind
resource "google_compute_url_map" "faulty_25" { default_service = google_compute_region_backend_service.internal.id }

# finds google-reference-kind
resource "google_compute_global_forwarding_rule" "faulty_26" { target = google_compute_url_map.web.id }

# finds google-reference-kind
resource "google_compute_global_forwarding_rule" "faulty_27" { ip_address = google_compute_address.web.address }

# finds google-reference-form
resource "google_compute_backend_service" "faulty_28" {
  backend { group = "web" }
}

# finds cloud-armor-rule-invalid
resource "google_compute_security_policy" "faulty_29" {
  rule { priority = 1000 }
}

# finds cloud-armor-rule-invalid
resource "google_compute_security_policy_rule" "faulty_30" { action = "throttle" }

# finds cloud-armor-rule-invalid
resource "google_compute_security_policy_rule" "faulty_31" {
  action = "throttle"
  rate_limit_options { ban_duration_sec = 60 }
}

# finds cloud-armor-rule-invalid
resource "google_compute_security_policy_rule" "faulty_32" {
  match {
    config { src_ip_ranges = ["*"] }
  }
}
