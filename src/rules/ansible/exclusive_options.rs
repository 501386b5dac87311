use ansible::Task;
use ansible::modules::Misfit;

use crate::prelude::*;

rule! {
    /// A `helm` or `k8s` task has two options that exclude each other.
    ///
    /// Ansible looks only at the keys, so `false` and null count as given. Only `omit` takes a key away.
    id: "ansible-exclusive-options",
    severity: Error,
    fails_at: Apply,
    real_errors: ["parameters are mutually exclusive"],
    check: Task(check),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
      - kubernetes.core.helm:
          name: gateway
          namespace: default
          chart_ref: example/gateway
          timeout: 10m
-         wait_timeout: 10m
?         wait_timeout: "{{ lookup('env', 'WAIT') | default(omit, true) }}"
"#,
    tests: [r#"
= site.yml
  - hosts: localhost
    tasks:
      - k8s:
          definition: { apiVersion: v1, kind: Namespace, metadata: { name: web } }
-         src: namespace.yml
+         src: "{{ source | default(omit) }}"
"#],
}

fn check(task: &Task, cx: &mut Context) {
    for misfit in &task.misfits {
        let Misfit::Exclusive { options: [(first, earlier), (second, later)] } = misfit else { continue };
        let finding = task.site.finding_at(later.key_span(), format!("`{first}` and `{second}` exclude each other"));
        let finding = finding.related(earlier.key_span(), format!("`{first}` is given here"));
        cx.report(finding.help("remove one of them, or give it `omit`"));
    }
}
