use std::collections::HashMap;

use model::{ChartPart, Object};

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
    for of_release in deployment.objects.chunk_by(|a, b| a.site.is(&b.site)) {
        let is_template = |each: &&Object| each.chart_part == Some(ChartPart::Template) && each.site.is_certain;
        let templates = || of_release.iter().filter(is_template);
        let crds: HashMap<_, _> = templates().filter_map(|each| Some((each.defined_kind()?, each))).collect();
        if let Some((user, crd)) = templates().find_map(|each| Some((each, crds.get(&each.group_and_kind()?)?))) {
            let message =
                format!("the CRD of {} is a template of the same chart, so Helm does not know the kind", user.kind);
            let finding = user.finding(&user.kind, message).related(crd.kind.span, "the CRD is here").help(
                "move the CRD to the chart's `crds/` folder, or the object to a second release with `depends_on`",
            );
            cx.report(finding.first_run_only());
        }
    }
}
