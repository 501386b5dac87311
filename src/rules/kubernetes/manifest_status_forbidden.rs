use model::Sender;

use crate::edits::remove_argument;
use crate::prelude::*;

rule! {
    /// The manifest of a `kubernetes_manifest` has a `status`.
    ///
    /// Exported objects and generated CRDs often carry one, and even an empty one is refused.
    id: "manifest-status-forbidden",
    severity: Error,
    fails_at: Plan,
    real_errors: ["'status' attribute key is not allowed"],
    check: Deployment(check),
    example: r#"
  resource "kubernetes_manifest" "web" {
    manifest = yamldecode(file("${path.module}/namespace.yaml"))
  }
= namespace.yaml
  apiVersion: v1
  kind: Namespace
  metadata:
    name: web
- status: {}
"#,
    tests: [r#"
  locals { exported = { apiVersion = "v1", kind = "Namespace", metadata = { name = "web" }, status = {} } }
  resource "kubernetes_manifest" "web" {
-   manifest = local.exported
+   manifest = { for key, value in local.exported : key => value if key != "status" }
?   manifest = var.unknown
  }
"#],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for object in deployment.objects.iter().filter(|object| object.sender == Sender::KubernetesManifest) {
        if object.body.value.as_entries().is_some_and(|entries| entries.contains_key("status")) {
            let status = object.body.key("status");
            let fix = remove_argument(&status, cx).map(|edit| Fix::guess([edit]));
            let finding = (object.site.finding(
                &Field { span: status.key_span(), ..status },
                "`kubernetes_manifest` refuses a manifest with a `status`",
            ))
            .related(object.body.span, "the manifest is given here")
            .help("remove it, or leave it out with `{ for key, value in … : key => value if key != \"status\" }`");
            cx.report(finding.fix(fix));
        }
    }
}
