use crate::prelude::*;

rule! {
    /// The `yaml_body` of a `kubectl_manifest` holds several documents, of which only the first is applied.
    ///
    /// The apply succeeds, and says nothing of the others.
    id: "kubectl-extra-documents-dropped",
    severity: Warning,
    fails_at: Runtime,
    real_errors: [],
    check: Deployment(check),
    example: r#"
  terraform {
    required_providers {
      kubectl = { source = "alekc/kubectl" }
    }
  }

+ data "kubectl_file_documents" "teams" {
+   content = file("${path.module}/teams.yaml")
+ }
  resource "kubectl_manifest" "teams" {
-   yaml_body = file("${path.module}/teams.yaml")
+   for_each  = data.kubectl_file_documents.teams.manifests
+   yaml_body = each.value
?   yaml_body = var.unknown
  }
= teams.yaml
  apiVersion: v1
  kind: Namespace
  metadata: { name: web }
  ---
  apiVersion: v1
  kind: Namespace
  metadata: { name: batch }
"#,
    tests: [r#"
  terraform {
    required_providers {
      kubectl = { source = "alekc/kubectl" }
    }
  }
  resource "kubectl_manifest" "web" {
    yaml_body = "---\n{ apiVersion: v1, kind: Namespace, metadata: { name: web } }\n---\n"
  }
"#],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (object, yaml) in deployment.objects.iter().filter_map(|object| Some((object, object.yaml.as_ref()?))) {
        let Some(dropped) = yaml.dropped_documents.iter().find(|document| document.key("kind").is_set()) else {
            continue;
        };
        let message =
            format!("`yaml_body` holds {} documents, and only the first is applied", yaml.dropped_documents.len() + 1);
        let finding = (object.site.finding(&Field::absent(yaml.text.span), message))
            .related(object.site.span, "this applies one object")
            .related(dropped.span, format!("this {} is dropped", dropped.key("kind")))
            .help("split the text with `kubectl_file_documents`, and use `for_each` over its `manifests`");
        cx.report(finding);
    }
}
