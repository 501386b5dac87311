use model::{Object, SameCluster, Sender};

use super::Contents;
use super::crds::Crds;
use crate::prelude::*;

rule! {
    /// A `kubernetes_manifest` uses a kind whose CRD the same root installs.
    ///
    /// This resource looks its kind up during plan, before anything is installed. `depends_on`, `wait`, `time_sleep`
    /// and a child module act only at apply, so none of them helps, and `skip_plan_validation` does not exist. Use
    /// `kubectl_manifest` with `depends_on`, put the object in a small chart with a release of its own and
    /// `depends_on`, or move it to a second root. The root works once the CRD exists.
    id: "crd-unavailable-at-plan",
    severity: Error,
    fails_at: Plan,
    real_errors: [
        "API did not recognize GroupVersionKind from manifest",
        "no matches for kind … in group",
        "Failed to determine GroupVersionResource for manifest",
    ],
    check: Contents(check),
    example: r#"
+ terraform {
+   required_providers {
+     kubectl = { source = "alekc/kubectl" }
+   }
+ }
  resource "helm_release" "cert_manager" {
    name       = "cert-manager"
    repository = "https://charts.jetstack.io"
    chart      = "cert-manager"
    set        = [{ name = "crds.enabled", value = "true" }]
  }

- resource "kubernetes_manifest" "issuer" {
-   manifest = {
+ resource "kubectl_manifest" "issuer" {
+   yaml_body = yamlencode({
      apiVersion = "cert-manager.io/v1"
      kind       = "ClusterIssuer"
      metadata   = { name = "self-signed" }
      spec       = { selfSigned = {} }
-   }
+   })
    depends_on = [helm_release.cert_manager]
  }
"#,
    tests: [
        r#"
  resource "helm_release" "keda" {
    name       = "keda"
    repository = "https://kedacore.github.io/charts"
    chart      = "keda"
-   values = ["crds: {install: true}"]
+   values = ["crds: {install: false}"]
?   values = [var.unknown]
  }
  resource "kubernetes_manifest" "scaler" {
    manifest = { apiVersion = "keda.sh/v1alpha1", kind = "ScaledObject", metadata = { name = "a", namespace = "default" } }
  }
"#,
        r#"
  provider "kubernetes" {
    config_path    = "~/.kube/config"
    config_context = "live"
  }
  provider "helm" {
    kubernetes = {
      config_path    = "~/.kube/config"
-     config_context = "live"
+     config_context = "staging"
    }
  }
  resource "helm_release" "cert_manager" {
    name       = "cert-manager"
    repository = "https://charts.jetstack.io"
    chart      = "cert-manager"
    set        = [{ name = "crds.enabled", value = "true" }]
  }
  resource "kubernetes_manifest" "issuer" {
    manifest = { apiVersion = "cert-manager.io/v1", kind = "ClusterIssuer", metadata = { name = "a" } }
  }
"#,
        r#"
  resource "helm_release" "backups" {
    name      = "backups"
    chart     = "${path.module}/chart"
+   skip_crds = true
  }
  resource "kubernetes_manifest" "nightly" {
    manifest = { apiVersion = "example.com/v1", kind = "Backup", metadata = { name = "nightly" } }
  }
= chart/Chart.yaml
  apiVersion: v2
  name: backups
  version: 1.0.0
= chart/crds/backup.yaml
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: backups.example.com
  spec:
    group: example.com
    scope: Cluster
    names:
      kind: Backup
      plural: backups
    versions:
      - { name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }
"#,
        r#"
  resource "kubernetes_manifest" "all" {
    for_each = fileset(path.module, "*.yaml")
    manifest = yamldecode(file(each.key))
  }
= crd.yaml
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: backups.example.com
  spec:
    group: example.com
    scope: Cluster
    names:
      kind: Backup
      plural: backups
    versions:
      - { name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }
= nightly.yaml
  apiVersion: example.com/v1
- kind: Backup
+ kind: Restore
  metadata: { name: nightly }
"#,
        r#"
  resource "helm_release" "cert_manager" {
    name    = "cert-manager"
    chart   = "jetstack/cert-manager"
    version = "~> 1.16"
    set     = [{ name = "crds.enabled", value = "true", type = "string" }]
  }
- resource "kubernetes_manifest" "issuer" {
-   manifest = { apiVersion = "cert-manager.io/v1", kind = "ClusterIssuer", metadata = { name = "a" } }
- }
"#,
        r#"
  module "addons" {
    source              = "aws-ia/eks-blueprints-addons/aws"
    cluster_name        = "orders"
    cluster_endpoint    = "https://orders.example.com"
    cluster_version     = "1.33"
    oidc_provider_arn   = "arn:aws:iam::111122223333:oidc-provider/orders.example.com"
-   enable_cert_manager = true
+   enable_karpenter    = true
?   enable_cert_manager = var.unknown
  }
  resource "kubernetes_manifest" "issuer" {
    manifest = { apiVersion = "cert-manager.io/v1", kind = "ClusterIssuer", metadata = { name = "self" } }
  }
"#,
        r#"
  module "cert_manager" {
    source = "aws-ia/eks-blueprints-addon/aws"
    chart  = "cert-manager"
    set    = [{ name = "crds.enabled", value = true }]
+   create = false
  }
  resource "kubernetes_manifest" "issuer" {
    manifest = { apiVersion = "cert-manager.io/v1", kind = "ClusterIssuer", metadata = { name = "self" } }
  }
"#,
        r#"
  resource "helm_release" "cert_manager" {
    name  = "cert-manager"
    chart = "cert-manager"
    set   = [{ name = "crds.enabled", value = "true" }]
  }
  locals {
    texts     = split("\n---\n", templatefile("all.yaml", { email = var.unknown }))
    documents = [for text in local.texts : yamldecode(text) if trimspace(text) != ""]
  }
  resource "kubernetes_manifest" "all" {
-   count    = length(local.documents)
+   count    = 1
    manifest = local.documents[count.index]
  }
= all.yaml
  apiVersion: v1
  kind: Namespace
  metadata: { name: shop }
  ---
  apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: { name: acme }
  spec:
    acme: { server: acme.example.com, privateKeySecretRef: { name: acme }, email: "${email}" }
"#,
    ],
}

const HELP: &str = "use `kubectl_manifest` or a small chart of its own, with `depends_on`, or move it to a second root; \
    for `kubernetes_manifest`, neither `depends_on`, `wait` nor `time_sleep` helps";

fn check(deployment: &Deployment, Contents { crds, .. }: &Contents, cx: &mut Context) {
    for object in
        deployment.objects.iter().filter(|each| each.sender == Sender::KubernetesManifest && each.site.is_certain)
    {
        cx.report(judge(object, crds));
    }
}

fn judge(object: &Object, crds: &Crds) -> Option<Finding> {
    let (group, kind) = object.group_and_kind()?;
    let installers = crds.installers(group, kind, object.into()).into_iter();
    let (installer, same) = installers
        .filter(|(each, same)| each.is_certain && *same >= SameCluster::Likely)
        .max_by_key(|(_, same)| *same)?;
    let message = format!(
        "`kubernetes_manifest` looks the kind {} up during plan, but `{}` installs its CRD only at apply",
        object.kind,
        installer.actor.name()
    );
    let finding = (object.site.finding_here(message))
        .related(object.kind.span, "the kind is given here")
        .related(installer.actor.site.span, "this installs the CRD")
        .trail(&object.kind.value)
        .help(HELP);
    Some(finding.first_run_only().warning_unless(same == SameCluster::Certainly))
}
