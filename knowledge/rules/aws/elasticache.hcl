service = "Amazon ElastiCache"

rule "elasticache-group-settings" {
  summary = "A replication group has settings that do not go together."
  on      = "aws_elasticache_replication_group"
  real_errors = [
    "automatic_failover_enabled must be true if multi_az_enabled is true",
    "must be at least 2 if automatic_failover_enabled is true",
    "The AUTH token is only supported when encryption-in-transit is enabled",
  ]
  check {
    when    = !is_set(self.global_replication_group_id) && self.multi_az_enabled
    require = self.automatic_failover_enabled
    message = "`multi_az_enabled` needs `automatic_failover_enabled`"
  }
  check {
    when    = !is_set(self.global_replication_group_id) && self.automatic_failover_enabled
    require = self.num_cache_clusters != 1
    message = "automatic failover needs at least two `num_cache_clusters`"
  }
  check {
    when    = !is_set(self.global_replication_group_id) && self.num_node_groups > 1
    require = self.automatic_failover_enabled
    message = "several node groups need `automatic_failover_enabled`"
  }
  check {
    when    = !is_set(self.global_replication_group_id) && self.multi_az_enabled && self.replicas_per_node_group == 0
    require = !is_positive(self.num_node_groups)
    message = "`multi_az_enabled` needs a replica in each node group"
  }
  check {
    when    = !is_set(self.global_replication_group_id) && count_set(self.auth_token, self.user_group_ids) > 0
    require = self.transit_encryption_enabled
    message = "`auth_token` and `user_group_ids` need `transit_encryption_enabled`"
  }
  check {
    when    = !is_set(self.global_replication_group_id) && is_set(self.kms_key_id)
    require = self.at_rest_encryption_enabled != false
    message = "`kms_key_id` needs `at_rest_encryption_enabled`"
  }
  check {
    when = (
      !is_set(self.global_replication_group_id)
      && is_set(self.preferred_cache_cluster_azs)
      && is_positive(self.num_cache_clusters)
    )
    require = length(self.preferred_cache_cluster_azs) <= self.num_cache_clusters
    message = "`preferred_cache_cluster_azs` must have one zone for each of `num_cache_clusters`"
  }
  check {
    when    = !is_set(self.global_replication_group_id)
    require = self.num_cache_clusters <= 6
    message = "a group has at most 6 `num_cache_clusters`"
  }
  check {
    when    = !is_set(self.global_replication_group_id) && is_set(self.node_type)
    require = strcontains(self.node_type, "gd.") == default(self.data_tiering_enabled, false)
    message = "only `r6gd` nodes have data tiering, and they must"
  }
  first_run_only = true
  source         = "https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/CreateReplicationGroup"
  example        = <<-EOT
    resource "aws_elasticache_replication_group" "sessions" {
      automatic_failover_enabled = true
  -   num_cache_clusters         = 1
  +   num_cache_clusters         = 2
  ?   num_cache_clusters         = var.unknown
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_elasticache_replication_group" "main" {
        multi_az_enabled           = true
    +   automatic_failover_enabled = true
    ?   automatic_failover_enabled = var.unknown
      }
    EOT
    ,
    <<-EOT
    - resource "aws_elasticache_replication_group" "main" { num_node_groups = 2 }
    + resource "aws_elasticache_replication_group" "main" { num_node_groups = 1 }
    ? resource "aws_elasticache_replication_group" "main" { num_node_groups = var.unknown }
    EOT
    ,
    <<-EOT
      resource "aws_elasticache_replication_group" "main" {
        multi_az_enabled           = true
        automatic_failover_enabled = true
        num_node_groups            = 2
    -   replicas_per_node_group    = 0
    +   replicas_per_node_group    = 1
    ?   replicas_per_node_group    = var.unknown
      }
    EOT
    ,
    <<-EOT
      resource "aws_elasticache_replication_group" "main" {
        user_group_ids             = ["apps"]
    +   transit_encryption_enabled = true
    ?   transit_encryption_enabled = var.unknown
      }
    EOT
    ,
    <<-EOT
      resource "aws_elasticache_replication_group" "main" {
        kms_key_id                 = "0a1b"
    -   at_rest_encryption_enabled = false
    +   at_rest_encryption_enabled = true
    ?   at_rest_encryption_enabled = var.unknown
      }
    EOT
    ,
    <<-EOT
      resource "aws_elasticache_replication_group" "main" {
        preferred_cache_cluster_azs = ["a", "b", "c"]
    -   num_cache_clusters          = 2
    +   num_cache_clusters          = 3
    ?   num_cache_clusters          = var.unknown
      }
    EOT
    ,
    <<-EOT
    - resource "aws_elasticache_replication_group" "main" { num_cache_clusters = 7 }
    + resource "aws_elasticache_replication_group" "main" { num_cache_clusters = 6 }
    ? resource "aws_elasticache_replication_group" "main" { num_cache_clusters = var.unknown }
    EOT
    ,
    <<-EOT
    - resource "aws_elasticache_replication_group" "main" { node_type = "cache.r6gd.xlarge" }
    + resource "aws_elasticache_replication_group" "main" { node_type = "cache.r6g.xlarge" }
    ? resource "aws_elasticache_replication_group" "main" { node_type = var.unknown }
    EOT
    ,
  ]
}

