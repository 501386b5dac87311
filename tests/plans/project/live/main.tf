terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "4.67.0" }
  }
}

provider "aws" {
  region                      = "eu-west-1"
  access_key                  = "none"
  secret_key                  = "none"
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  skip_requesting_account_id  = true
}

variable "batch_range" {
  type = string
}

variable "hidden_range" {
  type      = string
  sensitive = true
}

data "terraform_remote_state" "shared" {
  backend = "local"
  config  = { path = "shared.tfstate" }
}

# These three exist, and the plan leaves them as they are.
resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "old" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.1.0/24"
}

resource "aws_subnet" "odd" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.2.0/30"
}

resource "terraform_data" "once_it_exists" {
  count = length(aws_vpc.main.id) > 0 ? 1 : 0
}

resource "aws_subnet" "batch" {
  vpc_id     = aws_vpc.main.id
  cidr_block = var.batch_range
}

resource "aws_subnet" "shared" {
  for_each   = data.terraform_remote_state.shared.outputs.ranges
  vpc_id     = aws_vpc.main.id
  cidr_block = each.key
}

module "network" {
  source       = "git::https://example.com/acme/network.git"
  range        = "10.8.0.0/16"
  public       = "10.8.0.0/20"
  private      = "10.8.4.0/24"
  hidden_range = var.hidden_range
}

resource "aws_subnet" "spare" {
  for_each   = module.network.spare_ranges
  vpc_id     = aws_vpc.main.id
  cidr_block = each.value
}
