use model::helm_values::SetKind;

use super::wording::{escaping_commas, set_name};
use crate::prelude::*;

rule! {
    /// Helm reads the value of a `set` as something else: several settings, or a list.
    ///
    /// A comma ends the value, so `env=prod,team=web` sets `env=prod` and then a key `team` at the top. Braces make a
    /// list, so JSON becomes a list of its pieces. `type = "string"` changes neither.
    id: "helm-set-value-split",
    severity: Warning,
    fails_at: Runtime,
    real_errors: [],
    check: Deployment(check),
    example: r#"
  resource "helm_release" "ingress" {
    name       = "ingress-nginx"
    repository = "https://kubernetes.github.io/ingress-nginx"
    chart      = "ingress-nginx"
    set = [{
      name  = "controller.service.annotations.service\\.beta\\.kubernetes\\.io/aws-load-balancer-additional-resource-tags"
-     value = "env=prod,team=web"
+     value = "env=prod\\,team=web"
?     value = var.unknown
    }]
  }
"#,
    tests: [r#"
  resource "helm_release" "web" {
    name  = "web"
    chart = "example/web"
-   set   = [{ name = "settings", value = jsonencode({ a = "b", c = "d" }) }]
+   set   = [{ name = "settings", value = "{a,b}" }, { name = "other", value = "a=b," }]
  }
"#],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for release in &deployment.releases {
        for (set, assignments) in &release.values.sets {
            let is_json = set.value.text().is_some_and(|text| text.starts_with("{\"") && text.contains("\":"));
            let name_is_one = set.name.text().is_some_and(|name| !name.contains(['=', ',']));
            match &assignments[..] {
                _ if !name_is_one || !matches!(set.kind, SetKind::Auto | SetKind::String) => {}
                _ if is_json => {
                    let message = message!(
                        "Helm takes the braces of this JSON for a list, and splits {} at its commas",
                        set.value
                    );
                    cx.report(
                        release.site.finding(&set.value, message).help("pass it in `values`, which takes any text"),
                    );
                }
                [_, second, ..] => {
                    let key = if set.value.value.has_secret() {
                        "another key".into()
                    } else {
                        message!("`{}`", set_name(&second.path))
                    };
                    let message =
                        message!("Helm ends the value {} at its first comma, and sets {key} from the rest", set.value);
                    let finding = release
                        .site
                        .finding(&set.value, message)
                        .help("escape each comma with a backslash, or pass it in `values`");
                    cx.report(finding.fix(escaping_commas(set, cx).map(|edit| Fix::guess([edit]))));
                }
                _ => {}
            }
        }
    }
}
