use ansible::Task;
use ansible::modules::{Misfit, Spec, Takes};

use crate::prelude::*;

rule! {
    /// A task gives a google.cloud module an option that it does not have.
    ///
    /// The modules' names often differ from Terraform's, and they lack much that the API has: Autopilot, Workload
    /// Identity, spot nodes and maintenance windows among it. A key counts at any depth, even where it is null.
    /// `helm` and `k8s` gain options too often to be checked for this.
    id: "ansible-unknown-option",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Unsupported parameters for (…) module"],
    check: Task(check),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
      - google.cloud.gcp_container_cluster:
          name: main
          location: europe-west1
          initial_node_count: 1
-         node_locations: [europe-west1-b]
+         locations: [europe-west1-b]
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - gcp_container_cluster:
          name: main
-         region: europe-west1
+         zone: europe-west1
          initial_node_count: 1
          deletion_protection: "{{ protect | default(omit) }}"
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - gcp_compute_network:
          name: main
          mtu: 1460
-         mtus: 1500
"#,
        r#"
= roles/gke/tasks/main.yml
  - gcp_container_node_pool:
      config:
-       spot:
+       preemptible:
"#,
        r#"
= partial
  .
= pasted.yml
  name: Create the network
- gcp_compute_network: name=main mut=1460
+ gcp_compute_network: name=main mtu=1460
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - kubernetes.core.helm: { name: a, namespace: a, create_namespace: true, chart_ref: a/a, take_ownership: true }
      - gcp_compute_network: { name: main, skipped: 1 }
        when: false
      - gcp_compute_network: { name: main, on_purpose: 1 }
        ignore_errors: true
        register: refusal
"#,
    ],
}

fn check(task: &Task, cx: &mut Context) {
    for misfit in &task.misfits {
        let Misfit::Unsupported { name, given, within, known, unset } = misfit else { continue };
        let holder = if within.is_empty() { task.module.name } else { within };
        let span = given.key_span();
        let finding = task.site.finding_at(span, format!("`{holder}` has no option `{name}`"));
        let meant = unset.iter().find(|spec| spec.mistaken_as.contains(&&**name)).map(|spec| spec.name);
        let meant = meant.or_else(|| nearest(name, unset.iter().flat_map(|spec| spec.names())));
        let is_renaming = |meant: &&str| {
            cx.text(span) == **name && known.iter().any(|spec| spec.name == *meant && takes(spec, given))
        };
        let help = match (holder_of(name, known), meant) {
            (Some(holder), _) => format!("move it under `{holder}`"),
            (None, Some(meant)) => format!("the module's name for it is `{meant}`"),
            (None, None) => "remove it; what the module cannot set needs `gcloud` or Terraform".into(),
        };
        let fix = meant.filter(is_renaming).map(|meant| Fix::guess([Edit::replace(span, meant)]));
        // An unknown may be `omit`, which takes the key away.
        cx.report(finding.help(help).fix(fix).warning_unless(given.is_set() || given.is_absent()));
    }
}

/// The option among `known` that has one of this name within it.
fn holder_of(name: &str, known: &[&Spec]) -> Option<&'static str> {
    let holds =
        |spec: &&&Spec| matches!(spec.takes, Takes::Options(inner) if inner.iter().any(|spec| spec.name == name));
    let mut holders = known.iter().filter(holds);
    holders.next().filter(|_| holders.next().is_none()).map(|spec| spec.name)
}

/// Whether the value can stay as it is under the other name.
fn takes(spec: &Spec, given: &Field) -> bool {
    matches!(spec.takes, Takes::Options(_) | Takes::Dict) == given.value.as_entries().is_some()
}
