terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
  }
}

# finds cloud-sql-tier
resource "google_sql_database_instance" "faulty_1" {
  settings { tier = "e2-medium" }
}

# finds cloud-sql-tier
resource "google_sql_database_instance" "faulty_2" {
  settings { tier = "db-custom-2-4000" }
}

# finds cloud-sql-tier
resource "google_sql_database_instance" "faulty_3" {
  settings {
    tier    = "db-f1-micro"
    edition = "ENTERPRISE_PLUS"
  }
}

# finds cloud-sql-tier
resource "google_sql_database_instance" "faulty_4" {
  settings {
    tier    = "db-perf-optimized-N-2"
    edition = "ENTERPRISE"
  }
}

# finds cloud-sql-backups
resource "google_sql_database_instance" "faulty_5" {
  database_version = "MYSQL_8_0"
  settings {
    backup_configuration { point_in_time_recovery_enabled = true }
  }
}

# finds cloud-sql-backups
resource "google_sql_database_instance" "faulty_6" {
  database_version = "MYSQL_8_0"
  settings {
    backup_configuration { binary_log_enabled = true }
  }
}

# finds cloud-sql-backups
resource "google_sql_database_instance" "faulty_7" {
  database_version = "MYSQL_8_0"
  settings { availability_type = "REGIONAL" }
}

# finds cloud-sql-backups
resource "google_sql_database_instance" "faulty_8" {
  master_instance_name = "main"
  settings {
    backup_configuration { enabled = true }
  }
}

# finds cloud-sql-backups
resource "google_sql_database_instance" "faulty_9" {
  settings {
    edition = "ENTERPRISE"
    backup_configuration { transaction_log_retention_days = 14 }
  }
}

# finds cloud-sql-connectivity
resource "google_sql_database_instance" "faulty_10" {
  settings {
    ip_configuration {
      authorized_networks { value = "10.0.0.0/16" }
    }
  }
}

# finds cloud-sql-engine-mismatch
resource "google_sql_database_instance" "faulty_11" {
  database_version = "MYSQL_8_0"
  settings {
    database_flags { name = "cloudsql.iam_authentication" }
  }
}

# finds cloud-sql-engine-mismatch
resource "google_sql_database_instance" "faulty_12" {
  settings {
    database_flags { value = true }
  }
}

resource "google_sql_database_instance" "pg" {
  database_version = "POSTGRES_15"
  settings {
    tier = "db-custom-1-3840"
    database_flags {
      name  = "cloudsql.iam_authentication"
      value = "on"
    }
  }
}

# finds cloud-sql-engine-mismatch
resource "google_sql_user" "faulty_13" { instance = google_sql_database_instance.pg.name }

# finds cloud-sql-engine-mismatch
resource "google_sql_user" "faulty_14" {
  instance = google_sql_database_instance.pg.name
  password = "x"
  host     = "%"
}

# finds cloud-sql-engine-mismatch
resource "google_sql_database" "faulty_15" {
  instance = google_sql_database_instance.pg.name
  charset  = "utf8mb4"
}
