use model::{Object, Release, Sender};
use terraform::versions::Version;

use super::kinds;
use super::ordering::Actor;
use crate::prelude::*;

rule! {
    /// The name of a Kubernetes object or of a Helm release is not valid.
    ///
    /// A name is made of lower-case letters, digits, `-` and `.`, and starts and ends with a letter or a digit. That of
    /// a namespace or a Service has no dots and at most 63 characters, and until Kubernetes 1.36 a Service's starts
    /// with a letter. A release's has at most 53 characters, and a CronJob's 52. Roles and their bindings are free of
    /// all this.
    id: "invalid-object-name",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "a lowercase RFC 1123 subdomain must",
        "a lowercase RFC 1123 label must",
        "a DNS-1035 label must",
        "invalid release name",
        "a DNS-1123 subdomain must",
        "a DNS-1123 label must",
    ],
    check: Deployment(check),
    example: r#"
  variable "stage" {
-   default = "QA"
+   default = "qa"
  }

  resource "kubernetes_namespace_v1" "shop" {
    metadata { name = "shop-${var.stage}" }
  }
"#,
    tests: [
        r#"
  resource "helm_release" "web" {
-   name  = "web_shop"
+   name  = "web.shop"
?   name  = "web-${var.unknown}"
    chart = "shop/web"
  }
"#,
        r#"
  resource "helm_release" "web" {
-   name  = join("", [for _ in range(54) : "a"])
+   name  = join("", [for _ in range(53) : "a"])
    chart = "shop/web"
  }
"#,
        r#"
  resource "helm_release" "web" {
    name             = "web"
    chart            = "shop/web"
-   namespace        = "web.shop"
+   namespace        = "web-shop"
    create_namespace = true
  }
"#,
        r#"
  resource "kubernetes_manifest" "web" {
    manifest = {
      apiVersion = "v1"
-     kind       = "Service"
+     kind       = "ConfigMap"
      metadata   = { name = "1st", namespace = "default" }
    }
  }
  resource "kubernetes_cluster_role_v1" "reader" {
    metadata { name = "shop:Node_Reader" }
  }
"#,
        r#"
  resource "kubernetes_secret_v1" "database" {
-   metadata { name = "db_password-${var.unknown}" }
+   metadata { name = "db-password-${var.unknown}" }
  }
"#,
        r#"
  variable "has_dns" { default = false }
  variable "team" { default = "" }
  resource "kubernetes_namespace_v1" "dns" {
    count = var.has_dns ? 1 : 0
    metadata {
-     name = "external_dns"
+     name = "${var.team}-dns"
    }
  }
  resource "kubernetes_namespace_v1" "retired" {
    count = 0
    metadata { name = "Old" }
  }
"#,
    ],
}

/// What a name must be, beyond its alphabet.
#[derive(Clone, Copy)]
struct Form {
    longest: usize,
    has_dots: bool,
}

const SUBDOMAIN: Form = Form { longest: 253, has_dots: true };
const LABEL: Form = Form { longest: 63, has_dots: false };
const RELEASE: Form = Form { longest: 53, has_dots: true };
const CRON_JOB: Form = Form { longest: 52, has_dots: true };

/// The server has other rules for these.
const LENIENT: &[&str] = &["APIService", "CertificateSigningRequest", "CSIDriver", "PodDisruptionBudget"];
const SERVICES_MAY_START_WITH_DIGIT: Version = Version::new(1, 36, 0);

fn check(deployment: &Deployment, cx: &mut Context) {
    let of_objects = deployment.objects.iter().filter_map(judge_object);
    for finding in of_objects.chain(deployment.releases.iter().filter_map(judge_release)) {
        cx.report(finding);
    }
}

