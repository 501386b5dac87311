service = "Amazon Route 53"

rule "route53-record-ttl-missing" {
  summary     = "A record that is no alias has no TTL."
  on          = "aws_route53_record"
  when        = is_set(self.records) && !is_set(self.alias)
  require     = is_set(self.ttl)
  message     = "the record ${self.name} has `records` but no `ttl`"
  help        = "set `ttl`, in seconds"
  real_errors = "Expected exactly one of [AliasTarget, all of [TTL, and ResourceRecords], or TrafficPolicyInstanceId]"
  source      = "https://docs.aws.amazon.com/Route53/latest/APIReference/API_ResourceRecordSet.html"
  fix {
    add = "ttl = 300"
  }
  example = <<-EOT
    resource "aws_route53_record" "www" {
      name    = "www.example.com"
      records = ["192.0.2.10"]
  +   ttl     = 300
  ?   ttl     = var.unknown
    }
  EOT
}
