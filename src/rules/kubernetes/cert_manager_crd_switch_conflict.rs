use terraform::versions::Version;

use super::charts::{self, CRDS_ENABLED_SINCE};
use crate::prelude::*;

rule! {
    /// A release of cert-manager turns on both `installCRDs` and `crds.enabled`.
    ///
    /// Versions 1.15 to 1.18 of the chart refuse to render with both.
    id: "cert-manager-crd-switch-conflict",
    severity: Error,
    fails_at: Apply,
    real_errors: ["installCRDs option cannot be enabled at the same time"],
    check: Deployment(check),
    example: r#"
  resource "helm_release" "cert_manager" {
    name       = "cert-manager"
    repository = "https://charts.jetstack.io"
    chart      = "cert-manager"
    version    = "v1.17.2"
    set = [
-     { name = "installCRDs", value = "true" },
?     { name = "installCRDs", value = var.unknown },
      { name = "crds.enabled", value = "true" },
    ]
  }
"#,
    tests: [r#"
  resource "helm_release" "cert_manager" {
    name    = "cert-manager"
    chart   = "jetstack/cert-manager"
-   version = "1.18.2"
+   version = "1.19.0"
?   version = var.unknown
    values  = ["installCRDs: true", "crds: {enabled: true}"]
  }
"#],
}

const TOLERATED_SINCE: Version = Version::new(1, 19, 0);

fn check(deployment: &Deployment, cx: &mut Context) {
    for release in deployment.releases.iter().filter(|release| charts::is_cert_manager(release)) {
        let (old, new) = (charts::value(release, "installCRDs"), charts::value(release, "crds.enabled"));
        let is_strict = [CRDS_ENABLED_SINCE, TOLERATED_SINCE].map(|version| charts::is_at_least(release, version))
            == [Some(true), Some(false)];
        if is_strict && old.value.as_bool() == Some(true) && new.value.as_bool() == Some(true) {
            let message = "from version 1.15 to 1.18, cert-manager's chart refuses `installCRDs` beside `crds.enabled`";
            let finding = release.site.finding(&old, message).related(new.span, "`crds.enabled` is set here");
            cx.report(finding.help("remove `installCRDs`, which is the older of the two"));
        }
    }
}
