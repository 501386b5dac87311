use ansible::Task;

use crate::prelude::*;

rule! {
    /// A task sets an option that its google.cloud module sends in a form that the GKE API does not have.
    ///
    /// `default_snat_status` goes out as a bool where the API has an object, and `workload_meta_config` under the name
    /// `workloadMetaConfig` where the API has `workloadMetadataConfig`.
    id: "ansible-broken-module-option",
    severity: Warning,
    fails_at: Apply,
    real_errors: ["Unknown name \"workloadMetaConfig\""],
    check: Task(check),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
      - google.cloud.gcp_container_node_pool:
          name: general
          cluster: { name: main }
          location: europe-west1-b
          initial_node_count: 1
-         config:
-           workload_meta_config: { mode: GKE_METADATA }
?         config: "{{ node_config }}"
"#,
    tests: [r#"
= site.yml
  - hosts: localhost
    tasks:
      - gcp_container_cluster:
          name: main
          location: europe-west1-b
          initial_node_count: 1
          network_config:
-           default_snat_status: false
+           default_snat_status:
"#],
}

/// Each option, what is wrong with its request, and the flag of `gcloud` that does the job.
const BROKEN: [(&str, &str, &str); 2] = [
    (
        "network_config.default_snat_status",
        "as a bool where the API has an object",
        "clusters update --disable-default-snat",
    ),
    (
        "config.workload_meta_config.mode",
        "under a name that the API does not have",
        "node-pools update --workload-metadata",
    ),
];

fn check(task: &Task, cx: &mut Context) {
    if !task.module.is_google() {
        return;
    }
    let Some(site) = task.creation() else { return };
    for (path, fault, command) in BROKEN {
        let option = task.options.get(path);
        if option.is_set() && !option.is_unknown() {
            let finding = site.finding(&option, format!("the module sends `{path}` {fault}"));
            cx.report(finding.help(format!("leave it out, and run `gcloud container {command}` afterwards")));
        }
    }
}
