use model::Sender;

use super::Contents;
use super::kinds::Scope;
use crate::edits::remove_argument;
use crate::prelude::*;

rule! {
    /// A `kubernetes_manifest` gives a namespace to a kind that belongs to the whole cluster.
    ///
    /// `kubectl` ignores it, so YAML that works elsewhere fails here.
    id: "manifest-namespace-forbidden",
    severity: Error,
    fails_at: Plan,
    real_errors: ["Cluster level resource cannot take namespace"],
    check: Contents(check),
    example: r#"
  resource "kubernetes_manifest" "auditor" {
    manifest = {
      apiVersion = "rbac.authorization.k8s.io/v1"
      kind       = "ClusterRole"
      metadata = {
        name      = "auditor"
-       namespace = "kube-system"
?       namespace = var.unknown
      }
    }
  }
"#,
    tests: [r#"
  terraform {
    required_providers {
      kubectl = { source = "alekc/kubectl" }
    }
  }
  resource "kubectl_manifest" "issuer" {
    yaml_body = "{ apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: { name: a, namespace: b } }"
  }
"#],
}

fn check(deployment: &Deployment, Contents { crds, .. }: &Contents, cx: &mut Context) {
    for object in deployment.objects.iter().filter(|object| object.sender == Sender::KubernetesManifest) {
        if object.namespace.is_set() && crds.scope(object) == Some(Scope::Cluster) {
            let message = format!(
                "the kind {} belongs to the whole cluster, so it cannot be in the namespace {}",
                object.kind, object.namespace
            );
            let finding = (object.site.finding(&object.namespace, message))
                .related(object.site.span, "this refuses it")
                .help("remove `metadata.namespace`")
                .fix(remove_argument(&object.namespace, cx).map(|edit| Fix::guess([edit])));
            cx.report(finding);
        }
    }
}
