//! Published charts: the CRDs that each installs, and those that it needs.
//!
//! To add a chart, add a row. A chart that is listed is taken to create no namespace.

use model::{Field, Release, View};
use terraform::versions::Version;
use value::Value;
use value::logic::{all, any};

use super::kinds::Group;

pub struct Chart {
    name: &'static str,
    /// A word in the address of the repository, where the name alone is too common.
    publisher: &'static str,
    /// A group without kinds stands for all of its kinds.
    pub groups: &'static [Group],
    switch: Switch,
    /// The CRDs are in `crds/`, which a release can skip, and not among the templates.
    in_crds_folder: bool,
    /// Values that are all true by default, and under which the chart needs cert-manager.
    pub needs_cert_manager: &'static [&'static str],
}

/// What turns the CRDs off.
enum Switch {
    /// Any of these values, which are true by default.
    Values(&'static [&'static str]),
    /// `crds.<plural>.enabled`
    OnePerKind,
    CertManager,
}

const PROMETHEUS: &[Group] = &[
    Group("monitoring.coreos.com", "ServiceMonitor PodMonitor PrometheusRule Probe ScrapeConfig"),
    Group("monitoring.coreos.com", "Prometheus Alertmanager AlertmanagerConfig ThanosRuler"),
];
const KARPENTER: &[Group] =
    &[Group("karpenter.sh", "NodePool* NodeClaim*"), Group("karpenter.k8s.aws", "EC2NodeClass*")];

