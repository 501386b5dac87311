use model::helm_values::ValuesFault;

use super::wording::is_in_terraform;
use crate::prelude::*;

rule! {
    /// An element of a release's `values` is YAML, but not a map. Most often it is the name of a file.
    ///
    /// Unlike `helm --values`, the argument takes the content of the file.
    id: "helm-values-not-a-map",
    severity: Error,
    fails_at: Apply,
    real_errors: ["cannot unmarshal string into Go value of type map[string]interface {}", "cannot unmarshal array into Go value of type map[string]interface {}"],
    check: Deployment(check),
    example: r#"
  resource "helm_release" "dns" {
    name       = "external-dns"
    repository = "https://kubernetes-sigs.github.io/external-dns"
    chart      = "external-dns"
-   values     = ["${path.module}/values.yaml"]
+   values     = [file("${path.module}/values.yaml")]
?   values     = [var.unknown]
  }
= values.yaml
  policy: upsert-only
"#,
    tests: [
        r#"
  resource "helm_release" "web" {
    name   = "web"
    chart  = "example/web"
-   values = [yamlencode([{ replicas = 2 }])]
+   values = [yamlencode({ replicas = 2 }), "", null, "--- # nothing"]
  }
"#,
        r#"
  resource "helm_release" "web" {
    name   = "web"
    chart  = "example/web"
-   values = [yamlencode("replicas: 2")]
+   values = ["replicas: 2"]
  }
"#,
        r#"
  resource "helm_release" "web" {
    name   = "web"
    chart  = "example/web"
-   values = ["${path.module}/${var.unknown}.yaml"]
+   values = ["config: ${var.unknown}.yaml"]
  }
"#,
        r#"
  resource "helm_release" "web" {
    name   = "web"
    chart  = "web"
-   values = concat(["values.yaml"], var.unknown)
+   values = concat([file("values.yaml")], var.unknown)
  }
= values.yaml
  replicas: 2
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for release in &deployment.releases {
        for text in release.values.texts.iter().filter(|text| is_partly_known_file_name(&text.value)) {
            let finding =
                release.site.finding(text, format!("`values` takes a map in YAML, and {text} is the name of a file"));
            cx.report(finding.help("read the file with `file()`").at_most(Severity::Warning));
        }
        for fault in &release.values.faults {
            let ValuesFault::NotAMap { text, document } = fault else { continue };
            let finding =
                |what: String| release.site.finding(text, format!("`values` takes a map in YAML, and this is {what}"));
            cx.report(match document.as_items() {
                Some(_) => (finding("a list".into())
                    .help("give each map as an element of its own, or put the list under a key"))
                .real_error("cannot unmarshal array into Go value of type map[string]interface {}"),
                None if matches!(text.value.call(), Some(("yamlencode" | "jsonencode", _))) => {
                    finding("a string that is encoded once more".into())
                        .help("text that is YAML already needs no encoding")
                }
                None if text.text().is_some_and(names_file) => {
                    let fix = is_in_terraform(text.span, cx)
                        && !cx.project.sources.file(text.span.file).path.ends_with(".tfvars");
                    let fix = fix.then(|| Fix::guess(Edit::wrap(text.span, "file(", ")")));
                    finding(format!("the name of a file, {document}")).help("read the file with `file()`").fix(fix)
                }
                None => {
                    finding(format!("a {}", document.ty())).help("write `key: value`, with a space after the colon")
                }
            });
        }
    }
}

fn names_file(text: &str) -> bool {
    !text.contains('\n') && [".yaml", ".yml", ".json", "tpl"].iter().any(|end| text.ends_with(end))
}

fn is_partly_known_file_name(text: &Value) -> bool {
    let known: String = text.parts().into_iter().map(|part| part.as_str().unwrap_or("*")).collect();
    text.is_unknown() && names_file(&known) && !known.contains(':')
}
