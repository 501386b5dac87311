# aws-ia/eks-blueprints-addon/aws

variable "create" { default = true }
variable "create_release" { default = true }
variable "name" { default = "" }
variable "namespace" { default = null }
variable "create_namespace" { default = null }
variable "chart" { default = "" }
variable "chart_version" { default = null }
variable "repository" { default = null }
variable "skip_crds" { default = null }
variable "values" { default = null }
variable "set" { default = [] }
variable "set_sensitive" { default = [] }

resource "helm_release" "this" {
  count            = var.create && var.create_release ? 1 : 0
  name             = coalesce(var.name, var.chart)
  namespace        = var.namespace
  create_namespace = var.create_namespace
  chart            = var.chart
  version          = var.chart_version
  repository       = var.repository
  skip_crds        = var.skip_crds
  values           = var.values
  set              = var.set
  set_sensitive    = var.set_sensitive
}
