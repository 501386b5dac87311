service = "Amazon Cognito"

rule "cognito-client-oauth" {
  summary = "An app client's OAuth settings are incomplete or exclude each other."
  on      = "aws_cognito_user_pool_client"
  let {
    is_machine     = contains(items(self.allowed_oauth_flows), "client_credentials")
    is_interactive = anytrue([for it in self.allowed_oauth_flows : it != "client_credentials"])
  }
  real_errors = [
    "InvalidOAuthFlowException",
    "AllowedOAuthFlows and AllowedOAuthScopes are required if user pool client is allowed to use OAuth flows",
  ]
  check {
    when    = self.allowed_oauth_flows_user_pool_client
    require = count_set(self.allowed_oauth_flows, self.allowed_oauth_scopes) >= 2
    message = "OAuth needs `allowed_oauth_flows` and `allowed_oauth_scopes`"
  }
  check {
    when    = self.allowed_oauth_flows_user_pool_client && is_interactive
    require = is_set(self.callback_urls)
    message = "the flows `code` and `implicit` need `callback_urls`"
  }
  check {
    when    = is_machine
    require = !is_interactive
    message = "`client_credentials` cannot go with another flow"
  }
  check {
    when    = is_machine
    require = self.generate_secret
    message = "`client_credentials` needs `generate_secret`"
  }
  check {
    when    = is_machine
    require = !anytrue([for it in self.allowed_oauth_scopes : contains(["openid", "email", "phone", "profile"], it)])
    message = "`client_credentials` takes only the scopes of a resource server"
  }
  check {
    when    = is_set(self.default_redirect_uri)
    require = contains(items(self.callback_urls), self.default_redirect_uri)
    message = "`default_redirect_uri` must be one of the `callback_urls`"
  }
  check {
    require = length(distinct([for it in self.explicit_auth_flows : startswith(it, "ALLOW_")])) <= 1
    message = "the flows that start with `ALLOW_` cannot go with the older ones"
  }
  source  = "https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/CreateUserPoolClient"
  example = <<-EOT
    resource "aws_cognito_user_pool_client" "jobs" {
      allowed_oauth_flows = ["client_credentials"]
  +   generate_secret     = true
  ?   generate_secret     = var.unknown
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_cognito_user_pool_client" "web" {
        allowed_oauth_flows_user_pool_client = true
        allowed_oauth_flows                  = ["code"]
        allowed_oauth_scopes                 = ["openid"]
    +   callback_urls                        = ["https://example.com"]
    ?   callback_urls                        = var.unknown
      }
    EOT
    ,
    <<-EOT
      resource "aws_cognito_user_pool_client" "web" {
        generate_secret      = true
        allowed_oauth_flows  = ["client_credentials"]
    -   allowed_oauth_scopes = ["openid"]
    +   allowed_oauth_scopes = ["orders/read"]
    ?   allowed_oauth_scopes = [var.unknown]
      }
    EOT
    ,
    <<-EOT
      resource "aws_cognito_user_pool_client" "web" {
        callback_urls        = ["https://example.com"]
    -   default_redirect_uri = "https://example.org"
    +   default_redirect_uri = "https://example.com"
    ?   default_redirect_uri = var.unknown
      }
    EOT
    ,
    <<-EOT
      resource "aws_cognito_user_pool_client" "web" {
    -   explicit_auth_flows = ["ALLOW_REFRESH_TOKEN_AUTH", "USER_PASSWORD_AUTH"]
    +   explicit_auth_flows = ["ALLOW_REFRESH_TOKEN_AUTH", "ALLOW_USER_PASSWORD_AUTH"]
    ?   explicit_auth_flows = ["ALLOW_REFRESH_TOKEN_AUTH", var.unknown]
      }
    EOT
    ,
  ]
}

rule "cognito-callback-url" {
  summary = "A callback URL uses HTTP for another host than `localhost`, has a fragment, or is not absolute."
  on      = ["aws_cognito_user_pool_client.callback_urls", "aws_cognito_user_pool_client.logout_urls"]
  when    = is_known(self)
  require = (
    matches(self, "^[A-Za-z][A-Za-z0-9+.-]*:")
    && (!startswith(self, "http://") || matches(self, "^http://(localhost|127[.]0[.]0[.]1|\\[::1\\])"))
  )
  message     = "${self} must be an absolute URL, and with `http://` only for `localhost`"
  real_errors = "cannot use the HTTP protocol"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/CreateUserPoolClient"
  example     = <<-EOT
    resource "aws_cognito_user_pool_client" "web" {
  -   callback_urls = ["http://shop.example.com/login"]
  +   callback_urls = ["https://shop.example.com/login"]
  ?   callback_urls = [var.unknown]
    }
  EOT
}

