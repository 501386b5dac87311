service = "Cloud DNS and certificates"

fact "cloud_dns_values" {
  value = {
    A     = ["^\\s*[0-9]{1,3}([.][0-9]{1,3}){3}\\s*$", "an IPv4 address"]
    AAAA  = ["^\\s*[0-9A-Fa-f.]*:[0-9A-Fa-f:.]*\\s*$", "an IPv6 address"]
    CAA   = ["^\\s*[0-9]+\\s+[A-Za-z0-9]+\\s", "a flag, a tag and a value"]
    CNAME = ["^\\s*[^ /]*[.]\\s*$", "a name that ends in a dot"]
    MX    = ["^\\s*[0-9]+\\s+[^ ]*[.]\\s*$", "a priority and a name that ends in a dot"]
    NS    = ["^\\s*[^ /]*[.]\\s*$", "a name that ends in a dot"]
    PTR   = ["^\\s*[^ ]*[.]\\s*$", "a name that ends in a dot"]
    SRV   = ["^\\s*([0-9]+\\s+){3}[^ ]*[.]\\s*$", "a priority, a weight, a port and a name that ends in a dot"]
  }
}

rule "cloud-dns-record-value" {
  summary = "A record's value is not of the form that its type takes."
  on      = "google_dns_record_set.rrdatas"
  let {
    wanted = fact.cloud_dns_values[resource.type]
    form   = google_form(self)
  }
  when        = wanted != null && is_set(self)
  require     = matches(form, wanted[0]) && (!contains(["CNAME", "MX", "NS", "SRV"], resource.type) || !matches(form, "[A-Za-z0-9]$"))
  at          = self
  message     = "a value of the type ${resource.type} is ${plain(wanted[1])}, and ${self} is none"
  real_errors = "Invalid value for 'entity.change.additions…rrdata"
  source      = ["https://github.com/hashicorp/terraform-provider-google/issues/9074", "https://github.com/kubernetes-sigs/external-dns/pull/4847"]
  fix {
    value = matches("${self}.", wanted[0]) ? "${self}." : unknown
  }
  example = <<-EOT
    resource "google_dns_record_set" "www" {
      type    = "CNAME"
  -   rrdatas = ["ghs.googlehosted.com"]
  +   rrdatas = ["ghs.googlehosted.com."]
  ?   rrdatas = [var.unknown]
    }
  EOT
}

rule "cloud-dns-txt-value" {
  summary = "A TXT value has spaces outside quotes, or a string of more than 255 characters."
  on      = "google_dns_record_set.rrdatas"
  when    = contains(["TXT", "SPF"], resource.type)
  at      = self
  source  = "https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dns_record_set#rrdatas"
  check {
    require        = !matches(self, "^v=spf1 [^\"]+$")
    message        = "without quotes this is cut at each space, and mail servers join the pieces without any"
    help           = "put `\\\"` around the value"
    warning_unless = false
  }
  check {
    require     = !matches(self, "[^\" ]{256}")
    message     = "this value has more than 255 characters in one string"
    help        = "put `\\\" \\\"` after each 255 characters"
    real_errors = "Invalid value for 'entity.change.additions…rrdata"
  }
  example = <<-EOT
    resource "google_dns_record_set" "dkim" {
      type    = "TXT"
  -   rrdatas = [format("%0200d%0200d", 1, 2)]
  +   rrdatas = [format("\"%0200d\" \"%0200d\"", 1, 2)]
  ?   rrdatas = [var.unknown]
    }
  EOT
}

