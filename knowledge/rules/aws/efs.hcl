service = "Amazon EFS"

rule "efs-throughput" {
  summary = "A file system's throughput does not fit its modes."
  on      = "aws_efs_file_system"
  let {
    is_max_io = self.performance_mode == "maxIO" && (self.throughput_mode == "elastic" || is_set(self.availability_zone_name))
  }
  require = !is_max_io && (self.throughput_mode != "provisioned" || is_positive(self.provisioned_throughput_in_mibps))
  message = (
    is_max_io
    ? "`maxIO` goes with neither elastic throughput nor One Zone storage"
    : "provisioned throughput needs `provisioned_throughput_in_mibps`"
  )
  source  = "https://docs.aws.amazon.com/goto/WebAPI/elasticfilesystem-2015-02-01/CreateFileSystem"
  example = <<-EOT
    resource "aws_efs_file_system" "shared" {
      throughput_mode  = "elastic"
  -   performance_mode = "maxIO"
  +   performance_mode = "generalPurpose"
  ?   performance_mode = var.unknown
    }
  EOT
}

rule "efs-lifecycle-policy" {
  summary     = "One `lifecycle_policy` block of a file system holds two transitions."
  on          = "aws_efs_file_system.lifecycle_policy"
  require     = count_set(self.transition_to_ia, self.transition_to_archive, self.transition_to_primary_storage_class) <= 1
  message     = "each `lifecycle_policy` block takes one transition"
  help        = "write a block for each"
  real_errors = "One or more LifecyclePolicy objects specified are malformed"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/elasticfilesystem-2015-02-01/PutLifecycleConfiguration"
  example     = <<-EOT
    resource "aws_efs_file_system" "shared" {
      lifecycle_policy {
        transition_to_ia                    = "AFTER_30_DAYS"
  -     transition_to_primary_storage_class = "AFTER_1_ACCESS"
  ?     transition_to_primary_storage_class = var.unknown
      }
    }
  EOT
}

rule "efs-mount-target-duplicate" {
  summary = "A file system has two mount targets in one availability zone."
  on      = "aws_efs_mount_target"
  let {
    zone = vpc_zone_of(self.subnet_id)
  }
  unique      = [self.file_system_id, is_known(zone) ? zone : self.subnet_id]
  at          = self.subnet_id
  message     = "${other} is already in this subnet's availability zone"
  real_errors = "MountTargetConflict"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/elasticfilesystem-2015-02-01/CreateMountTarget"
  example     = <<-EOT
    resource "aws_subnet" "a" { availability_zone = "eu-west-1a" }
  - resource "aws_subnet" "b" { availability_zone = "eu-west-1a" }
  + resource "aws_subnet" "b" { availability_zone = "eu-west-1b" }
  ? resource "aws_subnet" "b" { availability_zone = var.unknown }
    resource "aws_efs_mount_target" "shared" {
      for_each       = { a = aws_subnet.a.id, b = aws_subnet.b.id }
      file_system_id = "fs-0a1"
      subnet_id      = each.value
    }
  EOT
}
