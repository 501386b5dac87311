service = "Tags"

rule "azure-tag-invalid" {
  summary     = "A tag has a name or a length that Azure refuses."
  on          = "azurerm_*.tags"
  each        = kind(self) == "map" && !matches(type(resource), "^azurerm_(key_vault_|app_configuration_|api_management_)") ? self : {}
  at          = each.key
  source      = "https://learn.microsoft.com/azure/azure-resource-manager/management/tag-resources#limitations"
  check {
    require     = !matches(each.key, "[<>%&\\\\?/]") || startswith(each.key, "hidden-")
    message     = "the name of the tag ${each.key} cannot hold any of `< > % & \\ ? /`"
    real_errors = "InvalidTagNameCharacters"
  }
  check {
    require     = length(each.value) <= 256
    at          = each.value
    message     = "the value of the tag ${each.key} has ${length(each.value)} characters, and may have 256"
    real_errors = "the maximum length for a tag value is 256 characters"
  }
  example = <<-EOT
    resource "azurerm_resource_group" "shop" {
  -   tags = { "example.com/team" = "shop" }
  +   tags = { "example.com-team" = "shop" }
  ?   tags = var.unknown
    }
  EOT
}
