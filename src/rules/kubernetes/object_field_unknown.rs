use super::misfits::{self, Misfit};

rule! {
    /// A Kubernetes object has a field that its kind does not have, or has in another place.
    ///
    /// `kubernetes_manifest` refuses it at plan, unless it lies within a list, and so does `kubectl_manifest` with
    /// `server_side_apply`. Everywhere else the run succeeds and the setting is lost, which is a warning. For the kinds
    /// of an operator whose CRD is not in the project, only near misses and misplaced fields are reported.
    id: "object-field-unknown",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Manifest configuration incompatible with resource schema", "field not declared in schema", "unknown field"],
    check: Contents(|_, contents, cx| misfits::report(Misfit::FieldUnknown, contents, cx)),
    example: r#"
  resource "kubernetes_manifest" "web" {
    manifest = {
      apiVersion = "v1"
      kind       = "Service"
      metadata   = { name = "web", namespace = "default" }
      spec = {
-       selectors = { app = "web" }
+       selector  = { app = "web" }
?       (var.unknown) = { app = "web" }
        ports     = [{ port = 80 }]
      }
    }
  }
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - kubernetes.core.k8s:
          definition:
            apiVersion: v1
            kind: Pod
            metadata: { name: web, namespace: default }
            spec:
-             resources2: {}
              containers:
                - name: web
                  image: web
"#,
        r#"
  resource "kubernetes_manifest" "certificate" {
    manifest = {
      apiVersion = "cert-manager.io/v1"
      kind       = "Certificate"
      metadata   = { name = "web", namespace = "default" }
-     spec       = { secretName = "web", issuerRef = { name = "a" }, dnsName = ["example.com"] }
+     spec       = { secretName = "web", issuerRef = { name = "a" }, dnsNames = ["example.com"], ofTomorrow = 1 }
    }
  }
"#,
    ],
}
