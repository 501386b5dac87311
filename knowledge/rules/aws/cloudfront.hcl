service = "Amazon CloudFront"

rule "cloudfront-origin-missing" {
  summary = "A cache behavior names an origin that the distribution does not have."
  on = [
    "aws_cloudfront_distribution.default_cache_behavior.target_origin_id",
    "aws_cloudfront_distribution.ordered_cache_behavior.target_origin_id",
    "aws_cloudfront_distribution.origin_group.member.origin_id",
  ]
  let {
    ids = concat(resource.origin[*].origin_id, resource.origin_group[*].origin_id)
  }
  require     = contains(ids, self)
  message     = "the distribution has no origin ${self}; it has ${ids}"
  suggest     = ids
  real_errors = "NoSuchOrigin: One or more of your origins or origin groups do not exist"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CacheBehavior"
  example     = <<-EOT
    resource "aws_cloudfront_distribution" "site" {
      origin { origin_id = "assets" }
      default_cache_behavior {
  -     target_origin_id = "asset"
  +     target_origin_id = "assets"
  ?     target_origin_id = var.unknown
      }
    }
  EOT
}

rule "cloudfront-path-duplicate" {
  summary     = "Two cache behaviors of a distribution have one path pattern."
  on          = "aws_cloudfront_distribution.ordered_cache_behavior.path_pattern"
  unique      = [resource, self]
  message     = "another cache behavior already has the pattern ${self}"
  real_errors = "Cannot duplicate path pattern"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CacheBehavior"
  example     = <<-EOT
    resource "aws_cloudfront_distribution" "site" {
      ordered_cache_behavior { path_pattern = "/api/*" }
  -   ordered_cache_behavior { path_pattern = "/api/*" }
  +   ordered_cache_behavior { path_pattern = "/admin/*" }
  ?   ordered_cache_behavior { path_pattern = var.unknown }
    }
  EOT
}

rule "cloudfront-origin" {
  summary = "An origin's name, path or kind is not one that CloudFront takes."
  details = "An origin without `custom_origin_config` is taken to be the REST endpoint of a bucket."
  on      = "aws_cloudfront_distribution.origin"
  let {
    read = default(attribute(self.domain_name), "")
  }
  real_errors = [
    "The parameter origin name cannot contain a colon", "The parameter Origin DomainName does not refer to a valid S3 bucket",
    "Cannot use both Origin Access Control and Origin Access Identity on an origin", "InvalidOriginAccessIdentity",
  ]
  check {
    require = !matches(self.domain_name, "[:/]") && !matches(read, "[.](invoke_url|api_endpoint|function_url)$")
    message = "`domain_name` is a host name, without a scheme, a port or a path"
  }
  check {
    when    = is_set(self.origin_path)
    require = startswith(self.origin_path, "/") && !endswith(self.origin_path, "/")
    message = "`origin_path` starts with a slash and does not end with one"
  }
  check {
    when    = count_set(self.custom_origin_config, self.vpc_origin_config) == 0
    require = !(matches(read, "[.](website_endpoint|dns_name)$") || strcontains(self.domain_name, "s3-website") || is_known(self.domain_name) && !strcontains(self.domain_name, ".amazonaws."))
    message = "an origin that is not the REST endpoint of a bucket needs a `custom_origin_config`"
  }
  check {
    when    = is_set(self.origin_access_control_id)
    require = !is_set(self.s3_origin_config.origin_access_identity)
    message = "an origin takes an access control or an access identity, not both"
  }
  check {
    require = !matches(default(attribute(self.s3_origin_config.origin_access_identity), ""), "origin_access_identity[.](id|arn|iam_arn)$")
    message = "`origin_access_identity` takes the identity's `cloudfront_access_identity_path`"
  }
  source  = "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/Origin"
  example = <<-EOT
    resource "aws_cloudfront_distribution" "site" {
      origin {
  -     domain_name = "https://api.example.com"
  +     domain_name = "api.example.com"
  ?     domain_name = var.unknown
        custom_origin_config { https_port = 443 }
      }
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_cloudfront_distribution" "site" {
    -   origin { origin_path = "/site/" }
    +   origin { origin_path = "/site" }
    ?   origin { origin_path = var.unknown }
      }
    EOT
    ,
    <<-EOT
      resource "aws_lb" "web" {}
      resource "aws_cloudfront_distribution" "site" {
        origin {
          domain_name = aws_lb.web.dns_name
    +     custom_origin_config { https_port = 443 }
    ?     custom_origin_config { https_port = var.unknown }
        }
      }
    EOT
    ,
    <<-EOT
      resource "aws_cloudfront_distribution" "site" {
        origin {
          origin_access_control_id = "E0A1"
    -     s3_origin_config { origin_access_identity = "origin-access-identity/cloudfront/E0B2" }
    +     s3_origin_config { origin_access_identity = "" }
    ?     s3_origin_config { origin_access_identity = var.unknown }
        }
      }
    EOT
    ,
    <<-EOT
      resource "aws_cloudfront_origin_access_identity" "site" {}
      resource "aws_cloudfront_distribution" "site" {
        origin {
          s3_origin_config {
    -       origin_access_identity = aws_cloudfront_origin_access_identity.site.iam_arn
    +       origin_access_identity = aws_cloudfront_origin_access_identity.site.cloudfront_access_identity_path
          }
        }
      }
    EOT
    ,
  ]
}

