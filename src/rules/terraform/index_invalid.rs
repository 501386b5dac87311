use diagnostic::Cause;
use syntax::{Span, Text};

use crate::prelude::*;

rule! {
    /// A key, an index or an attribute is not in the value that it is looked up in.
    ///
    /// Typical are a map without an entry for one environment, `[0]` of a resource whose `count` is 0, and an
    /// attribute of null. Terraform evaluates locals and outputs that nothing uses, too.
    id: "index-invalid",
    severity: Error,
    fails_at: Plan,
    real_errors: [
        "The given key does not identify an element in this collection value",
        "This object does not have an attribute named",
        "This map does not have an element with the key",
        "Attempt to get attribute from null value",
        "Attempt to index null value",
        "Elements of a set are identified only by their value",
        "the collection has no elements",
        "is greater than or equal to the length of the collection",
        "This value does not have any attributes",
        "This value does not have any indices",
        "Can't access attributes on a primitive-typed value",
        "Can't access attributes on a list of objects",
        "Can't access attributes on a set of objects",
        "Can't use a null value as an indexing key",
    ],
    check: Problem(check),
    example: r#"
  variable "environment" {}

  locals {
    sizes = { dev = 1, prod = 3 }
    size  = local.sizes[var.environment]
  }
= terraform.tfvars
- environment = "production"
+ environment = "prod"
? # Left to the command line.
"#,
    tests: [
        r##"
  variable "stage" {}
  variable "region" {}
  locals {
    size = { dev = 1 }[var.stage]
    zone = { west = "a" }[var.region]
  }
= terraform.tfvars
- stage  = "dev__old__"
+ stage  = "__stage__"
  region = "#{region}#"
"##,
        r#"
  module "cache" {
    source = "./cache"
    count  = var.unknown ? 1 : 0
  }
  output "size" {
-   value = var.unknown ? module.cache.size : null
+   value = var.unknown ? module.cache[0].size : try(var.unknown ? module.cache.size : 0, 0)
  }
= cache/main.tf
  output "size" {
    value = 1
  }
"#,
        r#"
  locals {
    sizes = { dev = 1, prod = 3 }
-   zones = { dev = "a" }
+   zones = { dev = "a", prod = "b" }
    pool  = [local.sizes[terraform.workspace], local.zones[terraform.workspace]]
  }
  terraform {
    backend "local" {}
  }
"#,
        r#"
  variable "host" { default = {} }
  resource "terraform_data" "setup" {
    provisioner "local-exec" {
-     command = "ping ${var.host.name}"
+     command = "ping ${self.id}"
    }
  }
"#,
        r#"
= main.tofu
  variable "cache" {
    default = null
  }
  resource "terraform_data" "cache" {
    input = var.cache.size
    lifecycle {
-     enabled = true
+     enabled = var.cache != null
    }
  }
"#,
        r#"
  module "cache" {
    source = "./cache"
  }
  output "size" {
-   value = module.cache[0].size
+   value = [module.cache.size, try(module.cache[0].size, null)]
  }
= cache/main.tf
  output "size" {
    value = 1
  }
"#,
        r#"
  resource "terraform_data" "cache" {
    count = 0
  }
  output "cache" {
-   value = terraform_data.cache[0].id
+   value = one(terraform_data.cache[*].id)
  }
"#,
        r#"
  locals {
-   first = toset(["a"])[0]
+   first = tolist(toset(["a"]))[0]
  }
"#,
        r#"
  variable "zones" {
    default = []
  }
  resource "terraform_data" "off" {
    count = 0
    input = var.zones[0]
  }
  resource "terraform_data" "perhaps" {
    count = var.unknown ? 1 : 0
    input = var.zones[0]
  }
  locals {
    zone = length(var.zones) > 0 ? var.zones[0] : try(var.zones[1], lookup({}, "a", null))
  }
"#,
    ],
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let (collection, key) = match &problem.fault {
        Fault::IndexInvalid { collection, key } => (collection, key),
        Fault::ModuleInstance { call, is_counted, declaration } => {
            return Some(of_module(problem.span, call, *is_counted).related(*declaration, "the module is called here"));
        }
        _ => return None,
    };
    let (message, help) = words(collection, key);
    let finding = Finding::new(problem.span, message).maybe_help(help).trail(key).trail(collection);
    let is_index = cx.text(problem.span).ends_with(']');
    // A missing key is one fault, however often it is looked up.
    let cause = collection.made_at().map(|made| Cause::Lacks(made, key.to_text().filter(|_| !collection.is_null())));
    Some(Finding { cause, ..finding }.real_error(real_error(collection, key, is_index)))
}

