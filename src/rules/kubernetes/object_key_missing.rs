use super::Contents;
use super::references::{Address, all_at};
use crate::complaint::near;
use crate::network::fixes::rewrite;
use crate::prelude::*;

rule! {
    /// A Pod reads a key that its Secret or ConfigMap does not have.
    ///
    /// The container does not start. This is reported where the same run makes the Secret or ConfigMap with other keys.
    id: "object-key-missing",
    severity: Warning,
    fails_at: Runtime,
    real_errors: ["couldn't find key … in", "references non-existent"],
    check: Contents(check),
    example: r#"
  resource "kubernetes_config_map_v1" "web" {
    metadata { name = "web" }
-   data = { log-level = "info" }
+   data = { log_level = "info" }
?   data = var.unknown
  }

  resource "kubernetes_pod_v1" "web" {
    metadata { name = "web" }
    spec {
      container {
        name  = "web"
        image = "shop:1.4"
        env {
          name = "LOG_LEVEL"
          value_from {
            config_map_key_ref {
              name = "web"
              key  = "log_level"
            }
          }
        }
      }
    }
  }
"#,
}

fn check(deployment: &Deployment, Contents { references, .. }: &Contents, cx: &mut Context) {
    // These resources add keys to an object of another.
    if deployment.requests.iter().any(|request| request.site.subject.type_name.ends_with("_data")) {
        return;
    }
    for (to, target) in references.resolved().filter(|(to, _)| to.details.key("optional").is_off()) {
        let Some(keys) = keys_of(target) else { continue };
        for wanted in [all_at(&to.details, "key"), all_at(&to.details, "items.key")].concat() {
            let Some(key) = wanted.text().filter(|key| !keys.iter().any(|own| **own == **key)) else { continue };
            let (kind, meant) = (Public(&to.kind), near(key, keys.iter().map(|key| &**key)));
            let finding = to.object.finding(&wanted, message!("the {kind} {} has no key {wanted}", to.name));
            let finding = finding.related(target.name.span, message!("the {kind} is made here"));
            let fix = meant.and_then(|meant| rewrite(&wanted, meant, cx));
            cx.report(finding.maybe_help(meant.map(|meant| format!("did you mean `{meant}`?"))).fix(fix));
        }
    }
}

/// One that is made empty, or as a token, is there to be filled by something else.
fn keys_of(target: &Address) -> Option<Vec<syntax::Text>> {
    let maps = ["data", "stringData", "binaryData"].map(|name| target.details.key(name).entries());
    let keys = Vec::from_iter(maps.into_iter().collect::<Option<Vec<_>>>()?.into_iter().flatten().map(|(key, _)| key));
    let is_token = target.details.key("type").text().is_some_and(|it| it.ends_with("token"));
    (!keys.is_empty() && !is_token).then_some(keys)
}
