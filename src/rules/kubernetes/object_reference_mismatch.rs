use std::collections::{HashMap, HashSet};

use super::Contents;
use super::references::{Address, agree};
use crate::network::fixes::rewrite;
use crate::prelude::*;

rule! {
    /// An object names another that the run makes in another namespace, as another kind, or under nearly that name.
    ///
    /// The server takes the object. Then its Pods do not start, its traffic goes nowhere, or its certificate is never
    /// issued. What the run does not make may well exist, so this is reported only where the run makes a lookalike that
    /// nothing else uses, or where the name is read from the lookalike's own resource.
    id: "object-reference-mismatch",
    severity: Warning,
    fails_at: Runtime,
    real_errors: [
        "could not find service",
        "error looking up service account",
        "MountVolume.SetUp failed for volume … not found",
        "CreateContainerConfigError",
    ],
    check: Contents(check),
    example: r#"
  resource "kubernetes_service_v1" "web" {
    metadata {
      name      = "web"
      namespace = "shop"
    }
    spec {
      port { port = 80 }
    }
  }

  resource "kubernetes_ingress_v1" "web" {
    metadata {
      name      = "web"
-     namespace = "edge"
+     namespace = "shop"
?     namespace = var.unknown
    }
    spec {
      default_backend {
        service {
          name = "web"
          port { number = 80 }
        }
      }
    }
  }
"#,
    tests: [
        r#"
  resource "kubernetes_secret_v1" "registry" {
    metadata { name = "registry-login" }
  }
  resource "kubernetes_service_account_v1" "web" {
    metadata { name = "web" }
-   image_pull_secret { name = "registry-logins" }
+   image_pull_secret { name = "registry-login" }
?   image_pull_secret { name = var.unknown }
    image_pull_secret { name = "made-elsewhere" }
  }
"#,
        r#"
  resource "kubernetes_manifest" "issuer" {
    manifest = { apiVersion = "cert-manager.io/v1", kind = "ClusterIssuer", metadata = { name = "own" }, spec = { selfSigned = {} } }
  }
  resource "kubernetes_manifest" "web" {
    manifest = {
      apiVersion = "cert-manager.io/v1"
      kind       = "Certificate"
      metadata   = { name = "web", namespace = "default" }
-     spec       = { secretName = "web", commonName = "web", issuerRef = { name = "own" } }
+     spec       = { secretName = "web", commonName = "web", issuerRef = { name = "own", kind = "ClusterIssuer" } }
    }
  }
"#,
    ],
}

/// Kinds that are taken for each other.
const TWINS: &[[&str; 2]] = &[
    ["ConfigMap", "Secret"],
    ["Deployment", "StatefulSet"],
    ["Issuer", "ClusterIssuer"],
    ["Role", "ClusterRole"],
    ["SecretStore", "ClusterSecretStore"],
];

/// Every cluster has objects of these names, and of those that start with `system`.
const BUILT_IN: &[&str] = &["admin", "cluster-admin", "default", "edit", "kube-root-ca.crt", "standard", "view"];

fn check(deployment: &Deployment, Contents { references, .. }: &Contents, cx: &mut Context) {
    let used: HashSet<_> = references.all.iter().flat_map(|reference| &reference.meanings).collect();
    let (mut by_name, mut unused) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
    for (at, target) in references.targets.iter().enumerate().filter(|(_, target)| !is_copied(target)) {
        by_name.entry(target.name.text()).or_default().push((target, used.contains(&at)));
        unused.entry(&*target.kind).or_default().extend((!used.contains(&at)).then_some(target));
    }
    for to in references.all.iter().filter(|reference| reference.meanings.is_empty()).map(|reference| &reference.to) {
        let Some(name) = to.name.text().filter(|name| is_expected_here(name, to, deployment)) else { continue };
        let namesakes = by_name.get(&Some(name)).into_iter().flatten();
        let mut namesakes = namesakes.filter(|(target, is_used)| !is_used || is_read_from(&to.name, target));
        let finding = (namesakes.find_map(|(target, _)| misplaced(to, target)))
            .or_else(|| misspelt(to, name, unused.get(&*to.kind)?, cx));
        cx.report(finding);
    }
}

fn misplaced(to: &Address, target: &Address) -> Option<Finding> {
    let (kind, other_kind, name) = (Public(&to.kind), Public(&target.kind), &to.name);
    let is_twin = TWINS.iter().any(|pair| pair.contains(&&*to.kind) && pair.contains(&&*target.kind));
    let finding = if to.kind == target.kind && to.may_share_cluster(target) {
        let (here, there) = (&to.namespace, &target.namespace);
        let message =
            message!("the {kind} {name} is looked for in the namespace {here}, and the run makes it in {there}");
        to.object
            .finding(name, message)
            .related(here.span, "this namespace is searched")
            .help("put both into one namespace")
    } else if is_twin && to.is_beside(target) == Some(true) {
        let message =
            message!("this names the {kind} {name}, and what the run makes under that name is a {other_kind}");
        to.object.finding(name, message).help(message!("refer to it as a {other_kind}")).without_real_error()
    } else {
        return None;
    };
    Some(finding.related(target.name.span, message!("the {other_kind} is made here")))
}

fn misspelt(to: &Address, name: &str, unused: &[&Address], cx: &Context) -> Option<Finding> {
    let near = nearest(name, unused.iter().filter_map(|target| target.name.text()))?;
    // Names that differ in a number are of a series.
    let stem = |name: &str| name.replace(|each: char| each.is_ascii_digit(), "");
    let is_meant = |target: &&&Address| target.name.text() == Some(near) && to.is_beside(target) == Some(true);
    let target = unused.iter().find(is_meant).filter(|_| stem(name) != stem(near))?;
    let kind = Public(&to.kind);
    let message = message!("the run makes no {kind} {}, and nothing uses its {kind} {}", to.name, target.name);
    let finding = to.object.finding(&to.name, message).related(target.name.span, message!("the {kind} is made here"));
    let fix = rewrite(&to.name, near, cx).filter(|_| !target.name.value.is_secret());
    Some(finding.help(message!("did you mean {}?", target.name)).fix(fix))
}

/// Whether it is needed, and neither the cluster nor a chart that we cannot read is likely to bring it.
fn is_expected_here(name: &str, to: &Address, deployment: &Deployment) -> bool {
    let mut unread =
        deployment.releases.iter().filter(|it| it.rendered.as_ref().is_none_or(|it| it.has_unseen_objects));
    let is_of_release = unread.any(|release| {
        let mut own_names = release.name.text().into_iter().chain(release.chart_name());
        own_names.any(|own| name.contains(own)) && agree(&release.namespace, &to.namespace) != Some(false)
    });
    to.details.key("optional").is_off() && !is_of_release && !BUILT_IN.contains(&name) && !name.starts_with("system")
}

fn is_read_from(name: &Field, target: &Address) -> bool {
    target.object.site.read_by(&name.value).is_some()
}

/// An annotation asks a tool such as Reflector to copy it into other namespaces.
fn is_copied(target: &Address) -> bool {
    let annotations = [target.object.annotations(), target.object.body.get("spec.secretTemplate.annotations")];
    let mut names = annotations.iter().flat_map(|map| map.entries().unwrap_or_default());
    names.any(|(name, _)| ["reflect", "replicat", "kubed"].iter().any(|word| name.contains(word)))
}
