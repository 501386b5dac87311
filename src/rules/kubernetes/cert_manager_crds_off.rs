use model::{Release, SameCluster};

use super::Contents;
use super::charts::{self, CRDS_ENABLED_SINCE};
use crate::prelude::*;

rule! {
    /// cert-manager is installed without its CRDs, and nothing else in the run installs them.
    ///
    /// Its chart leaves them out by default. The switch is `crds.enabled` from version 1.15, and `installCRDs` before
    /// that. They may have been installed by other means, which is why this is a warning.
    id: "cert-manager-crds-off",
    severity: Warning,
    fails_at: Apply,
    real_errors: [
        "the cert-manager CRDs are not yet installed",
        "isn't valid for cluster, check the APIVersion and Kind",
        "no matches for kind … in version \"cert-manager.io/v1\"",
    ],
    check: Contents(check),
    example: r#"
  resource "helm_release" "cert_manager" {
    name       = "cert-manager"
    repository = "https://charts.jetstack.io"
    chart      = "cert-manager"
    version    = "v1.17.2"
+   set        = [{ name = "crds.enabled", value = "true" }]
?   values     = [var.unknown]
  }
"#,
    tests: [
        r#"
  resource "helm_release" "cert_manager" {
    name    = "cert-manager"
    chart   = "oci://quay.io/jetstack/charts/cert-manager"
-   version = "v1.14.5"
+   version = "v1.15.0"
?   version = var.unknown
    values  = ["crds: {enabled: true}"]
  }
"#,
        r#"
+ resource "terraform_data" "crds" {
+   provisioner "local-exec" { command = "kubectl apply -f crds.yaml" }
+ }
  resource "helm_release" "cert_manager" {
    name   = "cert-manager"
    chart  = "jetstack/cert-manager"
    values = ["installCRDs: true"]
    set    = [{ name = "installCRDs", value = "false" }]
  }
"#,
        r#"
  resource "helm_release" "cert_manager" {
    name   = "cert-manager"
-   chart  = "https://charts.jetstack.io/charts/cert-manager-v1.14.5.tgz"
+   chart  = "oci://quay.io/jetstack/charts/cert-manager:v1.18.2"
    values = ["crds: {enabled: true}"]
  }
"#,
    ],
}

fn check(deployment: &Deployment, Contents { crds, .. }: &Contents, cx: &mut Context) {
    let is_without_crds =
        |each: &&Release| charts::is_cert_manager(each) && charts::cert_manager_installs_crds(each) == Some(false);
    let releases: Vec<_> = deployment.releases.iter().filter(is_without_crds).collect();
    if releases.is_empty() || !deployment.shows_all(Realm::Cluster) {
        return;
    }
    for release in releases {
        if crds.unseen.is_empty() && crds.installers("cert-manager.io", "Certificate", release.into()).is_empty() {
            cx.report(word(release, deployment));
        }
    }
}

fn word(release: &Release, deployment: &Deployment) -> Finding {
    let is_old = charts::is_at_least(release, CRDS_ENABLED_SINCE) == Some(false);
    let (new_switch, old_switch) = (charts::value(release, "crds.enabled"), charts::value(release, "installCRDs"));
    let mut finding = match new_switch.flag() {
        Some(true) => {
            let message = "before version 1.15 the chart does not read `crds.enabled`, so cert-manager gets no CRDs";
            release
                .site
                .finding_here(message)
                .related(release.version.clone().or(release.chart.clone()).span, "the version is given here")
        }
        _ => {
            release.site.finding_here("cert-manager is installed without its CRDs, and nothing else here installs them")
        }
    };
    for switch in [new_switch, old_switch].iter().filter(|switch| !switch.is_absent()) {
        finding = finding.related(switch.span, format!("this is {switch}"));
    }
    let user = deployment.objects.iter().find(|object| {
        let is_in_cluster =
            SameCluster::of(object.connection.as_deref(), release.connection.as_deref()) > SameCluster::No;
        object.group_and_kind().is_some_and(|(group, _)| group == "cert-manager.io") && is_in_cluster
    });
    let finding = user.into_iter().fold(finding, |finding, user| finding.related(user.kind.span, "this needs them"));
    finding.help(format!("set the value `{}` to true", if is_old { "installCRDs" } else { "crds.enabled" }))
}
