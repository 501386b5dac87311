//! How charts read their values. To teach a published chart, add a row.

use model::{ChartFault, Deployment, Field, Release};
use value::{Key, Value};

/// How a chart writes a map of annotations, labels or node selectors into an object.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Writing {
    /// Each value becomes text, or the map is not written at all.
    Harmless,
    Unknown,
    /// With `toYaml`, so that the cluster refuses any value but a string.
    Verbatim,
}

pub struct Chart {
    name: &'static str,
    /// Paths, as globs over keys joined by `/`.
    maps: &'static [(&'static str, Writing)],
    /// All that it reads at the top. Empty where we do not know.
    pub top_keys: &'static [&'static str],
    /// A top key, and keys that belong under it.
    pub nested_keys: &'static [(&'static str, &'static [&'static str])],
}

#[rustfmt::skip]
const CHARTS: &[Chart] = &[
    Chart {
        name: "ingress-nginx",
        maps: &[
            ("controller/{podAnnotations,service/annotations,service/internal/annotations}", Writing::Harmless),
            ("serviceAccount/annotations", Writing::Verbatim),
        ],
        top_keys: &[
            "global", "nameOverride", "fullnameOverride", "namespaceOverride", "commonLabels", "controller",
            "revisionHistoryLimit", "defaultBackend", "rbac", "serviceAccount", "imagePullSecrets", "tcp", "udp",
            "portNamePrefix", "dhParam", "podSecurityPolicy",
        ],
        nested_keys: &[("controller", &[
            "service", "config", "replicaCount", "ingressClass", "ingressClassResource", "admissionWebhooks", "metrics",
            "autoscaling", "resources", "nodeSelector", "tolerations", "affinity", "podAnnotations", "extraArgs",
            "hostNetwork", "publishService", "allowSnippetAnnotations",
        ])],
    },
    with_maps("airbyte", &[("global/jobs/kube/*", Writing::Harmless)]),
    with_maps("argo-cd", &[
        ("*/podAnnotations", Writing::Harmless),
        ("*/{service,ingress,ingressGrpc,serviceAccount}/annotations", Writing::Harmless),
        ("*/metrics/service/annotations", Writing::Harmless),
    ]),
    with_maps("aws-load-balancer-controller", &[("serviceAccount/annotations", Writing::Verbatim)]),
    with_maps("grafana", &[("ingress/annotations", Writing::Harmless)]),
    with_maps("istio-ingress", &[("gateways/*/serviceAnnotations", Writing::Harmless)]),
    with_maps("kuberhealthy", &[("deployment/podAnnotations", Writing::Harmless)]),
];

const fn with_maps(name: &'static str, maps: &'static [(&'static str, Writing)]) -> Chart {
    Chart { name, maps, top_keys: &[], nested_keys: &[] }
}

pub fn published(release: &Release) -> Option<&'static Chart> {
    CHARTS.iter().find(|chart| Some(chart.name) == release.chart_name())
}

/// How the chart of `release` writes the map at `path`, of which `member` is no string.
pub fn writing(release: &Release, path: &[Key], member: &Value, deployment: &Deployment) -> Writing {
    if let Some(rendered) = &release.rendered {
        let own = || deployment.objects.iter().filter(|object| object.site.is(&release.site));
        let is_unsure = rendered.has_unseen_objects || own().any(|object| object.body.is_unknown());
        return match own().find(|object| holds_as_it_is(&object.body, false, member)) {
            Some(object) if object.site.is_certain => Writing::Verbatim,
            None if !is_unsure => Writing::Harmless,
            _ => Writing::Unknown,
        };
    }
    let names = path.iter().map(|key| if let Key::Name(name) = key { Some(&**name) } else { None });
    let Some(names) = names.collect::<Option<Vec<&str>>>() else { return Writing::Unknown };
    let mut maps = published(release).into_iter().flat_map(|chart| chart.maps);
    match maps.find(|(glob, _)| glob_match::glob_match(glob, &names.join("/"))).map(|(_, writing)| *writing) {
        Some(Writing::Verbatim) if is_switched_on(release, path) != Some(true) => Writing::Unknown,
        known => known.unwrap_or(Writing::Unknown),
    }
}

/// By convention, `enabled` or `create` switches the part of a chart that the keys beside it set up.
pub fn is_switched_on(release: &Release, path: &[Key]) -> Option<bool> {
    let parts = (1..path.len()).map(|length| release.values.at(&path[..length]));
    let switches: Vec<_> = parts.flat_map(|part| ["enabled", "create"].map(|name| part.key(name))).collect();
    match switches.iter().any(|switch| switch.value.as_bool() == Some(false)) {
        true => Some(false),
        false => switches.iter().all(|switch| !switch.is_unknown()).then_some(true),
    }
}

/// Whether one of the maps of strings within `field` holds, as no string, what is written where `member` is.
fn holds_as_it_is(field: &Field, takes_strings: bool, member: &Value) -> bool {
    let keys = field.value.known_entries().into_iter().flat_map(|entries| entries.keys());
    keys.map(|key| (key, field.key(key))).any(|(key, inner)| match takes_strings {
        true => inner.text().is_none() && !inner.is_unknown() && is_made_of(&inner.value, member),
        false => holds_as_it_is(&inner, matches!(&**key, "annotations" | "labels" | "nodeSelector"), member),
    })
}

fn is_made_of(value: &Value, member: &Value) -> bool {
    let mut within = value.known_entries().into_iter().flat_map(|entries| entries.values());
    value.made_at().is_some_and(|span| member.made_at() == Some(span)) || within.any(|inner| is_made_of(inner, member))
}

/// Why the charts in the project do not render.
pub fn faults(deployment: &Deployment) -> impl Iterator<Item = (&Release, &ChartFault)> {
    let rendered = deployment.releases.iter().filter_map(|release| Some((release, release.rendered.as_ref()?)));
    rendered.flat_map(|(release, rendered)| rendered.faults.iter().map(move |fault| (release, fault)))
}
