variable "names" {
  type = list(string)
}

resource "terraform_data" "team" {
  for_each = var.names
}
