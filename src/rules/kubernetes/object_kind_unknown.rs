use model::{Object, SameCluster, Sender, group_of};

use super::api_version_removed::was_served;
use super::{Contents, charts};
use crate::complaint::near;
use crate::network::fixes::rewrite;
use crate::prelude::*;

rule! {
    /// The `apiVersion` of an object does not have its `kind`.
    ///
    /// The kind belongs to another group or version, or one of the two is misspelt. This is an error for Kubernetes' own
    /// groups, and where the run installs the operator or the CRD. Otherwise it is a warning.
    id: "object-kind-unknown",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "no matches for kind … in version",
        "isn't valid for cluster, check the APIVersion and Kind",
        "API did not recognize GroupVersionKind from manifest",
        "Failed to find exact match for",
    ],
    check: Contents(check),
    example: r#"
  resource "kubernetes_manifest" "deny_all" {
    manifest = {
-     apiVersion = "v1"
+     apiVersion = "networking.k8s.io/v1"
?     apiVersion = var.unknown
      kind       = "NetworkPolicy"
      metadata   = { name = "deny-all", namespace = "default" }
      spec       = { podSelector = {} }
    }
  }
"#,
    tests: [
        r#"
  resource "kubernetes_manifest" "web" {
-   manifest = { apiVersion = "v1", kind = "Configmap", metadata = { name = "web", namespace = "default" } }
+   manifest = { apiVersion = "v1", kind = "ConfigMap", metadata = { name = "web", namespace = "default" } }
  }
  resource "kubernetes_manifest" "of_another" {
    manifest = { apiVersion = "serving.knative.dev/v1", kind = "Service", metadata = { name = "web", namespace = "default" } }
  }
"#,
        r#"
  resource "kubernetes_manifest" "nodes" {
-   manifest = { apiVersion = "karpenter.sh/v1", kind = "EC2NodeClass", metadata = { name = "nodes" } }
+   manifest = { apiVersion = "karpenter.k8s.aws/v1", kind = "EC2NodeClass", metadata = { name = "nodes" } }
  }
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - kubernetes.core.k8s: { kind: Deployment, name: web, namespace: default }
      - kubernetes.core.k8s: { kind: namespace, name: web }
"#,
    ],
}

/// An API version and a kind.
type Type<'a> = (&'a str, &'a str);

fn check(_: &Deployment, contents: &Contents, cx: &mut Context) {
    for manifest in contents.manifests.iter().filter(|manifest| manifest.schema.is_none()) {
        cx.report(judge(manifest.object, contents, cx));
    }
}

fn judge(object: &Object, contents: &Contents, cx: &Context) -> Option<Finding> {
    let given @ (api_version, kind) = object.api_version.text().zip(object.kind.text())?;
    // Ansible searches all groups for a bare version, and also takes a kind by its other names.
    let is_lenient =
        object.sender == Sender::AnsibleTask && (!api_version.contains('/') || kind == kind.to_lowercase());
    if is_lenient || kind.ends_with("List") || was_served(api_version, kind) {
        return None;
    }
    let finding = match contents.schemas.definition(group_of(api_version), kind) {
        Some(definition) => undefined_version(object, definition)?,
        None => {
            let built_in = among_built_in(given, contents);
            let (meant, is_proven) = built_in.or_else(|| among_operators(given, object, contents))?;
            let (field, text) = if meant.1 == kind { (&object.api_version, meant.0) } else { (&object.kind, meant.1) };
            let message = message!("{} has no kind {}", object.api_version, object.kind);
            let help = message!("did you mean `{}`?", Public(text));
            object.finding(field, message).help(help).fix(rewrite(field, text, cx)).warning_unless(is_proven)
        }
    };
    Some(match object.sender {
        Sender::KubernetesManifest => {
            finding.fails_at(Stage::Plan).real_error("API did not recognize GroupVersionKind from manifest")
        }
        Sender::KubectlManifest => finding.real_error("isn't valid for cluster, check the APIVersion and Kind"),
        Sender::AnsibleTask => finding.real_error("Failed to find exact match for"),
        _ => finding,
    })
}

fn undefined_version(object: &Object, definition: &Object) -> Option<Finding> {
    let versions = definition.body.get("spec.versions").items().filter(|versions| !versions.is_empty())?;
    let wanted = object.api_version.text()?.rsplit('/').next()?;
    versions.iter().all(|version| version.key("name").text().is_some_and(|name| name != wanted)).then(|| {
        let message = message!("the CRD of {} does not have the version of {}", object.kind, object.api_version);
        let finding = object.finding(&object.api_version, message).warning_unless(definition.site.is_certain);
        finding.related(versions[0].key("name").span, "it has this one")
    })
}

/// What was meant, and whether no cluster can serve what is given.
fn among_built_in<'a>((api_version, kind): Type, contents: &'a Contents) -> Option<(Type<'a>, bool)> {
    let (group, all) = (group_of(api_version), contents.schemas.built_in.kinds());
    // The group of a CRD has a dot. A version that is not stable may be older or newer than our pack.
    let is_reserved = !group.contains('.') || all.clone().any(|(version, _)| group_of(version) == group);
    let is_stable = |version: &str| !version.contains("alpha") && !version.contains("beta");
    let homes = all.clone().filter(|(version, own)| *own == kind && is_stable(version));
    match homes.max_by_key(|(version, _)| (group_of(version) == group, group_of(version).is_empty())) {
        Some(home) if is_reserved => {
            (is_stable(api_version) || group_of(home.0) != group).then_some((home, is_stable(api_version)))
        }
        Some(home) => nearest(group, [group_of(home.0)]).map(|_| (home, false)),
        None if is_reserved => {
            let beside = all.filter(|(version, _)| *version == api_version);
            let near = near(kind, beside.clone().map(|(_, kind)| kind));
            let of_operator =
                || contents.schemas.operators.kinds().filter(|(_, own)| *own == kind).min_by_key(|it| it.0.len());
            let misspelt = beside.clone().find(|(_, own)| Some(*own) == near);
            misspelt
                .or_else(|| of_operator().filter(|_| is_stable(api_version)))
                .map(|meant| (meant, !group.contains('.')))
        }
        None => None,
    }
}

fn among_operators<'a>((api_version, kind): Type, object: &Object, contents: &'a Contents) -> Option<(Type<'a>, bool)> {
    let (group, all) = (group_of(api_version), contents.schemas.operators.kinds());
    let in_group = all.clone().filter(|(version, _)| group_of(version) == group);
    if in_group.clone().any(|(_, own)| own == kind) || super::kinds::scope(group, kind).is_some() {
        return None;
    }
    let is_akin = |other: &str| charts::are_of_one_chart(group, other) || nearest(group, [other]).is_some();
    let elsewhere = all.filter(|(version, own)| *own == kind && is_akin(group_of(version))).min_by_key(|it| it.0.len());
    // An operator's newer kinds are often near its older ones, so only the smallest slips count.
    let is_slip = |own: &str| {
        own.len().abs_diff(kind.len()) <= 1 && kind.get(..2) == own.get(..2) && near(kind, [own].into_iter()).is_some()
    };
    let meant = elsewhere.or_else(|| in_group.clone().find(|(_, own)| is_slip(own)))?;
    let installers = contents.crds.installers(group_of(meant.0), meant.1, object.into());
    let is_installed = installers.iter().any(|(it, same)| it.is_certain && *same == SameCluster::Certainly);
    Some((meant, is_installed && charts::are_of_one_chart(group, group_of(meant.0)) && meant.1 == kind))
}
