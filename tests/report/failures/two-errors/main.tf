variable "size" {
  default = "huge"
}

locals {
  nodes = { small = 1, large = 5 }[var.size]
}

resource "terraform_data" "seed" {}

resource "terraform_data" "worker" {
  count = length(terraform_data.seed.id)
}