rule "cloudfront-cache-settings" {
  summary = "A cache behavior has neither a cache policy nor `forwarded_values`, or mixes the two styles."
  on      = ["aws_cloudfront_distribution.default_cache_behavior", "aws_cloudfront_distribution.ordered_cache_behavior"]
  check {
    require     = count_set(self.cache_policy_id, self.forwarded_values) > 0
    message     = "a cache behavior needs a `cache_policy_id` or `forwarded_values`"
    real_errors = "The parameter ForwardedValues is required"
  }
  check {
    when           = is_set(self.forwarded_values)
    require        = !is_set(self.origin_request_policy_id) && !is_set(self.cache_policy_id)
    warning_unless = !is_set(self.cache_policy_id)
    message        = "`forwarded_values` does not go with a cache policy or an origin request policy"
    real_errors    = "The parameter ForwardedValues cannot be used when a cache policy is associated to the cache behavior"
  }
  source  = "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CacheBehavior"
  example = <<-EOT
    resource "aws_cloudfront_distribution" "site" {
      default_cache_behavior {
        viewer_protocol_policy = "redirect-to-https"
  +     cache_policy_id        = "658327ea-f89d-4fab-a63d-7e88639e58f6"
  ?     cache_policy_id        = var.unknown
      }
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_cloudfront_distribution" "site" {
        default_cache_behavior {
    -     origin_request_policy_id = "0a1b"
    ?     origin_request_policy_id = var.unknown
          forwarded_values { query_string = true }
        }
      }
    EOT
    ,
  ]
}

rule "cloudfront-methods" {
  summary = "A cache behavior's methods are not one of the sets that CloudFront has."
  on      = ["aws_cloudfront_distribution.default_cache_behavior", "aws_cloudfront_distribution.ordered_cache_behavior"]
  each = {
    allowed_methods = ["GET HEAD", "GET HEAD OPTIONS", "DELETE GET HEAD OPTIONS PATCH POST PUT"]
    cached_methods  = ["GET HEAD", "GET HEAD OPTIONS"]
  }
  require     = contains(each.value, join(" ", sort(distinct(self[each.key]))))
  at          = self[each.key]
  message     = "`${plain(each.key)}` must be one of the sets ${each.value}"
  real_errors = "The parameter AllowedMethods cannot include POST, PUT, PATCH, or DELETE"
  source = [
    "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/AllowedMethods",
    "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CachedMethods",
  ]
  example = <<-EOT
    resource "aws_cloudfront_distribution" "site" {
      default_cache_behavior {
  -     allowed_methods = ["GET", "HEAD", "POST"]
  +     allowed_methods = ["GET", "HEAD"]
  ?     allowed_methods = var.unknown
      }
    }
  EOT
}

