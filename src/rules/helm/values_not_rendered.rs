use model::{Release, Tool};
use value::Key;

use super::annotations::names_annotations;
use crate::prelude::*;

rule! {
    /// A release's values come from a template that is read with `file()`, so `${name}` reaches the cluster as it is.
    ///
    /// Some programs expand `${NAME}` themselves, so this is only reported for a name in lower case, and only where the
    /// file is named as a template, the name is one of Terraform's, or it stands in an annotation.
    id: "helm-values-not-rendered",
    severity: Warning,
    fails_at: Runtime,
    real_errors: [],
    supersedes: ["lb-certificate-not-arn"],
    check: Deployment(check),
    example: r#"
  resource "helm_release" "dns" {
    name       = "external-dns"
    repository = "https://kubernetes-sigs.github.io/external-dns"
    chart      = "external-dns"
-   values     = [file("values.yaml.tftpl")]
+   values     = [templatefile("values.yaml.tftpl", { owner = "shop" })]
?   values     = [file("values.yaml.tftpl"), var.unknown]
  }
= values.yaml.tftpl
  txtOwnerId: ${owner}
"#,
    tests: [
        r#"
  resource "helm_release" "web" {
    name   = "web"
    chart  = "example/web"
    values = [file("values.yaml")]
  }
= values.yaml
  # ${var.comment}
  url: ${METRICS_URL}/${datasource}
  ingress:
    annotations:
      nginx.ingress.kubernetes.io/configuration-snippet: add_header X-Id ${req_id};
      nginx.ingress.kubernetes.io/permanent-redirect: https://example.com${request_uri}
-     alb.ingress.kubernetes.io/certificate-arn: ${certificate_arn}
- host: ${var.host}
"#,
        r#"
  resource "helm_release" "web" {
    name   = "web"
    chart  = "example/web"
    values = [replace(file("a.tpl"), "$${owner}", "shop"), file("b.tpl")]
    set    = [{ name = "region", value = "eu" }]
  }
= a.tpl
  owner: ${owner}
  other: ${left}
= b.tpl
  region: ${region}
  home: ${HOME}
"#,
    ],
}

const TEMPLATE_ENDINGS: &[&str] = &[".tftpl", ".tpl", ".tpl.yaml", ".tpl.yml"];
const TERRAFORM_NAMES: &[&str] = &["var.", "local.", "module."];
/// How the names of nginx's own variables start.
const NGINX_NAMES: &[&str] =
    &["request_", "http_", "remote_", "server_", "upstream_", "arg_", "cookie_", "escaped_", "scheme", "uri", "args"];
const MOST_RELATED: usize = 5;

fn check(deployment: &Deployment, cx: &mut Context) {
    for release in deployment.releases.iter().filter(|_| deployment.tool == Tool::Terraform) {
        for text in &release.values.texts {
            let mut left = placeholders(release, text, cx).into_iter();
            let Some((name, first)) = left.next() else { continue };
            let message = format!("`${{{name}}}` reaches the cluster as it is, since `file()` renders nothing");
            let finding = release.site.finding(&first, message).related(text.span, "the file is read here");
            let finding = left
                .take(MOST_RELATED)
                .fold(finding, |finding, (_, other)| finding.related(other.span, "and so does this"));
            cx.report(finding.help(match name.split_once('.') {
                Some(_) => format!(
                    "read it with `templatefile()`; a template sees only its own variables, so pass `{name}` as one"
                ),
                None => format!("read it with `templatefile(PATH, {{ {name} = … }})`"),
            }));
        }
    }
}

/// The merged values that stand in the file that `text` is, and name a template's variable, each with that name.
fn placeholders(release: &Release, text: &Field, cx: &Context) -> Vec<(String, Field)> {
    let is_as_read = text.value.joined_from().is_none() && text.text().is_some_and(|text| text.contains("${"));
    let file = text.value.made_at().map(|span| (span, cx.project.sources.file(span.file)));
    let Some((whole, file)) = file.filter(|(span, file)| is_as_read && *span == file.span()) else { return Vec::new() };
    let is_template = TEMPLATE_ENDINGS.iter().any(|ending| file.path.ends_with(ending));
    let mut found = Vec::new();
    release.values.leaves(&mut |path, value| {
        let Some(text) = value.as_str().filter(|_| value.made_at().is_some_and(|span| whole.contains(span))) else {
            return;
        };
        let is_meant = |name: &&str| {
            is_template || TERRAFORM_NAMES.iter().any(|start| name.starts_with(start)) || is_in_annotation(path, name)
        };
        found.extend(names(text).find(is_meant).map(|name| (name.to_string(), release.values.at(path))));
    });
    found.sort_by_key(|(_, field)| field.span);
    found
}

/// The names in lower case that stand in `${ }`.
fn names(text: &str) -> impl Iterator<Item = &str> {
    let inside = text.split("${").skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.trim()));
    inside.filter(|name| {
        name.starts_with(char::is_lowercase) && name.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c))
    })
}

fn is_in_annotation(path: &[Key], name: &str) -> bool {
    let [.., map, Key::Name(annotation)] = path else { return false };
    let is_nginx_variable = name == "host" || NGINX_NAMES.iter().any(|start| name.starts_with(start));
    names_annotations(map) && !annotation.contains("snippet") && !(annotation.contains("nginx") && is_nginx_variable)
}
