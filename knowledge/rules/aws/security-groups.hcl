service = "Amazon VPC security groups"

rule "security-group-rule-without-peer" {
  summary  = "A rule of a security group names no addresses and no group."
  details  = "EC2 drops such a rule, so no traffic is let through and each later plan tries to add it again."
  severity = "warning"
  fails_at = "runtime"
  on       = ["aws_security_group.ingress", "aws_security_group.egress"]
  require = anytrue([
    for peer in [self.cidr_blocks, self.ipv6_cidr_blocks, self.prefix_list_ids, self.security_groups, self.self] :
    peer != null
  ])
  message = "this rule has no `cidr_blocks`, `ipv6_cidr_blocks`, `prefix_list_ids`, `security_groups` or `self`"
  source  = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/security_group"
  example = <<-EOT
    resource "aws_security_group" "mailer" {
      egress {
        from_port   = 465
        to_port     = 465
        protocol    = "tcp"
  +     cidr_blocks = ["10.40.0.0/16"]
  ?     cidr_blocks = var.unknown
      }
    }
  EOT
}

rule "security-group-rule-peers" {
  summary = "A separate rule of a security group has no peer once its values are known."
  on      = "aws_security_group_rule"
  when    = anytrue([for it in [self.cidr_blocks, self.ipv6_cidr_blocks, self.prefix_list_ids] : it != null])
  require = (
    self.self
    || count_set(self.cidr_blocks, self.ipv6_cidr_blocks, self.prefix_list_ids, self.source_security_group_id) > 0
  )
  at      = default(self.cidr_blocks, self)
  message = "${self} has no addresses and no group, so EC2 makes no rule"
  help    = "leave the resource out with `count` when the list is empty"
  real_errors = [
    "One of ['cidr_blocks', 'ipv6_cidr_blocks', 'self', 'source_security_group_id', 'prefix_list_ids'] must be set",
    "waiting for Security Group … Rule … create: couldn't find resource",
  ]
  source  = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/security_group_rule"
  example = <<-EOT
    resource "aws_security_group_rule" "office" {
      type        = "ingress"
  -   cidr_blocks = []
  +   cidr_blocks = ["192.0.2.0/24"]
  ?   cidr_blocks = var.unknown
    }
  EOT
}

rule "security-group-all-protocols-ports" {
  summary = "A rule for all protocols has ports."
  message = "a rule for all protocols cannot have the ports ${self.from_port} to ${self.to_port}"
  check {
    on = [
      "aws_security_group.ingress", "aws_security_group.egress", "aws_default_security_group.ingress",
      "aws_default_security_group.egress",
    ]
    when        = one_of(self.protocol, ["-1", "all"])
    require     = default(self.from_port, 0) == 0 && default(self.to_port, 0) == 0
    help        = "set both ports to 0, or name a protocol"
    real_errors = "must both be 0 to use the 'ALL' \"-1\" protocol"
  }
  check {
    on             = ["aws_vpc_security_group_ingress_rule", "aws_vpc_security_group_egress_rule"]
    when           = one_of(self.ip_protocol, ["-1", "all"])
    require        = !is_positive(self.from_port) && !is_positive(self.to_port)
    warning_unless = false
    help           = "leave the ports out, or name a protocol; EC2 opens all ports, and refuses the next change"
    real_errors    = "You may not specify all protocols and specific ports"
  }
  source = [
    "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/security_group",
    "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpc_security_group_ingress_rule",
  ]
  example = <<-EOT
    resource "aws_security_group" "web" {
      egress {
        protocol    = "-1"
        from_port   = 0
  -     to_port     = 65535
  +     to_port     = 0
  ?     to_port     = var.unknown
        cidr_blocks = ["0.0.0.0/0"]
      }
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_vpc_security_group_egress_rule" "all" {
        ip_protocol = "-1"
    -   to_port     = 65535
    ?   to_port     = var.unknown
      }
    EOT
    ,
  ]
}