rule "cloud-dns-record-name" {
  summary = "A record's name lacks its final dot, lies outside its zone or is taken, or the record is a CNAME where none may be."
  on      = "google_dns_record_set"
  let {
    zone = linked(self.managed_zone, "google_dns_managed_zone.name")
  }
  real_errors = ["Invalid value for 'entity.change.additions[0].name'", "may have either one CNAME resource record set or resource record sets of other types"]
  source      = "https://cloud.google.com/dns/docs/records-overview"
  check {
    when        = is_set(self.name)
    require     = endswith(self.name, ".")
    message     = "the name ${self.name} must be whole, and end in a dot"
    real_errors = "name field must end with trailing dot"
    fix {
      value = endswith("${self.name}.", zone.dns_name) ? "${self.name}." : unknown
    }
  }
  check {
    when    = endswith(zone.dns_name, ".") && endswith(self.name, ".") && zone.dns_name != "."
    require = endswith(lower(".${self.name}"), lower(".${zone.dns_name}"))
    at      = self.name
    message = "${self.name} is not within the zone ${zone.dns_name}"
  }
  check {
    when    = self.type == "CNAME"
    require = self.name != zone.dns_name
    message = "the zone's own name ${self.name} cannot be a CNAME"
    help    = "use an A record, or ALIAS"
  }
  check {
    when    = self.type == "CNAME"
    require = length(self.rrdatas) <= 1
    message = "a CNAME has one value"
  }
  check {
    when    = self.type == "CNAME"
    each    = [for it in linking(zone, "google_dns_record_set.managed_zone", zone.name) : it if it.name == self.name]
    require = each.value.type == "CNAME"
    at      = self.name
    message = "${self.name} is a CNAME, and so cannot have the record ${each.value} too"
  }
  check {
    when           = is_set(self.name)
    unique         = [self.managed_zone, self.type, self.name]
    message        = "${self} and ${other} are one record set, and overwrite each other"
    help           = "list all values in one resource's `rrdatas`"
    warning_unless = false
  }
  example = <<-EOT
    resource "google_dns_managed_zone" "main" { dns_name = "example.com." }
    resource "google_dns_record_set" "www" {
      managed_zone = google_dns_managed_zone.main.name
  -   name         = "www."
  +   name         = "www.example.com."
  ?   name         = var.unknown
    }
  EOT
}

rule "cloud-dns-zone-invalid" {
  summary     = "A zone's domain lacks its final dot, or a public zone has what only a private one may."
  on          = "google_dns_managed_zone"
  real_errors = "Invalid value for 'entity.managedZone."
  source      = "https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dns_managed_zone"
  check {
    when    = is_set(self.dns_name)
    require = endswith(self.dns_name, ".")
    message = "the domain ${self.dns_name} must end in a dot"
    fix {
      value = "${self.dns_name}."
    }
  }
  check {
    each    = ["forwarding_config", "peering_config"]
    when    = is_set(self[each.value])
    require = lower(default(self.visibility, "public")) == "private"
    at      = self[each.value]
    message = "only a zone with `visibility = \"private\"` can have `${plain(each.value)}`"
  }
  example = <<-EOT
    resource "google_dns_managed_zone" "main" {
  -   dns_name = "example.com"
  +   dns_name = "example.com."
  ?   dns_name = var.unknown
    }
  EOT
}

rule "google-certificate-domain" {
  summary     = "A managed certificate is asked for a domain that it cannot have."
  at          = self
  real_errors = ["Wildcard domains not supported", "Invalid value for field 'resource.managed.domains"]
  source      = "https://cloud.google.com/certificate-manager/docs/reference/certificate-manager/rest/v1/projects.locations.certificates"
  check {
    on      = "google_compute_managed_ssl_certificate.managed.domains"
    require = !startswith(self, "*")
    message = "a classic managed certificate cannot have the wildcard ${self}"
    help    = "use Certificate Manager with a DNS authorization"
  }
  check {
    on      = ["google_compute_managed_ssl_certificate.managed.domains", "google_certificate_manager_certificate.managed.domains", "google_certificate_manager_dns_authorization.domain"]
    require = !matches(self, "[/:,]")
    message = "${self} is no bare domain"
  }
  check {
    on      = "google_certificate_manager_certificate.managed.domains"
    when    = startswith(self, "*")
    require = count_set(resource.managed.dns_authorizations, resource.managed.issuance_config) > 0
    message = "the wildcard ${self} needs `dns_authorizations`"
  }
  check {
    on      = "google_certificate_manager_dns_authorization.domain"
    require = !startswith(self, "*")
    message = "an authorization names the parent domain, which covers the wildcard ${self}"
  }
  example = <<-EOT
    resource "google_compute_managed_ssl_certificate" "shop" {
      managed {
  -     domains = ["*.example.com"]
  +     domains = ["shop.example.com"]
  ?     domains = [var.unknown]
      }
    }
  EOT
}
