use model::Output;
use syntax::Span;

use super::usage::{Used, used_connections};
use crate::prelude::*;

rule! {
    /// A provider connects to a private endpoint, and a workflow runs Terraform on a runner of GitHub's.
    ///
    /// Hosted runners are outside the cluster's network, so the connection times out. A self-hosted runner, a step
    /// that opens a VPN or a tunnel, or a `proxy_url` keeps this rule silent.
    id: "private-endpoint-unreachable",
    severity: Warning,
    fails_at: Apply,
    real_errors: [
        "dial tcp 10.…:443: i/o timeout",
        "dial tcp 172.…:443: i/o timeout",
        "dial tcp 192.168.…:443: i/o timeout",
    ],
    check: Deployment(check),
    example: r#"
  data "google_container_cluster" "main" {
    name     = "shop"
    location = "europe-west1"
  }
  data "google_client_config" "me" {}

  provider "kubernetes" {
    host                   = "https://${data.google_container_cluster.main.private_cluster_config[0].private_endpoint}"
    token                  = data.google_client_config.me.access_token
    cluster_ca_certificate = base64decode(data.google_container_cluster.main.master_auth[0].cluster_ca_certificate)
  }

  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
= .github/workflows/apply.yml
  on: push
  jobs:
    apply:
-     runs-on: ubuntu-latest
+     runs-on: [self-hosted, shop-vpc]
?     runs-on: ${{ vars.RUNNER }}
      steps:
        - uses: actions/checkout@v5
        - run: terraform init && terraform apply -auto-approve
"#,
    tests: [r#"
  resource "aws_eks_cluster" "main" {
    name     = "shop"
    role_arn = "arn:aws:iam::111122223333:role/shop"
    vpc_config {
      subnet_ids              = ["subnet-1", "subnet-2"]
      endpoint_private_access = true
      endpoint_public_access  = false
    }
  }
  provider "kubernetes" {
    host                   = aws_eks_cluster.main.endpoint
    token                  = "t"
    cluster_ca_certificate = base64decode(aws_eks_cluster.main.certificate_authority[0].data)
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
= .github/workflows/apply.yml
  on: push
  jobs:
    apply:
      runs-on: ubuntu-latest
      steps:
+       - uses: tailscale/github-action@v3
        - run: tofu apply
"#],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for connection in used_connections(deployment).filter(|each| each.request.is_some() && each.proxy_url.is_absent()) {
        let Some(private) = private_setting(&connection) else { continue };
        let Some(runner) = units::hosted_runner(cx.project.sources, &deployment.run.root) else { continue };
        let message = "the host is a private endpoint, which the hosted runner of the workflow cannot reach";
        let mut finding = connection.finding(&connection.host, message).related(runner, "Terraform runs here");
        if private != connection.host.span {
            finding = finding.related(private, "this makes the endpoint private");
        }
        cx.report(finding.help(
            "run Terraform within the network, or on GKE use the DNS endpoint with `allow_external_traffic = true`",
        ));
    }
}

/// The place that makes the host a private endpoint.
fn private_setting(connection: &Used) -> Option<Span> {
    let endpoint = connection.endpoint.as_ref()?;
    match endpoint.kind {
        Output::PrivateAddress => Some(connection.host.span),
        Output::Address | Output::Url => {
            let private = &endpoint.cluster.declared.as_ref()?.private_endpoint;
            (private.flag()?).then_some(private.span)
        }
        _ => None,
    }
}