rule "security-group-port-range" {
  summary = "A rule's ports are missing, out of range or in the wrong order."
  details = "For ICMP the two numbers are a type and a code, from -1 to 255."
  on = [
    "aws_security_group.ingress", "aws_security_group.egress", "aws_security_group_rule",
    "aws_vpc_security_group_ingress_rule", "aws_vpc_security_group_egress_rule",
  ]
  let {
    protocol  = default(self.protocol, self.ip_protocol)
    is_icmp   = one_of(protocol, ["icmp", "1"])
    has_ports = self.ip_protocol == null || self.from_port != null && self.to_port != null
  }
  when = is_icmp || one_of(protocol, ["tcp", "udp", "6", "17"])
  require = (
    is_icmp
    ? self.from_port <= 255 && self.to_port <= 255
    : has_ports && self.from_port >= 0 && between(self.to_port, self.from_port, 65535)
  )
  message     = "${self.from_port} to ${self.to_port} is no range for the protocol ${protocol}"
  real_errors = ["Must specify both from and to ports with TCP/UDP", "Invalid TCP/UDP port range", "ICMP code … out of range"]
  source      = "https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/IpPermission"
  example     = <<-EOT
    resource "aws_security_group_rule" "web" {
      protocol    = "tcp"
      from_port   = 443
  -   to_port     = 80
  +   to_port     = 443
  ?   to_port     = var.unknown
      cidr_blocks = ["10.0.0.0/8"]
    }
  EOT
}

rule "security-group-protocol" {
  summary = "A rule's protocol is not one of IP."
  on = [
    "aws_security_group.ingress.protocol", "aws_security_group.egress.protocol", "aws_security_group_rule.protocol",
    "aws_vpc_security_group_ingress_rule.ip_protocol", "aws_vpc_security_group_egress_rule.ip_protocol",
  ]
  require     = !one_of(self, ["http", "https", "ssh", "rdp", "tls", "ssl", "dns", "any", "*", "tcp_udp", "tcp/udp"])
  message     = "${self} is no protocol of IP"
  help        = "write `tcp`, `udp`, `icmp`, `icmpv6`, a protocol's number, or `-1` for all"
  real_errors = "for IP protocol. Unknown protocol"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/IpPermission"
  example     = <<-EOT
    resource "aws_vpc_security_group_ingress_rule" "web" {
  -   ip_protocol = "https"
  +   ip_protocol = "tcp"
  ?   ip_protocol = var.unknown
      from_port   = 443
      to_port     = 443
    }
  EOT
}

rule "security-group-description" {
  summary = "The name or description of a security group, or a rule's description, has a character that EC2 refuses."
  details = "The usual ones are an apostrophe, `>` and a long dash."
  on = [
    "aws_security_group.name", "aws_security_group.description", "aws_vpc_security_group_ingress_rule.description",
    "aws_vpc_security_group_egress_rule.description",
  ]
  require = matches(self, "^[a-zA-Z0-9. _:/()#,@\\[\\]+=&;{}!$*-]*$")
  message = "${self} has a character that EC2 does not take here"
  help    = "use only letters, digits, spaces and `._-:/()#,@[]+=&;{}!$*`"
  real_errors = [
    "Invalid security group description. Valid descriptions are strings less than 256 characters from the following set",
    "Invalid rule description", "Character sets beyond ASCII are not supported",
  ]
  source  = "https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateSecurityGroup"
  example = <<-EOT
    resource "aws_security_group" "web" {
  -   description = "ALB -> tasks"
  +   description = "From the ALB to the tasks"
  ?   description = var.unknown
    }
  EOT
}

rule "security-group-name-duplicate" {
  summary     = "Two security groups of a VPC have one name."
  on          = "aws_security_group"
  when        = is_set(self.name)
  unique      = [self.vpc_id, self.name]
  message     = "${other} already has the name ${self.name} in this VPC"
  real_errors = "InvalidGroup.Duplicate"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateSecurityGroup"
  example     = <<-EOT
    resource "aws_security_group" "web" { name = "web" }
    resource "aws_security_group" "database" {
  -   name = "web"
  +   name = "database"
  ?   name = var.unknown
    }
  EOT
}

