use model::{Object, Sender};

use crate::prelude::*;

rule! {
    /// The selector of a workload asks for a label that its Pod template does not have.
    ///
    /// The template may have more labels than the selector names, but it must have all of those.
    id: "selector-label-mismatch",
    severity: Error,
    fails_at: Apply,
    real_errors: ["`selector` does not match template `labels`"],
    check: Deployment(check),
    example: r#"
  resource "kubernetes_deployment_v1" "web" {
    metadata { name = "web" }
    spec {
      selector { match_labels = { app = "web" } }
      template {
-       metadata { labels = { app = "website" } }
+       metadata { labels = { app = "web", tier = "front" } }
?       metadata { labels = { app = var.unknown } }
        spec {
          container {
            name  = "web"
            image = "nginx:1.27"
          }
        }
      }
    }
  }
"#,
    tests: [r#"
  resource "kubernetes_manifest" "agent" {
    manifest = {
      apiVersion = "apps/v1"
      kind       = "DaemonSet"
      metadata   = { name = "agent", namespace = "default" }
      spec = {
        selector = { matchLabels = { "app.kubernetes.io/name" = "agent" } }
        template = {
-         metadata = { labels = { app = "agent" } }
+         metadata = { labels = { "app.kubernetes.io/name" = "agent" } }
?         metadata = { labels = var.unknown }
          spec     = { containers = [{ name = "agent", image = "agent:2.1" }] }
        }
      }
    }
  }
"#],
}

const WORKLOADS: &[&str] = &["DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"];

fn check(deployment: &Deployment, cx: &mut Context) {
    for finding in deployment.objects.iter().filter_map(judge) {
        cx.report(finding);
    }
}

fn judge(object: &Object) -> Option<Finding> {
    object.group_and_kind().filter(|(group, kind)| *group == "apps" && WORKLOADS.contains(kind))?;
    let key = if object.sender == Sender::TypedResource { "match_labels" } else { "matchLabels" };
    let (selector, template) = (object.body.get("spec.selector").get(key), object.body.get("spec.template"));
    let labels = template.get("metadata.labels");
    // A manifest without the template's labels may be a patch of a workload that exists.
    if labels.is_absent()
        && (template.is_absent() || matches!(object.sender, Sender::KubectlManifest | Sender::AnsibleTask))
    {
        return None;
    }
    selector.entries()?.into_iter().find_map(|(name, wanted)| {
        let given = labels.key(&name);
        let found = match given.value.to_text().zip(wanted.value.to_text()) {
            Some((other, text)) if other != text => format!("has {given}"),
            None if given.is_absent() && !wanted.is_absent() => "does not have that label".into(),
            _ => return None,
        };
        let message = format!("the selector wants `{name}` to be {wanted}, and the Pod template {found}");
        let finding =
            object.finding(&labels, message).related(selector.span, "the selector is given here").trail(&wanted.value);
        // An unknown may be null, which asks for nothing.
        Some(
            finding
                .trail(&given.value)
                .warning_unless(wanted.is_set())
                .help("give both the same map, and `merge` only new labels into the template's"),
        )
    })
}