fn of_module(span: Span, call: &str, is_counted: bool) -> Finding {
    let (fault, help, real_error) = match is_counted {
        true => (
            "has `count`, so its outputs belong to its instances",
            "pick one with `[0]`, or all with `[*]`",
            "Can't access attributes on a list of objects",
        ),
        false => (
            "has no `count`, and takes no index",
            "remove the index",
            "The given key does not identify an element in this collection value",
        ),
    };
    Finding::new(span, message!("`module.{}` ", Public(call)) + fault).help(help).real_error(real_error)
}

fn real_error(collection: &Value, key: &Value, is_index: bool) -> &'static str {
    let telling_words = match (collection.outer_type(), is_index) {
        (_, true) if collection.is_null() => "index null",
        _ if collection.is_null() => "from null",
        _ if key.is_null() => "indexing key",
        (Type::Set(_), true) => "Elements of a set",
        (Type::Set(_), false) => "set of objects",
        (Type::Bool | Type::Number | Type::String, true) => "any indices",
        (Type::Bool | Type::Number | Type::String, false) => "primitive-typed",
        (_, true) => "given key",
        (Type::Map(_), false) => "This map",
        (Type::Object(_), false) => "This object",
        (_, false) if key.as_str().is_none() => "given key",
        (Type::List(element), false) if !element.is_primitive() => "list of objects",
        (_, false) => "any attributes",
    };
    RULE.info.real_errors.iter().find(|phrase| phrase.contains(telling_words)).map_or("", |phrase| phrase)
}

fn words(collection: &Value, key: &Value) -> (Message, Option<Message>) {
    let ty = collection.outer_type();
    match (&ty, collection.as_entries(), collection.as_items()) {
        _ if collection.is_null() => {
            (message!("{key} is looked up in null"), Some("test for null first, or use `try()`".into()))
        }
        _ if key.is_null() => ("the key is null".into(), None),
        (Type::Set(_), ..) => {
            ("a set has no order and no keys".into(), Some("use `one()`, `tolist()` or a `for` expression".into()))
        }
        (_, Some(entries), _) => no_such_key(collection, key, entries.keys()),
        (Type::Object(attributes), ..) => no_such_key(collection, key, attributes.keys()),
        (Type::List(_) | Type::Tuple(_), ..) if key.as_str().is_some() => {
            (message!("a list has no attribute {key}"), Some("pick an item with `[0]`, or all with `[*]`".into()))
        }
        (.., Some([])) => {
            (message!("there is no index {key} in an empty list"), Some("`one(…[*])` gives null for no item".into()))
        }
        (.., Some(items)) => (message!("there is no index {key} in a list of {}", Public(items.len())), None),
        _ => (message!("{} has no member {key}", Public(collection.kind())), None),
    }
}

fn no_such_key<'a>(
    collection: &Value,
    key: &Value,
    keys: impl ExactSizeIterator<Item = &'a Text> + Clone,
) -> (Message, Option<Message>) {
    const MOST_SHOWN: usize = 8;
    let names = || keys.clone().map(|name| &**name);
    let shown = Message::joined(names().take(MOST_SHOWN).map(|name| message!("`{}`", Public(name))), ", ");
    let more = Message::from(if keys.len() > MOST_SHOWN { " and more" } else { "" });
    let message = match Public(collection.kind()) {
        kind if collection.is_secret() => message!("{kind} has no key {key}"),
        _ if keys.len() == 0 => message!("an empty map has no key {key}"),
        kind => message!("{kind} has no key {key}; it has {shown}{more}"),
    };
    let near = key.as_str().filter(|_| !key.is_secret() && !collection.is_secret());
    (message, near.and_then(|name| did_you_mean(name, names())).map(Message::from))
}
