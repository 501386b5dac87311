use model::Sender;

use super::Contents;
use super::kinds::Scope;
use crate::edits::add_argument_after;
use crate::prelude::*;

rule! {
    /// A manifest of a namespaced kind names no namespace.
    ///
    /// `kubectl`, `kubectl_manifest` and typed resources fall back to `default`. `kubernetes_manifest` and Ansible's
    /// `k8s` module do not, and they ignore the namespace of the kubeconfig's context.
    id: "manifest-namespace-required",
    severity: Error,
    fails_at: Plan,
    real_errors: ["Namespace required", "require a namespace", "Namespace is required for"],
    check: Contents(check),
    example: r#"
  resource "kubernetes_manifest" "flags" {
    manifest = {
      apiVersion = "v1"
      kind       = "ConfigMap"
      metadata = {
        name      = "flags"
+       namespace = "default"
?       namespace = var.unknown
      }
    }
  }
"#,
    tests: [
        r#"
  resource "kubernetes_manifest" "issuer" {
    manifest = yamldecode(file("issuer.yaml"))
  }
= issuer.yaml
  apiVersion: cert-manager.io/v1
- kind: Issuer
+ kind: ClusterIssuer
? kind: SomethingElse
  metadata:
    name: self-signed
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - kubernetes.core.k8s:
          src: "{{ item }}"
+         namespace: default
        with_fileglob: [manifests/*.yml]
= files/manifests/flags.yml
  apiVersion: v1
  kind: ConfigMap
  metadata: { name: flags }
"#,
    ],
}

fn check(deployment: &Deployment, Contents { crds, .. }: &Contents, cx: &mut Context) {
    for object in
        deployment.objects.iter().filter(|each| each.namespace.is_absent() || each.namespace.text() == Some(""))
    {
        if !matches!(object.sender, Sender::KubernetesManifest | Sender::AnsibleTask)
            || crds.scope(object) != Some(Scope::Namespaced)
        {
            continue;
        }
        let metadata = object.body.key("metadata");
        let place =
            if metadata.is_absent() { object.kind.clone() } else { Field { span: metadata.key_span(), ..metadata } };
        let message = format!("the kind {} needs a namespace, and none is given", object.kind);
        let finding = object
            .site
            .finding_at(place.span, message)
            .related(object.site.span, "this does not fall back to `default`");
        let is_read_in = object.body.span.file != place.span.file;
        let finding =
            if is_read_in { finding.related(object.body.span, "the manifest is given here") } else { finding };
        cx.report(
            match object.sender {
                Sender::AnsibleTask => (finding.fails_at(Stage::Apply).real_error("Namespace is required for"))
                    .help("set `namespace` on the task, or `metadata.namespace` in the definition"),
                _ => finding.help("set `metadata.namespace`"),
            }
            .fix(add_namespace(&object.name, cx)),
        );
    }
}

fn add_namespace(name: &Field, cx: &Context) -> Option<Fix> {
    let (key, value) = name.value.key_and_value_spans()?;
    let is_yaml = cx.text(key.after().to(value.before())).trim() == ":";
    let line = if is_yaml { "namespace: \"default\"" } else { "namespace = \"default\"" };
    add_argument_after(name, line, cx).filter(|_| cx.text(key).contains("name")).map(|edit| Fix::guess([edit]))
}
