terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
  }
}

resource "google_dns_managed_zone" "main" {
  name     = "main"
  dns_name = "example.com."
}

resource "google_compute_global_address" "web" {}

resource "google_dns_record_set" "address" {
  type         = "A"
  managed_zone = google_dns_managed_zone.main.name
  name         = "www.example.com."
  rrdatas      = [google_compute_global_address.web.address]
}

# finds cloud-dns-record-value
resource "google_dns_record_set" "faulty_1" {
  type    = "A"
  rrdatas = [google_compute_global_address.web.id]
}

# finds cloud-dns-record-value
resource "google_dns_record_set" "faulty_2" {
  type    = "MX"
  rrdatas = ["mail.example.com."]
}

# finds cloud-dns-record-value
resource "google_dns_record_set" "faulty_3" {
  type    = "CNAME"
  rrdatas = ["${google_compute_global_address.web.label_fingerprint}.example.net"]
}

# finds cloud-dns-txt-value
resource "google_dns_record_set" "faulty_4" {
  type    = "TXT"
  rrdatas = ["v=spf1 include:_spf.example.com -all"]
}

# finds cloud-dns-record-name
resource "google_dns_record_set" "faulty_5" {
  type         = "CNAME"
  managed_zone = google_dns_managed_zone.main.name
  name         = google_dns_managed_zone.main.dns_name
}

# finds cloud-dns-record-name
resource "google_dns_record_set" "faulty_6" {
  type         = "CNAME"
  managed_zone = google_dns_managed_zone.main.name
  name         = "www.example.com."
}

# finds cloud-dns-record-name
resource "google_dns_record_set" "faulty_7" {
  type    = "CNAME"
  rrdatas = ["a.example.com.", "b.example.com."]
}

# finds cloud-dns-record-name
resource "google_dns_record_set" "faulty_8" {
  type         = "A"
  managed_zone = google_dns_managed_zone.main.name
  name         = "www.example.com."
}

# finds cloud-dns-record-name
resource "google_dns_record_set" "faulty_9" { name = "www.example.com" }

# finds cloud-dns-zone-invalid
resource "google_dns_managed_zone" "faulty_10" {
  forwarding_config {
    target_name_servers { ipv4_address = "10.0.0.2" }
  }
}

# finds google-reference-form
resource "google_dns_record_set" "faulty_11" { managed_zone = google_dns_managed_zone.main.dns_name }

# finds google-certificate-domain
resource "google_compute_managed_ssl_certificate" "faulty_12" {
  managed { domains = ["https://example.com"] }
}

# finds google-certificate-domain
resource "google_certificate_manager_certificate" "faulty_13" {
  managed { domains = ["*.example.com"] }
}

# finds google-certificate-domain
resource "google_certificate_manager_dns_authorization" "faulty_14" { domain = "*.example.com" }
