use ansible::{Fault, Problem};

use crate::prelude::*;

rule! {
    /// `module_defaults` tell the `k8s` modules which cluster to use, and do not reach a `helm` task.
    ///
    /// The two are in different action groups. Helm then uses whichever cluster the host's own kubeconfig names, or none.
    id: "ansible-helm-without-cluster",
    severity: Warning,
    fails_at: Apply,
    real_errors: ["Failure when executing Helm command … Kubernetes cluster unreachable"],
    check: Playbook(word),
    example: r#"
= site.yml
  - hosts: localhost
    module_defaults:
      group/kubernetes.core.k8s: { kubeconfig: /etc/rancher/k3s/k3s.yaml }
+     group/kubernetes.core.helm: { kubeconfig: /etc/rancher/k3s/k3s.yaml }
?     group/kubernetes.core.helm: "{{ helm_defaults }}"
    tasks:
      - kubernetes.core.helm: { name: gateway, namespace: default, chart_ref: example/gateway }
"#,
}

fn word(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::HelmWithoutCluster { option, given_at } = &problem.fault else { return None };
    let finding = problem.finding(message!("`helm` does not get the `{}` of the `k8s` modules", Public(option)));
    Some(finding.related(*given_at, "it is given here").help("give the same to `group/kubernetes.core.helm`"))
}
