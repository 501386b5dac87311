use super::usage::used_connections;
use crate::prelude::*;

rule! {
    /// `https://` is put before an endpoint that starts with it already.
    ///
    /// GKE gives a bare address, but EKS and AKS give a URL. With the scheme twice, the client looks for a host that is
    /// called `https`.
    id: "host-scheme-repeated",
    severity: Error,
    fails_at: Apply,
    real_errors: ["https://https", "lookup https"],
    check: Deployment(check),
    example: r#"
  data "aws_eks_cluster" "main" { name = "shop" }
  data "aws_eks_cluster_auth" "main" { name = "shop" }

  provider "kubernetes" {
-   host                   = "https://${data.aws_eks_cluster.main.endpoint}"
+   host                   = data.aws_eks_cluster.main.endpoint
?   host                   = "https://${var.unknown}"
    token                  = data.aws_eks_cluster_auth.main.token
    cluster_ca_certificate = base64decode(data.aws_eks_cluster.main.certificate_authority[0].data)
  }

  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#,
    tests: [r#"
  data "google_container_cluster" "main" {
    name     = "shop"
    location = "europe-west1"
  }
  locals { url = "https://${data.google_container_cluster.main.endpoint}" }
  provider "kubernetes" {
-   host  = "https://${local.url}"
+   host  = local.url
    token = "t"
    cluster_ca_certificate = base64decode(data.google_container_cluster.main.master_auth[0].cluster_ca_certificate)
  }
  resource "kubernetes_namespace_v1" "web" {
    metadata { name = "web" }
  }
"#],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for connection in used_connections(deployment) {
        if connection.scheme.as_deref() != Some("https://https://") {
            continue;
        }
        let (host, written) = (&connection.host, cx.text(connection.host.span));
        let inner = written
            .strip_prefix("\"https://${")
            .and_then(|rest| rest.strip_suffix("}\""))
            .filter(|inner| !inner.contains('}'));
        let finding =
            connection.finding(host, "the host starts with `https://` twice, since the endpoint is a URL already");
        cx.report(
            finding
                .help("use the endpoint as it is")
                .fix(inner.map(|inner| Fix::safe([Edit::replace(host.span, inner)]))),
        );
    }
}