rule "security-group-name-reserved" {
  summary        = "A security group is named `default`."
  on             = "aws_security_group.name"
  require        = self != "default"
  message        = "each VPC already has a group named \"default\""
  help           = "choose another name, or manage that group with `aws_default_security_group`"
  real_errors    = "Cannot use reserved security group name"
  first_run_only = true
  source         = "https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateSecurityGroup"
  example        = <<-EOT
    resource "aws_security_group" "main" {
  -   name = "default"
  +   name = "main"
  ?   name = var.unknown
    }
  EOT
}

rule "security-group-rule-duplicate" {
  summary = "A security group is given the same rule twice."
  details = "Rules that differ only in their descriptions are the same to EC2."
  on = [
    "aws_security_group_rule.cidr_blocks", "aws_security_group_rule.ipv6_cidr_blocks",
    "aws_security_group_rule.source_security_group_id", "aws_vpc_security_group_ingress_rule.cidr_ipv4",
    "aws_vpc_security_group_ingress_rule.referenced_security_group_id", "aws_vpc_security_group_egress_rule.cidr_ipv4",
    "aws_vpc_security_group_egress_rule.referenced_security_group_id",
  ]
  let {
    direction = default(resource.type, strcontains(type(resource), "ingress") ? "ingress" : "egress")
    protocol  = lower(default(resource.protocol, resource.ip_protocol))
    traffic   = contains(["-1", "all"], protocol) ? [] : [protocol, resource.from_port, resource.to_port]
  }
  unique      = [resource.security_group_id, direction, traffic, self]
  message     = "the group already has this ${plain(direction)} rule for ${self}"
  real_errors = ["InvalidPermission.Duplicate", "The same permission must not appear multiple times"]
  source      = "https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AuthorizeSecurityGroupIngress"
  example     = <<-EOT
    resource "aws_security_group_rule" "offices" {
  -   for_each          = { london = "192.0.2.0/24", paris = "192.0.2.0/24" }
  +   for_each          = { london = "192.0.2.0/24", paris = "198.51.100.0/24" }
  ?   for_each          = { london = "192.0.2.0/24", paris = var.unknown }
      security_group_id = "sg-0a1"
      type              = "ingress"
      protocol          = "tcp"
      from_port         = 443
      to_port           = 443
      cidr_blocks       = [each.value]
    }
  EOT
}

rule "security-group-peer-elsewhere" {
  summary = "A rule names a security group of a VPC that is not connected to its own."
  on = [
    "aws_security_group_rule.source_security_group_id", "aws_security_group.ingress.security_groups",
    "aws_security_group.egress.security_groups", "aws_vpc_security_group_ingress_rule.referenced_security_group_id",
    "aws_vpc_security_group_egress_rule.referenced_security_group_id",
  ]
  let {
    own  = type(resource) == "aws_security_group" ? resource : linked(resource.security_group_id, "aws_security_group")
    peer = linked(self, "aws_security_group")
  }
  when           = length(nodes("aws_vpc_peering_connection*")) == 0 && length(nodes("aws_ec2_transit_gateway_vpc_attachment")) == 0
  require        = vpc_is_same(own.vpc_id, peer.vpc_id)
  warning_unless = own.vpc_id == null || peer.vpc_id == null
  message        = "${peer} is in another VPC than ${own}"
  real_errors    = "You have specified two resources that belong to different networks"
  source         = "https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/UserIdGroupPair"
  example        = <<-EOT
    resource "aws_vpc" "main" {}
    resource "aws_security_group" "web" { vpc_id = aws_vpc.main.id }
    resource "aws_security_group" "database" {
  +   vpc_id = aws_vpc.main.id
  ?   vpc_id = var.unknown
      ingress { security_groups = [aws_security_group.web.id] }
    }
  EOT
}
