service = "Amazon API Gateway"

rule "apigateway-integration" {
  summary     = "An integration lacks the method or the address that its type needs."
  on          = "aws_api_gateway_integration"
  real_errors = ["Enumeration value for HttpMethod must be non-empty", "Invalid HTTP endpoint specified for URI"]
  check {
    when    = is_set(self.type) && self.type != "MOCK"
    require = count_set(self.integration_http_method, self.uri) >= 2
    message = "an integration of this type needs `integration_http_method` and `uri`"
  }
  check {
    when    = startswith(self.type, "HTTP")
    require = !(endswith(default(attribute(self.uri), ""), ".dns_name") || is_known(self.uri) && !matches(self.uri, "^(?i:http)|^[$]"))
    message = "`uri` starts with `http://` or `https://`"
  }
  check {
    when    = self.connection_type == "VPC_LINK"
    require = is_set(self.connection_id)
    message = "a `VPC_LINK` needs a `connection_id`"
  }
  source  = "https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/PutIntegration"
  example = <<-EOT
    resource "aws_api_gateway_integration" "orders" {
      type                    = "HTTP_PROXY"
      uri                     = "https://orders.example.com"
  +   integration_http_method = "ANY"
  ?   integration_http_method = var.unknown
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_api_gateway_integration" "orders" {
        type                    = "HTTP"
        integration_http_method = "GET"
    -   uri                     = "orders.example.com"
    +   uri                     = "https://orders.example.com"
    ?   uri                     = var.unknown
      }
    EOT
    ,
    <<-EOT
      resource "aws_api_gateway_integration" "orders" {
        connection_type = "VPC_LINK"
    +   connection_id   = "0a1b2c"
    ?   connection_id   = var.unknown
      }
    EOT
    ,
  ]
}

rule "apigateway-lambda-method" {
  summary     = "A REST API calls a function with another method than `POST`."
  details     = "`integration_http_method` is how API Gateway calls Lambda, whatever the client's method is."
  severity    = "warning"
  fails_at    = "runtime"
  on          = "aws_api_gateway_integration"
  when        = endswith(default(attribute(self.uri), ""), ".invoke_arn")
  require     = contains(["POST", "ANY"], self.integration_http_method)
  message     = "Lambda is always called with `POST`, not ${self.integration_http_method}"
  real_errors = "Unable to determine service/operation name to be authorized"
  fix {
    value = "POST"
  }
  source  = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/api_gateway_integration"
  example = <<-EOT
    resource "aws_lambda_function" "orders" {}
    resource "aws_api_gateway_integration" "orders" {
      type                    = "AWS_PROXY"
      uri                     = aws_lambda_function.orders.invoke_arn
  -   integration_http_method = "GET"
  +   integration_http_method = "POST"
  ?   integration_http_method = var.unknown
    }
  EOT
}

rule "apigateway-authorizer-missing" {
  summary = "A method or a route asks for an authorizer but names none, or one of another type."
  on      = ["aws_api_gateway_method", "aws_apigatewayv2_route"]
  let {
    wanted     = default(self.authorization, self.authorization_type)
    authorizer = linked(self.authorizer_id, "aws_api*_authorizer")
    given      = default(authorizer.type, authorizer.authorizer_type, "TOKEN")
  }
  when        = contains(["CUSTOM", "COGNITO_USER_POOLS", "JWT"], wanted)
  require     = is_set(self.authorizer_id) && (wanted == "CUSTOM" ? contains(["TOKEN", "REQUEST"], given) : given == wanted)
  at          = wanted
  message     = "${wanted} needs the `authorizer_id` of an authorizer of that kind"
  real_errors = "Setting the authorization type to CUSTOM or COGNITO_USER_POOLS requires a valid authorizer"
  source = [
    "https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/PutMethod",
    "https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/CreateRoute",
  ]
  example = <<-EOT
    resource "aws_api_gateway_method" "orders" {
      authorization = "CUSTOM"
  +   authorizer_id = "0a1b2c"
  ?   authorizer_id = var.unknown
    }
  EOT
}

