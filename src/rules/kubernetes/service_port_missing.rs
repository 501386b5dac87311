use super::Contents;
use super::references::{Address, all_at};
use super::services::{self, Service, Workload};
use crate::prelude::*;

rule! {
    /// Traffic is sent to a port that its Service, or the Service's Pods, do not have.
    ///
    /// An Ingress or a route names the `port` of a Service, and not its `targetPort`. A `targetPort` that is a name
    /// must be that of a container's port.
    id: "service-port-missing",
    severity: Warning,
    fails_at: Runtime,
    real_errors: ["unable to find port … on service", "could not find port … in service", "service port not found"],
    check: Contents(check),
    example: r#"
  resource "kubernetes_service_v1" "web" {
    metadata { name = "web" }
    spec {
      port {
        port        = 80
        target_port = 8080
      }
    }
  }

  resource "kubernetes_ingress_v1" "web" {
    metadata { name = "web" }
    spec {
      default_backend {
        service {
          name = "web"
-         port { number = 8080 }
+         port { number = 80 }
?         port { number = var.unknown }
        }
      }
    }
  }
"#,
    tests: [r#"
  resource "kubernetes_pod_v1" "web" {
    metadata {
      name   = "web"
      labels = { app = "web" }
    }
    spec {
      container {
        name  = "web"
        image = "shop:1.4"
        port {
          name           = "web"
          container_port = 8080
        }
      }
    }
  }
  resource "kubernetes_service_v1" "web" {
    metadata { name = "web" }
    spec {
      selector = { app = "web" }
      port {
        port        = 80
-       target_port = "http"
+       target_port = "web"
?       target_port = var.unknown
      }
    }
  }
"#],
}

fn check(_: &Deployment, contents: &Contents, cx: &mut Context) {
    for (to, target) in contents.references.resolved().filter(|(to, _)| to.kind == "Service") {
        cx.report(judge_backend(to, target));
    }
    let (services, workloads) = services::of(&contents.manifests);
    for service in &services {
        for wanted in all_at(&service.manifest.body, "spec.ports.targetPort") {
            cx.report(judge_target(service, &wanted, &workloads));
        }
    }
}

fn judge_backend(to: &Address, service: &Address) -> Option<Finding> {
    let given = to.details.key("port");
    let wanted = given.key("number").or(given.key("name")).or(given);
    let key = if wanted.integer().is_some() { "port" } else { "name" };
    let ports = all_at(&service.details, &format!("spec.ports.{key}"));
    // The AWS load balancer controller takes this name for an action.
    let is_exempt =
        wanted.text() == Some("use-annotation") || service.details.get("spec.type").text() == Some("ExternalName");
    (!is_exempt && is_none_of(&wanted, &ports) && !service.details.get("spec.ports").is_absent()).then(|| {
        let finding = to.object.finding(&wanted, message!("the Service {} has no port {wanted}", to.name));
        let help = ports.first().map(|port| message!("name one of its own ports, such as {port}"));
        finding.related(ports.first().unwrap_or(&service.name).span, "the Service is given here").maybe_help(help)
    })
}

fn judge_target(service: &Service, wanted: &Field, workloads: &[Workload]) -> Option<Finding> {
    let first = &workloads[*service.selected.first().filter(|_| wanted.integer().is_none())?];
    let pods = service.selected.iter().map(|at| &workloads[*at].pod);
    let paths = ["spec.containers.ports.name", "spec.initContainers.ports.name"];
    let names = Vec::from_iter(pods.flat_map(|pod| paths.map(|path| all_at(pod, path)).concat()));
    // An annotation may have a sidecar injected, with ports of its own.
    let may_get_sidecar =
        first.pod.get("metadata.annotations").entries()?.iter().any(|(name, _)| name.contains("inject"));
    (service.fits(first) == Some(true) && !may_get_sidecar && is_none_of(wanted, &names)).then(|| {
        let message = message!("no container that the Service selects has a port with the name {wanted}");
        let finding = service.manifest.object.finding(wanted, message).without_real_error();
        finding
            .related(first.manifest.object.name.span, "it selects these Pods")
            .help("name the port there, or give its number")
    })
}

fn is_none_of(wanted: &Field, ports: &[Field]) -> bool {
    let wanted = wanted.value.to_text();
    wanted.is_some() && ports.iter().all(|port| port.value.to_text().is_some_and(|port| Some(port) != wanted))
}
