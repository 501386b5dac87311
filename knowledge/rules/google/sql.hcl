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
  require        = alltrue([for connection in connections : waits_for(self, connection)])
  message        = "nothing makes this instance wait for ${connections[0]}"
  help           = "add the connection to `depends_on`"
  related        = { "the connection is made here" = connections }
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
