service = "Cloud SQL"

rule "cloud-sql-instance-name" {
  summary     = "A Cloud SQL instance's name has a character that the API refuses."
  on          = "google_sql_database_instance"
  when        = is_set(self.name)
  require     = matches(self.name, "^[a-z][a-z0-9-]*$")
  message     = "${self.name} is no name for an instance"
  help        = "start with a letter, and use only lower-case letters, digits and hyphens"
  real_errors = "Invalid request: instance name"
  source      = "https://cloud.google.com/sql/docs/postgres/instance-settings#instance-id-2ndgen"
  example     = <<-EOT
    resource "google_sql_database_instance" "main" {
  -   name = "order_service-${random_id.suffix.hex}"
  +   name = "order-service-${random_id.suffix.hex}"
  ?   name = var.unknown
    }
    resource "random_id" "suffix" {}
  EOT
}

rule "cloud-sql-private-ip-not-ordered" {
  summary  = "An instance with a private address does not wait for the connection to Google's services."
  severity = "warning"
  on       = "google_sql_database_instance"
  let {
    network     = linked(self.settings.ip_configuration.private_network, "google_compute_network")
    connections = linking(network, "google_service_networking_connection.network")
  }
  each           = connections
  require        = waits_for(self, each.value)
  message        = "nothing makes this instance wait for ${each.value}"
  help           = "add the connection to `depends_on`"
  related        = { "the connection is made here" = each.value }
  first_run_only = true
  real_errors    = "the network doesn't have at least 1 private services connection"
  source         = "https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_database_instance#private-ip-instance"
  example        = <<-EOT
    resource "google_compute_network" "main" {}
    resource "google_service_networking_connection" "sql" {
      network = google_compute_network.main.id
    }
    resource "google_sql_database_instance" "main" {
  +   depends_on = [google_service_networking_connection.sql]
      settings {
        ip_configuration {
  -       private_network = google_compute_network.main.id
  +       private_network = google_compute_network.main.id
  ?       private_network = var.unknown
        }
      }
    }
  EOT
}

rule "cloud-sql-tier" {
  summary = "A Cloud SQL tier does not exist, or does not suit the instance's engine or edition."
  on      = "google_sql_database_instance"
  let {
    tier   = self.settings.tier
    custom = regex("^db-custom-([0-9]+)-([0-9]+)$", tier)
    cpus   = tonumber(custom[0])
    memory = tonumber(custom[1])
  }
  at          = tier
  real_errors = ["Invalid Tier … for (ENTERPRISE_PLUS) Edition", "Only custom or shared-core instance Billing Tier type allowed", "Invalid request: Tier"]
  source      = "https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_database_instance#edition"
  check {
    when    = is_set(tier) && !matches(tier, "^D[0-9]+$")
    require = startswith(tier, "db-") && !matches(tier, "^db-(e2|n2d?|t[234]g?)-|^db-custom-[0-9]+$")
    message = "${tier} is no tier of Cloud SQL"
    help    = "write one such as \"db-f1-micro\" or \"db-custom-2-7680\""
  }
  check {
    when    = matches(self.database_version, "^(POSTGRES|SQLSERVER)")
    require = !startswith(tier, "db-n1-")
    message = "only MySQL has the tier ${tier}"
    help    = "write \"db-custom-CPUS-MEGABYTES\""
  }
  check {
    require = (cpus == 1 || cpus % 2 == 0) && memory % 256 == 0 && memory >= 3840 && between(memory / cpus, 921, 6656)
    message = "Cloud SQL has no machine ${tier}"
    help    = "take 1 CPU or an even number, 0.9 to 6.5 GB for each, and at least 3840 MB in steps of 256"
    # The limits have changed before.
    warning_unless = memory % 256 != 0
  }
  check {
    when    = self.settings.edition == "ENTERPRISE_PLUS"
    require = !matches(tier, "^db-(f1|g1|n1|custom)-")
    message = "the edition ENTERPRISE_PLUS does not have the tier ${tier}"
    help    = "take one such as \"db-perf-optimized-N-2\", or the edition ENTERPRISE"
  }
  check {
    when    = self.settings.edition == "ENTERPRISE"
    require = !startswith(tier, "db-perf-optimized-")
    message = "the tier ${tier} needs the edition ENTERPRISE_PLUS"
  }
  example = <<-EOT
    resource "google_sql_database_instance" "main" {
      database_version = "POSTGRES_15"
      settings {
  -     tier = "db-n1-standard-2"
  +     tier = "db-custom-2-7680"
  ?     tier = var.unknown
      }
    }
  EOT
}