rule "apigateway-path-part" {
  summary     = "A resource's path part holds a slash, or another character that is refused."
  on          = "aws_api_gateway_resource.path_part"
  require     = matches(self, "^([A-Za-z0-9._:-]+|[{][A-Za-z0-9._-]+[+]?[}])$")
  message     = "${self} is no path part"
  help        = "make one resource for each segment of the path"
  real_errors = "Resource's path part only allow a-zA-Z0-9._-: or a valid greedy path variable and curly braces at the beginning and the end"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/CreateResource"
  example     = <<-EOT
    resource "aws_api_gateway_resource" "orders" {
  -   path_part = "/orders"
  +   path_part = "orders"
  ?   path_part = var.unknown
    }
  EOT
}

rule "apigateway-duplicate" {
  summary = "An API has the same resource, method, route or stage twice."
  on = [
    "aws_api_gateway_resource.path_part", "aws_api_gateway_method.http_method", "aws_api_gateway_stage.stage_name",
    "aws_apigatewayv2_route.route_key", "aws_apigatewayv2_stage.name",
  ]
  unique  = [type(resource), resource.rest_api_id, resource.api_id, resource.parent_id, resource.resource_id, self]
  message = "the API already has ${self} in this place"
  real_errors = [
    "Another resource with the same parent already has this name", "Method already exists for this resource",
    "already exists for this API",
  ]
  source = [
    "https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/CreateResource",
    "https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/CreateRoute",
  ]
  example = <<-EOT
    resource "aws_apigatewayv2_route" "orders" {
  -   for_each  = { list = "GET /orders", create = "GET /orders" }
  +   for_each  = { list = "GET /orders", create = "POST /orders" }
  ?   for_each  = { list = "GET /orders", create = var.unknown }
      api_id    = "0a1b2c"
      route_key = each.value
    }
  EOT
}

rule "apigateway-not-ordered" {
  summary  = "A deployment or an integration response does not wait for the API's integrations."
  severity = "warning"
  on       = ["aws_api_gateway_deployment", "aws_api_gateway_integration_response"]
  let {
    api = linked(self.rest_api_id, "aws_api_gateway_rest_api")
    integrations = [
      for it in linking(api, "aws_api_gateway_integration.rest_api_id") :
      it
      if type(self) == "aws_api_gateway_deployment" || it.resource_id == self.resource_id && it.http_method == self.http_method
    ]
    late = [for it in integrations : it if !waits_for(self, it)]
  }
  require = length(late) == 0
  message = "nothing makes ${self} wait for all the integrations that it needs"
  help    = "add them to `depends_on`, or to a deployment's `triggers`"
  related = { "this must come first" = late }
  real_errors = [
    "No integration defined for method", "The REST API doesn't contain any methods",
    "Invalid Integration identifier specified",
  ]
  first_run_only = true
  source = [
    "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/api_gateway_deployment",
    "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/api_gateway_integration_response",
  ]
  example = <<-EOT
    resource "aws_api_gateway_rest_api" "shop" {}
    resource "aws_api_gateway_integration" "orders" { rest_api_id = aws_api_gateway_rest_api.shop.id }
    resource "aws_api_gateway_deployment" "shop" {
  -   rest_api_id = aws_api_gateway_rest_api.shop.id
  +   rest_api_id = aws_api_gateway_rest_api.shop.id
  ?   rest_api_id = var.unknown
  +   depends_on  = [aws_api_gateway_integration.orders]
    }
  EOT
}

