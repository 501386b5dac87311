use std::collections::HashMap;

use model::group_of;

use super::local_chart::LocalChart;
use crate::prelude::*;

rule! {
    /// A local chart has both a CRD and an object of its kind in `templates/`.
    ///
    /// Helm resolves the kinds of all templates before it creates any of them. Only what lies in `crds/` is installed
    /// earlier.
    id: "crd-in-chart-templates",
    severity: Error,
    fails_at: Apply,
    real_errors: ["ensure CRDs are installed first"],
    check: Deployment(check),
    example: r#"
  resource "helm_release" "backups" {
    name  = "backups"
    chart = "${path.module}/chart"
  }
= chart/Chart.yaml
  apiVersion: v2
  name: backups
  version: 1.0.0
= chart/templates/nightly.yaml
  apiVersion: example.com/v1
  kind: Backup
  metadata:
    name: nightly
= chart/templates/crd.yaml
- apiVersion: apiextensions.k8s.io/v1
- kind: CustomResourceDefinition
- metadata:
-   name: backups.example.com
- spec:
-   group: example.com
-   scope: Cluster
-   names:
-     kind: Backup
-     plural: backups
-   versions:
-     - { name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }
= chart/crds/crd.yaml
+ apiVersion: apiextensions.k8s.io/v1
+ kind: CustomResourceDefinition
+ metadata:
+   name: backups.example.com
+ spec:
+   group: example.com
+   scope: Cluster
+   names:
+     kind: Backup
+     plural: backups
+   versions:
+     - { name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }
"#,
    tests: [r#"
  resource "helm_release" "backups" {
    name  = "backups"
    chart = "./chart"
  }
= chart/Chart.yaml
  apiVersion: v2
  name: backups
  version: 1.0.0
= chart/templates/all.yaml
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: backups.example.com
  spec:
    group: example.com
    scope: Cluster
    names:
      kind: Backup
      plural: backups
    versions:
      - { name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }
  ---
? {{- if .Capabilities.APIVersions.Has "example.com/v1" }}
  apiVersion: example.com/v1
  kind: Backup
  metadata:
    name: nightly
+   annotations:
+     "helm.sh/hook": post-install
? {{- end }}
"#],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for release in &deployment.releases {
        let Some(chart) = LocalChart::of(release, cx.project.sources) else { continue };
        let templates = || chart.documents.iter().filter(|each| each.is_template && each.is_certain && !each.is_hook);
        let crds: HashMap<_, _> = templates().filter_map(|each| each.definition().zip(each.kind.as_ref())).collect();
        let first_use = templates().find_map(|each| {
            let kind = each.kind.as_ref()?;
            Some((kind, crds.get(&(group_of(each.api_version.as_ref()?.text()?), kind.text()?))?))
        });
        if let Some((kind, crd)) = first_use {
            let message = format!(
                "the CRD of {kind} is a template of the same chart, so on a first run Helm does not know the kind"
            );
            let finding = (release.site.finding(kind, message))
                .related(crd.span, "the CRD is here")
                .related(release.chart.span, "the chart is installed here")
                .help(
                    "move the CRD to the chart's `crds/` folder, or the object to a second release with `depends_on`",
                );
            cx.report(finding.first_run_only());
        }
    }
}
