service = "Amazon OpenSearch, MSK, Kinesis, Glue and Athena"

rule "opensearch-zones" {
  summary = "A domain's subnets or nodes do not fit its number of availability zones."
  details = <<-EOT
    Without zone awareness a domain has one zone. With it, it has two unless `availability_zone_count` says three.
  EOT
  on      = ["aws_opensearch_domain", "aws_elasticsearch_domain"]
  let {
    cluster = self.cluster_config
    zones   = cluster.zone_awareness_enabled ? default(cluster.zone_awareness_config.availability_zone_count, 2) : 1
  }
  check {
    when    = is_set(self.vpc_options.subnet_ids)
    require = length(self.vpc_options.subnet_ids) == zones
    message = "the domain takes one subnet for each of its zones, which are ${zones}"
    real_errors = [
      "You must specify exactly one subnet", "You must specify exactly two subnets because you've set zone count to two",
    ]
  }
  check {
    when        = zones == 2
    require     = default(self.cluster_config.instance_count, 1) % 2 == 0
    message     = "two zones need an even `instance_count`"
    real_errors = "You must choose an even number of data nodes for a two Availability Zone deployment"
  }
  source = [
    "https://docs.aws.amazon.com/goto/WebAPI/opensearch-2021-01-01/ZoneAwarenessConfig",
    "https://docs.aws.amazon.com/goto/WebAPI/opensearch-2021-01-01/VPCOptions",
  ]
  example = <<-EOT
    resource "aws_opensearch_domain" "logs" {
      vpc_options {
  -     subnet_ids = ["subnet-0a1", "subnet-0b2"]
  +     subnet_ids = ["subnet-0a1"]
  ?     subnet_ids = var.unknown
      }
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_opensearch_domain" "logs" {
        cluster_config {
          zone_awareness_enabled = true
    -     instance_count         = 3
    +     instance_count         = 4
    ?     instance_count         = var.unknown
        }
      }
    EOT
    ,
  ]
}

