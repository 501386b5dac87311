use model::ChartFault;

use super::charts::faults;
use crate::prelude::*;

rule! {
    /// A file of a chart in the project does not parse.
    ///
    /// Helm parses every template before it runs one, so a missing `{{ end }}` or a function that does not exist fails
    /// even in a branch that is never taken. Text that is meant for another tool, such as Prometheus's
    /// `{{ $labels.pod }}`, must be written as a string: ``{{ `{{ $labels.pod }}` }}``.
    id: "chart-syntax",
    severity: Error,
    fails_at: Apply,
    real_errors: ["parse error at (", "cannot load values.yaml", "cannot load Chart.yaml"],
    check: Deployment(check),
    example: r#"
  resource "helm_release" "web" {
    name  = "web"
    chart = "${path.module}/chart"
  }
= chart/Chart.yaml
  apiVersion: v2
  name: web
  version: 1.0.0
= chart/templates/alerts.yaml
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: alerts
  data:
-   summary: "{{ $labels.pod }} is down"
+   summary: "{{ `{{ $labels.pod }}` }} is down"
"#,
    tests: [r#"
  resource "helm_release" "web" {
    name  = "web"
    chart = "./chart"
  }
= chart/Chart.yaml
  name: web
= chart/values.yaml
- image: nginx: 1.27
+ image: nginx:1.27
"#],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (release, fault) in faults(deployment) {
        if let ChartFault::Syntax(error) = fault {
            let message = message!("Helm cannot parse this: {}", Public(&error.message));
            let finding = release.site.finding_at(error.span, message).real_error(error.real_error);
            cx.report(finding.related(release.chart.span, "the chart is installed here"));
        }
    }
}
