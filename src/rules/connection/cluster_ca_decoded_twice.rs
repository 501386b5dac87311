use syntax::Span;
use syntax::hcl::{Block, Expr, ExprKind};

use super::usage::used_connections;
use crate::prelude::*;

rule! {
    /// `base64decode` is given a certificate or key that is PEM text already.
    ///
    /// Some modules decode the cluster's CA before they return it, as the `auth` submodule of the GKE module does.
    /// Pass such an output on as it is.
    id: "cluster-ca-decoded-twice",
    severity: Error,
    fails_at: Plan,
    real_errors: ["failed to decode base64 data"],
    supersedes: ["function-call-fails"],
    check: Project(check),
    example: r#"
  data "google_container_cluster" "main" {
    name     = "shop"
    location = "europe-west1"
  }
  data "google_client_config" "me" {}

  locals {
    ca = base64decode(data.google_container_cluster.main.master_auth[0].cluster_ca_certificate)
  }

  provider "kubernetes" {
    host                   = "https://${data.google_container_cluster.main.endpoint}"
    token                  = data.google_client_config.me.access_token
-   cluster_ca_certificate = base64decode(local.ca)
+   cluster_ca_certificate = local.ca
?   cluster_ca_certificate = base64decode(base64decode(var.unknown))
  }

  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
    tests: [
        r#"
  module "auth" {
    source       = "terraform-google-modules/kubernetes-engine/google//modules/auth"
    project_id   = "shop"
    cluster_name = "shop"
    location     = "europe-west1"
  }
  provider "kubernetes" {
    host                   = module.auth.host
    token                  = module.auth.token
-   cluster_ca_certificate = base64decode(module.auth.cluster_ca_certificate)
+   cluster_ca_certificate = module.auth.cluster_ca_certificate
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
  data "google_container_cluster" "main" {
    name     = "shop"
    location = "europe-west1"
  }
  locals { ca = base64decode(data.google_container_cluster.main.master_auth[0].cluster_ca_certificate) }
  provider "kubernetes" {
    host                   = "https://${data.google_container_cluster.main.endpoint}"
    token                  = "t"
    cluster_ca_certificate = try(base64decode(local.ca), local.ca)
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
        r#"
  provider "kubernetes" {
    host                   = "https://10.0.0.2"
    token                  = "t"
-   cluster_ca_certificate = base64decode(file("ca.pem"))
+   cluster_ca_certificate = file("ca.pem")
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
= ca.pem
  -----BEGIN CERTIFICATE-----
"#,
    ],
}

const HELP: &str = "drop this `base64decode()`";

fn check(project: &Project, cx: &mut Context) {
    for connection in project.deployments.iter().flat_map(used_connections) {
        for pem in connection.pems().into_iter().filter(|pem| pem.encodings < 0) {
            let (Some(source), Some(call)) = (&pem.source, pem.field.value.made_at()) else { continue };
            if is_within_try(call, project) {
                continue;
            }
            let message = message!("`{}` is decoded from base64 a second time", Public(&source.reference));
            let finding = connection.finding(&Field { span: call, ..pem.field.clone() }, message).help(HELP);
            let is_known_at_plan = !source.cluster.is_awaited;
            cx.report(
                finding.fails_at(if is_known_at_plan { Stage::Plan } else { Stage::Apply }).fix(unwrap(call, cx)),
            );
        }
    }
    for problem in &project.terraform.problems {
        if let Fault::FunctionFails { function: "base64decode", arguments, .. } = &problem.fault
            && let [argument] = &arguments[..]
            && argument.as_str().is_some_and(|text| text.trim_start().starts_with("-----BEGIN "))
        {
            let finding = Finding::new(problem.span, "`base64decode` is given PEM text, which is decoded already");
            let finding = finding.trail(&argument.clone().secret()).help(HELP).fix(unwrap(problem.span, cx));
            cx.report(Finding { place: problem.place.clone(), ..finding });
        }
    }
}

/// A guess, since the call may serve other values too.
fn unwrap(call: Span, cx: &Context) -> Option<Fix> {
    let text = cx.text(call);
    let argument = text.strip_prefix("base64decode(")?.strip_suffix(')')?.trim().trim_end_matches(',');
    Some(Fix::guess([Edit::replace(call, argument)]))
}

/// An unknown passes through `try` with no trace of it, so only the syntax tells.
fn is_within_try(call: Span, project: &Project) -> bool {
    let catches = |outermost: &Expr| {
        let mut catches = false;
        outermost.walk(&mut |expr, _| {
            catches |=
                expr.span.contains(call) && matches!(&expr.kind, ExprKind::Call(outer) if &*outer.name.text == "try");
        });
        catches
    };
    let mut modules = project.terraform.root.iter().flat_map(|root| &root.tree).map(|node| &node.module);
    modules.any(|module| {
        let blocks = module
            .providers
            .values()
            .chain(module.outputs.values())
            .chain(module.calls.values().map(|each| &each.block));
        let local = module.locals.values().map(|local| &local.value).find(|expr| expr.span.contains(call));
        local.or_else(|| blocks.into_iter().find_map(|block| argument_at(call, block))).is_some_and(catches)
    })
}

fn argument_at(span: Span, block: &Block) -> Option<&Expr> {
    let own = block.body.attributes.iter().map(|attribute| &attribute.value).find(|expr| expr.span.contains(span));
    own.or_else(|| block.body.blocks.iter().find_map(|inner| argument_at(span, inner)))
}
