use model::ChartFault;

use super::charts::faults;
use crate::prelude::*;
use crate::rendered_yaml::invalid_yaml;

rule! {
    /// A template of a chart in the project fails with the values of a release, or gives what is not YAML.
    ///
    /// The usual causes are a key within a map that is not set, a number where a function takes a string, a template
    /// name that nothing defines, and `toYaml` without `nindent`. Every number in a values file is a float, and Go
    /// compares no float with an integer. A branch that an unknown value decides gives no finding.
    id: "chart-render-fails",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "nil pointer evaluating interface {}",
        "YAML parse error on",
        "no template … associated with template",
        "wrong type for value; expected",
        "incompatible types for comparison",
        "can't evaluate field … in type",
        "range can't iterate over",
    ],
    check: Deployment(check),
    example: r#"
  resource "helm_release" "web" {
    name   = "web"
    chart  = "${path.module}/chart"
+   values = [yamlencode({ metrics = { enabled = false } })]
?   values = [var.unknown]
  }
= chart/Chart.yaml
  apiVersion: v2
  name: web
  version: 1.0.0
= chart/templates/account.yaml
  {{- if .Values.metrics.enabled }}
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: metrics
  {{- end }}
"#,
    tests: [
        r#"
  resource "helm_release" "web" {
    name   = "web"
    chart  = "./chart"
    values = [yamlencode({ labels = { team = "web", tier = "front" } })]
  }
= chart/Chart.yaml
  name: web
= chart/templates/account.yaml
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: web
-   labels: {{ toYaml .Values.labels }}
+   labels: {{ toYaml .Values.labels | nindent 4 }}
"#,
        r#"
  resource "helm_release" "web" {
    name  = "web"
    chart = "./chart"
  }
= chart/Chart.yaml
  name: web
= chart/templates/_helpers.tpl
  {{ define "web.name" }}web{{ end }}
= chart/templates/NOTES.txt
- {{ include "web.names" . }}
+ {{ include "web.name" . }}
"#,
    ],
}

const PHRASES: &[(&str, &str)] = &[
    ("nil pointer evaluating", "nil pointer evaluating interface {}"),
    ("wrong type", "wrong type for value; expected"),
    ("incompatible types", "incompatible types for comparison"),
    ("can't evaluate", "can't evaluate field … in type"),
    ("range can't", "range can't iterate over"),
];

fn check(deployment: &Deployment, cx: &mut Context) {
    for (release, fault) in faults(deployment) {
        let finding = match fault {
            ChartFault::Fails { span, message, subject } => {
                let phrase = PHRASES.iter().find(|(start, _)| message.starts_with(start)).map_or("", |(_, it)| it);
                let finding = release.site.finding_at(*span, message!("the template fails: {}", Public(message)));
                finding.trail(subject).real_error(phrase)
            }
            ChartFault::NoTemplate { span, name, defined } => {
                let finding = release.site.finding_at(*span, format!("the chart defines no template {name:?}"));
                let finding = finding.maybe_help(did_you_mean(name, defined.iter().map(|name| &**name)));
                finding.real_error("no template … associated with template")
            }
            ChartFault::InvalidYaml { text, error } => invalid_yaml(
                "what this template gives",
                text,
                error,
                &release.site,
            )
            .help(
                "check `nindent` and the `-` in `{{- -}}` here, and `quote` a value that holds `: ` or starts with `*`",
            )
            .fix(None)
            .real_error("YAML parse error on"),
            ChartFault::Syntax(_) | ChartFault::Refuses { .. } => continue,
        };
        cx.report(finding.related(release.site.span, "the chart is installed here"));
    }
}