rule "elasticache-cluster-nodes" {
  summary  = "A cache cluster's number of nodes does not fit its engine or its zones."
  fails_at = "plan"
  on       = "aws_elasticache_cluster"
  require  = !(self.engine == "redis" && self.num_cache_nodes > 1) && !(self.az_mode == "cross-az" && self.num_cache_nodes == 1)
  at       = self.num_cache_nodes
  message = (
    self.engine == "redis"
    ? "a Redis cluster has one node; more need an `aws_elasticache_replication_group`"
    : "`cross-az` needs more than one node"
  )
  real_errors = ["does not support num_cache_nodes > 1", "is not supported with num_cache_nodes = 1"]
  source      = "https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/CreateCacheCluster"
  example     = <<-EOT
    resource "aws_elasticache_cluster" "sessions" {
      engine          = "redis"
  -   num_cache_nodes = 3
  +   num_cache_nodes = 1
  ?   num_cache_nodes = var.unknown
    }
  EOT
}

rule "elasticache-engine-version" {
  summary     = "A version of Redis or Valkey has a patch number, which ElastiCache picks itself."
  fails_at    = "plan"
  on          = ["aws_elasticache_cluster.engine_version", "aws_elasticache_replication_group.engine_version"]
  when        = resource.engine != "memcached" && is_set(self)
  require     = !matches(self, "^([6-9]([.][0-9]+[.][0-9]+)?|[7-9][.]x)$")
  message     = "${self} is not written as ElastiCache takes it"
  help        = "from version 6, write a major and a minor version in quotes, such as \"7.1\""
  real_errors = "For Redis v6 or higher, use <major>.<minor>"
  source      = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elasticache_replication_group"
  example     = <<-EOT
    resource "aws_elasticache_replication_group" "sessions" {
  -   engine_version = "7.0.7"
  +   engine_version = "7.0"
  ?   engine_version = var.unknown
    }
  EOT
}

rule "elasticache-parameter-group-family" {
  summary = "A cache's parameter group is for another engine or major version, or is not for cluster mode."
  on      = ["aws_elasticache_cluster", "aws_elasticache_replication_group"]
  let {
    name = self.parameter_group_name
    family = (
      surely(startswith(name, "default."))
      ? trimprefix(name, "default.")
      : linked(name, "aws_elasticache_parameter_group.name").family
    )
    fits = startswith(family, lower(self.engine)) && matches(family, "^[a-z]+${regex("^[0-9]+", self.engine_version)}")
  }
  require = fits && !(self.num_node_groups > 1 && startswith(name, "default.") && !endswith(name, ".cluster.on"))
  at      = name
  message = (
    surely(!fits)
    ? "the family ${family} does not fit ${self.engine} ${self.engine_version}"
    : "several node groups need a parameter group that ends in `.cluster.on`"
  )
  real_errors = [
    "Expected a parameter group of family",
    "Use a parameter group with cluster-enabled parameter to create more than one node group",
  ]
  source  = "https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/CreateReplicationGroup"
  example = <<-EOT
    resource "aws_elasticache_replication_group" "sessions" {
      engine               = "redis"
      engine_version       = "7.1"
  -   parameter_group_name = "default.redis6.x"
  +   parameter_group_name = "default.redis7"
  ?   parameter_group_name = var.unknown
    }
  EOT
}

rule "elasticache-auth-token" {
  summary = "An AUTH token is too short."
  on      = "aws_elasticache_replication_group"
  let {
    is_generated = attribute(self.auth_token) == "random_password.result"
  }
  when        = is_generated || is_set(self.auth_token)
  require     = between(surely(is_generated) ? linked(self.auth_token).length : length(self.auth_token), 16, 128)
  at          = self.auth_token
  message     = "an `auth_token` has 16 to 128 characters"
  real_errors = "Invalid AuthToken provided"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/CreateReplicationGroup"
  example     = <<-EOT
    resource "random_password" "cache" {
  -   length  = 12
  +   length  = 32
  ?   length  = var.unknown
      special = false
    }
    resource "aws_elasticache_replication_group" "sessions" {
      transit_encryption_enabled = true
      auth_token                 = random_password.cache.result
    }
  EOT
}

rule "elasticache-family-form" {
  summary = "The family of a cache's parameter group is not written as ElastiCache names it."
  details = "Only Redis 6 has `.x` in its family. Redis 7 and Valkey have the major version alone."
  on = [
    "aws_elasticache_parameter_group.family", "aws_elasticache_*.parameter_group_name", "module.*.**.*family",
    "module.*.**.parameter_group_name",
  ]
  when        = kind(self) == "string" && (endswith(argument, "family") || startswith(self, "default."))
  require     = !matches(self, "^(default[.])?((redis7|valkey[0-9])[.][0-9x]|redis6([.][0-9]|$|[.]cluster))")
  at          = self
  message     = "ElastiCache has no ${self}"
  help        = "the families are written as `redis6.x`, `redis7` and `valkey8`"
  real_errors = ["is not a valid parameter group family", "CacheParameterGroupNotFound"]
  source      = "https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/CreateCacheParameterGroup"
  example     = <<-EOT
    resource "aws_elasticache_parameter_group" "sessions" {
  -   family = "redis7.x"
  +   family = "redis7"
  ?   family = var.unknown
    }
  EOT
}
