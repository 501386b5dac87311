use model::helm_values::ValuesFault;

use super::wording::set_name;
use crate::prelude::*;

rule! {
    /// The name of a `set` leads through a key that `values` gives something other than a map.
    ///
    /// Helm applies each `set` to the merged `values`, and stops where it finds a null, a scalar or a list in place of
    /// the map that it needs. A key with nothing after it, such as a bare `annotations:`, is null.
    id: "helm-set-path-conflict",
    severity: Error,
    fails_at: Apply,
    real_errors: ["unable to parse key: interface conversion"],
    check: Deployment(check),
    example: r#"
  resource "helm_release" "ingress" {
    name       = "ingress-nginx"
    repository = "https://kubernetes.github.io/ingress-nginx"
    chart      = "ingress-nginx"
    values     = [file("values.yaml")]
    set        = [{ name = "controller.config.use-gzip", value = "true" }]
  }
= values.yaml
  controller:
    replicaCount: 2
-   config:
+   config: {}
"#,
    tests: [r#"
  resource "helm_release" "web" {
    name   = "web"
    chart  = "example/web"
-   values = ["hosts: {a: 1}"]
+   values = ["hosts: [null]"]
?   values = ["hosts: {a: 1}", var.unknown]
    set    = [{ name = "hosts[0].name", value = "shop" }]
  }
"#],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for release in &deployment.releases {
        for fault in &release.values.faults {
            let ValuesFault::PathConflict { set, path, needs_list, found } = fault else { continue };
            let (name, (needed, empty)) = (set_name(path), if *needs_list { ("list", "[]") } else { ("map", "{}") });
            let message = format!("this name needs `{name}` to be a {needed}, and the values make it {found}");
            let key = found.key_and_value_spans().map(|(key, _)| key);
            let finding = key
                .iter()
                .fold(release.site.finding(&set.name, message), |finding, key| finding.related(*key, "it is set here"));
            cx.report(finding.help(format!("remove `{name}` from the values, or make it `{empty}` there")));
        }
    }
}