rule "apigateway-stage" {
  summary = "A stage's name has a character that is refused, or its log format has no request id or several lines."
  on      = ["aws_api_gateway_stage", "aws_apigatewayv2_stage"]
  real_errors = [
    "Stage name only allows a-zA-Z0-9_", "Access Log format must be single line",
    "Access Log format must include either $context.requestId or $context.extendedRequestId",
  ]
  check {
    require = matches(default(self.stage_name, self.name), "^([A-Za-z0-9_-]+|[$]default)$")
    message = "a stage's name has only letters, digits, hyphens and underscores"
  }
  check {
    require = matches(self.access_log_settings.format, "context[.](requestId|extendedRequestId)")
    message = "the log format must hold `$context.requestId` or `$context.extendedRequestId`"
  }
  check {
    require = !matches(self.access_log_settings.format, "[^\\s]\\s*\\n\\s*[^\\s]")
    message = "the log format must be one line"
  }
  source = [
    "https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/CreateStage",
    "https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/AccessLogSettings",
  ]
  example = <<-EOT
    resource "aws_api_gateway_stage" "live" {
  -   stage_name = "v1.0"
  +   stage_name = "v1"
  ?   stage_name = var.unknown
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_apigatewayv2_stage" "live" {
    -   access_log_settings { format = "$context.status" }
    +   access_log_settings { format = "$context.requestId $context.status" }
    ?   access_log_settings { format = var.unknown }
      }
    EOT
    ,
    <<-EOT
      resource "aws_apigatewayv2_stage" "live" {
    -   access_log_settings { format = "$context.requestId\n$context.status" }
    +   access_log_settings { format = "$context.requestId\n" }
    ?   access_log_settings { format = var.unknown }
      }
    EOT
    ,
  ]
}

rule "apigateway-domain-certificate" {
  summary = "A domain's certificate is given in the argument for the other type of endpoint."
  details = "An endpoint is `EDGE` unless it says otherwise."
  on      = "aws_api_gateway_domain_name"
  let {
    is_regional = contains(items(self.endpoint_configuration.types), "REGIONAL")
  }
  when        = !contains(items(self.endpoint_configuration.types), "PRIVATE")
  require     = !is_set(self[is_regional ? "certificate_arn" : "regional_certificate_arn"])
  message     = "a `REGIONAL` endpoint takes `regional_certificate_arn`, and an `EDGE` one `certificate_arn`"
  real_errors = "Cannot import certificates for … while … is active"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/CreateDomainName"
  example     = <<-EOT
    resource "aws_api_gateway_domain_name" "api" {
      regional_certificate_arn = "arn:aws:acm:eu-west-1:111122223333:certificate/0a1b"
  +   endpoint_configuration { types = ["REGIONAL"] }
  ?   endpoint_configuration { types = var.unknown }
    }
  EOT
}

rule "apigateway-route" {
  summary = "A route of an HTTP API has a malformed key, or a target that is not `integrations/ID`."
  on      = "aws_apigatewayv2_route"
  check {
    when        = linked(self.api_id, "aws_apigatewayv2_api").protocol_type == "HTTP"
    require     = matches(self.route_key, "^([$]default|(ANY|GET|PUT|POST|PATCH|DELETE|HEAD|OPTIONS) /.*)$")
    message     = "${self.route_key} is not `$default`, or a method and a path"
    real_errors = "The provided route key is not formatted properly for HTTP protocol"
  }
  check {
    require     = attribute(self.target) != "aws_apigatewayv2_integration.id"
    message     = "`target` is `integrations/` and the integration's id"
    real_errors = "Unexpected or malformed target in route"
  }
  source  = "https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/CreateRoute"
  example = <<-EOT
    resource "aws_apigatewayv2_api" "shop" { protocol_type = "HTTP" }
    resource "aws_apigatewayv2_route" "orders" {
      api_id    = aws_apigatewayv2_api.shop.id
  -   route_key = "/orders"
  +   route_key = "GET /orders"
  ?   route_key = var.unknown
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_apigatewayv2_integration" "orders" {}
      resource "aws_apigatewayv2_route" "orders" {
    -   target = aws_apigatewayv2_integration.orders.id
    +   target = "integrations/${aws_apigatewayv2_integration.orders.id}"
    ?   target = var.unknown
      }
    EOT
    ,
  ]
}

rule "apigateway-cors-credentials" {
  summary     = "An HTTP API allows credentials from any origin."
  on          = "aws_apigatewayv2_api.cors_configuration"
  when        = self.allow_credentials
  require     = !contains(items(self.allow_origins), "*")
  message     = "`allow_credentials` cannot go with the origin `*`"
  real_errors = "allow-credentials is not supported if 'allow-origin' is *"
  source      = "https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/Cors"
  example     = <<-EOT
    resource "aws_apigatewayv2_api" "shop" {
      cors_configuration {
        allow_credentials = true
  -     allow_origins     = ["*"]
  +     allow_origins     = ["https://shop.example.com"]
  ?     allow_origins     = [var.unknown]
      }
    }
  EOT
}

