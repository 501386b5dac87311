# hashicorp/subnets/cidr

variable "base_cidr_block" {}
variable "networks" {}

locals {
  # A network without a name takes its room, and is left out.
  names  = [for network in var.networks : coalesce(network.name, " ")]
  blocks = zipmap(local.names, cidrsubnets(var.base_cidr_block, [for network in var.networks : network.new_bits]...))
}

output "base_cidr_block" { value = var.base_cidr_block }
output "network_cidr_blocks" { value = tomap({ for name, block in local.blocks : name => block if name != " " }) }
