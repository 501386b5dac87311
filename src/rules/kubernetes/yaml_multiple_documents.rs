use syntax::Span;
use value::yaml::{self, Dialect};

use crate::prelude::*;

rule! {
    /// `yamldecode` is given more than one YAML document.
    ///
    /// A `---` at the end, or two in a row, starts a second document too. One at the start does not.
    id: "yaml-multiple-documents",
    severity: Error,
    fails_at: Validate,
    real_errors: ["unexpected extra content after value"],
    supersedes: ["function-call-fails"],
    check: Problem(check),
    example: r#"
  resource "kubernetes_manifest" "teams" {
-   manifest = yamldecode(file("${path.module}/teams.yaml"))
+   for_each = {
+     for each in provider::kubernetes::manifest_decode_multi(file("${path.module}/teams.yaml")) :
+     each.metadata.name => each
+   }
+   manifest = each.value
  }

  terraform {
    required_providers {
      kubernetes = { source = "hashicorp/kubernetes" }
    }
  }
= teams.yaml
  apiVersion: v1
  kind: Namespace
  metadata: { name: web }
  ---
  apiVersion: v1
  kind: Namespace
  metadata: { name: batch }
"#,
    tests: [r#"
  output "page" { value = yamldecode(file("page.yaml")) }
= page.yaml
  # A comment may come first.
  ---
  text: |
    ---
- ---
"#],
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let Fault::FunctionFails { function: "yamldecode", arguments, .. } = &problem.fault else { return None };
    let text = arguments.first()?;
    let documents = yaml::decode(text, Dialect::Terraform).ok().filter(|documents| documents.len() > 1)?;
    let (message, help) = match documents.iter().filter(|document| !document.is_null()).count() {
        0 | 1 => ("a stray `---` starts a second one".into(), "remove the `---` that starts an empty document"),
        count => (
            format!("this text has {count}"),
            "use `for_each` over `provider::kubernetes::manifest_decode_multi(…)`, or give each document a file",
        ),
    };
    let finding = Finding::new(problem.span, format!("`yamldecode` takes one document, and {message}")).help(help);
    let second = documents.get(1).and_then(Value::span).filter(|span| !span.is_builtin());
    Some(
        second
            .into_iter()
            .fold(finding, |finding, span| finding.related(first_line(span, cx), "the second document starts here")),
    )
}

fn first_line(span: Span, cx: &Context) -> Span {
    Span { end: span.start + cx.text(span).lines().next().map_or(0, str::len) as u32, ..span }
}