rule "apigateway-http-integration" {
  summary = "An integration of an HTTP API has a setting that only other APIs or types take."
  on      = "aws_apigatewayv2_integration"
  real_errors = [
    "Currently, an API with a protocol type of HTTP may only be associated with proxy integrations",
    "HttpMethod must be POST for AWS_PROXY integrations",
    "For VpcLink VPC_LINK, integration uri should be a valid ELB listener ARN",
  ]
  check {
    when    = linked(self.api_id, "aws_apigatewayv2_api").protocol_type == "HTTP"
    require = !contains(["AWS", "HTTP", "MOCK"], self.integration_type)
    message = "an HTTP API has only the types `AWS_PROXY` and `HTTP_PROXY`"
  }
  check {
    when    = linked(self.api_id, "aws_apigatewayv2_api").protocol_type == "HTTP" && self.integration_type == "HTTP_PROXY"
    require = self.payload_format_version != "2.0"
    message = "only a function takes the payload format 2.0"
  }
  check {
    when    = linked(self.api_id, "aws_apigatewayv2_api").protocol_type == "HTTP" && self.integration_type == "HTTP_PROXY"
    require = is_set(self.integration_method)
    message = "`HTTP_PROXY` needs an `integration_method`"
  }
  check {
    when    = linked(self.api_id, "aws_apigatewayv2_api").protocol_type == "HTTP" && self.integration_type == "AWS_PROXY"
    require = !contains(["GET", "PUT", "DELETE", "PATCH"], self.integration_method)
    message = "a function is called with `POST`"
  }
  check {
    when    = linked(self.api_id, "aws_apigatewayv2_api").protocol_type == "HTTP" && self.connection_type == "VPC_LINK"
    require = !matches(default(attribute(self.integration_uri), ""), "^aws_a?lb[.]")
    message = "a VPC link takes the ARN of a listener, not of its load balancer"
  }
  source  = "https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/CreateIntegration"
  example = <<-EOT
    resource "aws_apigatewayv2_api" "shop" { protocol_type = "HTTP" }
    resource "aws_apigatewayv2_integration" "orders" {
      api_id           = aws_apigatewayv2_api.shop.id
  -   integration_type = "AWS"
  +   integration_type = "AWS_PROXY"
  ?   integration_type = var.unknown
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_apigatewayv2_api" "shop" { protocol_type = "HTTP" }
      resource "aws_apigatewayv2_integration" "orders" {
        api_id                 = aws_apigatewayv2_api.shop.id
        integration_type       = "HTTP_PROXY"
        integration_method     = "ANY"
    -   payload_format_version = "2.0"
    +   payload_format_version = "1.0"
    ?   payload_format_version = var.unknown
      }
    EOT
    ,
    <<-EOT
      resource "aws_apigatewayv2_api" "shop" { protocol_type = "HTTP" }
      resource "aws_apigatewayv2_integration" "orders" {
        api_id             = aws_apigatewayv2_api.shop.id
        integration_type   = "AWS_PROXY"
    -   integration_method = "GET"
    +   integration_method = "POST"
    ?   integration_method = var.unknown
      }
    EOT
    ,
  ]
}

