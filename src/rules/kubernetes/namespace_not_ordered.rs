use std::collections::HashMap;

use model::{SameCluster, Topic, Word};

use super::Contents;
use super::namespaces::{Maker, Namespaces, Tenant};
use super::ordering::with_order;
use crate::prelude::*;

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

/// How many blocks that create namespaces one finding names.
const MOST_MAKERS: usize = 5;

fn check(deployment: &Deployment, Contents { namespaces, tenants, .. }: &Contents, cx: &mut Context) {
    let mut first_reported: HashMap<&Word, &Site> = HashMap::new();
    let is_one_block = |a: &Site, b: &Site| a.span == b.span && a.place.calls == b.place.calls;
    for of_block in tenants.chunk_by(|a, b| is_one_block(a.actor.site, b.actor.site)) {
        let mut races = Vec::new();
        for tenant in of_block {
            // What waits for a resource that is reported is mended along with it.
            let is_covered =
                first_reported.get(&tenant.name).is_some_and(|site| tenant.actor.waits_for(site, deployment));
            if !is_covered
                && let Some(maker) = unawaited_maker(tenant, namespaces, deployment)
                && !is_made_elsewhere(tenant, maker, cx)
            {
                first_reported.entry(&tenant.name).or_insert(tenant.actor.site);
                races.push((tenant, maker));
            }
        }
        cx.report(describe(&races, deployment, cx));
    }
}

/// A release creates its namespace only where there is none, so another root may be the one that declares it.
fn is_made_elsewhere(tenant: &Tenant, maker: Maker, cx: &Context) -> bool {
    let topic = Topic::Namespace(tenant.name.clone());
    let is_own = || cx.project.deployments.iter().any(|run| run.offers().contains(&topic));
    let is_in_new_cluster =
        tenant.actor.connection.and_then(|it| it.endpoint.as_ref()).is_some_and(|it| it.cluster.is_new);
    maker.object.is_none() && !is_in_new_cluster && !is_own() && cx.project.is_offered(topic)
}

fn unawaited_maker<'a>(tenant: &Tenant, namespaces: &Namespaces<'a>, deployment: &Deployment) -> Option<Maker<'a>> {
    let (user, makers) = (tenant.actor, namespaces.makers(&tenant.name, tenant.actor));
    let (maker, _) = makers.iter().find(|(maker, same)| maker.actor.site.is_certain && *same >= SameCluster::Likely)?;
    let mut providers = makers.iter().map(|(maker, _)| maker.actor.site).chain(namespaces.unseen.iter().copied());
    let exists = makers.iter().any(|(maker, _)| maker.object.is_some_and(|object| object.is_imported));
    let is_in_time = exists || providers.any(|site| site.is(user.site) || user.waits_for(site, deployment));
    (!is_in_time && user.may_fail_before(maker.actor, deployment)).then_some(*maker)
}

/// One finding for the instances of a block, each with the maker of its namespace.
fn describe(races: &[(&Tenant, Maker)], deployment: &Deployment, cx: &Context) -> Option<Finding> {
    let (first, _) = races.first()?;
    let (user, mut makers) = (first.actor, Vec::<Maker>::new());
    for (_, maker) in races {
        let is_new = makers.len() < MOST_MAKERS && makers.iter().all(|old| old.actor.name() != maker.actor.name());
        makers.extend(is_new.then_some(*maker));
    }
    let (names, pronoun) = match races {
        [_] => (format!("namespace {}", first.namespace), "it"),
        [_, (second, _)] => (format!("namespaces {} and {}", first.namespace, second.namespace), "them"),
        _ => (format!("namespace {} and {} more", first.namespace, races.len() - 1), "them"),
    };
    let addresses: Vec<_> = makers.iter().map(|maker| format!("`{}`", maker.actor.name())).collect();
    let (addresses, verb) = (addresses.join(" or "), if makers.len() == 1 { "creates" } else { "create" });
    let message = format!("this goes into the {names}, and does not wait for {addresses}, which {verb} {pronoun}");
    let mut finding = user.site.finding(first.namespace, message);
    for maker in &makers {
        finding = finding.related(maker.name.span, "the namespace is created here");
    }
    let makers: Vec<_> = makers.iter().map(|maker| maker.actor).collect();
    let finding = finding.related(user.site.span, "this may run first").caused_by(user.site.span).first_run_only();
    Some(with_order(finding, user, &makers, deployment, cx))
}
