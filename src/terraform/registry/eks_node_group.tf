# terraform-aws-modules/eks/aws//modules/eks-managed-node-group

variable "create" { default = true }
variable "name" { default = null }
variable "cluster_name" { default = null }
variable "subnet_ids" { default = null }
variable "instance_types" { default = null }
variable "min_size" { default = 1 }
variable "max_size" { default = 3 }
variable "desired_size" { default = 1 }
variable "ami_id" { default = "" }
variable "ami_type" { default = null }
variable "capacity_type" { default = null }
variable "labels" { default = null }
variable "network_interfaces" { default = [] }
variable "launch_template_id" { default = "" }

resource "aws_eks_node_group" "this" {
  count           = var.create ? 1 : 0
  cluster_name    = var.cluster_name
  node_group_name = var.name
  subnet_ids      = var.subnet_ids
  ami_type        = var.ami_id == "" ? var.ami_type : null
  instance_types  = var.instance_types
  capacity_type   = var.capacity_type
  labels          = var.labels

  scaling_config {
    min_size     = var.min_size
    max_size     = var.max_size
    desired_size = var.desired_size
  }

  dynamic "launch_template" {
    for_each = length(var.network_interfaces) > 0 || var.launch_template_id != "" ? [1] : []
    content {}
  }
}
