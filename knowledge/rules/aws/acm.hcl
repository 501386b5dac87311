service = "AWS Certificate Manager"

rule "acm-domain-name" {
  summary = "A certificate is requested for something that is no domain name, or for one that is too long."
  details = "The main name may have 64 characters. A longer one can be an alternative name beside a short main name."
  on      = "aws_acm_certificate"
  each    = flatten([self.domain_name, self.subject_alternative_names])
  let {
    is_too_long = each.value == self.domain_name && length(each.value) > 64
  }
  when = !is_set(self.private_key) && is_set(self.domain_name)
  require = (
    !is_too_long
    && matches(each.value, "^([*][.])?[A-Za-z0-9][A-Za-z0-9.-]*$")
    && strcontains(each.value, ".")
    && !matches(each.value, "[.][.]|-[.]|[.]-")
  )
  at = each.value
  message = (
    surely(is_too_long)
    ? "${each.value} has more than the 64 characters of a main name"
    : "${each.value} is no domain name that ACM takes"
  )
  real_errors = ["The first domain name can be no longer than 64 characters", "at 'domainName' failed to satisfy constraint"]
  source      = "https://docs.aws.amazon.com/goto/WebAPI/acm-2015-12-08/RequestCertificate"
  example     = <<-EOT
    resource "aws_acm_certificate" "site" {
  -   domain_name = "*.*.example.com"
  +   domain_name = "*.dev.example.com"
  ?   domain_name = var.unknown
    }
  EOT
}

rule "acm-certificate-not-issued" {
  summary  = "A certificate is used without waiting for its validation."
  details  = <<-EOT
    Its `arn` is known as soon as it is requested, but it can be used only once it is issued. The `certificate_arn` of
    `aws_acm_certificate_validation` is the same ARN, and waits.
  EOT
  severity = "warning"
  on = [
    "aws_cloudfront_distribution.viewer_certificate.acm_certificate_arn", "aws_api_gateway_domain_name.certificate_arn",
    "aws_api_gateway_domain_name.regional_certificate_arn",
    "aws_apigatewayv2_domain_name.domain_name_configuration.certificate_arn", "aws_cognito_user_pool_domain.certificate_arn",
    "aws_lb_listener.certificate_arn", "aws_alb_listener.certificate_arn",
  ]
  let {
    certificate = linked(self, "aws_acm_certificate")
    validations = linking(certificate, "aws_acm_certificate_validation.certificate_arn")
  }
  require = alltrue([for it in validations : waits_for(resource, it)])
  message = "nothing makes ${resource} wait until ${certificate} is issued"
  help    = "read `certificate_arn` from the validation"
  related = { "it is validated here" = validations }
  real_errors = [
    "UnsupportedCertificate", "The specified SSL certificate doesn't exist, isn't in us-east-1 region, isn't valid",
  ]
  first_run_only = true
  source         = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/acm_certificate_validation"
  example        = <<-EOT
    resource "aws_acm_certificate" "site" {}
    resource "aws_acm_certificate_validation" "site" { certificate_arn = aws_acm_certificate.site.arn }
    resource "aws_lb_listener" "https" {
  -   certificate_arn = aws_acm_certificate.site.arn
  +   certificate_arn = aws_acm_certificate_validation.site.certificate_arn
  ?   certificate_arn = var.unknown
    }
  EOT
}

rule "acm-name-not-covered" {
  summary = "A distribution or an API domain has a name that its certificate does not cover."
  details = "A wildcard stands for one label, so `*.example.com` covers neither `example.com` nor `a.b.example.com`."
  on = [
    "aws_cloudfront_distribution.aliases", "aws_api_gateway_domain_name.domain_name",
    "aws_apigatewayv2_domain_name.domain_name",
  ]
  let {
    arn = default(resource.viewer_certificate.acm_certificate_arn, resource.regional_certificate_arn, resource.certificate_arn, resource.domain_name_configuration.certificate_arn)
    certificate = (
      attribute(arn) == "aws_acm_certificate_validation.certificate_arn"
      ? linked(linked(arn).certificate_arn, "aws_acm_certificate")
      : linked(arn, "aws_acm_certificate")
    )
    names = flatten([certificate.domain_name, certificate.subject_alternative_names])
  }
  when    = is_set(certificate.domain_name)
  require = anytrue([for name in names : one_of(name, [self, replace(self, "/^[^.]+/", "*")])])
  message = "${certificate} does not cover ${self}; it has ${names}"
  real_errors = [
    "The certificate that is attached to your distribution doesn't cover the alternate domain name",
    "The domain name to be created is not covered by the provided certificate",
  ]
  source  = "https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/CNAMEs.html#alternate-domain-names-requirements"
  example = <<-EOT
    resource "aws_acm_certificate" "site" {
      domain_name               = "*.example.com"
  +   subject_alternative_names = ["example.com"]
  ?   subject_alternative_names = var.unknown
    }
    resource "aws_cloudfront_distribution" "site" {
      aliases = ["example.com", "www.example.com"]
      viewer_certificate { acm_certificate_arn = aws_acm_certificate.site.arn }
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_acm_certificate" "api" { domain_name = "*.example.com" }
      resource "aws_acm_certificate_validation" "api" { certificate_arn = aws_acm_certificate.api.arn }
      resource "aws_api_gateway_domain_name" "api" {
    -   domain_name     = "api.dev.example.com"
    +   domain_name     = "api.example.com"
    ?   domain_name     = var.unknown
        certificate_arn = aws_acm_certificate_validation.api.certificate_arn
      }
    EOT
    ,
  ]
}