fn judge_object(object: &Object) -> Option<Finding> {
    let (group, kind) = object.group_and_kind()?;
    let is_typed = object.sender == Sender::TypedResource;
    let is_known = is_typed || kinds::scope(group, kind).is_some();
    if !is_known || group == "rbac.authorization.k8s.io" || LENIENT.contains(&kind) {
        return None;
    }
    let form = match (group, kind) {
        ("", "Namespace" | "Service") => LABEL,
        ("batch", "CronJob") => CRON_JOB,
        _ => SUBDOMAIN,
    };
    let Some(finding) = judge(&object.site, &object.name, kind, form) else {
        return judge_digit(object).filter(|_| (group, kind) == ("", "Service"));
    };
    Some(if is_typed && flaw_of(&object.name, SUBDOMAIN).is_some() { finding.fails_at(Stage::Plan) } else { finding })
}

fn judge_digit(service: &Object) -> Option<Finding> {
    service.name.text().filter(|name| name.starts_with(|first: char| first.is_ascii_digit()))?;
    let version = Actor::from(service).cluster().and_then(|cluster| Version::parse(cluster.version.text()?));
    let message =
        format!("the Service name {} starts with a digit, which Kubernetes refuses before 1.36", service.name);
    let finding =
        service.site.finding(&service.name, message).help("start it with a letter").real_error("a DNS-1035 label must");
    version
        .is_none_or(|version| version < SERVICES_MAY_START_WITH_DIGIT)
        .then(|| finding.warning_unless(version.is_some()))
}

fn judge_release(release: &Release) -> Option<Finding> {
    let of_name = judge(&release.site, &release.name, "release", RELEASE)
        .map(|finding| finding.real_error("invalid release name"));
    let creates_namespace = release.creates_namespace.flag() == Some(true);
    of_name.or_else(|| judge(&release.site, &release.namespace, "Namespace", LABEL).filter(|_| creates_namespace))
}

fn judge(site: &Site, name: &Field, what: &str, form: Form) -> Option<Finding> {
    let flaw = flaw_of(name, form)?;
    let alphabet =
        if form.has_dots { "lower-case letters, digits, `-` and `.`" } else { "lower-case letters, digits and `-`" };
    let help = format!("use at most {} {alphabet}, with a letter or a digit at each end", form.longest);
    Some(site.finding(name, format!("the {what} name {name} {flaw}")).help(help).fix(mend(name, form)))
}

/// No unknown part can make up for a wrong character in a known one.
fn flaw_of(name: &Field, form: Form) -> Option<String> {
    match name.text() {
        Some(name) => flaw(name, form).filter(|_| !name.is_empty()),
        None => name.value.parts().into_iter().find_map(|part| wrong_character(part.as_str()?, form)),
    }
}

fn is_plain(each: char) -> bool {
    each.is_ascii_lowercase() || each.is_ascii_digit()
}

fn wrong_character(text: &str, form: Form) -> Option<String> {
    let wrong = text.chars().find(|each| !(is_plain(*each) || *each == '-' || *each == '.' && form.has_dots))?;
    Some(if wrong.is_ascii_uppercase() {
        "has a capital letter".into()
    } else {
        format!("has the character {wrong:?}")
    })
}

fn flaw(name: &str, form: Form) -> Option<String> {
    match wrong_character(name, form) {
        Some(flaw) => Some(flaw),
        None if name.len() > form.longest => Some(format!("has {} characters", name.len())),
        None if name.split('.').all(|label| label.starts_with(is_plain) && label.ends_with(is_plain)) => None,
        None => Some("has a `-` or a `.` at an end, or next to a dot".into()),
    }
}

/// Only a name that is written out where it is used, since any other may serve elsewhere too.
fn mend(name: &Field, form: Form) -> Option<Fix> {
    let text = name.text().filter(|_| !name.value.is_sensitive && name.value.call().is_none())?;
    let mended = text.to_lowercase().replace(|each| each == '_' || each == ' ' || each == '.' && !form.has_dots, "-");
    let is_literal = name.value.made_at() == Some(name.span) && name.value.parts().len() == 1;
    (is_literal && flaw(&mended, form).is_none())
        .then(|| Fix::guess([Edit::replace(name.span, format!("\"{mended}\""))]))
}
