use ansible::Task;
use ansible::modules::MisfitKind;

use crate::prelude::*;

rule! {
    /// A task leaves out an option that its module requires.
    ///
    /// Some options are needed only beside others, or for a certain `state`. `module_defaults` count, so in a role or a
    /// task file that no playbook reaches, only what a dict among the options lacks is reported. An option that the
    /// module also reads from the environment never is. The command line may give a role's argument, so that is a warning.
    id: "ansible-required-option",
    severity: Error,
    fails_at: Apply,
    real_errors: ["missing required arguments:", "but all of the following are missing", "one of the following is required", "missing parameter(s) required by"],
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
    tasks:
      - ansible.posix.mount:
          path: /data
          src: LABEL=data
          state: present
+         fstype: ext4
-     - systemd_service: { name: , state: started }
-     - copy: { dest: /a }
"#,
        r#"
= site.yml
  - hosts: localhost
-   roles: [shop]
+   roles: [{ role: shop, shop_stage: prod }]
= roles/shop/meta/main.yml
  argument_specs:
    main: { options: { shop_stage: { required: true } } }
"#,
    ],
}

fn check(task: &Task, cx: &mut Context) {
    for misfit in &task.misfits {
        let MisfitKind::Missing { names, needs_all, causes } = &misfit.kind else { continue };
        let within = if misfit.path.is_empty() { String::new() } else { format!("{}.", misfit.path) };
        let listed = names.iter().map(|name| message!("`{}{}`", Public(&within), Public(name)));
        let listed = Message::joined(listed, if *needs_all { " and " } else { " or " });
        let mut message = message!("`{}` needs the option {listed}", Public(&task.module.name));
        if let Some((cause, given)) = causes.first() {
            message += message!(", as `{}` is {given}", Public(cause));
        }
        let span = if within.is_empty() { task.site.span } else { misfit.given.key_span() };
        let finding = super::finding_of(task, misfit, span, message);
        let finding = causes.iter().fold(finding, |finding, (_, given)| finding.trail(&given.value));
        let finding = match (causes.is_empty(), needs_all) {
            (true, true) => finding,
            (true, false) => finding.real_error("one of the following is required"),
            (false, _) => finding.real_error("but all of the following are missing"),
        };
        cx.report(finding.help(match &*misfit.path {
            "" if task.module.collection.is_empty() => "define the variable, or give it where the role is named".into(),
            "" => "set it on the task or in `module_defaults`".into(),
            path => message!("set it within `{}`", Public(path)),
        }));
    }
}
