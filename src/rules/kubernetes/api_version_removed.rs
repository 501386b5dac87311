use std::cell::LazyCell;
use std::collections::HashSet;

use model::{Cloud, Object, Release, SameCluster, Sender};
use terraform::versions::Version;

use super::charts;
use super::crds::{Need, needs};
use crate::edits::replace_in_literal;
use crate::prelude::*;

rule! {
    /// An object uses an API version that its cluster no longer serves.
    ///
    /// Some typed resources without `_v1`, such as `kubernetes_ingress`, still send a beta version. This is an error
    /// where the root declares a version of Kubernetes that has dropped the API, or of the chart of cert-manager,
    /// external-secrets, Karpenter or Traefik. It is silent for an older one, and a warning where none is declared.
    /// GKE's `min_master_version` is only a floor.
    id: "api-version-removed",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "the server could not find the requested resource",
        "cannot select exact GV from REST mapper",
        "no matches for kind … in version",
        "no matches for kind … in version \"…v1beta1\"",
        "no matches for kind … in version \"…v1alpha2\"",
        "Failed to determine GroupVersionResource for manifest … cannot select exact GV",
    ],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "shop"
    location           = "europe-west1"
    initial_node_count = 1
    min_master_version = "1.33"
  }
  data "google_client_config" "me" {}

  provider "kubernetes" {
    host                   = "https://${google_container_cluster.main.endpoint}"
    token                  = data.google_client_config.me.access_token
    cluster_ca_certificate = base64decode(google_container_cluster.main.master_auth[0].cluster_ca_certificate)
  }

