service = "Azure Virtual Network"

rule "nsg-rule-priority-duplicate" {
  summary     = "Two rules of a network security group have one priority and one direction."
  on          = "azurerm_network_security_group.security_rule"
  unique      = [resource, self.direction, self.priority]
  message     = "the rules ${other.name} and ${self.name} both have the priority ${self.priority}"
  help        = "give each rule of a direction its own priority"
  real_errors = "SecurityRuleConflict"
  source      = "https://learn.microsoft.com/azure/virtual-network/network-security-groups-overview#security-rules"
  example     = <<-EOT
    resource "azurerm_network_security_group" "web" {
      dynamic "security_rule" {
  -     for_each = { http = 100, https = 100 }
  +     for_each = { http = 100, https = 110 }
  ?     for_each = { http = 100, https = var.unknown }
        content {
          name      = security_rule.key
          priority  = security_rule.value
          direction = "Inbound"
        }
      }
    }
  EOT
}
