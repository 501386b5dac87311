use ansible::Task;
use ansible::modules::MisfitKind;

use crate::prelude::*;

rule! {
    /// A task has two options that exclude each other.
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
      - lineinfile:
          path: /etc/limits.conf
          line: a
          insertafter: ^b
-         insertbefore:
      - copy: { dest: /a, content: a, src: }
"#, r#"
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
        let MisfitKind::Exclusive { options } = &misfit.kind else { continue };
        let mut options = Vec::from_iter(options);
        options.sort_by_key(|(_, given)| given.key_span());
        let [(first, earlier), (second, later), ..] = options[..] else { continue };
        let message = message!("`{}` and `{}` exclude each other", Public(first), Public(second));
        let finding = super::finding_of(task, misfit, later.key_span(), message);
        let finding = finding.related(earlier.key_span(), message!("`{}` is given here", Public(first)));
        cx.report(finding.help("remove one of them, or give it `omit`"));
    }
}