rule "apigateway-mapping" {
  summary     = "A parameter mapping is malformed, or uses a parameter that the method does not declare."
  real_errors = "Invalid mapping expression specified"
  check {
    on      = ["aws_api_gateway_integration", "aws_api_gateway_integration_response", "aws_api_gateway_gateway_response"]
    each    = default(self.request_parameters, self.response_parameters)
    require = matches(each.value, "^('|(method|integration|context|stageVariables)[.]|$)")
    at      = each.value
    message = "a fixed value stands in single quotes within the string"
  }
  check {
    on      = "aws_api_gateway_method"
    each    = self.request_parameters
    require = matches(each.key, "^method[.]request[.](path|querystring|multivaluequerystring|header|multivalueheader)[.]")
    at      = each.key
    message = "${each.key} is not `method.request.`, then `path`, `querystring` or `header`, and a name"
  }
  check {
    on   = "aws_api_gateway_integration"
    each = self.request_parameters
    let {
      method = linked(self.http_method, "aws_api_gateway_method")
    }
    when    = matches(each.value, "^method[.]request[.](path|querystring|header)[.]") && method.resource_id == self.resource_id
    require = method.request_parameters[each.value] != null
    at      = each.value
    message = "${method} does not declare ${each.value} in its `request_parameters`"
  }
  check {
    on   = "aws_api_gateway_integration_response"
    each = self.response_parameters
    let {
      response = linked(self.status_code, "aws_api_gateway_method_response")
    }
    when    = response.resource_id == self.resource_id && response.http_method == self.http_method
    require = response.response_parameters[each.key] != null
    at      = each.key
    message = "${response} does not declare ${each.key} in its `response_parameters`"
  }
  source = [
    "https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/PutIntegration",
    "https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/PutIntegrationResponse",
    "https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/PutMethod",
  ]
  example = <<-EOT
    resource "aws_api_gateway_integration_response" "cors" {
      response_parameters = {
  -     "method.response.header.Access-Control-Allow-Origin" = "*"
  +     "method.response.header.Access-Control-Allow-Origin" = "'*'"
  ?     "method.response.header.Access-Control-Allow-Origin" = var.unknown
      }
    }
  EOT
  tests = [
    <<-EOT
      resource "aws_api_gateway_method" "proxy" {
        http_method        = "ANY"
    +   request_parameters = { "method.request.path.proxy" = true }
    ?   request_parameters = var.unknown
      }
      resource "aws_api_gateway_integration" "proxy" {
        http_method        = aws_api_gateway_method.proxy.http_method
        request_parameters = { "integration.request.path.proxy" = "method.request.path.proxy" }
      }
    EOT
    ,
    <<-EOT
    - resource "aws_api_gateway_method" "list" { request_parameters = { "method.request.query.page" = true } }
    + resource "aws_api_gateway_method" "list" { request_parameters = { "method.request.querystring.page" = true } }
    ? resource "aws_api_gateway_method" "list" { request_parameters = var.unknown }
    EOT
    ,
  ]
}

rule "apigateway-authorizer" {
  summary = "An authorizer lacks what its type needs."
  on      = ["aws_api_gateway_authorizer", "aws_apigatewayv2_authorizer"]
  let {
    is_lambda = contains(["TOKEN", "REQUEST"], default(self.type, self.authorizer_type, "TOKEN"))
  }
  real_errors = ["Invalid Authorizer URI", "AuthorizerPayloadFormatVersion is a required parameter for REQUEST authorizer"]
  check {
    when    = self.type == "COGNITO_USER_POOLS"
    require = is_set(self.provider_arns)
    message = "a Cognito authorizer needs `provider_arns`"
  }
  check {
    when    = is_lambda
    require = is_set(self.authorizer_uri)
    message = "a Lambda authorizer needs an `authorizer_uri`"
  }
  check {
    when    = is_lambda
    require = attribute(self.authorizer_uri) != "aws_lambda_function.arn"
    message = "`authorizer_uri` takes the function's `invoke_arn`"
  }
  check {
    when    = self.authorizer_type == "JWT"
    require = count_set(self.jwt_configuration, self.identity_sources) >= 2
    message = "a JWT authorizer needs a `jwt_configuration` and `identity_sources`"
  }
  check {
    when = is_set(self.jwt_configuration)
    require = (
      attribute(self.jwt_configuration.issuer) != "aws_cognito_user_pool.endpoint"
      && startswith(self.jwt_configuration.issuer, "https://")
    )
    message = "the `issuer` is a URL that starts with `https://`"
  }
  check {
    when    = is_lambda && linked(self.api_id, "aws_apigatewayv2_api").protocol_type == "HTTP"
    require = is_set(self.authorizer_payload_format_version)
    message = "an authorizer of an HTTP API needs an `authorizer_payload_format_version`"
  }
  source = [
    "https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/CreateAuthorizer",
    "https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/CreateAuthorizer",
  ]
  example = <<-EOT
    resource "aws_api_gateway_authorizer" "users" {
      type          = "COGNITO_USER_POOLS"
  +   provider_arns = ["arn:aws:cognito-idp:eu-west-1:111122223333:userpool/eu-west-1_0a1"]
  ?   provider_arns = var.unknown
    }
  EOT
}