rule "cloudfront-ttl-order" {
  summary = "The TTLs of a cache policy or a cache behavior are out of order."
  on = [
    "aws_cloudfront_cache_policy", "aws_cloudfront_distribution.default_cache_behavior",
    "aws_cloudfront_distribution.ordered_cache_behavior",
  ]
  let {
    usual = default(self.default_ttl, type(resource) == "aws_cloudfront_cache_policy" ? 86400 : unknown)
  }
  when        = !is_set(self.cache_policy_id)
  require     = self.min_ttl <= self.default_ttl && usual <= self.max_ttl && self.min_ttl <= self.max_ttl
  message     = "`min_ttl`, `default_ttl` and `max_ttl` must not fall; a cache policy's `default_ttl` is 86400 unless it is given"
  real_errors = "InvalidTTLOrder"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CachePolicyConfig"
  example     = <<-EOT
    resource "aws_cloudfront_cache_policy" "short" {
  -   default_ttl = 3600
  +   default_ttl = 60
  ?   default_ttl = var.unknown
      max_ttl     = 300
    }
  EOT
}

rule "cloudfront-cache-policy-disabled" {
  summary = "A cache policy that caches nothing has a cache key."
  on      = "aws_cloudfront_cache_policy"
  let {
    key = self.parameters_in_cache_key_and_forwarded_to_origin
    behaviors = [
      key.headers_config.header_behavior, key.cookies_config.cookie_behavior, key.query_strings_config.query_string_behavior,
    ]
  }
  when = self.max_ttl == 0
  require = (
    alltrue([for it in behaviors : default(it, "none") == "none"])
    && !key.enable_accept_encoding_gzip
    && !key.enable_accept_encoding_brotli
  )
  message     = "with `max_ttl = 0`, a policy takes no headers, cookies, query strings or compression"
  help        = "forward them with an origin request policy"
  real_errors = "is invalid for policy with caching disabled"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CachePolicyConfig"
  example     = <<-EOT
    resource "aws_cloudfront_cache_policy" "api" {
      default_ttl = 0
  -   max_ttl     = 0
  +   max_ttl     = 1
  ?   max_ttl     = var.unknown
      parameters_in_cache_key_and_forwarded_to_origin { enable_accept_encoding_gzip = true }
    }
  EOT
}

rule "cloudfront-certificate" {
  summary = "A distribution's certificate settings are incomplete, or it has aliases but no certificate of its own."
  on      = "aws_cloudfront_distribution.viewer_certificate"
  let {
    has_own = count_set(self.acm_certificate_arn, self.iam_certificate_id) > 0
  }
  require = has_own ? is_set(self.ssl_support_method) : self.cloudfront_default_certificate && !is_set(resource.aliases)
  message = (
    has_own
    ? "a certificate of your own needs an `ssl_support_method`"
    : "without an `acm_certificate_arn`, a distribution needs `cloudfront_default_certificate = true` and takes no `aliases`"
  )
  real_errors = [
    "To add an alternate domain name (CNAME) to a CloudFront distribution, you must attach a trusted certificate",
    "InvalidViewerCertificate",
  ]
  source  = "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/ViewerCertificate"
  example = <<-EOT
    resource "aws_cloudfront_distribution" "site" {
      viewer_certificate {
        acm_certificate_arn = "arn:aws:acm:us-east-1:111122223333:certificate/0a1b"
  +     ssl_support_method  = "sni-only"
  ?     ssl_support_method  = var.unknown
      }
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_cloudfront_distribution" "site" {
    -   aliases = ["www.example.com"]
    ?   aliases = var.unknown
        viewer_certificate { cloudfront_default_certificate = true }
      }
    EOT
    ,
  ]
}