#[rustfmt::skip]
const CHARTS: &[Chart] = &[
    chart("actions-runner-controller", &[Group("actions.summerwind.dev", "RunnerDeployment RunnerSet HorizontalRunnerAutoscaler")])
        .in_crds_folder().needs_cert_manager(&["certManagerEnabled"]),
    chart("argo-cd", &[Group("argoproj.io", "Application ApplicationSet AppProject")]).under(&["crds.install"]),
    chart("argo-events", &[Group("argoproj.io", "EventBus EventSource Sensor")]).under(&["crds.install"]),
    chart("argo-rollouts", &[Group("argoproj.io", "Rollout AnalysisTemplate ClusterAnalysisTemplate* AnalysisRun Experiment")])
        .under(&["installCRDs"]),
    chart("argo-workflows", &[Group("argoproj.io", "Workflow WorkflowTemplate CronWorkflow ClusterWorkflowTemplate*")])
        .under(&["crds.install"]),
    chart("aws-load-balancer-controller", &[
        Group("elbv2.k8s.aws", "TargetGroupBinding IngressClassParams*"), Group("gateway.k8s.aws", ""), Group("aga.k8s.aws", ""),
    ]).in_crds_folder(),
    chart("base", &[
        Group("networking.istio.io", "DestinationRule EnvoyFilter Gateway ServiceEntry Sidecar VirtualService WorkloadEntry WorkloadGroup"),
        Group("security.istio.io", "AuthorizationPolicy PeerAuthentication RequestAuthentication"),
        Group("telemetry.istio.io", "Telemetry"), Group("extensions.istio.io", "WasmPlugin"),
    ]).of("istio").in_crds_folder().under(&["base.enableCRDTemplates"]),
    chart("cert-manager", &[
        Group("cert-manager.io", "Certificate CertificateRequest Issuer ClusterIssuer*"), Group("acme.cert-manager.io", "Challenge Order"),
    ]).with(Switch::CertManager),
    chart("cloudnative-pg", &[Group("postgresql.cnpg.io", "Cluster Pooler Backup ScheduledBackup Database")]).under(&["crds.create"]),
    chart("cluster-autoscaler", &[]),
    chart("external-dns", &[Group("externaldns.k8s.io", "DNSEndpoint")]).in_crds_folder(),
    chart("external-secrets", &[
        Group("external-secrets.io", "ExternalSecret SecretStore PushSecret ClusterSecretStore* ClusterExternalSecret*"),
        Group("generators.external-secrets.io", ""),
    ]).under(&["installCRDs"]),
    chart("flux2", &[Group("helm.toolkit.fluxcd.io", "HelmRelease")]).under(&["installCRDs", "helmController.create"]),
    chart("flux2", &[Group("image.toolkit.fluxcd.io", "ImagePolicy ImageRepository")]).under(&["installCRDs", "imageReflectionController.create"]),
    chart("flux2", &[Group("image.toolkit.fluxcd.io", "ImageUpdateAutomation")]).under(&["installCRDs", "imageAutomationController.create"]),
    chart("flux2", &[Group("kustomize.toolkit.fluxcd.io", "Kustomization")]).under(&["installCRDs", "kustomizeController.create"]),
    chart("flux2", &[Group("notification.toolkit.fluxcd.io", "Alert Provider Receiver")]).under(&["installCRDs", "notificationController.create"]),
    chart("flux2", &[Group("source.toolkit.fluxcd.io", "Bucket GitRepository HelmChart HelmRepository OCIRepository")])
        .under(&["installCRDs", "sourceController.create"]),
    chart("gatekeeper", &[
        Group("templates.gatekeeper.sh", "ConstraintTemplate*"), Group("mutations.gatekeeper.sh", ""), Group("config.gatekeeper.sh", ""),
        Group("expansion.gatekeeper.sh", ""), Group("externaldata.gatekeeper.sh", ""),
    ]).in_crds_folder(),
    chart("gha-runner-scale-set-controller", &[Group("actions.github.com", "AutoscalingRunnerSet")]).in_crds_folder(),
    chart("grafana", &[]),
    chart("ingress-nginx", &[]),
    chart("istiod", &[]),
    chart("karpenter", KARPENTER).in_crds_folder(),
    chart("karpenter-crd", KARPENTER),
    chart("keda", &[
        Group("keda.sh", "ScaledObject ScaledJob TriggerAuthentication ClusterTriggerAuthentication*"), Group("eventing.keda.sh", ""),
    ]).under(&["crds.install"]),
    chart("kong", &[Group("configuration.konghq.com", "KongPlugin KongConsumer KongClusterPlugin*")]).in_crds_folder(),
    chart("kube-prometheus-stack", PROMETHEUS).in_crds_folder().under(&["crds.enabled"]),
    chart("kyverno", &[
        Group("kyverno.io", "ClusterPolicy* Policy PolicyException"), Group("reports.kyverno.io", ""), Group("wgpolicyk8s.io", ""),
    ]).under(&["crds.install"]),
    chart("metallb", &[Group("metallb.io", "IPAddressPool L2Advertisement BGPPeer BGPAdvertisement")]).under(&["crds.enabled"]),
    chart("metrics-server", &[]),
    chart("opentelemetry-operator", &[Group("opentelemetry.io", "OpenTelemetryCollector Instrumentation")])
        .under(&["crds.create"]).needs_cert_manager(&["admissionWebhooks.create", "admissionWebhooks.certManager.enabled"]),
    chart("prometheus", &[]),
    chart("prometheus-operator-crds", PROMETHEUS).with(Switch::OnePerKind),
    chart("sealed-secrets", &[Group("bitnami.com", "SealedSecret")]).in_crds_folder(),
    chart("secrets-store-csi-driver", &[Group("secrets-store.csi.x-k8s.io", "SecretProviderClass")]).in_crds_folder(),
    chart("traefik", &[
        Group("traefik.io", "IngressRoute IngressRouteTCP IngressRouteUDP Middleware TLSOption TLSStore ServersTransport TraefikService"),
        Group("hub.traefik.io", ""),
    ]).in_crds_folder(),
    chart("vault-secrets-operator", &[Group("secrets.hashicorp.com", "VaultAuth VaultConnection VaultStaticSecret VaultDynamicSecret")])
        .of("hashicorp").in_crds_folder(),
    chart("velero", &[Group("velero.io", "Schedule Backup Restore BackupStorageLocation")]).in_crds_folder(),
];

/// These publish charts of their own under the same names.
const NAMESAKES: &[&str] = &["charts.bitnami.com", "bitnamicharts", "bitnami/"];

/// The first version of cert-manager's chart that reads `crds.enabled`.
pub const CRDS_ENABLED_SINCE: Version = Version::new(1, 15, 0);

const fn chart(name: &'static str, groups: &'static [Group]) -> Chart {
    Chart { name, publisher: "", groups, switch: Switch::Values(&[]), in_crds_folder: false, needs_cert_manager: &[] }
}

impl Chart {
    const fn of(self, publisher: &'static str) -> Self {
        Self { publisher, ..self }
    }

    const fn with(self, switch: Switch) -> Self {
        Self { switch, ..self }
    }

