use model::{Object, Sender, YamlBody};

use crate::prelude::*;
use crate::rendered_yaml::invalid_yaml;

rule! {
    /// A manifest is not in the form that its resource takes.
    ///
    /// `kubernetes_manifest` takes an object, so YAML needs `yamldecode()`. `kubectl_manifest` takes YAML text that
    /// holds a map, and not the name of a file.
    id: "manifest-malformed",
    severity: Error,
    fails_at: Plan,
    real_errors: ["Failed to extract \"manifest\" attribute value from resource configuration", "cannot unmarshal !!str"],
    check: Deployment(check),
    example: r#"
  resource "kubernetes_manifest" "web" {
-   manifest = file("${path.module}/namespace.yaml")
+   manifest = yamldecode(file("${path.module}/namespace.yaml"))
?   manifest = var.unknown
  }
= namespace.yaml
  apiVersion: v1
  kind: Namespace
  metadata:
    name: web
"#,
    tests: [
        r#"
  terraform {
    required_providers {
      kubectl = { source = "alekc/kubectl" }
    }
  }
  resource "kubectl_manifest" "web" {
-   yaml_body = "${path.module}/namespace.yaml"
+   yaml_body = file("${path.module}/namespace.yaml")
?   yaml_body = var.unknown
  }
= namespace.yaml
  { apiVersion: v1, kind: Namespace, metadata: { name: web } }
"#,
        r#"
  terraform {
    required_providers {
      kubectl = { source = "alekc/kubectl" }
    }
  }
  resource "kubectl_manifest" "motd" {
    yaml_body = templatefile("motd.yaml", { text = "Hello\nworld" })
  }
= motd.yaml
  apiVersion: v1
  kind: ConfigMap
  data:
    motd: |
-     ${text}
+     ${indent(4, text)}
  metadata: { name: motd }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for finding in deployment.objects.iter().filter_map(judge) {
        cx.report(finding);
    }
}

fn judge(object: &Object) -> Option<Finding> {
    if let Some(YamlBody { text, error: Some(error), .. }) = &object.yaml {
        return (!error.is_limit)
            .then(|| invalid_yaml("this manifest", text, error, &object.site).without_real_error());
    }
    let (body, text) = (&object.body, object.body.text()?);
    match object.sender {
        Sender::KubernetesManifest => {
            let finding = object.site.finding(body, "`manifest` takes an object, and this is text");
            let fix = text.contains("kind:").then(|| Fix::guess(Edit::wrap(body.span, "yamldecode(", ")")));
            Some(finding.help("decode YAML with `yamldecode()`").fix(fix))
        }
        Sender::KubectlManifest => {
            let finding = object.site.finding(body, "`yaml_body` takes a map in YAML, and this is plain text");
            Some(
                finding
                    .help("if it is the name of a file, read that with `file()`")
                    .real_error("cannot unmarshal !!str"),
            )
        }
        _ => None,
    }
}
