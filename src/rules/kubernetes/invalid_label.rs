use model::Sender;

use crate::prelude::*;

rule! {
    /// The value of a label on a Kubernetes object is not valid.
    ///
    /// It is empty, or at most 63 letters, digits, `-`, `_` and `.`, with a letter or a digit at each end. An e-mail
    /// address, a URL or a branch name with a slash belongs in an annotation.
    id: "invalid-label",
    severity: Error,
    fails_at: Apply,
    real_errors: ["a valid label must be an empty string or consist of"],
    supersedes: ["object-value-invalid"],
    check: Deployment(check),
    example: r#"
  resource "kubernetes_namespace_v1" "web" {
    metadata {
      name        = "web"
-     labels      = { owner = "web@example.com" }
+     annotations = { owner = "web@example.com" }
?     labels      = { owner = var.unknown }
    }
  }
"#,
    tests: [
        r#"
  resource "kubernetes_manifest" "web" {
    manifest = {
      apiVersion = "v1"
      kind       = "Namespace"
-     metadata   = { name = "web", labels = { branch = "main-" } }
+     metadata   = { name = "web", labels = { branch = "Main_1.0", empty = "" } }
    }
  }
"#,
        r#"
  resource "kubernetes_job_v1" "migrate" {
    metadata { name = "migrate" }
    spec {
      template {
-       metadata { labels = { branch = "feature/cart" } }
+       metadata { labels = { branch = "feature-cart" } }
      }
    }
  }
"#,
    ],
}

const LONGEST: usize = 63;

fn check(deployment: &Deployment, cx: &mut Context) {
    for object in &deployment.objects {
        let has_pods = object.group_and_kind().is_some_and(|(group, _)| matches!(group, "apps" | "batch"));
        let paths = ["metadata.labels"].into_iter().chain(has_pods.then_some("spec.template.metadata.labels"));
        for (key, label) in paths.flat_map(|path| object.body.get(path).entries().unwrap_or_default()) {
            let Some(flaw) = label.text().and_then(flaw) else { continue };
            let finding = (object.finding(&label, format!("the value {label} of the label `{key}` {flaw}")))
                .help("use at most 63 letters, digits, `-`, `_` and `.`, or make it an annotation");
            cx.report(if object.sender == Sender::TypedResource { finding.fails_at(Stage::Plan) } else { finding });
        }
    }
}

fn flaw(value: &str) -> Option<String> {
    let is_mark = |each: char| matches!(each, '-' | '_' | '.');
    match value.chars().find(|each| !each.is_ascii_alphanumeric() && !is_mark(*each)) {
        Some(other) => Some(format!("has the character {other:?}")),
        None if value.len() > LONGEST => Some(format!("has {} characters", value.len())),
        None => (value.starts_with(is_mark) || value.ends_with(is_mark))
            .then(|| "does not start and end with a letter or a digit".into()),
    }
}