rule "opensearch-settings" {
  summary = "A domain has a setting without another that it needs."
  on      = ["aws_opensearch_domain", "aws_elasticsearch_domain"]
  let {
    cluster = self.cluster_config
  }
  real_errors = [
    "You must enable … to use advanced security", "EBS storage must be selected for",
    "Autotune is not supported in t2/t3 instance types",
  ]
  check {
    when    = self.advanced_security_options.enabled
    require = self.encrypt_at_rest.enabled && self.node_to_node_encryption.enabled
    message = "fine-grained access control needs encryption at rest and between nodes"
  }
  check {
    when    = self.advanced_security_options.enabled
    require = self.domain_endpoint_options.enforce_https != false
    message = "fine-grained access control needs `enforce_https`"
  }
  check {
    when    = cluster.warm_enabled
    require = cluster.dedicated_master_enabled
    message = "warm nodes need dedicated master nodes"
  }
  check {
    when    = cluster.warm_enabled
    require = !matches(cluster.instance_type, "^t[23][.]")
    message = "T2 and T3 data nodes cannot have warm nodes"
  }
  check {
    each = [cluster.instance_type, cluster.dedicated_master_type]
    let {
      suffix = type(resource) == "aws_opensearch_domain" ? ".search" : ".elasticsearch"
    }
    when    = is_set(each.value)
    require = endswith(each.value, suffix)
    at      = each.value
    message = "the instance types of ${resource} end in ${suffix}"
  }
  check {
    when    = matches(cluster.instance_type, "^(t[23]|[mcr][4-9])g?[.]")
    require = self.ebs_options.ebs_enabled
    message = "this instance type needs `ebs_options`"
  }
  check {
    when    = matches(cluster.instance_type, "^t[23][.]")
    require = self.auto_tune_options.desired_state != "ENABLED"
    message = "T2 and T3 instances have no Auto-Tune"
  }
  check {
    when    = anytrue([for it in self.log_publishing_options : it.log_type == "AUDIT_LOGS" && it.enabled != false])
    require = self.advanced_security_options.enabled
    message = "audit logs need fine-grained access control"
  }
  check {
    when    = is_set(self.engine_version)
    require = matches(self.engine_version, "^(OpenSearch|Elasticsearch)_[0-9]+[.][0-9]+$")
    message = "`engine_version` is written like `OpenSearch_2.19`"
  }
  source = [
    "https://docs.aws.amazon.com/goto/WebAPI/opensearch-2021-01-01/CreateDomain",
    "https://docs.aws.amazon.com/opensearch-service/latest/developerguide/fgac.html",
  ]
  example = <<-EOT
    resource "aws_opensearch_domain" "logs" {
  -   engine_version = "2.19"
  +   engine_version = "OpenSearch_2.19"
  ?   engine_version = var.unknown
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_opensearch_domain" "logs" {
        advanced_security_options { enabled = true }
        encrypt_at_rest { enabled = true }
    +   node_to_node_encryption { enabled = true }
    ?   node_to_node_encryption { enabled = var.unknown }
      }
    EOT
    ,
    <<-EOT
      resource "aws_opensearch_domain" "logs" {
        cluster_config {
          warm_enabled             = true
    +     dedicated_master_enabled = true
    ?     dedicated_master_enabled = var.unknown
        }
      }
    EOT
    ,
    <<-EOT
      resource "aws_opensearch_domain" "logs" {
        cluster_config { instance_type = "r6g.large.search" }
    +   ebs_options { ebs_enabled = true }
    ?   ebs_options { ebs_enabled = var.unknown }
      }
    EOT
    ,
    <<-EOT
      resource "aws_elasticsearch_domain" "logs" {
    -   cluster_config { dedicated_master_type = "m6g.large.search" }
    +   cluster_config { dedicated_master_type = "m6g.large.elasticsearch" }
    ?   cluster_config { dedicated_master_type = var.unknown }
      }
    EOT
    ,
    <<-EOT
      resource "aws_opensearch_domain" "logs" {
        ebs_options { ebs_enabled = true }
        cluster_config {
          warm_enabled             = true
          dedicated_master_enabled = true
    -     instance_type            = "t3.medium.search"
    +     instance_type            = "r6g.large.search"
        }
      }
    EOT
    ,
    <<-EOT
      resource "aws_opensearch_domain" "logs" {
    -   log_publishing_options { log_type = "AUDIT_LOGS" }
    +   log_publishing_options { log_type = "INDEX_SLOW_LOGS" }
    ?   log_publishing_options { log_type = var.unknown }
      }
    EOT
    ,
  ]
}

rule "msk-brokers" {
  summary = "A Kafka cluster's brokers cannot be spread evenly over its subnets."
  on      = "aws_msk_cluster"
  let {
    subnets = length(self.broker_node_group_info.client_subnets)
  }
  when        = subnets > 0
  require     = subnets >= 2 && self.number_of_broker_nodes % subnets == 0
  at          = self.number_of_broker_nodes
  message     = "${self.number_of_broker_nodes} brokers do not fit ${subnets} subnets; a cluster has at least two, and as many brokers in each"
  real_errors = "The target number of broker nodes must be a multiple of the number of Availability Zones"
  source = [
    "https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/BrokerNodeGroupInfo",
    "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/msk_cluster",
  ]
  example = <<-EOT
    resource "aws_msk_cluster" "events" {
  -   number_of_broker_nodes = 3
  +   number_of_broker_nodes = 4
  ?   number_of_broker_nodes = var.unknown
      broker_node_group_info { client_subnets = ["subnet-0a1", "subnet-0b2"] }
    }
  EOT
}

