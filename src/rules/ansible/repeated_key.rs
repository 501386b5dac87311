use ansible::{Fault, Problem};

use crate::prelude::*;

rule! {
    /// A dict in a playbook or a file of variables has the same key twice, with different values.
    ///
    /// Ansible keeps the last and warns. A first `when`, or the module of a task whose `-` was forgotten, is lost that way.
    id: "ansible-repeated-key",
    severity: Warning,
    fails_at: Runtime,
    real_errors: ["Found duplicate mapping key", "found a duplicate dict key"],
    check: Playbook(word),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
      - ansible.builtin.command: systemctl restart shop
-       when: ansible_os_family == 'Debian'
-       when: not ansible_check_mode
+       when: [ansible_os_family == 'Debian', not ansible_check_mode]
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    tasks: []
= group_vars/all.yml
  same: 1
  same: 1
  base: &base { port: 80 }
  web: { <<: *base, port: 81 }
- base: none
"#,
    ],
}

fn word(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::RepeatedKey { key, first } = &problem.fault else { return None };
    let finding = problem.finding(message!("`{}` is given again, and only this one counts", Public(key)));
    Some(finding.related(*first, "this one is lost").help("join the two, or remove one"))
}
