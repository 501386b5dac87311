service = "Virtual machines and disks"

rule "azure-vm-login" {
  summary     = "A machine has no way to log in, or a computer name that its system does not take."
  real_errors = ["must be specified when `disable_password_authentication` is set to", "unable to assume default computer name"]
  source      = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/linux_virtual_machine_resource.go", "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/windows_virtual_machine_resource.go"]
  check {
    on = "azurerm_linux_virtual_machine"
    let { has_password = self.disable_password_authentication == false }
    when    = is_set(self.admin_username) && !is_set(self.os_managed_disk_id)
    require = is_set(has_password ? self.admin_password : self.admin_ssh_key)
    at      = default(self.disable_password_authentication, self.admin_password, self.admin_username)
    message = has_password ? "password authentication needs an `admin_password`" : "the machine needs an `admin_ssh_key`, or `disable_password_authentication = false`"
  }
  check {
    on = ["azurerm_windows_virtual_machine", "azurerm_windows_virtual_machine_scale_set"]
    let { most = endswith(type(self), "_set") ? 9 : 15 }
    when    = count_set(self.computer_name, self.computer_name_prefix, self.os_managed_disk_id) == 0
    require = length(self.name) <= most && !matches(self.name, "[_.]")
    at      = self.name
    message = "${self.name} also names the computer, which takes at most ${most} letters, digits and hyphens"
    help    = most == 9 ? "set `computer_name_prefix`" : "set `computer_name`"
  }
  check {
    on      = "azurerm_linux_virtual_machine"
    when    = count_set(self.computer_name, self.os_managed_disk_id) == 0
    require = !strcontains(self.name, "_")
    message = "${self.name} also names the computer, which takes no `_`"
    help    = "set `computer_name`"
  }
  check {
    on      = "azurerm_linux_virtual_machine*.admin_ssh_key"
    when    = is_set(self.username) && is_set(resource.admin_username)
    require = self.username == resource.admin_username
    message = "the key must be for the administrator ${resource.admin_username}, not for ${self.username}"
  }
  example = <<-EOT
    resource "azurerm_windows_virtual_machine" "build" {
      name          = "vm-build-agent-westeurope"
  +   computer_name = "build"
  ?   computer_name = var.unknown
    }
  EOT
}

rule "azure-vm-settings" {
  summary     = "The settings of a machine or a scale set do not go together."
  on          = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine", "azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
  real_errors = ["when `priority` is set to `Spot`", "can only be set when `caching` is set to `ReadOnly`", "must be set to `AutomaticByPlatform` when", "block must be specified when `upgrade_mode` is set to"]
  source      = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/linux_virtual_machine_resource.go", "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/linux_virtual_machine_scale_set_resource.go"]
  check {
    require = (self.priority == "Spot") == is_set(self.eviction_policy)
    at      = default(self.eviction_policy, self.priority)
    message = "`eviction_policy` must be set for the priority \"Spot\", and for no other"
  }
  check {
    when    = is_positive(self.max_bid_price)
    require = self.priority == "Spot"
    at      = self.max_bid_price
    message = "`max_bid_price` needs the priority \"Spot\""
  }
  check {
    when    = is_set(self.os_disk.diff_disk_settings)
    require = lower(self.os_disk.caching) == "readonly"
    message = "an ephemeral OS disk needs the caching \"ReadOnly\""
  }
  check {
    when    = self.bypass_platform_safety_checks_on_user_schedule_enabled || is_set(self.reboot_setting)
    require = self.patch_mode == "AutomaticByPlatform" || is_set(self.os_managed_disk_id)
    at      = default(self.reboot_setting, self.bypass_platform_safety_checks_on_user_schedule_enabled)
    message = "this needs the `patch_mode` \"AutomaticByPlatform\""
  }
  check {
    when    = self.upgrade_mode == "Rolling"
    require = is_set(self.rolling_upgrade_policy) && count_set(self.health_probe_id, self.extension) > 0
    at      = self.upgrade_mode
    message = "rolling upgrades need a `rolling_upgrade_policy`, and a health probe or extension"
  }
  check {
    when    = default(self.upgrade_mode, "Manual") == "Manual"
    require = count_set(self.rolling_upgrade_policy, self.automatic_os_upgrade_policy) == 0
    message = "the upgrade mode \"Manual\" takes no upgrade policy"
  }
  check {
    when    = self.zone_balance
    require = is_set(self.zones)
    at      = self.zone_balance
    message = "`zone_balance` needs `zones`"
  }
  check {
    let { size = default(self.size, self.sku) }
    when    = startswith(self.os_disk.storage_account_type, "Premium")
    require = !matches(size, "(?i)^Standard_([ADF]\\d+m?(_v2)?|[DE]\\d+a?d?_v[345])$")
    at      = self.os_disk.storage_account_type
    message = "the size ${size} has no Premium storage"
    help    = "use a size with an `s` in its name"
  }
  check {
    let { size = default(self.size, self.sku) }
    when    = matches(size, "(?i)^Standard_[BDE]\\d+p[a-z]*_v\\d$") && self.source_image_reference.publisher == "Canonical"
    require = matches("${self.source_image_reference.offer} ${self.source_image_reference.sku}", "(?i)arm")
    at      = self.source_image_reference.sku
    message = "the size ${size} has Arm processors, and this image is for x64"
  }
  example = <<-EOT
    resource "azurerm_linux_virtual_machine" "batch" {
      priority        = "Spot"
  +   eviction_policy = "Deallocate"
  ?   eviction_policy = var.unknown
    }
  EOT
}

