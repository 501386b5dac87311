use model::helm_values::{Set, SetError, ValuesFault, pieces};

use super::wording::escaping_commas;
use crate::prelude::*;

rule! {
    /// Helm cannot parse a `set`.
    ///
    /// Helm is given `name=value` and reads it as `--set` does: a comma starts the next setting, and `{a,b}` is a list.
    /// `type = "string"` does not change that. In a Terraform string a comma is escaped as `\\,`.
    id: "helm-set-value-unparsable",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "key \"…\" has no value",
        "list must terminate with '}'",
        "error parsing index",
        "failed parsing key … has no value",
    ],
    check: Deployment(check),
    example: r#"
  resource "helm_release" "ingress" {
    name       = "ingress-nginx"
    repository = "https://kubernetes.github.io/ingress-nginx"
    chart      = "ingress-nginx"
    set = [{
      name  = "controller.config.proxy-real-ip-cidr"
-     value = "10.40.0.0/20,10.41.0.0/24"
+     value = "10.40.0.0/20\\,10.41.0.0/24"
?     value = "10.40.0.0/20,${var.unknown}"
    }]
  }
"#,
    tests: [
        r#"
  resource "aws_eip" "edge" { count = 2 }
  resource "helm_release" "web" {
    name  = "web"
    chart = "example/web"
-   set   = [{ name = "addresses", value = join(",", aws_eip.edge[*].id), type = "string" }]
+   set   = [{ name = "addresses", value = "{${join(",", aws_eip.edge[*].id)}}" }]
  }
"#,
        r#"
  resource "helm_release" "web" {
    name          = "web"
    chart         = "example/web"
-   set_sensitive = [{ name = "pass", value = "{secret" }]
+   set_sensitive = [{ name = "pass", value = "\\{secret" }]
    set           = [{ name = "hosts", value = "a,b", type = "literal" }]
    set_list      = [{ name = "zones", value = ["a", "b"] }]
  }
"#,
        r#"
  terraform {
    required_providers {
      helm = { source = "hashicorp/helm", version = "~> 2.17" }
    }
  }
  resource "helm_release" "web" {
    name  = "web"
    chart = "web"
    set {
      name  = "hosts"
-     value = "a,b"
+     value = "{a,b}"
    }
    dynamic "set" {
      for_each = var.unknown
      content {
        name  = set.key
        value = set.value
      }
    }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for release in &deployment.releases {
        for fault in &release.values.faults {
            if let ValuesFault::UnparsableSet { set, error } = fault {
                cx.report(word(set, *error, &release.site, cx));
            }
        }
    }
}

fn word(set: &Set, error: SetError, site: &Site, cx: &Context) -> Finding {
    let value = if set.value.is_unknown() { "this value".into() } else { message!("{}", set.value) };
    let start = pieces(&set.value.value).first().and_then(Value::to_text).unwrap_or_default();
    let is_list = start.starts_with('{') || set.value.value.as_items().is_some();
    let name_has_comma = set.name.text().is_some_and(|name| name.replace("\\,", "").contains(','));
    match error {
        SetError::UnclosedList => {
            let finding =
                site.finding(&set.value, message!("Helm takes {value} for a list, and it has no closing brace"));
            finding.help("close the list, or put a backslash before the `{`").real_error("list must terminate with '}'")
        }
        SetError::BadIndex if set.name.text().is_some_and(|name| name.contains('[')) => {
            let message = message!("Helm cannot parse the name {}: brackets hold only the index of a list", set.name);
            site.finding(&set.name, message)
                .help("write a key as `.key`, with a backslash before each dot in it")
                .real_error("error parsing index")
        }
        SetError::TooDeep => site
            .finding(&set.name, message!("the name {} has more than Helm's 30 levels", set.name))
            .help("pass it in `values`"),
        _ if name_has_comma => site
            .finding(&set.name, message!("Helm ends the name {} at its comma", set.name))
            .help("put a backslash before the comma"),
        _ if is_list => {
            let message = message!("Helm reads {value} as a list up to the first `}}`, and cannot parse the rest");
            site.finding(&set.value, message).help("pass it in `values`, which takes any text")
        }
        _ => {
            let message =
                message!("Helm ends {value} at its first comma, and takes the rest for a name that has no value");
            let help =
                "for one string, escape each comma with a backslash (`\\\\,` in Terraform); for a list, write `{a,b}`";
            site.finding(&set.value, message).help(help).fix(escaping_commas(set, cx).map(|edit| Fix::guess([edit])))
        }
    }
}