rule "cloud-sql-default-edition" {
  summary        = "An instance of PostgreSQL 16 or later has a small or custom tier, and no `edition`."
  details        = "It then gets the edition ENTERPRISE_PLUS. One that was upgraded from an older version keeps its edition, so this is a warning."
  severity       = "warning"
  on             = "google_sql_database_instance"
  when           = matches(self.database_version, "^POSTGRES_(1[6-9]|2)") && matches(self.settings.tier, "^db-(f1|g1|custom)-") && provider_may_be_at_least("6.9")
  require        = is_set(self.settings.edition)
  at             = self.settings.tier
  message        = "${self.database_version} gets the edition ENTERPRISE_PLUS, which does not have the tier ${self.settings.tier}"
  help           = "set `edition = \"ENTERPRISE\"`"
  first_run_only = true
  real_errors    = "Invalid Tier … for (ENTERPRISE_PLUS) Edition"
  source         = "https://github.com/hashicorp/terraform-provider-google/issues/20498"
  fix {
    add = "edition = \"ENTERPRISE\""
  }
  example = <<-EOT
    resource "google_sql_database_instance" "main" {
      database_version = "POSTGRES_16"
      settings {
        tier    = "db-f1-micro"
  +     edition = "ENTERPRISE"
  ?     edition = var.unknown
      }
    }
  EOT
}

rule "cloud-sql-backups" {
  summary = "A Cloud SQL instance's backup settings do not suit its engine, its role or each other."
  on      = "google_sql_database_instance"
  let {
    backups    = self.settings.backup_configuration
    is_mysql   = startswith(self.database_version, "MYSQL")
    is_replica = is_set(self.master_instance_name)
  }
  source = ["https://cloud.google.com/sql/docs/mysql/admin-api/rest/v1/instances#backupconfiguration", "https://github.com/terraform-google-modules/terraform-google-sql-db/issues/562"]
  check {
    when        = is_mysql
    require     = !backups.point_in_time_recovery_enabled
    at          = backups.point_in_time_recovery_enabled
    message     = "MySQL takes `binary_log_enabled` in the place of `point_in_time_recovery_enabled`"
    real_errors = "point_in_time_recovery_enabled is only available for the following"
  }
  check {
    when        = backups.binary_log_enabled
    require     = is_mysql
    at          = backups.binary_log_enabled
    message     = "only MySQL has a binary log"
    help        = "set `point_in_time_recovery_enabled`"
    real_errors = "Binary log can only be enabled for MySQL instances"
  }
  check {
    when        = is_mysql && backups.binary_log_enabled && !is_replica
    require     = backups.enabled
    at          = backups.binary_log_enabled
    message     = "the binary log needs backups to be `enabled`"
    real_errors = "Binary log must be disabled when backup is disabled"
  }
  check {
    when        = is_mysql && self.settings.availability_type == "REGIONAL" && !is_replica && !is_set(self.clone)
    require     = backups.binary_log_enabled
    at          = self.settings.availability_type
    message     = "a regional MySQL instance needs backups with `binary_log_enabled`"
    real_errors = "MySQL HA non-replica instances need to have binary logging enabled"
    # ENTERPRISE_PLUS has backups by default.
    warning_unless = is_set(backups) || matches(self.settings.tier, "^db-(f1|g1|n1|custom)-")
  }
  check {
    # The replica of a switchover may.
    when        = is_replica && self.settings.edition != "ENTERPRISE_PLUS"
    require     = !backups.enabled
    at          = backups.enabled
    message     = "a read replica cannot have backups"
    real_errors = "Backups cannot be enabled for read replica instance"
  }
  check {
    when        = self.settings.edition == "ENTERPRISE" || matches(self.settings.tier, "^db-(f1|g1|n1|custom)-")
    require     = backups.transaction_log_retention_days <= 7
    at          = backups.transaction_log_retention_days
    message     = "the edition ENTERPRISE keeps transaction logs for at most 7 days"
    real_errors = "The number of transaction log retention days must be between 1 and 7"
  }
  example = <<-EOT
    resource "google_sql_database_instance" "main" {
      database_version = "POSTGRES_15"
      settings {
        backup_configuration {
          enabled = true
  -       binary_log_enabled = true
  +       point_in_time_recovery_enabled = true
  ?       binary_log_enabled = var.unknown
        }
      }
    }
  EOT
}

