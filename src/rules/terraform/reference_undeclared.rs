use std::collections::BTreeMap;

use syntax::Text;
use terraform::module::{Module, Reference, Target, Usage};

use crate::context::reached;
use crate::prelude::*;

rule! {
    /// A reference names a variable, local, resource or module that its module does not declare.
    ///
    /// A child module sees nothing of its caller. Terraform checks every reference before it evaluates, so `try()`, a
    /// branch that is not taken and `count = 0` excuse nothing. The content of a `dynamic` block is checked only once
    /// the block has an element, and a `provider` block only once something uses it, so until then this is a warning.
    id: "reference-undeclared",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "Reference to undeclared input variable",
        "Reference to undeclared local value",
        "Reference to undeclared resource",
        "Reference to undeclared module",
        "A reference to a resource type must be followed by at least one attribute access",
        "Reference to \"count\" in non-counted context",
        "Reference to \"each\" in context without for_each",
        "An input variable with the name … has not been declared",
        "A local value with the name … has not been declared",
        "A managed resource … has not been declared",
        "A data resource … has not been declared",
        "each.value cannot be used in this context",
        "unknown variable referenced:",
    ],
    check: References(check),
    example: r#"
  variable "region" {
    default = "europe-west1"
  }

  locals {
-   zone = "${var.regoin}-b"
+   zone = "${var.region}-b"
?   zone = "${var.unknown}-b"
  }
"#,
    tests: [
        r#"
  output "account" {
    value = local.account
  }
= Makefile
  generated.tf:
    echo 'locals { region = "$(REGION)" }' > generated.tf
+   echo 'locals { /* # */ account = "$(ACCOUNT)" }' >> generated.tf
"#,
        r#"
  locals {
    zone = "b"
  }
  check "zone" {
    assert {
-     condition     = locals.zone != ""
+     condition     = local.zone != ""
      error_message = "A zone is needed."
    }
  }
"#,
        r#"
  resource "terraform_data" "without_provisioner" {
    connection {
      host = var.never_evaluated
    }
  }
"#,
        r#"
  resource "terraform_data" "team" {
-   count    = 2
+   for_each = toset(["web"])
    input    = each.key
  }
"#,
        r#"
  data "google_project" "this" {}
  output "number" {
-   value = try(google_project.this.number, null)
+   value = try(data.google_project.this.number, null)
  }
"#,
        r#"
  resource "google_compute_firewall" "web" {
    name        = "web"
    network     = "default"
    source_tags = ["proxy"]
    dynamic "allow" {
      for_each = [for port in [80] : port]
      iterator = rule
      content {
        protocol = "tcp"
        ports    = [rule.value]
      }
    }
    lifecycle {
      ignore_changes = [description, allow]
    }
  }
"#,
        r#"
  resource "google_compute_firewall" "web" {
    name        = "web"
    network     = "default"
    source_tags = ["proxy"]
    dynamic "allow" {
      for_each = ["tcp"]
      content {
-       protocol = each_rule.value
+       protocol = allow.value
      }
    }
  }
"#,
        r#"
  locals {
    zone = var.elsewhere
  }
= partial
  yes
"#,
    ],
}

/// Each is compared with every declared name, to suggest one.
const MOST_NAMES: usize = 200;
const MOST_USES_SHOWN: usize = 3;

/// A name is one fault, however often it is used.
fn check(module: &Module, references: &[(Usage, Reference)], cx: &mut Context) {
    let mut by_name: BTreeMap<String, Vec<Finding>> = BTreeMap::new();
    for (usage, reference) in references {
        if !(module.is_incomplete && module.may_declare(cx.text(reference.span).rsplit('.').next().unwrap_or_default()))
            && by_name.len() < MOST_NAMES
            && let Some(finding) = undeclared(module, usage, reference)
        {
            let finding = if usage.content.is_none() { finding } else { finding.fails_at(Stage::Plan) };
            let finding = finding.real_error(real_error(&reference.target)).assuming(reached(usage, module));
            by_name.entry(cx.text(reference.span)).or_default().push(finding);
        }
    }
    for (written, mut uses) in by_name {
        uses.sort_by_key(|each| (each.assumptions.len(), each.span));
        let edits: Vec<_> = uses.iter().filter_map(|each| each.fix.clone()).flat_map(|fix| fix.edits).collect();
        let first = uses.remove(0).fix((!edits.is_empty()).then(|| Fix::guess(edits)));
        let name = written.rsplit('.').next().unwrap_or_default();
        let first = first.assuming([Assumption::Whole, Assumption::Undeclared(name.into())]);
        cx.report(
            uses.iter()
                .take(MOST_USES_SHOWN)
                .fold(first, |first, other| first.related(other.span, "it is used here too")),
        );
    }
}

