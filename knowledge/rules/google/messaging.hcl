service = "Pub/Sub and Memorystore"

rule "pubsub-subscription-invalid" {
  summary = "A subscription expires too soon, or pushes what only a pull can deliver."
  on      = "google_pubsub_subscription"
  let {
    ttl       = google_seconds(self.expiration_policy.ttl)
    retention = google_seconds(default(self.message_retention_duration, "604800s"))
  }
  source = "https://cloud.google.com/pubsub/docs/subscription-properties"
  check {
    when        = ttl > 0
    require     = ttl >= 86400
    at          = self.expiration_policy.ttl
    message     = "a subscription expires after a day at the earliest"
    real_errors = "The value for expiration duration is too small"
  }
  check {
    when    = ttl >= 86400
    require = ttl >= retention
    at      = self.expiration_policy.ttl
    message = "the subscription expires after ${ttl} seconds, and keeps messages for ${retention}"
    help    = "lower `message_retention_duration`, which is 7 days by default"
    # The provider's own example breaks this.
    warning_unless = false
  }
  check {
    when    = self.enable_exactly_once_delivery
    require = !is_set(self.push_config.push_endpoint)
    at      = self.enable_exactly_once_delivery
    message = "only a pull subscription can deliver exactly once"
  }
  example = <<-EOT
    resource "google_pubsub_subscription" "orders" {
      expiration_policy {
  -     ttl = "3600s"
  +     ttl = "2678400s"
  ?     ttl = var.unknown
      }
    }
  EOT
}

rule "memorystore-redis-invalid" {
  summary = "A Redis instance has replicas, zones or a range that its tier or its connect mode does not take."
  on      = "google_redis_instance"
  let {
    has_read_replicas = self.read_replicas_mode == "READ_REPLICAS_ENABLED"
  }
  source = "https://cloud.google.com/memorystore/docs/redis/reference/rest/v1/projects.locations.instances"
  check {
    when    = has_read_replicas || is_positive(self.replica_count) || is_set(self.alternative_location_id)
    require = self.tier == "STANDARD_HA"
    at      = default(self.tier, self.replica_count, self.read_replicas_mode, self.alternative_location_id)
    message = "replicas and a second zone need the tier STANDARD_HA"
  }
  check {
    when    = self.tier == "STANDARD_HA" && self.replica_count > 1
    require = has_read_replicas
    at      = self.replica_count
    message = "more than one replica needs `read_replicas_mode = \"READ_REPLICAS_ENABLED\"`"
  }
  check {
    when    = has_read_replicas
    require = self.memory_size_gb >= 5
    message = "read replicas need at least 5 GB"
  }
  check {
    when    = is_set(self.alternative_location_id)
    require = self.alternative_location_id != self.location_id
    message = "the second zone is the same as the first"
  }
  check {
    when    = self.connect_mode == "PRIVATE_SERVICE_ACCESS"
    require = !matches(self.reserved_ip_range, "^[0-9.]+/")
    message = "with private service access, `reserved_ip_range` is the name of an allocated range"
    # An instance reports the block that it got, and some copy that back.
    warning_unless = false
  }
  example = <<-EOT
    resource "google_redis_instance" "cache" {
  -   tier          = "BASIC"
  +   tier          = "STANDARD_HA"
  ?   tier          = var.unknown
      replica_count = 1
    }
  EOT
}