rule "kinesis-shards" {
  summary  = "A stream's `shard_count` does not fit its mode."
  fails_at = "plan"
  on       = "aws_kinesis_stream"
  require  = is_positive(self.shard_count) != (self.stream_mode_details.stream_mode == "ON_DEMAND")
  message  = "a provisioned stream needs a `shard_count`, and an on-demand one takes none"
  real_errors = [
    "shard_count must not be set when stream_mode is ON_DEMAND",
    "shard_count must be at least 1 when stream_mode is PROVISIONED",
  ]
  source  = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/kinesis_stream"
  example = <<-EOT
    resource "aws_kinesis_stream" "events" {
  -   shard_count = 1
  ?   shard_count = var.unknown
      stream_mode_details { stream_mode = "ON_DEMAND" }
    }
  EOT
}

rule "firehose-s3-settings" {
  summary = "A Firehose stream's prefixes or buffer do not fit what it does with the records."
  on      = "aws_kinesis_firehose_delivery_stream.extended_s3_configuration"
  let {
    is_partitioned = default(self.dynamic_partitioning_configuration.enabled, false)
    is_converted = (
      is_set(self.data_format_conversion_configuration)
      && self.data_format_conversion_configuration.enabled != false
    )
  }
  real_errors = [
    "ErrorOutputPrefix cannot be null or empty when Prefix contains expressions",
    "BufferingHints.SizeInMBs must be at least 64",
  ]
  check {
    when    = strcontains(self.prefix, "!{")
    require = is_set(self.error_output_prefix)
    message = "a `prefix` with expressions needs an `error_output_prefix`"
  }
  check {
    when    = strcontains(self.error_output_prefix, "!{")
    require = strcontains(self.error_output_prefix, "!{firehose:error-output-type}")
    message = "an `error_output_prefix` with expressions needs `!{firehose:error-output-type}`"
  }
  check {
    require = is_partitioned == strcontains(default(self.prefix, ""), "!{partitionKeyFrom")
    message = "dynamic partitioning and a `partitionKeyFrom` expression in `prefix` go together"
  }
  check {
    when    = (is_partitioned || is_converted)
    require = default(self.buffering_size, self.buffer_size, 5) >= 64
    message = "format conversion and dynamic partitioning need a `buffering_size` of at least 64"
  }
  check {
    when    = is_converted
    require = default(self.compression_format, "UNCOMPRESSED") == "UNCOMPRESSED"
    message = "format conversion needs the compression format `UNCOMPRESSED`"
  }
  source = [
    "https://docs.aws.amazon.com/firehose/latest/dev/s3-prefixes.html",
    "https://docs.aws.amazon.com/goto/WebAPI/firehose-2015-08-04/BufferingHints",
  ]
  example = <<-EOT
    resource "aws_kinesis_firehose_delivery_stream" "logs" {
      extended_s3_configuration {
        prefix              = "logs/!{timestamp:yyyy}/"
  +     error_output_prefix = "errors/"
  ?     error_output_prefix = var.unknown
      }
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_kinesis_firehose_delivery_stream" "logs" {
    -   extended_s3_configuration { error_output_prefix = "errors/!{timestamp:yyyy}/" }
    +   extended_s3_configuration { error_output_prefix = "errors/" }
    ?   extended_s3_configuration { error_output_prefix = var.unknown }
      }
    EOT
    ,
    <<-EOT
      resource "aws_kinesis_firehose_delivery_stream" "logs" {
        extended_s3_configuration {
          buffering_size = 64
    -     dynamic_partitioning_configuration { enabled = true }
    +     dynamic_partitioning_configuration { enabled = false }
    ?     dynamic_partitioning_configuration { enabled = var.unknown }
        }
      }
    EOT
    ,
    <<-EOT
      resource "aws_kinesis_firehose_delivery_stream" "logs" {
        extended_s3_configuration {
    +     buffering_size = 64
    ?     buffering_size = var.unknown
          data_format_conversion_configuration { enabled = true }
        }
      }
    EOT
    ,
  ]
}

