service = "AKS networks and scaling"

# A dual-stack cluster gives a list in the place of the one range.
function "aks_service_ranges" {
  params = ["profile"]
  result = surely(!is_set(profile.service_cidr)) ? items(profile.service_cidrs) : [profile.service_cidr]
}

rule "aks-autoscaling" {
  summary = "An AKS node pool's counts do not suit its autoscaling switch."
  details = <<-EOT
    With autoscaling on, the default pool needs `min_count` and `max_count`, and a `node_count` must lie between
    them. With it off, both must be null.
  EOT

  on = ["built.azurerm_kubernetes_cluster.default_node_pool", "built.azurerm_kubernetes_cluster_node_pool"]
  let {
    # Version 4 of the provider renamed it.
    is_on      = default(self.auto_scaling_enabled, self.enable_auto_scaling)
    is_default = type(resource) == "azurerm_kubernetes_cluster"
    bound      = surely(is_positive(self.min_count)) ? self.min_count : self.max_count
  }
  check {
    when        = !is_on
    require     = !is_positive(bound)
    at          = bound
    message     = "the pool has the bound ${bound}, but its autoscaling is off"
    help        = "turn autoscaling on, or make `min_count` and `max_count` null"
    real_errors = "must be set to `null` when"
  }
  check {
    when        = is_on
    require     = self.max_count != null && (self.min_count != null || !is_default)
    at          = is_on
    message     = "autoscaling is on, but the pool has no `${plain(self.max_count == null ? "max_count" : "min_count")}`"
    help        = "set `min_count` and `max_count`"
    real_errors = "must be configured when"
  }
  check {
    when           = is_on && is_default && self.node_count > 0 && self.min_count <= self.max_count
    require        = between(self.node_count, self.min_count, self.max_count)
    message        = "`node_count` is ${self.node_count}, outside ${self.min_count} to ${self.max_count}"
    help           = "leave out `node_count`, so that the pool starts at its minimum"
    real_errors    = "`node_count`… must be equal to or"
    first_run_only = true
  }

  source = "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containers/kubernetes_nodepool.go"

  example = <<-EOT
    resource "azurerm_kubernetes_cluster" "main" {
      name                = "orders"
      location            = "westeurope"
      resource_group_name = "orders"
      dns_prefix          = "orders"
      identity { type = "SystemAssigned" }
      default_node_pool {
        name    = "system"
        vm_size = "Standard_D4s_v5"
  +     auto_scaling_enabled = true
  ?     auto_scaling_enabled = var.unknown
        min_count            = 1
        max_count            = 3
      }
    }
  EOT
  tests = [
    <<-EOT
      resource "azurerm_kubernetes_cluster" "main" {
        name                = "orders"
        location            = "westeurope"
        resource_group_name = "orders"
        dns_prefix          = "orders"
        identity { type = "SystemAssigned" }
        default_node_pool {
          name    = "system"
          vm_size = "Standard_D4s_v5"
          auto_scaling_enabled = true
          min_count            = 1
    +     max_count            = 3
        }
      }
    EOT
    ,
    <<-EOT
      resource "azurerm_kubernetes_cluster" "main" {
        name                = "orders"
        location            = "westeurope"
        resource_group_name = "orders"
        dns_prefix          = "orders"
        identity { type = "SystemAssigned" }
        default_node_pool {
          name    = "system"
          vm_size = "Standard_D4s_v5"
          auto_scaling_enabled = true
    -     node_count           = 5
    +     node_count           = 3
          min_count            = 1
          max_count            = 3
        }
      }
    EOT
    ,
  ]
}

