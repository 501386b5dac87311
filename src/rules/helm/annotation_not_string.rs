use model::helm_values::Set;
use syntax::Span;
use value::Key;

use super::annotations::paths_in;
use super::charts::{self, Writing};
use super::wording::is_in_terraform;
use crate::prelude::*;

rule! {
    /// An annotation in a release's values is a bool or a number.
    ///
    /// Annotations are strings, and most charts pass them on as they are. Helm turns `true` and `443` in a `set` into a
    /// bool and a number even when Terraform has them in quotes, and YAML does the same to `yes` and `on`. This is an
    /// error where the chart is known to use `toYaml`, and silent where it is known to quote.
    id: "helm-annotation-not-string",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "cannot unmarshal bool into Go struct field…annotations",
        "cannot unmarshal number into Go struct field…annotations",
        "Annotations: ReadString: expects \" or n",
    ],
    supersedes: ["object-value-type"],
    check: Deployment(check),
    example: r#"
  resource "helm_release" "controller" {
    name       = "aws-load-balancer-controller"
    repository = "https://aws.github.io/eks-charts"
    chart      = "aws-load-balancer-controller"
    values     = ["clusterName: shop"]
    set = [{
      name  = "serviceAccount.annotations.eks\\.amazonaws\\.com/sts-regional-endpoints"
      value = "true"
+     type  = "string"
?     type  = var.unknown
    }]
  }
"#,
    tests: [
        r#"
  resource "helm_release" "argo" {
    name       = "argo"
    repository = "https://argoproj.github.io/argo-helm"
    chart      = "argo-cd"
    values     = [yamlencode({ server = { metrics = { service = { annotations = { "prometheus.io/scrape" = true } } } } })]
  }
"#,
        r#"
  resource "helm_release" "gateway" {
    name  = "gateway"
    chart = "istio-ingress"
    set   = [{ name = "gateways.istio-ingressgateway.serviceAnnotations.example\\.com/internal", value = "true" }]
  }
  resource "helm_release" "health" {
    name  = "health"
    chart = "kuberhealthy"
    set   = [{ name = "deployment.podAnnotations.prometheus\\.io/port", value = "80" }]
  }
"#,
        r#"
  resource "helm_release" "web" {
    name  = "web"
    chart = "example/web"
-   set   = [{ name = "podAnnotations.prometheus\\.io/port", value = 9090 }]
+   set   = [{ name = "podAnnotations.prometheus\\.io/port", value = 9090, type = "string" }]
  }
"#,
        r#"
  resource "helm_release" "web" {
    name   = "web"
    chart  = "./chart"
    values = [file("values.yaml")]
  }
= values.yaml
  quoted:
    annotations: {example.com/port: 80}
  service:
    annotations:
-     internal: yes
+     internal: "yes"
= chart/Chart.yaml
  name: web
= chart/values.yaml
  service: {enabled: true}
= chart/templates/service.yaml
  {{/* {{ if }} */}}
  {{- if .Values.service.enabled }}
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: web
    {{- with .Values.service.annotations }}
    annotations:
      {{- toYaml . | nindent 4 }}
    {{- end }}
      {{- range $key, $value := .Values.quoted.annotations }}
      {{ $key }}: {{ $value | quote }}
      {{- end }}
  {{- end }}
"#,
        r#"
  resource "helm_release" "ingress" {
    name  = "ingress"
    chart = "ingress-nginx/ingress-nginx"
    values = [yamlencode({
      controller     = { service = { annotations = { "example.com/internal" = true } } }
      serviceAccount = { create = false, annotations = { "example.com/internal" = true } }
    })]
  }
"#,
        r#"
  resource "helm_release" "web" {
    name   = "web"
    chart  = "example/web"
    values = ["podAnnotations: {a.io/b: 1}", "podAnnotations: {a.io/b: '1'}", "annotations: {enabled: true}"]
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for release in &deployment.releases {
        for path in paths_in(release, |_, value| value.as_bool().is_some() || value.as_number().is_some()) {
            let [map @ .., Key::Name(name)] = &path[..] else { continue };
            let field = release.values.at(&path);
            let writing = charts::writing(release, map, &field.value, deployment);
            let outcome = match writing {
                Writing::Verbatim => "the chart passes it on as it is",
                // Without a domain, it may be a setting of the chart's and no annotation.
                Writing::Unknown if name.contains(['/', '.']) => "the cluster refuses it unless the chart quotes it",
                _ => continue,
            };
            let ty = field.value.ty();
            let message = format!("the annotation `{name}` is the {ty} {field} and not a string, and {outcome}");
            let finding = release.site.finding(&field, message).warning_unless(writing == Writing::Verbatim);
            let finding = match field.value.as_bool() {
                Some(_) => finding,
                None => finding.real_error("cannot unmarshal number into Go struct field…annotations"),
            };
            cx.report(match release.values.set_of(&path) {
                Some(set) => finding.help("add `type = \"string\"` beside the value").fix(typing_as_string(set, cx)),
                None => finding.help("put the value in quotes").fix(quoting(&field, cx)),
            });
        }
    }
}

fn typing_as_string(set: &Set, cx: &Context) -> Option<Fix> {
    let (key, value) = set.value.value.key_and_value_spans()?;
    // An entry that is computed may stand for others, whose types must stay.
    let is_written_here = set.value.value.made_at() == Some(value) && cx.text(key) == "value";
    if !is_written_here || !is_in_terraform(value, cx) || !set.entry.key("type").is_default() {
        return None;
    }
    let added = match indentation(key, cx) {
        Some(indentation) => format!("type  = \"string\"\n{indentation}"),
        None => "type = \"string\", ".into(),
    };
    Some(Fix::safe([Edit::replace(key.before(), added)]))
}

fn quoting(field: &Field, cx: &Context) -> Option<Fix> {
    let is_bare = |text: String| text.chars().all(|c| c.is_ascii_alphanumeric() || "+-._".contains(c));
    let is_literal = field.value.made_at() == Some(field.span) && field.value.call().is_none();
    let (key, value) = field.value.key_and_value_spans()?;
    // After a colon in a Terraform file, it may be YAML within a quoted string, which a quote would end.
    let may_be_in_string =
        is_in_terraform(value, cx) && !cx.text(key.to(value)).contains('=') && indentation(key, cx).is_none();
    let is_safe = is_literal && value == field.span && !may_be_in_string && is_bare(cx.text(value));
    is_safe.then(|| Fix::safe(Edit::wrap(value, "\"", "\"")))
}

/// The white space before `span`, if nothing else is before it on its line.
fn indentation(span: Span, cx: &Context) -> Option<String> {
    let file = cx.project.sources.file(span.file);
    let before = file.text.get(..span.start as usize)?.rsplit('\n').next()?;
    before.trim().is_empty().then(|| before.into())
}