- resource "kubernetes_pod_disruption_budget" "web" {
+ resource "kubernetes_pod_disruption_budget_v1" "web" {
    metadata { name = "web" }
    spec {
      max_unavailable = 1
      selector { match_labels = { app = "web" } }
    }
  }
"#,
    tests: [
        r#"
  terraform {
    backend "local" {}
  }
  resource "aws_eks_cluster" "main" {
    name     = "shop"
    role_arn = "arn:aws:iam::123456789012:role/eks"
-   version  = { dev = "1.25", prod = "1.24" }[terraform.workspace]
+   version  = { dev = "1.24", prod = "1.24" }[terraform.workspace]
    vpc_config { subnet_ids = ["subnet-0a1b2c3d", "subnet-0a1b2c3e"] }
  }
  provider "kubectl" {
    host                   = aws_eks_cluster.main.endpoint
    cluster_ca_certificate = base64decode(aws_eks_cluster.main.certificate_authority[0].data)
    token                  = "t"
    load_config_file       = false
  }
  terraform {
    required_providers {
      kubectl = { source = "alekc/kubectl" }
    }
  }
  resource "kubectl_manifest" "budget" {
    yaml_body = yamlencode({ apiVersion = "policy/v1beta1", kind = "PodDisruptionBudget", metadata = { name = "web" } })
  }
"#,
        r#"
  resource "aws_eks_cluster" "main" {
    name     = "shop"
    role_arn = "arn:aws:iam::111122223333:role/shop"
-   version  = "1.25"
+   version  = "1.24"
    vpc_config { subnet_ids = ["subnet-1", "subnet-2"] }
  }
  terraform {
    required_providers {
      kubectl = { source = "alekc/kubectl" }
    }
  }
  provider "kubectl" {
    host                   = aws_eks_cluster.main.endpoint
    cluster_ca_certificate = base64decode(aws_eks_cluster.main.certificate_authority[0].data)
  }
  resource "kubectl_manifest" "report" {
    yaml_body = "{ apiVersion: batch/v1beta1, kind: CronJob, metadata: { name: report } }"
  }
"#,
        r#"
  resource "kubernetes_horizontal_pod_autoscaler" "web" {
    metadata { name = "web" }
    spec {
      max_replicas = 5
      scale_target_ref {
        api_version = "apps/v1"
        kind        = "Deployment"
        name        = "web"
      }
-     metric { type = "Resource" }
    }
  }
"#,
        r#"
  terraform {
    required_providers {
      kubectl = { source = "alekc/kubectl" }
    }
  }
  resource "helm_release" "cert_manager" {
    name    = "cert-manager"
    chart   = "jetstack/cert-manager"
-   version = "v1.6.0"
+   version = "v1.5.4"
    values  = ["installCRDs: true"]
  }
  resource "kubectl_manifest" "issuer" {
    yaml_body  = "{ apiVersion: cert-manager.io/v1alpha2, kind: ClusterIssuer, metadata: { name: a } }"
    depends_on = [helm_release.cert_manager]
  }
"#,
        r#"
- data "kubernetes_ingress" "web" {
+ data "kubernetes_ingress_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
+     - k8s:
+         definition:
+           apiVersion: apiextensions.k8s.io/v1
+           kind: CustomResourceDefinition
+           spec: { group: certmanager.k8s.io, names: { kind: Issuer } }
      - k8s: { api_version: certmanager.k8s.io/v1alpha1, kind: Issuer, name: a, namespace: default }
"#,
    ],
}

/// The minor version that dropped an API version, that API version, its kinds (none for all), and its successor.
type Removal = ((u32, u32), &'static str, &'static str, &'static str);

const FROM_KUBERNETES: &[Removal] = &[
    ((1, 16), "apps/v1beta1", "", "apps/v1"),
    ((1, 16), "apps/v1beta2", "", "apps/v1"),
    ((1, 16), "extensions/v1beta1", "DaemonSet Deployment ReplicaSet", "apps/v1"),
    ((1, 16), "extensions/v1beta1", "NetworkPolicy", "networking.k8s.io/v1"),
    ((1, 16), "extensions/v1beta1", "PodSecurityPolicy", ""),
    (
        (1, 22),
        "admissionregistration.k8s.io/v1beta1",
        "MutatingWebhookConfiguration",
        "admissionregistration.k8s.io/v1",
    ),
    (
        (1, 22),
        "admissionregistration.k8s.io/v1beta1",
        "ValidatingWebhookConfiguration",
        "admissionregistration.k8s.io/v1",
    ),
    ((1, 22), "apiextensions.k8s.io/v1beta1", "", "apiextensions.k8s.io/v1"),
    ((1, 22), "apiregistration.k8s.io/v1beta1", "", "apiregistration.k8s.io/v1"),
    ((1, 22), "authentication.k8s.io/v1beta1", "TokenReview", "authentication.k8s.io/v1"),
    ((1, 22), "certificates.k8s.io/v1beta1", "CertificateSigningRequest", "certificates.k8s.io/v1"),
    ((1, 22), "coordination.k8s.io/v1beta1", "Lease", "coordination.k8s.io/v1"),
    ((1, 22), "extensions/v1beta1", "Ingress", "networking.k8s.io/v1"),
    ((1, 22), "networking.k8s.io/v1beta1", "Ingress IngressClass", "networking.k8s.io/v1"),
    ((1, 22), "rbac.authorization.k8s.io/v1beta1", "", "rbac.authorization.k8s.io/v1"),
    ((1, 22), "scheduling.k8s.io/v1beta1", "PriorityClass", "scheduling.k8s.io/v1"),
    ((1, 22), "storage.k8s.io/v1beta1", "CSIDriver CSINode StorageClass VolumeAttachment", "storage.k8s.io/v1"),
    ((1, 25), "autoscaling/v2beta1", "", "autoscaling/v2"),
    ((1, 25), "batch/v1beta1", "CronJob", "batch/v1"),
    ((1, 25), "discovery.k8s.io/v1beta1", "EndpointSlice", "discovery.k8s.io/v1"),
    ((1, 25), "events.k8s.io/v1beta1", "Event", "events.k8s.io/v1"),
    ((1, 25), "node.k8s.io/v1beta1", "RuntimeClass", "node.k8s.io/v1"),
    ((1, 25), "policy/v1beta1", "PodDisruptionBudget", "policy/v1"),
    ((1, 25), "policy/v1beta1", "PodSecurityPolicy", ""),
    ((1, 26), "autoscaling/v2beta2", "", "autoscaling/v2"),
    ((1, 26), "flowcontrol.apiserver.k8s.io/v1beta1", "", "flowcontrol.apiserver.k8s.io/v1"),
    ((1, 27), "storage.k8s.io/v1beta1", "CSIStorageCapacity", "storage.k8s.io/v1"),
    ((1, 29), "flowcontrol.apiserver.k8s.io/v1beta2", "", "flowcontrol.apiserver.k8s.io/v1"),
    ((1, 32), "flowcontrol.apiserver.k8s.io/v1beta3", "", "flowcontrol.apiserver.k8s.io/v1"),
];

/// By chart, with the chart's own versions.
const FROM_CHARTS: &[(&str, Removal)] = &[
    (CERT_MANAGER, ((0, 11), "certmanager.k8s.io/v1alpha1", "", "cert-manager.io/v1")),
    (CERT_MANAGER, ((1, 6), "cert-manager.io/v1alpha2", "", "cert-manager.io/v1")),
    (CERT_MANAGER, ((1, 6), "cert-manager.io/v1alpha3", "", "cert-manager.io/v1")),
    (CERT_MANAGER, ((1, 6), "cert-manager.io/v1beta1", "", "cert-manager.io/v1")),
    ("external-secrets", ((0, 16), "external-secrets.io/v1alpha1", EXTERNAL_SECRETS, "external-secrets.io/v1")),
    ("external-secrets", ((0, 17), "external-secrets.io/v1beta1", EXTERNAL_SECRETS, "external-secrets.io/v1")),
    ("karpenter", ((0, 33), "karpenter.sh/v1alpha5", "", "karpenter.sh/v1")),
    ("karpenter", ((0, 33), "karpenter.k8s.aws/v1alpha1", "AWSNodeTemplate", "karpenter.k8s.aws/v1")),
    ("karpenter", ((1, 1), "karpenter.sh/v1beta1", "", "karpenter.sh/v1")),
    ("karpenter", ((1, 1), "karpenter.k8s.aws/v1beta1", "", "karpenter.k8s.aws/v1")),
    ("traefik", ((28, 0), "traefik.containo.us/v1alpha1", "", "traefik.io/v1alpha1")),
];

const KUBERNETES: &str = "Kubernetes";
const CERT_MANAGER: &str = "cert-manager";
const EXTERNAL_SECRETS: &str = "ClusterExternalSecret ClusterSecretStore ExternalSecret SecretStore";

/// What the run says of the version that serves an API.
enum Served<'a> {
    Yes,
    No(&'a Field),
    /// Helm leaves the CRDs of an earlier release in place.
    NotOnNewCluster(&'a Field),
    Undeclared,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    // A CRD that the run brings along says for itself which versions it serves.
    let own_kinds =
        LazyCell::new(|| deployment.objects.iter().filter_map(Object::defined_kind).collect::<HashSet<_>>());
    let has_own_crd = |need: &Need| need.group_and_kind().is_some_and(|kind| own_kinds.contains(&kind));
    for need in needs(deployment) {
        cx.report(judge(&need, deployment, cx).filter(|_| !has_own_crd(&need)));
    }
}

pub fn was_served(api_version: &str, kind: &str) -> bool {
    removal(api_version, kind).is_some()
}

/// With what it was removed from.
fn removal(api_version: &str, kind: &str) -> Option<(&'static str, Removal)> {
    let mut all = FROM_KUBERNETES.iter().map(|removal| (KUBERNETES, *removal)).chain(FROM_CHARTS.iter().copied());
    all.find(|(_, (_, version, kinds, _))| {
        *version == api_version && (kinds.is_empty() || kinds.split(' ').any(|each| each == kind))
    })
}

fn judge(need: &Need, deployment: &Deployment, cx: &Context) -> Option<Finding> {
    let (product, removal) = removal(need.api_version.text()?, need.kind.text()?)?;
    let ((major, minor), removed, _, successor) = removal;
    let since = Version::new(major, minor, 0);
    let served =
        if product == KUBERNETES { by_cluster(need, since) } else { by_chart(need, product, since, deployment) };
    let message = format!("{product} {major}.{minor} removed `{removed}` for {}", need.kind);
    let site = need.actor.site;
    let finding = match served {
        Served::Yes => return None,
        Served::No(version) if version.is_absent() => {
            site.finding(&need.api_version, format!("{message}, and a later version is installed"))
        }
        Served::No(version) | Served::NotOnNewCluster(version) => site
            .finding(&need.api_version, format!("{message}, and the version here is {version}"))
            .related(version.span, "the version is given here"),
        Served::Undeclared => site.finding(&need.api_version, message).at_most(Severity::Warning),
    };
    let finding = if matches!(served, Served::NotOnNewCluster(_)) { finding.first_run_only() } else { finding };
    Some(match need.sender {
        _ if successor.is_empty() => {
            finding.help("the kind has no successor: use the labels of Pod Security Admission on the namespace")
        }
        Sender::TypedResource => {
            let name = site.subject.type_name.trim_end_matches("_v2beta2");
            let suffix = successor.rsplit('/').next().unwrap_or_default();
            finding.help(format!("use `{name}_{suffix}`, which sends `{successor}`; its arguments may differ"))
        }
        sender => (finding.related(site.span, "this sends it"))
            .help(format!("use `{successor}`; its fields may differ"))
            .fix(replace_in_literal(&need.api_version.value, removed, successor, cx).map(|edit| Fix::guess([edit])))
            .fails_at(if sender == Sender::KubernetesManifest { Stage::Plan } else { Stage::Apply })
            .real_error(match sender {
                Sender::KubernetesManifest => "cannot select exact GV from REST mapper",
                Sender::KubectlManifest => "isn't valid for cluster, check the APIVersion and Kind",
                Sender::AnsibleTask => "Failed to find exact match for",
                _ => "no matches for kind … in version",
            }),
    })
}

fn by_cluster<'a>(need: &Need<'a>, since: Version) -> Served<'a> {
    if need
        .actor
        .cluster()
        .is_some_and(|cluster| cluster.version.value.unknown_within() == Some(value::Cause::WORKSPACE))
    {
        return Served::Yes;
    }
    match need.actor.cluster().and_then(|cluster| Some((cluster, Version::parse(cluster.version.text()?)?))) {
        Some((cluster, version)) if version >= since => Served::No(&cluster.version),
        Some((cluster, _)) if cluster.cloud() != Cloud::Google => Served::Yes,
        _ => Served::Undeclared,
    }
}

fn by_chart<'a>(need: &Need, chart: &str, since: Version, deployment: &'a Deployment) -> Served<'a> {
    let is_of_chart =
        |release: &&Release| release.chart_name() == Some(chart) && charts::rows(release).next().is_some();
    let releases = deployment.releases.iter().filter(is_of_chart);
    let nearest =
        releases.map(|release| (release, need.actor.shares_cluster(release.into()))).max_by_key(|(_, same)| *same);
    // The others dropped their versions so lately that a cluster may well have an older release, or the older CRDs.
    let is_long_gone = chart == CERT_MANAGER;
    match nearest.map(|(release, same)| (release, same, charts::is_at_least(release, since))) {
        Some((release, SameCluster::Certainly, Some(true))) if release.site.is_certain && is_long_gone => {
            Served::No(&release.version)
        }
        Some((release, same, Some(true))) if same > SameCluster::No && !is_long_gone => {
            let is_proven = release.site.is_certain && same == SameCluster::Certainly && !release.version.is_absent();
            if is_proven { Served::NotOnNewCluster(&release.version) } else { Served::Undeclared }
        }
        Some((_, same, Some(false))) if same > SameCluster::No => Served::Yes,
        _ if is_long_gone => Served::Undeclared,
        _ => Served::Yes,
    }
}
