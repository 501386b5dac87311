use model::{Object, SameCluster, Sender, Word};

use super::Contents;
use super::namespaces::{BUILT_IN, Maker, Namespaces};
use super::ordering::Actor;
use crate::prelude::*;

rule! {
    /// A resource creates a namespace that exists by then.
    ///
    /// The kubernetes provider does not adopt what it finds. The namespace may come with the cluster, as `default`
    /// does, from a release with `create_namespace` that the resource waits for, or from a second resource.
    id: "namespace-created-twice",
    severity: Error,
    fails_at: Apply,
    real_errors: ["namespaces \"…\" already exists"],
    check: Contents(check),
    example: r#"
  resource "kubernetes_namespace_v1" "keda" {
    metadata { name = "keda" }
-   depends_on = [helm_release.keda]
  }

  resource "helm_release" "keda" {
    name       = "keda"
    repository = "https://kedacore.github.io/charts"
    chart      = "keda"
-   namespace  = "keda"
+   namespace  = kubernetes_namespace_v1.keda.metadata[0].name

    create_namespace = true
  }
"#,
    tests: [
        r#"
  provider "kubernetes" {
    alias          = "each"
+   for_each       = toset(["eu", "us"])
+   config_context = each.key
    config_path    = "~/.kube/config"
  }
  resource "kubernetes_namespace_v1" "web" {
    for_each = toset(["eu", "us"])
-   provider = kubernetes.each
+   provider = kubernetes.each[each.key]
    metadata { name = "web" }
  }
"#,
        r#"
  resource "kubernetes_namespace_v1" "default" {
    metadata { name = "default" }
  }
+ import {
+   to = kubernetes_namespace_v1.default
+   id = "default"
+ }
"#,
        r#"
  resource "kubernetes_namespace_v1" "team" {
    for_each = toset(["web", "batch"])
-   metadata { name = "teams" }
+   metadata { name = each.key }
?   metadata { name = var.unknown }
  }
"#,
    ],
}

fn check(deployment: &Deployment, Contents { namespaces, .. }: &Contents, cx: &mut Context) {
    for object in deployment.objects.iter().filter(|object| insists_on_creating(object)) {
        if let Some(finding) = judge(object, namespaces, deployment) {
            cx.report(finding.first_run_only());
        }
    }
}

/// kubectl and Ansible change a namespace that exists.
fn insists_on_creating(object: &Object) -> bool {
    let is_strict = matches!(object.sender, Sender::TypedResource | Sender::KubernetesManifest);
    is_strict && object.kind.text() == Some("Namespace") && object.site.is_certain && !object.is_imported
}

fn judge(object: &Object, namespaces: &Namespaces, deployment: &Deployment) -> Option<Finding> {
    let (name, actor) = (object.name.text()?, Actor::from(object));
    if BUILT_IN.contains(&name) {
        let finding =
            object.site.finding(&object.name, format!("every cluster has the namespace {} already", object.name));
        return Some(finding.help(
            "remove the resource or adopt the namespace with an `import` block; `kubernetes_labels` can label it",
        ));
    }
    let makers = namespaces.makers(&Word::from(name), actor);
    // Of two resources that both insist, the later one fails, whichever that is. The one listed first stays silent.
    let listed_before = makers.iter().take_while(|(maker, _)| !maker.actor.site.is(&object.site));
    let twins = listed_before.filter(|(maker, _)| maker.object.is_some_and(insists_on_creating));
    let awaited = makers.iter().filter(|(maker, _)| {
        !maker.object.is_some_and(insists_on_creating) && actor.waits_for(maker.actor.site, deployment)
    });
    let is_sure = |(maker, same): &&(Maker, SameCluster)| maker.actor.site.is_certain && *same >= SameCluster::Likely;
    let (maker, same) = twins.chain(awaited).find(is_sure)?;
    let message = format!("the namespace {} is also created by `{}`", object.name, maker.actor.name());
    let finding = (object.site.finding(&object.name, message))
        .related(maker.name.span, "it is also created here")
        .related(object.site.span, "this fails if the namespace exists")
        .help("let one resource create the namespace, and make the others refer to it");
    Some(finding.warning_unless(*same == SameCluster::Certainly))
}
