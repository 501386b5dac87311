service = "Key Vault"

function "key_vault_uses_roles" {
  params = ["vault"]
  result = default(vault.rbac_authorization_enabled, vault.enable_rbac_authorization, false)
}

rule "key-vault-key-incomplete" {
  summary     = "A key lacks the size or the curve of its type, or needs a Premium vault."
  on          = ["azurerm_key_vault_key", "azurerm_key_vault_certificate.certificate_policy.key_properties"]
  real_errors = ["is required when creating an RSA key", "is required when creating an EC key", "HardwareKeysNotSupported"]
  source      = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/keyvault/key_vault_key_resource.go", "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/keyvault/key_vault_certificate_resource.go"]
  check {
    when    = startswith(self.key_type, "RSA")
    require = is_positive(self.key_size)
    message = "an RSA key needs a `key_size`"
  }
  check {
    when    = startswith(self.key_type, "EC") && type(resource) == "azurerm_key_vault_certificate"
    require = is_set(self.curve)
    message = "an EC key needs a `curve`"
  }
  check {
    let { vault = linked(resource.key_vault_id, "azurerm_key_vault") }
    when    = endswith(self.key_type, "-HSM")
    require = vault.sku_name != "standard"
    at      = self.key_type
    message = "a key of the type ${self.key_type} needs a Premium vault, and ${vault} is none"
  }
  example = <<-EOT
    resource "azurerm_key_vault_key" "disks" {
      key_type = "RSA"
  +   key_size = 4096
  ?   key_size = var.unknown
    }
  EOT
}

rule "key-vault-needs-purge-protection" {
  summary = "A service is encrypted with a key whose vault has no purge protection."
  on = [
    "azurerm_disk_encryption_set.key_vault_key_id", "azurerm_storage_account.customer_managed_key.key_vault_key_id", "azurerm_cosmosdb_account.key_vault_key_id",
    "azurerm_storage_account_customer_managed_key.key_vault_id", "azurerm_storage_account_customer_managed_key.key_vault_key_id",
    "azurerm_*_flexible_server.customer_managed_key.key_vault_key_id", "azurerm_container_registry.encryption.key_vault_key_id",
    "azurerm_mssql_server_transparent_data_encryption.key_vault_key_id",
  ]
  let { vault = linked(argument == "key_vault_id" ? self : linked(self, "azurerm_key_vault_key").key_vault_id, "azurerm_key_vault") }
  when        = !ignores_changes(vault, "purge_protection_enabled")
  require     = vault.purge_protection_enabled == true
  at          = self
  message     = "${vault} needs `purge_protection_enabled = true` to hold the key of ${resource}"
  real_errors = ["must be configured for both Purge Protection and Soft Delete", "KeyVaultNotPurgeProtectionEnabled"]
  source      = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_account_resource.go"
  example     = <<-EOT
    resource "azurerm_key_vault" "main" {
  -   purge_protection_enabled = false
  +   purge_protection_enabled = true
  ?   purge_protection_enabled = var.unknown
    }
    resource "azurerm_key_vault_key" "disks" { key_vault_id = azurerm_key_vault.main.id }
    resource "azurerm_disk_encryption_set" "main" { key_vault_key_id = azurerm_key_vault_key.disks.id }
  EOT
}

rule "key-vault-access-model" {
  summary     = "Access to a vault is granted in the way that the vault does not use."
  severity    = "warning"
  fails_at    = "runtime"
  real_errors = ["ForbiddenByRbac", "does not have secrets get permission on key vault"]
  source      = "https://registry.terraform.io/providers/hashicorp/azurerm/4.81.0/docs/resources/key_vault"
  check {
    on      = "azurerm_key_vault_access_policy.key_vault_id"
    require = !key_vault_uses_roles(linked(self, "azurerm_key_vault"))
    at      = self
    message = "${linked(self)} uses roles, and ignores access policies"
  }
  check {
    on      = "azurerm_role_assignment"
    when    = matches(self.role_definition_name, "^Key Vault (Administrator|Secrets|Crypto|Certificate)")
    require = key_vault_uses_roles(linked(self.scope, "azurerm_key_vault"))
    at      = self.role_definition_name
    message = "${linked(self.scope)} uses access policies, so the role ${self.role_definition_name} opens nothing in it"
  }
  example = <<-EOT
    resource "azurerm_key_vault" "main" {
  -   rbac_authorization_enabled = false
  +   rbac_authorization_enabled = true
  ?   rbac_authorization_enabled = var.unknown
    }
    resource "azurerm_role_assignment" "secrets" {
      scope                = azurerm_key_vault.main.id
      role_definition_name = "Key Vault Secrets User"
    }
  EOT
}

rule "key-vault-access-not-ordered" {
  summary  = "Something is put into a new vault before Terraform has given itself access."
  severity = "warning"
  on       = ["azurerm_key_vault_secret", "azurerm_key_vault_key", "azurerm_key_vault_certificate"]
  let {
    vault = linked(self.key_vault_id, "azurerm_key_vault")
    grants = [
      for it in concat(linking(vault, "azurerm_key_vault_access_policy.key_vault_id"), linking(vault, "azurerm_role_assignment.scope")) :
      it if surely(attribute(default(it.object_id, it.principal_id)) == "data.azurerm_client_config.object_id")
    ]
  }
  when           = length(grants) > 0 && !is_set(vault.access_policy)
  require        = anytrue([for it in grants : waits_for(self, it)])
  at             = self.key_vault_id
  message        = "nothing makes ${self} wait for ${grants[0]}"
  help           = "add it to `depends_on`"
  real_errors    = ["ForbiddenByRbac", "does not have secrets get permission on key vault"]
  first_run_only = true
  source         = "https://registry.terraform.io/providers/hashicorp/azurerm/4.81.0/docs/resources/key_vault_secret"
  tests = [
    <<-EOT
      data "azurerm_client_config" "current" {}
      resource "azurerm_key_vault" "main" {}
      resource "azurerm_role_assignment" "terraform" {
        scope        = azurerm_key_vault.main.id
        principal_id = data.azurerm_client_config.current.object_id
      }
      resource "azurerm_key_vault_secret" "password" {
        key_vault_id = azurerm_key_vault.main.id
    +   depends_on   = ["azurerm_role_assignment.terraform"]
      }
    EOT
  ]
  example = <<-EOT
    data "azurerm_client_config" "current" {}
    resource "azurerm_key_vault" "main" {}
    resource "azurerm_key_vault_access_policy" "terraform" {
      key_vault_id = azurerm_key_vault.main.id
      object_id    = data.azurerm_client_config.current.object_id
    }
    resource "azurerm_key_vault_secret" "password" {
  -   key_vault_id = azurerm_key_vault.main.id
  +   key_vault_id = azurerm_key_vault_access_policy.terraform.key_vault_id
  ?   key_vault_id = var.unknown
    }
  EOT
}