rule "cloudfront-error-response" {
  summary = "A custom error response has a page without a code, a code without a page, or a status that cannot be replaced."
  on      = "aws_cloudfront_distribution.custom_error_response"
  real_errors = [
    "InvalidErrorCode", "Your request must specify both ResponsePagePath and ResponseCode together or both should be empty",
  ]
  check {
    require = is_positive(self.response_code) == is_set(self.response_page_path)
    message = "`response_code` and `response_page_path` go together"
  }
  check {
    when    = is_set(self.response_page_path)
    require = startswith(self.response_page_path, "/")
    message = "`response_page_path` starts with a slash"
  }
  check {
    require = contains([400, 403, 404, 405, 414, 416, 500, 501, 502, 503, 504], self.error_code)
    message = "CloudFront replaces only 400, 403, 404, 405, 414, 416 and 500 to 504"
  }
  source  = "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CustomErrorResponse"
  example = <<-EOT
    resource "aws_cloudfront_distribution" "site" {
      custom_error_response {
        error_code         = 404
        response_code      = 200
  -     response_page_path = "index.html"
  +     response_page_path = "/index.html"
  ?     response_page_path = var.unknown
      }
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_cloudfront_distribution" "site" {
        custom_error_response {
          response_code      = 200
    +     response_page_path = "/index.html"
    ?     response_page_path = var.unknown
        }
      }
    EOT
    ,
    <<-EOT
      resource "aws_cloudfront_distribution" "site" {
    -   custom_error_response { error_code = 401 }
    +   custom_error_response { error_code = 403 }
    ?   custom_error_response { error_code = var.unknown }
      }
    EOT
    ,
  ]
}

rule "cloudfront-geo-restriction" {
  summary     = "The countries of a geographic restriction do not fit its type."
  on          = "aws_cloudfront_distribution.restrictions.geo_restriction"
  require     = is_set(self.locations) == (self.restriction_type != "none") && !contains(items(self.locations), "UK")
  message     = "`whitelist` and `blacklist` need `locations`, by their ISO codes such as `GB`, and `none` takes none"
  real_errors = "InvalidGeoRestrictionParameter"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/GeoRestriction"
  example     = <<-EOT
    resource "aws_cloudfront_distribution" "site" {
      restrictions {
        geo_restriction {
          restriction_type = "whitelist"
  -       locations        = ["UK"]
  +       locations        = ["GB"]
  ?       locations        = [var.unknown]
        }
      }
    }
  EOT
}

rule "cloudfront-edge-function-version" {
  summary = "Lambda@Edge is given a function without a published version."
  on = [
    "aws_cloudfront_distribution.default_cache_behavior.lambda_function_association",
    "aws_cloudfront_distribution.ordered_cache_behavior.lambda_function_association",
  ]
  at          = self.lambda_arn
  help        = "set `publish = true` on the function, and read its `qualified_arn`"
  real_errors = "The function ARN must reference a specific function version. (The ARN must end with the version number.)"
  check {
    require = (
      !matches(attribute(self.lambda_arn), "aws_lambda_(function|alias)[.]arn$")
      && !matches(self.lambda_arn, ":function:[A-Za-z0-9_-]+(:[$A-Za-z][A-Za-z0-9_-]*)?$")
    )
    message = "Lambda@Edge takes the ARN of a numbered version"
  }
  check {
    when    = attribute(self.lambda_arn) == "aws_lambda_function.qualified_arn"
    require = linked(self.lambda_arn).publish
    message = "${linked(self.lambda_arn)} publishes no version, so its `qualified_arn` ends in `$LATEST`"
  }
  source  = "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/LambdaFunctionAssociation"
  example = <<-EOT
    resource "aws_lambda_function" "gate" { publish = true }
    resource "aws_cloudfront_distribution" "site" {
      default_cache_behavior {
        lambda_function_association {
  -       lambda_arn = aws_lambda_function.gate.arn
  +       lambda_arn = aws_lambda_function.gate.qualified_arn
  ?       lambda_arn = var.unknown
        }
      }
    }
  EOT
  tests = [
    <<-EOT
    - resource "aws_lambda_function" "gate" { publish = false }
    + resource "aws_lambda_function" "gate" { publish = true }
    ? resource "aws_lambda_function" "gate" { publish = var.unknown }
      resource "aws_cloudfront_distribution" "site" {
        default_cache_behavior {
          lambda_function_association { lambda_arn = aws_lambda_function.gate.qualified_arn }
        }
      }
    EOT
    ,
  ]
}

