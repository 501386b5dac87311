use model::Sender;

use crate::prelude::*;

rule! {
    /// The whole manifest of a `kubernetes_manifest` is unknown until apply.
    ///
    /// One computed value in a template makes all of its text unknown, and so all that `yamldecode` returns. The
    /// resource needs the manifest's structure during plan. In an HCL object, only the computed value itself is
    /// unknown. The root works once that value exists.
    id: "manifest-unknown-at-plan",
    severity: Error,
    fails_at: Plan,
    real_errors: ["unmarshaling unknown values is not supported"],
    check: Deployment(check),
    example: r#"
  resource "random_id" "release" {
    byte_length = 4
  }

  resource "kubernetes_manifest" "release" {
-   manifest = yamldecode(<<-YAML
-     apiVersion: v1
-     kind: ConfigMap
-     metadata: { name: release, namespace: default }
-     data: { id: "${random_id.release.hex}" }
-   YAML
-   )
+   manifest = {
+     apiVersion = "v1"
+     kind       = "ConfigMap"
+     metadata   = { name = "release", namespace = "default" }
+     data       = { id = random_id.release.hex }
+   }
?   manifest = yamldecode("data: ${var.unknown}")
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for object in
        deployment.objects.iter().filter(|each| each.sender == Sender::KubernetesManifest && each.site.is_certain)
    {
        let Some(("yamldecode" | "jsondecode" | "yaml", [text])) = object.body.value.call() else { continue };
        let Some(computed) = text.part_until_apply() else { continue };
        let message = format!("the whole manifest is unknown during plan, since its text holds {computed}");
        let finding = (object.site.finding(&object.body, message))
            .help("write the manifest as an HCL object, or `merge` the computed value in after decoding, or use `kubectl_manifest`");
        cx.report(finding.first_run_only());
    }
}