rule "cloud-sql-connectivity" {
  summary = "A Cloud SQL instance has no way in, or authorizes a network that is private."
  source  = ["https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_database_instance#ipv4_enabled", "https://github.com/GoogleCloudPlatform/gke-private-cluster-demo/issues/2"]
  check {
    on          = "google_sql_database_instance.settings.ip_configuration"
    when        = self.ipv4_enabled == false
    require     = is_set(self.private_network) || is_set(self.psc_config)
    at          = self.ipv4_enabled
    message     = "the instance has no public address, no `private_network` and no `psc_config`"
    real_errors = "At least one of Public IP or Private IP"
  }
  check {
    on          = "google_sql_database_instance.settings.ip_configuration.authorized_networks.value"
    require     = !anytrue([for range in ["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"] : cidr_contains(range, self)])
    at          = self
    message     = "the private range ${self} cannot be an authorized network"
    help        = "remove it: private addresses reach the instance through `private_network`"
    real_errors = "Non-routable or private authorized network"
  }
  example = <<-EOT
    resource "google_sql_database_instance" "main" {
      settings {
        ip_configuration {
          ipv4_enabled    = false
  +       private_network = "projects/shop/global/networks/main"
  ?       private_network = var.unknown
        }
      }
    }
  EOT
}

rule "cloud-sql-engine-mismatch" {
  summary = "A flag, a user or a database is written for another engine than its instance's."
  let {
    instance = type(resource) == "google_sql_database_instance" ? resource : linked(resource.instance, "google_sql_database_instance.name")
    engine   = split("_", instance.database_version)[0]
  }
  source = ["https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_user", "https://github.com/hashicorp/terraform-provider-google/issues/14019"]
  check {
    on          = "google_sql_database_instance.settings.database_flags.name"
    require     = self != { MYSQL = "cloudsql.iam_authentication", POSTGRES = "cloudsql_iam_authentication" }[engine]
    message     = "${instance.database_version} has no flag ${self}"
    help        = "it is \"cloudsql.iam_authentication\" for PostgreSQL and \"cloudsql_iam_authentication\" for MySQL"
    real_errors = "invalidFlagName"
  }
  check {
    on             = "google_sql_database_instance.settings.database_flags.value"
    require        = !contains(["true", "false"], self)
    message        = "a flag is \"on\" or \"off\", not ${self}"
    real_errors    = "was not an expected string., invalidFlagValue"
    warning_unless = false
  }
  check {
    on          = "google_sql_user"
    when        = engine == "POSTGRES" && self.type == "CLOUD_IAM_SERVICE_ACCOUNT"
    require     = !endswith(google_form(self.name), ".gserviceaccount.com")
    at          = self.name
    message     = "PostgreSQL takes a service account's address without \".gserviceaccount.com\""
    help        = "cut it off with `trimsuffix`"
    real_errors = "Database username for Cloud IAM service account should be created without"
  }
  check {
    on             = "google_sql_user"
    when           = engine == "POSTGRES" && default(self.type, "BUILT_IN") == "BUILT_IN"
    require        = count_set(self.password, self.password_wo) > 0
    message        = "a user of PostgreSQL needs a `password`"
    real_errors    = "Missing user password for PostgreSQL instance"
    warning_unless = false
  }
  check {
    on             = "google_sql_user"
    when           = engine == "POSTGRES"
    require        = !is_set(self.host)
    message        = "only users of MySQL have a `host`"
    warning_unless = false
  }
  check {
    on      = ["google_sql_database.charset", "google_sql_database.collation"]
    when    = engine == "POSTGRES"
    require = !matches(self, "^utf8mb|_ci$")
    message = "${self} is MySQL's, and ${instance} runs PostgreSQL"
    help    = "PostgreSQL has \"UTF8\" and \"en_US.UTF8\""
  }
  example = <<-EOT
    resource "google_service_account" "api" {}
    resource "google_sql_database_instance" "main" { database_version = "POSTGRES_15" }
    resource "google_sql_user" "api" {
      instance = google_sql_database_instance.main.name
      type     = "CLOUD_IAM_SERVICE_ACCOUNT"
  -   name     = google_service_account.api.email
  +   name     = trimsuffix(google_service_account.api.email, ".gserviceaccount.com")
  ?   name     = var.unknown
    }
  EOT
}

rule "cloud-sql-created-stopped" {
  summary        = "A Cloud SQL instance is to be created in the stopped state."
  severity       = "warning"
  on             = "google_sql_database_instance.settings.activation_policy"
  require        = self != "NEVER"
  at             = self
  message        = "an instance cannot be created with the policy ${self}"
  help           = "create it with \"ALWAYS\", and stop it afterwards"
  first_run_only = true
  real_errors    = "This operation is not valid for this instance"
  source         = "https://cloud.google.com/sql/docs/postgres/start-stop-restart-instance"
  example        = <<-EOT
    resource "google_sql_database_instance" "main" {
      settings {
  -     activation_policy = "NEVER"
  +     activation_policy = "ALWAYS"
  ?     activation_policy = var.unknown
      }
    }
  EOT
}
