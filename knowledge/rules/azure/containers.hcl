service = "Container Registry, Apps and Instances"

rule "container-registry-sku" {
  summary     = "A container registry has a feature that only the Premium SKU has."
  at          = self
  real_errors = ["can only be applied when using the Premium Sku", "for a Premium Sku", "cannot contain the location where the Container Registry exists"]
  source      = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/container_registry_resource.go"
  check {
    on = [
      "azurerm_container_registry.georeplications", "azurerm_container_registry.network_rule_set", "azurerm_container_registry.zone_redundancy_enabled",
      "azurerm_container_registry.data_endpoint_enabled", "azurerm_container_registry.quarantine_policy_enabled", "azurerm_container_registry.trust_policy_enabled",
      "azurerm_container_registry.retention_policy_in_days", "azurerm_container_registry.retention_policy.enabled", "azurerm_container_registry.trust_policy.enabled",
      "azurerm_container_registry.encryption.key_vault_key_id",
    ]
    when    = azure_is_on(self)
    require = lower(resource.sku) == "premium"
    message = "`${plain(argument)}` needs the SKU \"Premium\", not ${resource.sku}"
  }
  check {
    on      = ["azurerm_container_registry.public_network_access_enabled", "azurerm_container_registry.export_policy_enabled"]
    when    = self == false
    require = lower(resource.sku) == "premium"
    message = "turning `${plain(argument)}` off needs the SKU \"Premium\", not ${resource.sku}"
  }
  check {
    on      = "azurerm_container_registry.georeplications"
    require = azure_location(self) != azure_location(resource)
    at      = self.location
    message = "the registry is in ${self.location} already, and cannot have a replica there"
  }
  example = <<-EOT
    resource "azurerm_container_registry" "main" {
  -   sku                           = "Standard"
  +   sku                           = "Premium"
  ?   sku                           = var.unknown
      public_network_access_enabled = false
    }
  EOT
}

rule "container-app-secret-unknown" {
  summary = "A container app names a secret or a volume that it does not have."
  let {
    block = argument == "name" ? "volume" : "secret"
    names = [for it in items(block == "volume" ? resource.template.volume : resource.secret) : it.name]
  }
  on          = ["azurerm_container_app*.template.container.env.secret_name", "azurerm_container_app*.template.init_container.env.secret_name", "azurerm_container_app*.registry.password_secret_name", "azurerm_container_app*.template.container.volume_mounts.name"]
  when        = is_set(self) && !ignores_changes(resource, "secret")
  require     = contains(names, self)
  at          = self
  suggest     = names
  message     = "the app has no `${plain(block)}` called ${self}"
  real_errors = ["ContainerAppSecretRefNotFound", "ContainerAppRegistriesPasswordSecretRefNotFound"]
  source      = "https://registry.terraform.io/providers/hashicorp/azurerm/4.81.0/docs/resources/container_app"
  example     = <<-EOT
    resource "azurerm_container_app" "shop" {
      secret { name = "database-url" }
      template {
        container {
  -       env { secret_name = "db-url" }
  +       env { secret_name = "database-url" }
  ?       env { secret_name = var.unknown }
        }
      }
    }
  EOT
}

rule "container-app-resources" {
  summary = "A container app's CPU and memory are no pair that the Consumption profile has."
  on      = ["azurerm_container_app", "azurerm_container_app_job"]
  let {
    containers = items(self.template.container)
    cpu        = sum([for it in containers : tonumber(it.cpu)])
    memory     = sum([for it in containers : tonumber(trimsuffix(it.memory, "Gi"))])
  }
  when        = default(self.workload_profile_name, "Consumption") == "Consumption"
  require     = memory == 2 * cpu && cpu % 0.25 == 0 && cpu <= 4
  at          = containers[0].memory
  message     = "the containers have ${cpu} CPUs and ${memory} GiB in all; CPUs go in steps of 0.25 up to 4, with 2 GiB for each"
  real_errors = "ContainerAppInvalidResourceTotal"
  source      = "https://github.com/microsoft/azure-container-apps/issues/1595"
  example     = <<-EOT
    resource "azurerm_container_app" "shop" {
      template {
        container {
          cpu    = 0.5
  -       memory = "2Gi"
  +       memory = "1Gi"
  ?       memory = var.unknown
        }
      }
    }
  EOT
}

