variable "range" {}
variable "public" {}
variable "private" {}
variable "hidden_range" {}

resource "aws_vpc" "this" {
  cidr_block = var.range
}

resource "aws_subnet" "public" {
  vpc_id     = aws_vpc.this.id
  cidr_block = var.public
}

resource "aws_subnet" "private" {
  vpc_id     = aws_vpc.this.id
  cidr_block = var.private
}

resource "aws_subnet" "hidden" {
  vpc_id     = aws_vpc.this.id
  cidr_block = cidrsubnet(var.hidden_range, 4, 0)
}

output "spare_ranges" {
  value = { inside = "10.0.9.0/24", outside = "10.9.0.0/24" }
}