rule "azure-vm-size-malformed" {
  summary     = "A machine's size is not written as Azure names its sizes."
  on          = ["azurerm_*_virtual_machine.size", "azurerm_virtual_machine.vm_size", "azurerm_*x_virtual_machine_scale_set.sku", "azurerm_kubernetes_cluster*.**.vm_size"]
  when        = is_known(self) && is_set(self)
  require     = !matches(self, "(?i)^(standard[ -]|[a-z]{1,2}\\d+[a-z]*(_v\\d)?$|[a-z]\\d[a-z]*\\.\\w+$|standard_[a-z]+\\d+[a-z]*[ -]?v\\d$)")
  message     = "${self} is no size, such as \"Standard_D4s_v5\""
  real_errors = ["provided for the VM size is not valid", "VMSizeNotSupported"]
  source      = "https://learn.microsoft.com/azure/virtual-machines/vm-naming-conventions"
  example     = <<-EOT
    resource "azurerm_kubernetes_cluster_node_pool" "apps" {
  -   vm_size = "Standard_D4sv5"
  +   vm_size = "Standard_D4s_v5"
  ?   vm_size = var.unknown
    }
  EOT
}

rule "azure-disk-settings" {
  summary     = "A managed disk lacks its source or size, or has a setting that its type does not take."
  on          = "azurerm_managed_disk"
  real_errors = ["must be specified when `create_option` is set to", "are only available for UltraSSD disks and PremiumV2 disks", "can only be specified when `storage_account_type` is set to"]
  source      = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/managed_disk_resource.go", "https://registry.terraform.io/providers/hashicorp/azurerm/4.81.0/docs/resources/managed_disk"]
  check {
    let { needed = { Empty = "disk_size_gb", Copy = "source_resource_id", Restore = "source_resource_id", Import = "source_uri", Upload = "upload_size_bytes" }[self.create_option] }
    when    = needed != null && !ignores_changes(self, "create_option")
    require = is_set(self[needed])
    message = "the option ${self.create_option} needs `${plain(needed)}`"
  }
  check {
    on      = ["azurerm_managed_disk.disk_iops_read_write", "azurerm_managed_disk.disk_mbps_read_write", "azurerm_managed_disk.logical_sector_size"]
    when    = is_positive(self)
    require = matches(resource.storage_account_type, "(?i)^(UltraSSD|PremiumV2)_")
    at      = self
    message = "`${plain(argument)}` needs an Ultra or Premium v2 disk, not ${resource.storage_account_type}"
  }
  check {
    on      = ["azurerm_managed_disk.tier", "azurerm_managed_disk.on_demand_bursting_enabled"]
    when    = azure_is_on(self)
    require = matches(resource.storage_account_type, "(?i)^Premium_")
    at      = self
    message = "`${plain(argument)}` needs a Premium disk, not ${resource.storage_account_type}"
  }
  check {
    when    = self.on_demand_bursting_enabled && is_positive(self.disk_size_gb)
    require = self.disk_size_gb > 512
    message = "bursting on demand needs a disk of more than 512 GB"
  }
  check {
    when    = endswith(self.storage_account_type, "_ZRS")
    require = !is_set(self.zone)
    message = "a zone-redundant disk takes no `zone`"
  }
  example = <<-EOT
    resource "azurerm_managed_disk" "data" {
  -   storage_account_type = "Premium_LRS"
  +   storage_account_type = "PremiumV2_LRS"
  ?   storage_account_type = var.unknown
      disk_iops_read_write = 5000
    }
  EOT
}

rule "azure-disk-attachment" {
  summary = "A disk is attached across zones, under a number that is taken, or with caching that it does not have."
  on      = "azurerm_virtual_machine_data_disk_attachment"
  let {
    disk    = linked(self.managed_disk_id, "azurerm_managed_disk")
    machine = linked(self.virtual_machine_id, "azurerm_*_virtual_machine")
  }
  real_errors = ["cannot be attached to the VM because it is not in", "A disk at LUN … already exists"]
  source      = "https://registry.terraform.io/providers/hashicorp/azurerm/4.81.0/docs/resources/virtual_machine_data_disk_attachment"
  check {
    when    = is_set(disk.zone) && !is_set(machine.virtual_machine_scale_set_id)
    require = disk.zone == machine.zone
    at      = self.managed_disk_id
    message = "${disk} is in the zone ${disk.zone}, and ${machine} is not"
  }
  check {
    when    = is_set(machine.zone) && !endswith(disk.storage_account_type, "_ZRS")
    require = is_set(disk.zone)
    at      = self.managed_disk_id
    message = "${machine} is in the zone ${machine.zone}, and ${disk} is not"
  }
  check {
    unique  = [self.virtual_machine_id, self.lun]
    message = "${other} already has the LUN ${self.lun} on this machine"
  }
  check {
    when    = matches(disk.storage_account_type, "^(UltraSSD|PremiumV2)_")
    require = lower(self.caching) == "none"
    message = "a disk of the type ${disk.storage_account_type} needs the caching \"None\""
  }
  example = <<-EOT
    resource "azurerm_linux_virtual_machine" "build" { zone = "1" }
    resource "azurerm_managed_disk" "data" {
      storage_account_type = "Premium_LRS"
  +   zone                 = "1"
  ?   zone                 = var.unknown
    }
    resource "azurerm_virtual_machine_data_disk_attachment" "data" {
      virtual_machine_id = azurerm_linux_virtual_machine.build.id
      managed_disk_id    = azurerm_managed_disk.data.id
    }
  EOT
}