rule "aks-dns-service-ip" {
  summary = "An AKS cluster's `dns_service_ip` does not suit its Service range."
  details = <<-EOT
    It must lie within `service_cidr`, and not be the first address, which the API server's Service has. Give both
    settings or neither.
  EOT

  on = "built.azurerm_kubernetes_cluster.network_profile"
  let {
    address = self.dns_service_ip
    ranges  = aks_service_ranges(self)
    range   = [for it in ranges : it if surely(matches(it, "/") && cidr_prefix(it) >= 0 && matches(it, ":") == matches(address, ":"))][0]
  }
  check {
    when        = contains(["azure", "kubenet"], self.network_plugin) && is_known(ranges)
    require     = is_set(address) == is_set(ranges)
    at          = is_set(address) ? address : ranges[0]
    message     = is_set(address) ? "`dns_service_ip` is set without `service_cidr`" : "`service_cidr` is set without `dns_service_ip`"
    help        = "set both, or neither"
    real_errors = "should all be empty or both should be set"
  }
  check {
    when    = !strcontains(address, "/")
    require = cidr_contains(range, address) && !cidr_contains(cidrhost(range, 1), address)
    at      = address
    message = "the DNS address ${address} ${plain(cidr_contains(range, address) ? "is the API server's, the first of" : "lies outside")} the Service range ${range}"
    related = { "the Service range is set here" = range }
    help    = can(cidrhost(range, 10)) ? "use ${cidrhost(range, 10)}" : ""
    fix { value = cidrhost(range, 10) }
  }

  source = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containers/kubernetes_cluster_validate.go", "https://learn.microsoft.com/azure/aks/concepts-network-ip-address-planning"]

  example = <<-EOT
    resource "azurerm_kubernetes_cluster" "main" {
      name                = "orders"
      location            = "westeurope"
      resource_group_name = "orders"
      dns_prefix          = "orders"
      identity { type = "SystemAssigned" }
      default_node_pool {
        name    = "system"
        vm_size = "Standard_D4s_v5"
      }
      network_profile {
        network_plugin = "azure"
        service_cidr   = "10.2.0.0/24"
  -     dns_service_ip = "10.2.1.10"
  +     dns_service_ip = "10.2.0.10"
  ?     dns_service_ip = var.unknown
      }
    }
  EOT
  tests = [
    <<-EOT
      resource "azurerm_kubernetes_cluster" "main" {
        name                = "orders"
        location            = "westeurope"
        resource_group_name = "orders"
        dns_prefix          = "orders"
        identity { type = "SystemAssigned" }
        default_node_pool {
          name    = "system"
          vm_size = "Standard_D4s_v5"
        }
        network_profile {
          network_plugin = "azure"
          service_cidrs  = ["10.2.0.0/24", "fd00::/108"]
    -     dns_service_ip = "10.2.0.1"
    +     dns_service_ip = "10.2.0.2"
        }
      }
    EOT
    ,
    <<-EOT
      resource "azurerm_kubernetes_cluster" "main" {
        name                = "orders"
        location            = "westeurope"
        resource_group_name = "orders"
        dns_prefix          = "orders"
        identity { type = "SystemAssigned" }
        default_node_pool {
          name    = "system"
          vm_size = "Standard_D4s_v5"
        }
        network_profile {
          network_plugin = "kubenet"
          service_cidr   = "10.2.0.0/24"
    +     dns_service_ip = "10.2.0.10"
        }
      }
    EOT
    ,
  ]
}

rule "aks-pod-cidr-needs-overlay" {
  summary = "An AKS cluster has a `pod_cidr` although its Pods take their addresses from the subnet."
  details = "With the `azure` plugin, Pods have a range of their own only in overlay mode."

  on      = "built.azurerm_kubernetes_cluster.network_profile"
  when    = self.network_plugin == "azure" && lower(default(self.network_plugin_mode, "")) != "overlay"
  require = !is_set(self.pod_cidr)
  message = "the `azure` plugin takes the Pod range ${self.pod_cidr} only in overlay mode"
  related = { "the plugin is set here" = self.network_plugin }
  help    = "set `network_plugin_mode = \"overlay\"`, or leave out `pod_cidr`"
  fix {
    at    = self.network_plugin_mode
    value = "overlay"
  }
  fix {
    when = self.network_plugin_mode == null
    at   = self.network_plugin
    add  = "network_plugin_mode = \"overlay\""
  }

  real_errors = "`pod_cidr` and `azure` cannot be set together"
  source      = "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containers/kubernetes_cluster_validate.go"

  example = <<-EOT
    resource "azurerm_kubernetes_cluster" "main" {
      name                = "orders"
      location            = "westeurope"
      resource_group_name = "orders"
      dns_prefix          = "orders"
      identity { type = "SystemAssigned" }
      default_node_pool {
        name    = "system"
        vm_size = "Standard_D4s_v5"
      }
      network_profile {
        network_plugin      = "azure"
  +     network_plugin_mode = "overlay"
  ?     network_plugin_mode = var.unknown
        pod_cidr            = "192.168.0.0/16"
      }
    }
  EOT
}

rule "aks-service-cidr-size" {
  summary = "An AKS cluster's Service range is too large."
  details = "It must be smaller than a /12. Whether a /12 itself is refused is not certain, so that is a warning."

  on             = "built.azurerm_kubernetes_cluster.network_profile"
  each           = aks_service_ranges(self)
  require        = ipv4_prefix(each.value) > 12
  message        = "the Service range ${each.value} is not smaller than a /12"
  help           = "make it a /16, which holds 65,000 Services"
  warning_unless = ipv4_prefix(each.value) < 12

  supersedes = ["aks-service-cidr-overlap", "aks-reserved-range"]
  source     = "https://learn.microsoft.com/azure/aks/concepts-network-ip-address-planning"

  example = <<-EOT
    resource "azurerm_kubernetes_cluster" "main" {
      name                = "orders"
      location            = "westeurope"
      resource_group_name = "orders"
      dns_prefix          = "orders"
      identity { type = "SystemAssigned" }
      default_node_pool {
        name    = "system"
        vm_size = "Standard_D4s_v5"
      }
      network_profile {
        network_plugin = "azure"
  -     service_cidr   = "10.0.0.0/8"
  +     service_cidr   = "10.0.0.0/16"
  ?     service_cidr   = var.unknown
        dns_service_ip = "10.0.0.10"
      }
    }
  EOT
}
