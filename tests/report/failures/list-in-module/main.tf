module "teams" {
  source = "./teams"
  names  = ["web", "batch"]
}
