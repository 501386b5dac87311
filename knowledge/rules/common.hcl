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

# Providers leave most numbers out of a request when they are 0, and modules rely on that.
function "is_positive" {
  params = ["number"]
  result = default(number, 0) > 0
}