fn undeclared(module: &Module, usage: &Usage, Reference { target, span, .. }: &Reference) -> Option<Finding> {
    let among = |what: &str, prefix: &str, name: &str, declared: &mut dyn Iterator<Item = &str>| {
        let written = format!("{prefix}{name}");
        let finding = Finding::new(*span, format!("this module declares no {what} `{name}`"));
        let meant = nearest(name, declared).map(|meant| format!("{prefix}{meant}"));
        let other_kind = [format!("data.{written}"), written.replacen("data.", "", 1)];
        let other_kind = other_kind.into_iter().find(|address| module.resources.contains_key(address.as_str()));
        Some(finding.meant(*span, other_kind.or(meant)))
    };
    let lacks = |argument| usage.block.is_none_or(|block| block.body.attribute(argument).is_none());
    match target {
        Target::Variable(name) if !module.variables.contains_key(*name) => {
            among("variable", "var.", name, &mut names(&module.variables))
        }
        Target::Local(name) if !module.locals.contains_key(*name) => {
            among("local", "local.", name, &mut names(&module.locals))
        }
        Target::Call(name) if !module.calls.contains_key(*name) => {
            among("module", "module.", name, &mut names(&module.calls))
        }
        Target::Resource(address) if !module.resources.contains_key(address.as_str()) => {
            match address.split_once('.') {
                Some((word @ ("locals" | "modules" | "variable" | "vars"), name)) => {
                    let meant = if word.starts_with("var") { "var" } else { word.trim_end_matches('s') };
                    Some(
                        Finding::new(*span, format!("`{word}` refers to nothing"))
                            .meant(*span, Some(format!("{meant}.{name}"))),
                    )
                }
                // Terraform takes a wrong iterator for a resource type.
                Some((word, name @ ("key" | "value")))
                    if let Some(iterator) = usage.iterators.last()
                        && !names(&module.resources).any(|address| address.split('.').any(|part| part == word)) =>
                {
                    Some(
                        Finding::new(*span, format!("`{word}` is not the iterator of this `dynamic` block"))
                            .meant(*span, Some(format!("{iterator}.{name}"))),
                    )
                }
                _ => among("resource", "", address, &mut names(&module.resources)),
            }
        }
        Target::Builtin("count", _) if lacks("count") => {
            Some(Finding::new(*span, "`count.index` needs a block with `count`"))
        }
        Target::Builtin("each", name) if lacks("for_each") => {
            Some(Finding::new(*span, format!("`each.{name}` needs a block with `for_each`")).maybe_help(
                usage.iterators.last().map(|iterator| format!("in this `dynamic` block it is `{iterator}.{name}`")),
            ))
        }
        Target::Incomplete(name) => {
            Some(Finding::new(*span, format!("`{name}` refers to nothing")).help("a string needs quotes"))
        }
        _ => None,
    }
}

fn real_error(target: &Target) -> &'static str {
    match target {
        Target::Variable(_) => "Reference to undeclared input variable",
        Target::Local(_) => "Reference to undeclared local value",
        Target::Resource(_) => "Reference to undeclared resource",
        Target::Call(_) => "Reference to undeclared module",
        Target::Incomplete(_) | Target::SelfObject => {
            "A reference to a resource type must be followed by at least one attribute access"
        }
        Target::Builtin("count", _) => "Reference to \"count\" in non-counted context",
        Target::Builtin(..) => "Reference to \"each\" in context without for_each",
    }
}

fn names<T>(declared: &BTreeMap<Text, T>) -> impl Iterator<Item = &str> {
    declared.keys().map(|name| &**name)
}
