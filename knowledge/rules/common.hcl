# Functions that the rules of any cloud may call.

# What is not set may come from the environment, so it is unknown.
function "inherited" {
  params = ["node", "name"]
  result = default(node[name], provider(node)[name], unknown)
}

function "region" {
  params = ["node"]
  result = inherited(node, "region")
}

function "project" {
  params = ["node"]
  result = inherited(node, "project")
}

function "between" {
  params = ["number", "least", "most"]
  result = number >= least && number <= most
}

function "one_of" {
  params = ["text", "choices"]
  result = contains([for choice in choices : lower(choice)], lower(text))
}

# For what a rule would excuse if it could see it.
function "surely" {
  params = ["condition"]
  result = is_known(condition) && condition
}

# Unknown under a `count` or a `when` that cannot be decided, as such a node may not even equal itself.
function "certainly_exists" {
  params = ["node"]
  result = node == node
}

# Of an IPv4 block, or of a bare netmask such as "/17".
function "ipv4_prefix" {
  params = ["range"]
  result = matches(range, "^[0-9.]*/") ? cidr_prefix(startswith(range, "/") ? "0.0.0.0${range}" : range) : unknown
}

# Providers leave most numbers out of a request when they are 0, and modules rely on that.
function "is_positive" {
  params = ["number"]
  result = default(number, 0) > 0
}

# Of the resource that a value is read from, an attribute whose form matches, or null. `name` is better than `id`.
function "attribute_for" {
  params = ["value", "forms", "pattern"]
  result = attribute(value) == null ? null : [
    for name in concat(["arn", "name", "id"], keys(default(forms[trimprefix(type(linked(value)), "data.")], {}))) : name
    if matches(default(forms[trimprefix(type(linked(value)), "data.")][name], ""), pattern)
  ][0]
}