rule "cognito-token-validity" {
  summary = "A token's lifetime is out of range for its unit."
  details = <<-EOT
    Access and ID tokens last from 5 minutes to a day, and count in hours unless `token_validity_units` says otherwise.
    Refresh tokens last from an hour to ten years, and count in days.
  EOT
  on      = "aws_cognito_user_pool_client"
  each = {
    access_token  = [300, 86400, "hours"]
    id_token      = [300, 86400, "hours"]
    refresh_token = [3600, 315360000, "days"]
  }
  let {
    amount = self["${each.key}_validity"]
    unit   = default(self.token_validity_units[each.key], each.value[2])
  }
  when        = is_positive(amount)
  require     = between(amount * { seconds = 1, minutes = 60, hours = 3600, days = 86400 }[unit], each.value[0], each.value[1])
  at          = amount
  message     = "${amount} ${plain(unit)} is out of range for the ${plain(replace(each.key, "_", " "))}"
  help        = "give the unit in `token_validity_units`"
  real_errors = "Invalid range for token validity"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/CreateUserPoolClient"
  example     = <<-EOT
    resource "aws_cognito_user_pool_client" "web" {
      access_token_validity = 60
  +   token_validity_units { access_token = "minutes" }
  ?   token_validity_units { access_token = var.unknown }
    }
  EOT
}

rule "cognito-domain-reserved" {
  summary     = "A domain prefix holds `aws`, `amazon` or `cognito`, or a character that is refused."
  on          = "aws_cognito_user_pool_domain"
  when        = !is_set(self.certificate_arn)
  require     = !matches(self.domain, "aws|amazon|cognito") && matches(self.domain, "^[a-z0-9][a-z0-9-]*$")
  message     = "${self.domain} is no prefix: it has only lower-case letters, digits and hyphens, and not `aws`, `amazon` or `cognito`"
  real_errors = "Domain cannot contain reserved word"
  source      = "https://docs.aws.amazon.com/cognito/latest/developerguide/cognito-user-pools-assign-domain-prefix.html"
  example     = <<-EOT
    resource "aws_cognito_user_pool_domain" "login" {
  -   domain = "shop-cognito"
  +   domain = "shop-login"
  ?   domain = var.unknown
    }
  EOT
}

rule "cognito-pool-settings" {
  summary = "A user pool has a setting without another that it needs."
  on      = "aws_cognito_user_pool"
  real_errors = [
    "Required custom attributes are not supported currently",
    "SMS configuration is required when phone_number is selected for auto verification",
  ]
  check {
    when    = contains(["ON", "OPTIONAL"], self.mfa_configuration) && !self.software_token_mfa_configuration.enabled
    require = count_set(self.sms_configuration, self.email_mfa_configuration) != 0
    message = "MFA needs a method: a software token, SMS or email"
  }
  check {
    when    = contains(items(self.auto_verified_attributes), "phone_number")
    require = count_set(self.sms_configuration, self.lambda_config.custom_sms_sender) != 0
    message = "verifying phone numbers needs an `sms_configuration`"
  }
  check {
    when    = self.email_configuration.email_sending_account == "DEVELOPER"
    require = is_set(self.email_configuration.source_arn)
    message = "the sending account `DEVELOPER` needs a `source_arn`"
  }
  check {
    require = !anytrue([for it in self.schema : it.required && !contains(fact.cognito_attributes, it.name)])
    message = "a custom attribute cannot be required"
  }
  source = [
    "https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/CreateUserPool",
    "https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/SchemaAttributeType",
  ]
  example = <<-EOT
    resource "aws_cognito_user_pool" "shop" {
      schema {
        name     = "tenant"
  -     required = true
  +     required = false
  ?     required = var.unknown
      }
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_cognito_user_pool" "shop" {
        mfa_configuration = "ON"
    +   software_token_mfa_configuration { enabled = true }
    ?   software_token_mfa_configuration { enabled = var.unknown }
      }
    EOT
    ,
    <<-EOT
    - resource "aws_cognito_user_pool" "shop" { auto_verified_attributes = ["phone_number"] }
    + resource "aws_cognito_user_pool" "shop" { auto_verified_attributes = ["email"] }
    ? resource "aws_cognito_user_pool" "shop" { auto_verified_attributes = [var.unknown] }
    EOT
    ,
    <<-EOT
      resource "aws_cognito_user_pool" "shop" {
    -   email_configuration { email_sending_account = "DEVELOPER" }
    +   email_configuration { email_sending_account = "COGNITO_DEFAULT" }
    ?   email_configuration { email_sending_account = var.unknown }
      }
    EOT
    ,
  ]
}

fact "cognito_attributes" {
  value = [
    "address", "birthdate", "email", "email_verified", "family_name", "gender", "given_name", "locale", "middle_name", "name",
    "nickname", "phone_number", "phone_number_verified", "picture", "preferred_username", "profile", "sub", "updated_at",
    "website", "zoneinfo",
  ]
}

rule "cognito-provider-not-ordered" {
  summary  = "An app client names an identity provider of the same root without waiting for it."
  severity = "warning"
  on       = "aws_cognito_user_pool_client.supported_identity_providers"
  let {
    identity_provider = linked(self, "aws_cognito_identity_provider.provider_name")
  }
  when           = identity_provider.user_pool_id == resource.user_pool_id
  require        = waits_for(resource, identity_provider)
  message        = "nothing makes this client wait for ${identity_provider}"
  help           = "read its `provider_name`"
  real_errors    = "The provider … does not exist for User Pool"
  first_run_only = true
  source         = "https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/CreateUserPoolClient"
  example        = <<-EOT
    resource "aws_cognito_identity_provider" "google" { provider_name = "Google" }
    resource "aws_cognito_user_pool_client" "web" {
  -   supported_identity_providers = ["Google"]
  +   supported_identity_providers = [aws_cognito_identity_provider.google.provider_name]
  ?   supported_identity_providers = [var.unknown]
    }
  EOT
}
