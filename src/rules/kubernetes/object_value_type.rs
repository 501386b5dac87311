use super::misfits::{self, Misfit};

rule! {
    /// A field of a Kubernetes object has a value of the wrong type.
    ///
    /// YAML reads `5432` and `true` as a number and a bool, and the server takes neither for a string.
    /// `kubernetes_manifest` and the typed resources convert such values. `kubectl_manifest`, Helm and Ansible do not.
    id: "object-value-type",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "cannot unmarshal … into Go struct field",
        "in body must be of type",
        "Manifest configuration incompatible with resource schema",
        "expected string, got",
    ],
    check: Contents(|_, contents, cx| misfits::report(Misfit::Type, contents, cx)),
    example: r#"
  terraform {
    required_providers {
      kubectl = { source = "alekc/kubectl" }
    }
  }
  resource "kubectl_manifest" "settings" {
    yaml_body = <<-YAML
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
-       port: 5432
+       port: "5432"
?       port: ${var.unknown}
    YAML
  }
"#,
    tests: [r#"
  resource "kubernetes_manifest" "web" {
    manifest = {
      apiVersion = "v1"
      kind       = "Service"
      metadata   = { name = "web", namespace = "default", annotations = { scrape = true } }
-     spec       = { ports = { port = "80" } }
+     spec       = { ports = [{ port = "80", targetPort = "8080" }] }
    }
  }
"#],
}
