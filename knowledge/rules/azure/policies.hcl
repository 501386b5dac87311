service = "Role assignments and definitions"

rule "azure-scope-malformed" {
  summary = "The scope of a role is not the id of a subscription, a resource group or a resource."
  on      = ["azurerm_role_assignment.scope", "azurerm_role_definition.scope", "azurerm_role_definition.assignable_scopes", "azurerm_management_lock.scope"]
  let {
    form  = azure_form(self)
    right = attribute_for(self, fact.azure_forms, "^/")
  }
  at          = self
  real_errors = ["The number of path segments is not divisible by 2", "MissingSubscription", "ID contained more segments than a Resource ID requires"]
  source      = "https://github.com/hashicorp/terraform-provider-azurerm/issues/31300"
  check {
    when    = is_set(form)
    require = startswith(form, "/") || startswith(form, "subscriptions/")
    message = "the scope ${self} is no resource id, such as \"/subscriptions/…\""
    help    = right == null ? "" : "use its `${plain(right)}`"
    fix {
      attribute = right
    }
  }
  check {
    require = !matches(form, "(?i)/resourceGroups/[^/]+/Microsoft\\.") && !matches(form, "(?i)^/subscriptions/[^/]+/Microsoft\\.")
    message = "the scope ${self} lacks \"/providers\" before the name of the provider"
  }
  check {
    require = !matches(form, "(?i)^/subscriptions//")
    message = "the scope ${self} puts a whole id, or nothing, where the subscription's GUID belongs"
  }
  example = <<-EOT
    resource "azurerm_role_assignment" "reader" {
  -   scope = "/subscriptions/0000/resourceGroups/shop/Microsoft.KeyVault/vaults/shop"
  +   scope = "/subscriptions/0000/resourceGroups/shop/providers/Microsoft.KeyVault/vaults/shop"
  ?   scope = "${var.unknown}/Microsoft.KeyVault/vaults/shop"
    }
  EOT
  tests = [
    <<-EOT
      data "azurerm_subscription" "current" {}
      resource "azurerm_role_assignment" "reader" {
    -   scope = data.azurerm_subscription.current.subscription_id
    +   scope = data.azurerm_subscription.current.id
      }
      resource "azurerm_role_definition" "reader" {
    -   scope = "/subscriptions/${data.azurerm_subscription.current.id}"
    +   scope = "/subscriptions/${data.azurerm_subscription.current.subscription_id}"
      }
    EOT
  ]
}

rule "azure-role-reference" {
  summary = "A role assignment names its role or its principal by the wrong attribute."
  at      = self
  source  = "https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/role_assignment"
  check {
    on          = "azurerm_role_assignment.role_definition_id"
    when        = is_set(azure_form(self)) && is_known(azure_form(self))
    require     = matches(azure_form(self), "(?i)^[^|]*/roleDefinitions/[^/|]+$")
    message     = "`role_definition_id` takes the resource id of a role, and ${self} is none"
    help        = attribute(self) == null ? "a role's name goes in `role_definition_name`" : "use the role's `role_definition_resource_id`"
    real_errors = ["InvalidRoleDefinitionId", "The role definition ID … is not valid"]
    fix {
      attribute = attribute(self) == null ? unknown : "role_definition_resource_id"
    }
  }
  check {
    on          = "azurerm_role_assignment.role_definition_name"
    require     = !strcontains(azure_form(self), "/roleDefinitions/")
    message     = "`role_definition_name` takes a role's name, and ${self} is an id"
    real_errors = "could not find role"
  }
  check {
    on          = "azurerm_role_assignment.principal_id"
    require     = !matches(attribute(self), "^(data\\.)?(azurerm_(user_assigned_identity|client_config)\\.client_id|azurerm_kubernetes_cluster\\..*\\.client_id|azuread_(application|service_principal)\\.(client_id|application_id)|azuread_application\\.object_id)$")
    message     = "${self} identifies an application, and a role is assigned to its principal"
    help        = "use the identity's `principal_id`, or the service principal's `object_id`"
    real_errors = ["PrincipalNotFound", "Principals of type Application cannot validly be used in role assignments"]
  }
  example = <<-EOT
    resource "azurerm_role_definition" "operator" {}
    resource "azurerm_role_assignment" "operator" {
  -   role_definition_id = azurerm_role_definition.operator.role_definition_id
  +   role_definition_id = azurerm_role_definition.operator.role_definition_resource_id
  ?   role_definition_id = var.unknown
    }
  EOT
  tests = [
    <<-EOT
      resource "azurerm_user_assigned_identity" "shop" {}
      resource "azurerm_role_assignment" "shop" {
    -   principal_id = azurerm_user_assigned_identity.shop.client_id
    +   principal_id = azurerm_user_assigned_identity.shop.principal_id
      }
    EOT
  ]
}

rule "azure-role-action-malformed" {
  summary     = "An action of a custom role is not of the form `Provider/type/operation`."
  on          = ["azurerm_role_definition.permissions.actions", "azurerm_role_definition.permissions.not_actions", "azurerm_role_definition.permissions.data_actions"]
  when        = is_known(self) && is_set(self)
  require     = strcontains(self, "*") || matches(self, "(?i)^[\\w.]+\\.\\w+/.*(read|write|delete|action)$")
  message     = "${self} is no action: it starts with a provider, and ends in `read`, `write`, `delete`, `action` or `*`"
  real_errors = "does not match any of the actions supported by the providers"
  source      = "https://learn.microsoft.com/azure/role-based-access-control/role-definitions#actions-format"
  example     = <<-EOT
    resource "azurerm_role_definition" "operator" {
      permissions {
  -     actions = ["Microsoft.Compute/virtualMachines/restart"]
  +     actions = ["Microsoft.Compute/virtualMachines/restart/action"]
  ?     actions = [var.unknown]
      }
    }
  EOT
}
