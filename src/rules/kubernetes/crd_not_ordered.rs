use std::collections::HashSet;

use model::{SameCluster, Sender};

use super::Contents;
use super::crds::{Crds, Need, needs};
use super::ordering::with_order;
use crate::prelude::*;

rule! {
    /// A manifest or a release needs a CRD that the same run installs, and does not wait for it.
    ///
    /// Terraform applies unrelated resources together, so the first run is a race that a slow installer loses. Any
    /// chain of references and `depends_on` will do. A release needs a CRD when its values turn on a `serviceMonitor`,
    /// `podMonitor` or `prometheusRule`, when its chart is known to use cert-manager, or when a template of a local
    /// chart holds the kind.
    id: "crd-not-ordered",
    severity: Warning,
    fails_at: Apply,
    real_errors: [
        "isn't valid for cluster, check the APIVersion and Kind",
        "ensure CRDs are installed first",
        "Failed to find exact match for",
        "no matches for kind … in version",
        "Failed to find exact match for … by [kind, name",
    ],
    check: Contents(check),
    example: r#"
  resource "helm_release" "monitoring" {
    name       = "monitoring"
    repository = "https://prometheus-community.github.io/helm-charts"
    chart      = "kube-prometheus-stack"
  }

  resource "helm_release" "keda" {
    name       = "keda"
    repository = "https://kedacore.github.io/charts"
    chart      = "keda"
    set        = [{ name = "prometheus.operator.serviceMonitor.enabled", value = "true" }]
+   depends_on = [helm_release.monitoring]
  }
"#,
    tests: [
        r#"
  terraform {
    required_providers {
      kubectl = { source = "alekc/kubectl" }
    }
  }
  resource "helm_release" "cert_manager" {
    name       = "cert-manager"
    repository = "https://charts.jetstack.io"
    chart      = "cert-manager"
    set        = [{ name = "crds.enabled", value = "true" }]
  }
  resource "terraform_data" "ready" { input = helm_release.cert_manager.name }
  resource "kubectl_manifest" "issuer" {
    yaml_body  = "{ apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: { name: a } }"
+   depends_on = [terraform_data.ready]
  }
"#,
        r#"
  resource "helm_release" "cert_manager" {
    name       = "cert-manager"
    repository = "https://charts.jetstack.io"
    chart      = "cert-manager"
    set        = [{ name = "crds.enabled", value = "true" }]
  }
  resource "helm_release" "telemetry" {
    name  = "telemetry"
    chart = "open-telemetry/opentelemetry-operator"
+   set   = [{ name = "admissionWebhooks.certManager.enabled", value = "false" }]
?   values = [var.unknown]
  }
"#,
        r#"
  resource "helm_release" "cert_manager" {
    name       = "cert-manager"
    repository = "https://charts.jetstack.io"
    chart      = "cert-manager"
    set        = [{ name = "crds.enabled", value = "true" }]
  }
  resource "helm_release" "issuer" {
    name  = "issuer"
    chart = "./chart"
+   set   = [{ name = "issuer.create", value = "false" }]
  }
= chart/Chart.yaml
  apiVersion: v2
  name: backups
  version: 1.0.0
= chart/values.yaml
  issuer:
    create: true
= chart/templates/issuer.yaml
  {{/* Not {{ end }} yet. */}}
  {{- if .Values.issuer.create }}
  apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata:
    name: {{ .Release.Name }}
  {{- end }}
"#,
        r#"
  resource "helm_release" "monitoring" {
    name  = "monitoring"
    chart = "prometheus-community/kube-prometheus-stack"
    set   = [{ name = "grafana.serviceMonitor.enabled", value = "true" }]
  }
  resource "helm_release" "ingress" {
    name   = "ingress"
    chart  = "ingress-nginx/ingress-nginx"
-   values = ["controller: {metrics: {enabled: true, serviceMonitor: {enabled: true}}}"]
+   values = ["controller: {metrics: {serviceMonitor: {enabled: true}}}"]
  }
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
-     - k8s: { api_version: keda.sh/v1alpha1, kind: ScaledObject, name: web, namespace: default }
      - kubernetes.core.helm: { name: keda, namespace: default, chart_ref: kedacore/keda }
+     - k8s: { api_version: keda.sh/v1alpha1, kind: ScaledObject, name: web, namespace: default }
"#,
    ],
}

fn check(deployment: &Deployment, Contents { crds, .. }: &Contents, cx: &mut Context) {
    let mut reported = HashSet::new();
    for need in needs(deployment) {
        if need.actor.site.is_certain
            && need.sender != Sender::KubernetesManifest
            && !reported.contains(&need.actor.site.step)
            && let Some(finding) = judge(&need, crds, deployment, cx)
        {
            reported.insert(need.actor.site.step);
            cx.report(finding);
        }
    }
}

fn judge(need: &Need, crds: &Crds, deployment: &Deployment, cx: &Context) -> Option<Finding> {
    let ((group, kind), user) = (need.group_and_kind()?, need.actor);
    let installers = crds.installers(group, kind, user);
    let (installer, _) = installers.iter().find(|(each, same)| each.is_certain && *same >= SameCluster::Likely)?;
    let mut providers = installers.iter().map(|(each, _)| each.actor.site).chain(crds.unseen.iter().copied());
    if providers.any(|site| site.is(user.site) || user.waits_for(site, deployment))
        || !user.may_fail_before(installer.actor, deployment)
    {
        return None;
    }
    let address = installer.actor.name();
    let finding = (user.site.finding_here(format!(
        "this needs the kind {}, and does not wait for `{address}`, which installs its CRD",
        need.kind
    )))
    .related(need.kind.span, "this asks for the kind")
    .related(installer.actor.site.span, "this installs the CRD")
    .trail(&need.kind.value)
    .first_run_only();
    let finding = match need.sender {
        Sender::HelmRelease => finding.real_error("ensure CRDs are installed first"),
        Sender::AnsibleTask => finding.real_error("Failed to find exact match for"),
        _ => finding,
    };
    Some(with_order(finding, user, &[installer.actor], deployment, cx))
}