rule "glue-job-capacity" {
  summary = "A Glue job's workers do not fit its kind."
  on      = "aws_glue_job"
  check {
    require = is_set(self.worker_type) == is_positive(self.number_of_workers)
    message = "`worker_type` and `number_of_workers` go together"
  }
  check {
    when    = self.command.name == "pythonshell"
    require = !is_set(self.worker_type)
    message = "a Python shell job takes `max_capacity`, not workers"
  }
  check {
    when    = self.command.name == "pythonshell" && is_positive(self.max_capacity) && self.max_capacity != 1
    require = self.max_capacity == 0.0625
    message = "a Python shell job has a `max_capacity` of 0.0625 or 1"
  }
  check {
    when    = default(self.command.name, "glueetl") == "glueetl"
    require = self.number_of_workers != 1
    message = "a Spark job needs at least two workers"
  }
  source  = "https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateJob"
  example = <<-EOT
    resource "aws_glue_job" "export" {
      worker_type       = "G.1X"
  -   number_of_workers = 1
  +   number_of_workers = 2
  ?   number_of_workers = var.unknown
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_glue_job" "export" {
        worker_type       = "G.1X"
    +   number_of_workers = 2
    ?   number_of_workers = var.unknown
      }
    EOT
    ,
    <<-EOT
      resource "aws_glue_job" "export" {
    -   max_capacity = 2
    +   max_capacity = 0.0625
    ?   max_capacity = var.unknown
        command { name = "pythonshell" }
      }
    EOT
    ,
  ]
}

rule "msk-authentication" {
  summary = "A Kafka cluster authenticates clients without TLS, or has a SCRAM secret that MSK does not take."
  check {
    on   = "aws_msk_cluster"
    when = self.client_authentication.sasl.iam || self.client_authentication.sasl.scram
    require = (
      self.encryption_info.encryption_in_transit.client_broker != "PLAINTEXT"
      && self.encryption_info.encryption_in_transit.in_cluster != false
    )
    message = "SASL needs TLS, both from clients and within the cluster"
  }
  check {
    on = ["aws_msk_scram_secret_association.secret_arn_list", "aws_msk_single_scram_secret_association.secret_arn"]
    let {
      secret = linked(self, "aws_secretsmanager_secret")
    }
    require = startswith(default(secret.name, secret.name_prefix), "AmazonMSK_") && is_set(secret.kms_key_id)
    message = "${secret} needs a name that starts with `AmazonMSK_`, and a KMS key of your own"
  }
  source  = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/msk_scram_secret_association"
  example = <<-EOT
    resource "aws_secretsmanager_secret" "kafka" {
  -   name       = "kafka-orders"
  +   name       = "AmazonMSK_orders"
  ?   name       = var.unknown
      kms_key_id = "alias/kafka"
    }
    resource "aws_msk_scram_secret_association" "events" { secret_arn_list = [aws_secretsmanager_secret.kafka.arn] }
  EOT
}

rule "athena-output-location" {
  summary = "A workgroup's results go to something that is no `s3://` address, or under KMS without a key."
  on      = "aws_athena_workgroup.configuration.result_configuration"
  check {
    when = is_set(self.output_location)
    require = (
      startswith(self.output_location, "s3://")
      && !matches(default(attribute(self.output_location), ""), "^aws_s3_bucket[.]")
    )
    message     = "`output_location` is written like `s3://bucket/prefix/`"
    real_errors = "OutputLocation is not a valid S3 path"
  }
  check {
    when    = endswith(self.encryption_configuration.encryption_option, "_KMS")
    require = is_set(self.encryption_configuration.kms_key_arn)
    message = "encryption with KMS needs a `kms_key_arn`"
  }
  source = [
    "https://docs.aws.amazon.com/goto/WebAPI/athena-2017-05-18/ResultConfiguration",
    "https://docs.aws.amazon.com/goto/WebAPI/athena-2017-05-18/EncryptionConfiguration",
  ]
  example = <<-EOT
    resource "aws_athena_workgroup" "reports" {
      configuration {
  -     result_configuration { output_location = "reports/athena" }
  +     result_configuration { output_location = "s3://reports/athena/" }
  ?     result_configuration { output_location = var.unknown }
      }
    }
  EOT
}