    const fn under(self, values: &'static [&'static str]) -> Self {
        self.with(Switch::Values(values))
    }

    const fn in_crds_folder(self) -> Self {
        Self { in_crds_folder: true, ..self }
    }

    const fn needs_cert_manager(self, values: &'static [&'static str]) -> Self {
        Self { needs_cert_manager: values, ..self }
    }

    /// Whether `release` installs the CRD of `kind`, if that can be told.
    pub fn installs(&self, kind: &str, release: &Release) -> Option<bool> {
        let is_on = |path: &str| truth(&value(release, path), true);
        let by_values = match self.switch {
            Switch::Values(paths) => all(paths.iter().map(|path| is_on(path))),
            Switch::OnePerKind => {
                let plural = format!("{}{}", kind.to_lowercase(), if kind.ends_with('s') { "es" } else { "s" });
                all([is_on(&format!("crds.{plural}.enabled")), is_on(&format!("{plural}.enabled"))])
            }
            Switch::CertManager => cert_manager_installs_crds(release),
        };
        let is_skipped =
            if self.in_crds_folder { release.skips_crds.clone().or_default(false).flag() } else { Some(false) };
        all([by_values, is_skipped.map(|is_skipped| !is_skipped)])
    }
}

/// The rows for the chart of `release`.
pub fn rows(release: &Release) -> impl Iterator<Item = &'static Chart> {
    let address = address(release);
    let name = release.chart_name().filter(|_| !NAMESAKES.iter().any(|namesake| address.contains(namesake)));
    CHARTS.iter().filter(move |chart| Some(chart.name) == name && address.contains(chart.publisher))
}

fn address(release: &Release) -> String {
    format!("{} {}", release.repository.text().unwrap_or_default(), release.chart.text().unwrap_or_default())
}

/// A release of a published chart, as `chart.NAME`.
pub fn view(release: &Release) -> Option<View> {
    let name = release.chart_name()?;
    let version = release.version_in_chart().map_or(release.version.value.clone(), Value::from);
    let entries = [
        ("chart", release.chart.value.with_data(Value::from(name).data)),
        ("address", address(release).as_str().into()),
        ("reference", release.chart.value.clone()),
        ("repository", release.repository.value.clone()),
        ("version", version),
        ("name", release.name.value.clone()),
        ("namespace", release.namespace.value.clone()),
        (
            "values",
            if release.is_stand_in { Value::unseen("a module's values") } else { release.values.merged.value.clone() },
        ),
    ];
    let value = Value::object(entries.into_iter().map(|(key, value)| (key.into(), value)).collect());
    Some(View { name: format!("chart.{name}").into(), site: release.site.clone(), value })
}

pub fn are_of_one_chart(group: &str, other: &str) -> bool {
    let has = |name, group| CHARTS.iter().any(|it| it.name == name && it.groups.iter().any(|own| own.0 == group));
    CHARTS.iter().any(|chart| has(chart.name, group) && has(chart.name, other))
}

pub fn groups() -> impl Iterator<Item = Group> {
    CHARTS.iter().flat_map(|chart| chart.groups).copied()
}

pub fn is_cert_manager(release: &Release) -> bool {
    rows(release).any(|chart| matches!(chart.switch, Switch::CertManager))
}

pub fn cert_manager_installs_crds(release: &Release) -> Option<bool> {
    // Whoever sets the switch has a version that reads it, unless we see otherwise.
    let reads_it = is_at_least(release, CRDS_ENABLED_SINCE).or(Some(true));
    let by_new_switch = all([truth(&value(release, "crds.enabled"), false), reads_it]);
    any([truth(&value(release, "installCRDs"), false), by_new_switch])
}

/// Whether the chart's version is `version` or later. Without one, Helm takes the newest.
pub fn is_at_least(release: &Release, version: Version) -> Option<bool> {
    if release.version.is_absent() {
        return release.version_in_chart().map_or(Some(true), |own| Some(Version::parse(own)? >= version));
    }
    Version::parse(release.version.text()?).map(|own| own >= version)
}

/// What the release sets at a dotted path of its values.
pub fn value(release: &Release, path: &str) -> Field {
    path.split('.').fold(release.values.merged.clone(), |field, name| field.key(name))
}

/// A switch as a template sees it. The text `"false"` is left undecided, since it is true there.
pub fn truth(switch: &Field, default: bool) -> Option<bool> {
    if switch.is_absent() { Some(default) } else { switch.value.as_bool().or(switch.flag().filter(|is_on| *is_on)) }
}
