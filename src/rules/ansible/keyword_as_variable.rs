use ansible::{Fault, Problem};

use crate::prelude::*;

rule! {
    /// An inventory sets `become_user` or a keyword like it as a variable, where it has no effect.
    ///
    /// The variable that Ansible reads has `ansible_` before its name. Nothing is said if the project uses the variable.
    id: "ansible-keyword-as-variable",
    severity: Warning,
    fails_at: Runtime,
    real_errors: [],
    check: Playbook(word),
    example: r#"
= site.yml
  - hosts: localhost
    tasks: [ping: ]
= group_vars/all.yml
  ansible_become: true
- become_user: backup
+ ansible_become_user: backup
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    become_user: "{{ become_user }}"
    tasks: [ping: ]
= group_vars/all.yml
  become_user: backup
"#,
    ],
}

fn word(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::KeywordAsVariable { name } = &problem.fault else { return None };
    let finding =
        problem.finding(message!("`{}` is a keyword, and nothing reads a variable of that name", Public(name)));
    Some(finding.meant(problem.span, Some(format!("ansible_{}", name.trim_start_matches("remote_")))))
}
