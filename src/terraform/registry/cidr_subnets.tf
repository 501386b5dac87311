# hashicorp/subnets/cidr

variable "base_cidr_block" {}
variable "networks" {}

locals {
  blocks = cidrsubnets(var.base_cidr_block, var.networks[*].new_bits...)
}

output "base_cidr_block" { value = var.base_cidr_block }

output "network_cidr_blocks" {
  value = tomap({ for i, network in var.networks : network.name => local.blocks[i] if network.name != null })
}
