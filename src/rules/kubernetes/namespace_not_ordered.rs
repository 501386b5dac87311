use std::collections::HashMap;

use super::Contents;
use super::namespaces::{Namespaces, Tenant};
use super::ordering::with_order;
use crate::model::{SameCluster, Word};
use crate::rules::prelude::*;

rule! {
    /// Something goes into a namespace that the same run creates, and does not wait for it.
    ///
    /// Terraform orders resources by their references, and the same text or variable in two places is not one. The
    /// first run is a race, which is lost as soon as the namespace has something to wait for.
    id: "namespace-not-ordered",
    severity: Warning,
    fails_at: Apply,
    real_errors: ["namespaces \"…\" not found"],
    check: Contents(check),
    example: r#"
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }

  resource "kubernetes_service_account_v1" "web" {
    metadata {
      name      = "web"
-     namespace = "web"
+     namespace = kubernetes_namespace_v1.web.metadata[0].name
?     namespace = var.unknown
    }
  }
"#,
    tests: [
        r#"
  variable "team" {}
  provider "kubernetes" { config_path = "~/.kube/config" }
  resource "kubernetes_namespace_v1" "team" {
    metadata { name = "team-${var.team}" }
  }
  resource "kubernetes_service_account_v1" "web" {
    metadata {
      name      = "web"
-     namespace = "team-${var.team}"
+     namespace = "shared-${var.team}"
    }
  }
"#,
        r#"
  resource "helm_release" "keda" {
    name       = "keda"
    repository = "https://kedacore.github.io/charts"
    chart      = "keda"
    namespace        = "keda"
    create_namespace = true
  }
  module "settings" {
    source     = "./modules/settings"
+   depends_on = [helm_release.keda]
  }
= modules/settings/main.tf
  resource "kubernetes_config_map_v1" "settings" {
    metadata {
      name      = "settings"
      namespace = "keda"
    }
  }
"#,
        r#"
  resource "kubernetes_namespace_v1" "keda" {
    metadata { name = "keda" }
  }
  resource "helm_release" "keda" {
    name       = "keda"
    repository = "https://kedacore.github.io/charts"
    chart      = "keda"
    namespace        = "keda"
+   create_namespace = true
  }
"#,
        r#"
  terraform {
    required_providers {
      kubectl = { source = "alekc/kubectl" }
    }
  }
  provider "kubectl" {
+   apply_retry_count = 5
  }
  resource "kubectl_manifest" "all" {
    for_each = {
      namespace = "{ apiVersion: v1, kind: Namespace, metadata: { name: web } }"
      account   = "{ apiVersion: v1, kind: ServiceAccount, metadata: { name: web, namespace: web } }"
    }
    yaml_body = each.value
  }
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
+     - command: ./namespaces.sh
      - kubernetes.core.k8s: { kind: ServiceAccount, name: web, namespace: web }
      - kubernetes.core.k8s: { kind: Namespace, name: web }
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - k8s: { context: live, kind: ServiceAccount, name: web, namespace: web }
-     - k8s: { context: live, kind: Namespace, name: web }
+     - k8s: { context: staging, kind: Namespace, name: web }
"#,
    ],
}

fn check(deployment: &Deployment, Contents { namespaces, tenants, .. }: &Contents, cx: &mut Context) {
    let mut first_reported: HashMap<Word, &Site> = HashMap::new();
    for tenant in tenants {
        // What waits for a resource that is reported is mended along with it.
        let is_covered = first_reported.get(&tenant.name).is_some_and(|site| tenant.actor.waits_for(site, deployment));
        if !is_covered && let Some(finding) = judge(tenant, namespaces, deployment, cx) {
            first_reported.entry(tenant.name.clone()).or_insert(tenant.actor.site);
            cx.report(finding);
        }
    }
}

fn judge(tenant: &Tenant, namespaces: &Namespaces, deployment: &Deployment, cx: &Context) -> Option<Finding> {
    let (user, makers) = (tenant.actor, namespaces.makers(&tenant.name, tenant.actor));
    let (maker, _) = makers.iter().find(|(maker, same)| maker.actor.site.is_certain && *same >= SameCluster::Likely)?;
    let mut providers = makers.iter().map(|(maker, _)| maker.actor.site).chain(namespaces.unseen.iter().copied());
    let exists = makers.iter().any(|(maker, _)| maker.object.is_some_and(|object| object.is_imported));
    if exists
        || providers.any(|site| user.waits_for(site, deployment))
        || !user.may_fail_before(maker.actor, deployment)
    {
        return None;
    }
    let address = maker.actor.name();
    let message = format!(
        "this goes into the namespace {}, and does not wait for `{address}`, which creates it",
        tenant.namespace
    );
    let finding =
        user.site.finding(tenant.namespace, message).related(maker.name.span, "the namespace is created here");
    Some(with_order(
        finding.related(user.site.span, "this may run first").caused_by(user.site.span).first_run_only(),
        user,
        maker.actor,
        deployment,
        cx,
    ))
}
