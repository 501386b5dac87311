use std::collections::HashSet;

use super::Contents;
use super::references::agree;
use super::services::{self, Service, Workload, has_label};
use crate::prelude::*;

rule! {
    /// A Service selects no Pod of the run, and the workload that it seems to be for has no Service.
    ///
    /// The Service is created and has no endpoints. A workload counts as meant if it has the Service's name or nearly
    /// its labels, or if it has the labels and lies in another namespace.
    id: "service-selects-nothing",
    severity: Warning,
    fails_at: Runtime,
    real_errors: ["does not have any active Endpoint", "no endpoints available for service"],
    check: Contents(check),
    example: r#"
  resource "kubernetes_pod_v1" "web" {
    metadata {
      name   = "web"
      labels = { app = "storefront" }
    }
    spec {
      container {
        name  = "web"
        image = "shop:1.4"
      }
    }
  }

  resource "kubernetes_service_v1" "web" {
    metadata { name = "web" }
    spec {
-     selector = { app = "web" }
+     selector = { app = "storefront" }
?     selector = { app = var.unknown }
      port { port = 80 }
    }
  }
"#,
}

fn check(_: &Deployment, contents: &Contents, cx: &mut Context) {
    let (services, workloads) = services::of(&contents.manifests);
    let served: HashSet<_> = services.iter().flat_map(|service| &service.selected).collect();
    for service in services.iter().filter(|service| service.selected.is_empty()) {
        let mut lone =
            workloads.iter().enumerate().filter(|(at, it)| !served.contains(at) && !it.manifest.kind.ends_with("Job"));
        cx.report(lone.find_map(|(_, workload)| judge(service, workload)));
    }
}

fn judge(service: &Service, workload: &Workload) -> Option<Finding> {
    let (object, other) = (service.manifest.object, workload.manifest.object);
    let (kind, name) = (Public(workload.manifest.kind), &other.name);
    if service.fits(workload) == Some(true) {
        let (here, there) = (service.manifest.namespace(), workload.manifest.namespace());
        let message = message!("the Service selects Pods in the namespace {here}, and the {kind} {name} is in {there}");
        let finding = object.finding(&service.selector, message).related(here.span, "the Service is in this namespace");
        let finding = finding.related(there.span, "the Pods are in this one").help("put both into one namespace");
        return (agree(&here, &there) == Some(false)).then_some(finding);
    }
    let pairs = service.selector.entries().filter(|_| service.is_beside(workload) == Some(true))?;
    let (key, wanted) = pairs.iter().find(|(key, wanted)| has_label(workload, key, wanted) == Some(false))?;
    let label = workload.labels.key(key);
    let is_near = wanted.text().is_some_and(|text| nearest(text, label.text()).is_some());
    let found = if label.is_absent() { "do not have that label".into() } else { message!("have {label}") };
    let message = message!("the Service wants `{key}` to be {wanted}, and the Pods of the {kind} {name} {found}");
    let finding = object.finding(wanted, message).related(label.span, "the Pods' labels are given here");
    (is_near || agree(&object.name, name) == Some(true)).then(|| finding.help("give both the same map"))
}
