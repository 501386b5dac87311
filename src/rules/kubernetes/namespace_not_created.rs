use std::collections::HashSet;

use super::Contents;
use super::namespaces::{Namespaces, Tenant, may_be_of_add_on};
use crate::edits::add_argument_after;
use crate::prelude::*;

rule! {
    /// Something goes into a namespace that nothing creates, in a cluster that the same root creates.
    ///
    /// A new cluster has only `default`, the `kube-` namespaces and those of its add-ons. The rule is silent where a
    /// provisioner, a module that is not on disk or a manifest that is not known might create the namespace.
    id: "namespace-not-created",
    severity: Error,
    fails_at: Apply,
    real_errors: ["namespaces \"…\" not found"],
    check: Contents(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "shop"
    location           = "europe-west1"
    initial_node_count = 1
  }
  data "google_client_config" "me" {}

  provider "kubernetes" {
    host                   = "https://${google_container_cluster.main.endpoint}"
    token                  = data.google_client_config.me.access_token
    cluster_ca_certificate = base64decode(google_container_cluster.main.master_auth[0].cluster_ca_certificate)
  }

+ resource "kubernetes_namespace_v1" "web" {
+   metadata { name = "web" }
+ }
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
  resource "google_container_cluster" "main" {
    name               = "shop"
    location           = "europe-west1"
    initial_node_count = 1
  }
  provider "helm" {
    kubernetes = {
      host                   = "https://${google_container_cluster.main.endpoint}"
      token                  = "t"
      cluster_ca_certificate = base64decode(google_container_cluster.main.master_auth[0].cluster_ca_certificate)
    }
  }
  resource "helm_release" "web" {
    name             = "web"
    chart            = "shop/web"
    namespace        = "web"
+   create_namespace = true
?   create_namespace = var.unknown
  }
"#,
        r#"
  resource "google_container_cluster" "main" {
    name               = "shop"
    location           = "europe-west1"
    initial_node_count = 1
+   provisioner "local-exec" { command = "./namespaces.sh" }
  }
  data "google_client_config" "me" {}

  provider "kubernetes" {
    host                   = "https://${google_container_cluster.main.endpoint}"
    token                  = data.google_client_config.me.access_token
    cluster_ca_certificate = base64decode(google_container_cluster.main.master_auth[0].cluster_ca_certificate)
  }
  resource "kubernetes_service_account_v1" "web" {
    for_each = toset(["web", "kube-system", "gmp-public"])
    metadata {
      name      = "web"
      namespace = each.key
    }
  }
"#,
    ],
}

fn check(deployment: &Deployment, Contents { namespaces, tenants, .. }: &Contents, cx: &mut Context) {
    if !deployment.shows_all(Realm::Cluster) || deployment.connections.is_empty() {
        return;
    }
    let mut reported = HashSet::new();
    for tenant in tenants.iter().filter(|_| namespaces.unseen.is_empty()) {
        if !reported.contains(&tenant.name)
            && let Some(finding) = judge(tenant, namespaces, deployment, cx)
        {
            reported.insert(tenant.name.clone());
            cx.report(finding);
        }
    }
}

fn judge(tenant: &Tenant, namespaces: &Namespaces, deployment: &Deployment, cx: &Context) -> Option<Finding> {
    let (actor, namespace) = (tenant.actor, tenant.namespace);
    let cluster = Some(&actor.connection?.endpoint.as_ref()?.cluster).filter(|cluster| cluster.is_new)?;
    // A release cannot create its own namespace, since Helm keeps its record there first.
    let mut charts = namespaces.unknown_charts.iter().filter(|chart| !tenant.is_release || !chart.is(actor.site));
    let is_proven = charts.clone().next().is_none();
    if may_be_of_add_on(namespace.text()?)
        || namespaces
            .makers(&tenant.name, actor)
            .iter()
            .any(|(maker, _)| !tenant.is_release || !maker.actor.site.is(actor.site))
        || charts.any(|chart| actor.waits_for(chart, deployment))
    {
        return None;
    }
    let message =
        format!("nothing creates the namespace {namespace}, and the cluster `{}` is new", cluster.subject.address);
    let finding = actor
        .site
        .finding(namespace, message)
        .related(actor.site.span, "this goes into the namespace")
        .warning_unless(is_proven);
    if !tenant.is_release {
        return Some(
            finding.help("create it with a `kubernetes_namespace_v1`, and refer to that resource's name here"),
        );
    }
    let is_unset =
        deployment.releases.iter().any(|release| release.site.is(actor.site) && release.creates_namespace.is_default());
    let edit = add_argument_after(namespace, "create_namespace = true", cx).filter(|_| is_unset);
    Some(
        finding
            .help("set `create_namespace = true`, or refer to a `kubernetes_namespace_v1`")
            .fix(edit.map(|edit| Fix::guess([edit]))),
    )
}