rule "cloudfront-edge-function-settings" {
  summary = "A function at the edge has a setting that Lambda@Edge does not offer."
  on = [
    "aws_cloudfront_distribution.default_cache_behavior.lambda_function_association",
    "aws_cloudfront_distribution.ordered_cache_behavior.lambda_function_association",
  ]
  let {
    function = linked(self.lambda_arn, "aws_lambda_function")
  }
  real_errors = [
    "The function cannot have environment variables",
    "The function timeout is larger than the maximum allowed for functions that are triggered by a CloudFront event",
  ]
  check {
    require = length(function.environment.variables) <= 0
    at      = self.lambda_arn
    message = "${function} cannot have environment variables at the edge"
  }
  check {
    require = !is_set(function.vpc_config.subnet_ids)
    at      = self.lambda_arn
    message = "${function} cannot have a VPC at the edge"
  }
  check {
    require = !is_set(function.layers)
    at      = self.lambda_arn
    message = "${function} cannot have layers at the edge"
  }
  check {
    require = !contains(items(function.architectures), "arm64")
    at      = self.lambda_arn
    message = "${function} cannot have the architecture `arm64` at the edge"
  }
  check {
    require = function.package_type != "Image"
    at      = self.lambda_arn
    message = "${function} cannot have a container image at the edge"
  }
  check {
    require = function.timeout <= 30
    at      = self.lambda_arn
    message = "${function} cannot have a timeout above 30 seconds at the edge"
  }
  check {
    require = !is_set(function.dead_letter_config)
    at      = self.lambda_arn
    message = "${function} cannot have a dead-letter queue at the edge"
  }
  source  = "https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/edge-functions-restrictions.html"
  example = <<-EOT
    resource "aws_lambda_function" "gate" {
      publish = true
  -   timeout = 60
  +   timeout = 5
  ?   timeout = var.unknown
    }
    resource "aws_cloudfront_distribution" "site" {
      default_cache_behavior {
        lambda_function_association { lambda_arn = aws_lambda_function.gate.qualified_arn }
      }
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_lambda_function" "gate" {
    -   environment { variables = { MODE = "strict" } }
    +   environment { variables = {} }
    ?   environment { variables = var.unknown }
      }
      resource "aws_cloudfront_distribution" "site" {
        default_cache_behavior {
          lambda_function_association { lambda_arn = aws_lambda_function.gate.qualified_arn }
        }
      }
    EOT
    ,
  ]
}

rule "cloudfront-function-events" {
  summary = "The functions of a cache behavior do not go with their events."
  details = <<-EOT
    An event has one function. CloudFront Functions run only on the viewer's events, and Lambda@Edge cannot share those with
    them.
  EOT
  on      = ["aws_cloudfront_distribution.default_cache_behavior", "aws_cloudfront_distribution.ordered_cache_behavior"]
  let {
    light   = self.function_association[*].event_type
    lambdas = self.lambda_function_association[*].event_type
  }
  require = (
    alltrue([for it in light : startswith(it, "viewer-")])
    && (length(light) == 0 || !anytrue([for it in lambdas : startswith(it, "viewer-")]))
  )
  at          = self.function_association
  message     = "CloudFront Functions run only on `viewer-` events, and then Lambda@Edge only on `origin-` events"
  real_errors = "InvalidFunctionAssociation"
  source      = "https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/edge-functions-restrictions.html"
  example     = <<-EOT
    resource "aws_cloudfront_distribution" "site" {
      default_cache_behavior {
        function_association {
  -       event_type = "origin-request"
  +       event_type = "viewer-request"
  ?       event_type = var.unknown
        }
      }
    }
  EOT
}

rule "cloudfront-web-acl" {
  summary = "A distribution is given a web ACL for regional resources."
  on      = "aws_cloudfront_distribution.web_acl_id"
  let {
    acl = linked(self, "aws_wafv2_web_acl")
  }
  require     = acl.scope != "REGIONAL"
  message     = "a distribution takes a web ACL of the scope `CLOUDFRONT`, and ${acl} is `REGIONAL`"
  real_errors = "InvalidWebACLId: Web ACL is not accessible by the requester"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/DistributionConfig"
  example     = <<-EOT
  - resource "aws_wafv2_web_acl" "site" { scope = "REGIONAL" }
  + resource "aws_wafv2_web_acl" "site" { scope = "CLOUDFRONT" }
  ? resource "aws_wafv2_web_acl" "site" { scope = var.unknown }
    resource "aws_cloudfront_distribution" "site" { web_acl_id = aws_wafv2_web_acl.site.arn }
  EOT
}

