use value::Key;

use super::wording::set_name;
use crate::prelude::*;

rule! {
    /// A switch in a release's values is the string `"false"`, which a template takes for true.
    ///
    /// It comes from quotes in YAML, a variable of the type `string` in `yamlencode`, or `type = "string"` on a `set`.
    id: "helm-switch-is-text",
    severity: Warning,
    fails_at: Runtime,
    real_errors: [],
    check: Deployment(check),
    example: r#"
  resource "helm_release" "web" {
    name   = "web"
    chart  = "example/web"
-   values = [yamlencode({ serviceAccount = { create = "false" } })]
+   values = [yamlencode({ serviceAccount = { create = false } })]
?   values = [yamlencode({ serviceAccount = { create = var.unknown } })]
  }
"#,
}

/// These compare their switches as text.
const LENIENT_CHARTS: &[&str] = &["consul", "openbao", "vault"];
/// A key with one of these words holds settings that the chart hands on as they are.
const FOREIGN: &[&str] = &["annotations", "conf", "env", ".ini", "labels", "properties", "settings"];

fn check(deployment: &Deployment, cx: &mut Context) {
    let is_judged = |name: &str| !LENIENT_CHARTS.contains(&name);
    for release in deployment.releases.iter().filter(|release| release.chart_name().is_some_and(is_judged)) {
        release.values.leaves(&mut |path, value| {
            let is_switch = matches!(path, [.., Key::Name(name)] if matches!(&**name, "create" | "enabled"));
            let is_foreign = || FOREIGN.iter().any(|word| set_name(path).to_lowercase().contains(word));
            if is_switch && value.as_str() == Some("false") && !is_foreign() {
                let message =
                    format!("`{}` is a string, and any string but an empty one switches it on", set_name(path));
                cx.report(release.site.finding(&release.values.at(path), message).help("give it the bool `false`"));
            }
        });
    }
}
