use super::usage::used_connections;
use crate::edits::add_argument_after;
use crate::prelude::*;

rule! {
    /// A provider names a context and no kubeconfig file.
    ///
    /// Unlike `kubectl`, the kubernetes and helm providers read neither `~/.kube/config` nor `KUBECONFIG` by
    /// themselves. They take `config_path`, or the variable `KUBE_CONFIG_PATH`.
    id: "context-without-kubeconfig",
    severity: Warning,
    fails_at: Plan,
    real_errors: ["context \"…\" does not exist"],
    check: Deployment(check),
    example: r#"
  provider "kubernetes" {
    config_context = "staging"
+   config_path    = "~/.kube/config"
?   config_path    = var.unknown
  }

  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
    tests: [r#"
  provider "helm" {
    kubernetes = { config_context = "staging" }
  }
  resource "helm_release" "web" {
    name  = "web"
    chart = "oci://registry.example.com/charts/web"
  }
= .github/workflows/apply.yml
  env:
    KUBECONFIG: kubeconfig
+   KUBE_CONFIG_PATH: kubeconfig
"#],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for connection in used_connections(deployment).filter(|connection| connection.request.is_some()) {
        let context = &connection.context;
        if !context.is_set() || !connection.kubeconfig.is_absent() {
            continue;
        }
        let argument = "config_path = \"~/.kube/config\"";
        let finding = (connection
            .finding(context, format!("the context {context} is named, but no kubeconfig file is")))
        .help(format!("add `{argument}`, or set `KUBE_CONFIG_PATH`; the provider ignores `KUBECONFIG`"))
        .fix(add_argument_after(context, argument, cx).map(|edit| Fix::guess([edit])));
        cx.report(finding.assuming([Assumption::NotInEnvironment(&[])]));
    }
}
