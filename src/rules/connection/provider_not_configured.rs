use std::collections::HashSet;

use model::{Client, Connection, Request};

use crate::prelude::*;

rule! {
    /// A root has a cluster, or connects one provider to one, and leaves another provider unconfigured.
    ///
    /// The kubernetes, helm and kubectl providers share nothing, and a configuration with an `alias` serves only what
    /// asks for it. Left empty, the kubernetes provider dials `localhost`. `KUBE_CONFIG_PATH` can configure a provider
    /// unseen, which is why this is a warning.
    id: "provider-not-configured",
    severity: Warning,
    fails_at: Apply,
    real_errors: [
        "dial tcp [::1]:80: connect: connection refused",
        "dial tcp 127.0.0.1:80: connect: connection refused",
        "no configuration has been provided",
        "Kubernetes cluster unreachable: Get \"http://localhost",
    ],
    check: Deployment(check),
    example: r#"
  provider "kubernetes" {
    config_path = "~/.kube/config"
  }
+ provider "helm" {
+   kubernetes = { config_path = "~/.kube/config" }
+ }

  resource "helm_release" "web" {
    name  = "web"
    chart = "oci://registry.example.com/charts/web"
  }
"#,
    tests: [
        r#"
  provider "kubernetes" {
    alias       = "shop"
    config_path = "~/.kube/config"
  }
  module "web" {
    source    = "./modules/web"
+   providers = { kubernetes = kubernetes.shop }
  }
= modules/web/main.tf
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
- resource "google_container_cluster" "main" {
-   name               = "shop"
-   location           = "europe-west1"
-   initial_node_count = 1
- }
  provider "kubernetes" {}
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
  variable "name" { default = "shop" }
  output "name" { value = var.name }
  resource "google_container_cluster" "main" {
    name               = "shop"
    location           = "europe-west1"
    initial_node_count = 1
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
    ],
}

const MOST_RELATED: usize = 5;

fn check(deployment: &Deployment, cx: &mut Context) {
    for client in [Client::Kubernetes, Client::Helm, Client::Kubectl] {
        let mut steps = HashSet::new();
        let is_stray =
            |request: &&Request| request.client == client && request.is_unconfigured && request.site.is_certain;
        let mut requests =
            deployment.requests.iter().filter(is_stray).filter(|request| steps.insert(request.site.step));
        let Some((first, sign)) = requests.next().zip(sign_of_a_cluster(deployment, client)) else { continue };
        let finding = word(first, deployment)
            .related(sign.0.span, sign.1)
            .assuming([Assumption::NotInEnvironment(&["KUBE_HOST"])]);
        cx.report(
            requests
                .take(MOST_RELATED)
                .fold(finding, |finding, other| finding.related(other.site.span, "this lacks it too")),
        );
    }
}

fn sign_of_a_cluster(deployment: &Deployment, client: Client) -> Option<(&Site, &'static str)> {
    // kubectl reads the usual kubeconfig by itself, and so may well reach the cluster of one who reads a kubeconfig.
    let is_sign = |other: &&Connection| !other.is_empty() && (client != Client::Kubectl || !other.host.is_absent());
    let configured = deployment.connections.iter().map(|other| &**other).find(is_sign);
    let cluster = deployment.clusters.first().map(|cluster| (&cluster.site, "the root creates this cluster"));
    configured.map(|other| (&other.site, "this configuration does not serve it")).or(cluster)
}

fn word(request: &Request, deployment: &Deployment) -> Finding {
    let name = request.client.name();
    let (outcome, phrase) = match request.client {
        Client::Kubernetes if request.is_manifest => {
            ("it has no cluster to talk to", "cannot create REST client: no client config")
        }
        Client::Kubernetes => ("it dials localhost", "dial tcp [::1]:80: connect: connection refused"),
        Client::Helm => ("it has no cluster to talk to", "no configuration has been provided"),
        Client::Kubectl => ("it uses whichever cluster `~/.kube/config` names", "connect: connection refused"),
    };
    let has_other = deployment.connections.iter().any(|other| other.client == request.client && !other.is_empty());
    let help = match has_other {
        true => format!(
            "choose a configuration: `provider = {name}.ALIAS` on the resource, or `providers = {{ {name} = {name}.ALIAS }}` on the module call"
        ),
        false => {
            format!("give a `provider \"{name}\"` block the cluster's host, CA and credentials, or a `config_path`")
        }
    };
    let finding =
        request.site.finding_here(format!("the {name} provider that serves this is not configured, so {outcome}"));
    let finding = request
        .connection
        .iter()
        .fold(finding, |finding, empty| finding.related(empty.site.span, "this names no cluster"));
    finding.help(help).real_error(phrase).fails_at(if request.is_manifest { Stage::Plan } else { Stage::Apply })
}