rule "cloudfront-log-bucket" {
  summary     = "A distribution's logs are sent to a bucket's name or ARN in the place of its domain name."
  on          = "aws_cloudfront_distribution.logging_config.bucket"
  when        = is_set(self)
  require     = !matches(default(attribute(self), ""), "aws_s3_bucket[.](id|arn|bucket)$") && strcontains(self, ".amazonaws.")
  message     = "`bucket` takes the bucket's `bucket_domain_name`"
  real_errors = "The parameter Logging Bucket does not refer to a valid S3 bucket"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/LoggingConfig"
  example     = <<-EOT
    resource "aws_s3_bucket" "logs" {}
    resource "aws_cloudfront_distribution" "site" {
      logging_config {
  -     bucket = aws_s3_bucket.logs.id
  +     bucket = aws_s3_bucket.logs.bucket_domain_name
  ?     bucket = var.unknown
      }
    }
  EOT
}

rule "cloudfront-name" {
  summary = "The name of a policy or a function has a character that CloudFront refuses, or a name or a comment is too long."
  details = "This mostly comes from a domain name within the name."
  check {
    on = [
      "aws_cloudfront_cache_policy.name", "aws_cloudfront_origin_request_policy.name",
      "aws_cloudfront_response_headers_policy.name", "aws_cloudfront_function.name",
    ]
    require     = matches(self, "^[A-Za-z0-9_-]+$")
    message     = "${self} may have only letters, digits, hyphens and underscores"
    real_errors = "contains characters other than Alphanumerics, dashes, and underscores"
  }
  check {
    on = [
      "aws_cloudfront_origin_access_control.name", "aws_cloudfront_function.name", "aws_cloudfront_cache_policy.comment",
      "aws_cloudfront_origin_request_policy.comment", "aws_cloudfront_response_headers_policy.comment",
      "aws_cloudfront_origin_access_identity.comment", "aws_cloudfront_function.comment",
    ]
    let {
      most = argument == "name" ? 64 : 128
    }
    require     = length(self) <= most
    message     = "`${plain(argument)}` has ${length(self)} characters, and may have ${most}"
    real_errors = "The parameter … is too big"
  }
  source = [
    "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CreateFunction",
    "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CachePolicyConfig",
    "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/OriginAccessControlConfig",
  ]
  example = <<-EOT
    resource "aws_cloudfront_response_headers_policy" "site" {
  -   name = "example.com-headers"
  +   name = "example-com-headers"
  ?   name = var.unknown
    }
  EOT
}

rule "cloudfront-alias-duplicate" {
  summary     = "Two distributions have one alias."
  on          = "aws_cloudfront_distribution"
  each        = distinct(self.aliases)
  unique      = [each.value]
  at          = self.aliases
  message     = "${other} already has the alias ${each.value}"
  real_errors = "CNAMEAlreadyExists"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CreateDistribution"
  example     = <<-EOT
    resource "aws_cloudfront_distribution" "site" { aliases = ["www.example.com"] }
    resource "aws_cloudfront_distribution" "docs" {
  -   aliases = ["www.example.com"]
  +   aliases = ["docs.example.com"]
  ?   aliases = [var.unknown]
    }
  EOT
}

rule "cloudfront-custom-header" {
  summary     = "A response headers policy sets as a custom header one that has a setting of its own."
  on          = "aws_cloudfront_response_headers_policy.custom_headers_config.items"
  require     = !matches(self.header, "^(?i:content-security-policy|strict-transport-security|x-content-type-options|x-frame-options|x-xss-protection|referrer-policy|access-control-(allow|expose|max)-(origin|methods|headers|credentials|age))$")
  message     = "${self.header} belongs in `security_headers_config` or `cors_config`"
  real_errors = "and cannot be set as custom header"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/ResponseHeadersPolicyConfig"
  example     = <<-EOT
    resource "aws_cloudfront_response_headers_policy" "site" {
      custom_headers_config {
  -     items { header = "X-Frame-Options" }
  +     items { header = "Permissions-Policy" }
  ?     items { header = var.unknown }
      }
    }
  EOT
}
