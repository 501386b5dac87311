variable "admin_password" {
  default = "correct horse"
}

resource "terraform_data" "migrate" {
  triggers_replace = [upper("v2"), var.admin_password]
  input            = <<-END
    Runbook
    Error: Invalid count argument
    The "count" value depends on resource attributes that cannot be determined
  END

  provisioner "local-exec" {
    command = "echo 'schema is dirty'; exit 3"
  }
}