rule "container-app-settings" {
  summary     = "The registry, secrets, scale or ingress of a container app has settings that do not go together."
  real_errors = ["must supply either identity or username/password_secret_name", "must supply identity for key vault secret id", "latest_revision` should be specified", "ContainerAppInvalidScaleSpec"]
  source      = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/helpers/container_apps.go", "https://registry.terraform.io/providers/hashicorp/azurerm/4.81.0/docs/resources/container_app"]
  check {
    on      = "azurerm_container_app*.registry"
    require = count_set(self.username, self.password_secret_name) == (is_set(self.identity) ? 0 : 2)
    message = "a registry needs either an `identity`, or a `username` with a `password_secret_name`"
  }
  check {
    on      = "azurerm_container_app.secret"
    require = is_set(self.key_vault_secret_id) == is_set(self.identity)
    message = "a secret's `key_vault_secret_id` and `identity` must be set together"
  }
  check {
    on      = ["azurerm_container_app*.registry.identity", "azurerm_container_app*.secret.identity"]
    when    = attribute(self) == "azurerm_user_assigned_identity.id" && !ignores_changes(resource, "identity")
    require = contains(items(resource.identity.identity_ids), self)
    at      = self
    message = "${linked(self)} is not among the app's `identity_ids`"
  }
  check {
    on      = "azurerm_container_app.template"
    when    = is_positive(self.max_replicas)
    require = self.min_replicas <= self.max_replicas
    message = "`min_replicas` is ${self.min_replicas}, which is above `max_replicas`"
  }
  check {
    on      = "azurerm_container_app.ingress.traffic_weight"
    when    = provider_at_least("4.0")
    require = self.latest_revision || is_set(self.revision_suffix)
    message = "a weight needs `latest_revision = true` or a `revision_suffix`"
  }
  check {
    on = "azurerm_container_app.ingress"
    let { total = sum([for it in items(self.traffic_weight) : it.percentage]) }
    when    = resource.revision_mode == "Multiple"
    require = total == 100
    at      = self.traffic_weight
    message = "the weights add up to ${total}, not to 100"
  }
  check {
    on      = "azurerm_container_app.ingress"
    require = length(distinct([for it in items(self.ip_security_restriction) : it.action])) < 2
    at      = self.ip_security_restriction
    message = "the restrictions must all allow or all deny"
  }
  check {
    on = ["azurerm_container_app", "azurerm_container_app_job"]
    let { environment = linked(self.container_app_environment_id, "azurerm_container_app_environment") }
    when    = is_set(self.workload_profile_name) && self.workload_profile_name != "Consumption"
    require = contains([for it in items(environment.workload_profile) : it.name], self.workload_profile_name)
    at      = self.workload_profile_name
    message = "${environment} has no workload profile called ${self.workload_profile_name}"
  }
  example = <<-EOT
    resource "azurerm_container_app" "shop" {
      registry {
        username             = "shop"
  +     password_secret_name = "registry"
  ?     password_secret_name = var.unknown
      }
    }
  EOT
}

rule "container-group-settings" {
  summary     = "A container group's address or volume has settings that do not go together."
  real_errors = ["exactly one of `empty_dir` volume", "MissingIpAddressPorts", "InvalidIpAddressTypeForNetworkProfile"]
  source      = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/container_group_resource.go", "https://registry.terraform.io/providers/hashicorp/azurerm/4.81.0/docs/resources/container_group"]
  check {
    on      = "azurerm_container_group"
    when    = is_set(self.subnet_ids)
    require = default(self.ip_address_type, "Public") != "Public"
    at      = default(self.ip_address_type, self.subnet_ids)
    message = "a group in a subnet needs the `ip_address_type` \"Private\""
  }
  check {
    on      = "azurerm_container_group"
    when    = self.ip_address_type != "None" && is_set(self.container)
    require = is_set(self.exposed_port) || anytrue([for it in items(self.container) : is_set(it.ports)])
    at      = default(self.ip_address_type, self.container)
    message = "a group with an address needs `ports` in a container"
    help    = "or set `ip_address_type = \"None\"`"
  }
  check {
    on      = "azurerm_container_group.container.volume"
    when    = count_set(self.share_name, self.storage_account_name) > 0
    require = count_set(self.share_name, self.storage_account_name, self.storage_account_key) == 3
    message = "a share needs `share_name`, `storage_account_name` and `storage_account_key`"
  }
  example = <<-EOT
    resource "azurerm_container_group" "job" {
  +   ip_address_type = "None"
  ?   ip_address_type = var.unknown
      container { name = "job" }
    }
  EOT
}
