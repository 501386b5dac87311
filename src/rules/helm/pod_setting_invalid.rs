use knowledge::{Breach, Reading, Shape, Violation, validate};
use model::Release;
use value::Key;

use super::charts::is_switched_on;
use super::wording::set_name;
use crate::complaint::Complaint;
use crate::kubernetes::without_zeros;
use crate::prelude::*;

rule! {
    /// A release gives `resources`, `tolerations`, `affinity` or the like a value that no Pod takes.
    ///
    /// Nearly all charts put the values under these names into their Pods as they are. Helm turns `true` and `1` in a
    /// `set` into a bool and a number, which a node selector or a toleration refuses.
    id: "helm-pod-setting-invalid",
    severity: Warning,
    fails_at: Apply,
    real_errors: ["cannot unmarshal … into Go struct field PodSpec", "cannot unmarshal … into Go struct field Toleration"],
    check: Deployment(check),
    example: r#"
  resource "helm_release" "web" {
    name  = "web"
    chart = "example/web"
-   set   = [{ name = "nodeSelector.spot", value = "true" }]
+   set   = [{ name = "nodeSelector.spot", value = "true", type = "string" }]
?   set   = [{ name = "nodeSelector.spot", value = var.unknown }]
  }
"#,
    tests: [r#"
  resource "helm_release" "web" {
    name   = "web"
    chart  = "example/web"
-   values = ["server: {resources: {limits: {memory: 512MB}}}"]
+   values = ["server: {resources: {limits: {memory: 512Mi}}, tolerations: '{{ .Values.own }}', affinity: {own: 1}}"]
  }
  resource "helm_release" "roles" {
    name   = "roles"
    chart  = "example/roles"
    values = ["{rules: [{resources: [pods]}], off: {enabled: false, nodeSelector: {spot: true}}}"]
  }
"#],
}

/// A key of the values, and the type and the field that it stands for.
const SETTINGS: &[(&str, &str, &str)] = &[
    ("affinity", "core.v1.PodSpec", "affinity"),
    ("extraEnv", "core.v1.Container", "env"),
    ("extraEnvVars", "core.v1.Container", "env"),
    ("extraEnvs", "core.v1.Container", "env"),
    ("nodeSelector", "core.v1.PodSpec", "nodeSelector"),
    ("podLabels", "meta.v1.ObjectMeta", "labels"),
    ("resources", "core.v1.Container", "resources"),
    ("tolerations", "core.v1.PodSpec", "tolerations"),
    ("topologySpreadConstraints", "core.v1.PodSpec", "topologySpreadConstraints"),
];

fn check(deployment: &Deployment, cx: &mut Context) {
    for release in deployment.releases.iter().filter(|release| release.chart_name().is_some()) {
        let mut pending = vec![(Vec::new(), release.values.merged.value.clone())];
        while let Some((parent, map)) = pending.pop() {
            for (name, member) in map.known_entries().into_iter().flatten() {
                let path = [&parent[..], &[Key::Name(name.clone())]].concat();
                match SETTINGS.iter().find(|(key, ..)| *key == &**name) {
                    Some((_, owner, field)) => _ = judge(release, &path, owner, field, cx),
                    None if member.known_entries().is_some() => pending.push((path, member.clone())),
                    None => {}
                }
            }
        }
    }
}

fn judge(release: &Release, path: &[Key], owner: &str, field: &str, cx: &mut Context) -> Option<()> {
    let setting = release.values.at(path);
    let is_filled = setting.value.known_entries().is_some_and(|it| it.keys().len() > 0)
        || setting.value.as_items().is_some_and(|it| !it.is_empty());
    let owner = (is_filled && is_switched_on(release, path) != Some(false))
        .then(|| knowledge::shipped("kubernetes/api"))??
        .shape(owner)?;
    let shape: &Shape = owner.fields.get(field)?;
    let whole = Message::from(format!("`{}`", set_name(path)));
    for violation in validate(&without_zeros(&setting.value, shape), shape, &Reading::strict()) {
        let finding = Complaint::new(&violation, shape, &whole, &release.site).into_finding(cx);
        if is_telling(&violation, field, finding.fix.is_some()) {
            let set = release.values.set_of(&[path, &violation.path].concat());
            let is_typed_by_set = set.is_some() && matches!(violation.breach, Breach::Kind);
            // The message spells out the name.
            let secret_name = set.map(|set| &set.name.value).filter(|name| name.is_secret());
            let finding = secret_name.into_iter().fold(finding, Finding::trail);
            cx.report(finding.maybe_help(is_typed_by_set.then_some("add `type = \"string\"` beside the value")));
        }
    }
    Some(())
}

/// A chart may fill in fields, have keys and forms of its own, run a text as a template, and quote labels.
fn is_telling(violation: &Violation, field: &str, is_slip: bool) -> bool {
    match violation.breach {
        _ if violation.value.as_str().is_some_and(|text| text.contains("{{")) => false,
        Breach::Kind if violation.path.is_empty() => field == "tolerations",
        Breach::Kind => {
            field != "labels"
                && violation.value.as_str().is_none()
                && (field != "nodeSelector" || violation.value.to_text().is_some())
        }
        Breach::FieldUnknown => is_slip,
        // A name in a `set` whose dots are not escaped has a rule of its own.
        Breach::Check(_) if violation.span.is_none() => false,
        // The `resources` of a claim ask for storage.
        Breach::Check(_) => violation.value.as_str() != Some("storage"),
        _ => false,
    }
}
