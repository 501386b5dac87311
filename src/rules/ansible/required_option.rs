use ansible::Task;
use ansible::modules::Misfit;

use crate::prelude::*;

rule! {
    /// A task leaves out an option that its module requires.
    ///
    /// `module_defaults` count. So in a role or a task file that no playbook reaches, only what a dict among the
    /// options lacks is reported. `auth_kind` and `project` never are: the modules also read them from the environment.
    id: "ansible-required-option",
    severity: Error,
    fails_at: Apply,
    real_errors: ["missing required arguments:", "but all of the following are missing"],
    check: Task(check),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
      - kubernetes.core.helm:
          name: gateway
          chart_ref: example/gateway
+         namespace: gateway
?         namespace: "{{ lookup('env', 'NAMESPACE') }}"
          create_namespace: true
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    module_defaults:
      group/gcp: { location: europe-west1-b }
    tasks:
      - gcp_container_cluster:
          name: main
          initial_node_count: 1
-         location: "{{ omit }}"
"#,
        r#"
= site.yml
  - hosts: localhost
    collections: [kubernetes.core]
    tasks:
-     - helm: { name: gateway, namespace: default }
+     - helm: { name: gateway, namespace: default, state: absent }
?     - helm: "{{ release }}"
"#,
        r#"
= tasks/subnet.yml
  - gcp_compute_subnetwork:
      name: nodes
      secondary_ip_ranges:
        - range_name: pods
+         ip_cidr_range: 10.4.0.0/14
"#,
        r#"
= site.yml
  - hosts: localhost
    collections: [kubernetes.core]
    roles: [legacy]
= roles/legacy/tasks/main.yml
  - helm: { name: a, chart: { name: a } }
"#,
    ],
}

fn check(task: &Task, cx: &mut Context) {
    for misfit in &task.misfits {
        let Misfit::Missing { path, span } = misfit else { continue };
        let finding = task.site.finding_at(*span, format!("`{}` needs the option `{path}`", task.module.name));
        let help = match path.rsplit_once('.') {
            Some((within, name)) => format!("set `{name}` within `{within}`"),
            None => format!("set `{path}` on the task or in `module_defaults`"),
        };
        cx.report(finding.help(help));
    }
}
