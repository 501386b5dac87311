use ansible::{Fault, Problem};

use crate::prelude::*;

rule! {
    /// A `file` lookup reads a path that an earlier task makes on the host.
    ///
    /// Lookups run on the controller, whatever the task's host is. The file is missing there, or is another one.
    id: "ansible-lookup-of-remote-file",
    severity: Warning,
    fails_at: Apply,
    real_errors: ["Unable to access the file"],
    check: Playbook(word),
    example: r#"
= site.yml
  - hosts: app
    tasks:
      - ansible.builtin.user: { name: batch, generate_ssh_key: true }
        register: account
      - ansible.posix.authorized_key:
          user: batch
-         key: "{{ lookup('file', '/home/batch/.ssh/id_rsa.pub') }}"
+         key: "{{ account.ssh_public_key }}"
?         key: "{{ lookup('file', key_file) }}"
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - copy: { content: a, dest: /tmp/a }
      - debug: { msg: "{{ lookup('file', '/tmp/a') }}" }
"#,
    ],
}

fn word(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::LookupOfRemoteFile { name, made_at } = &problem.fault else { return None };
    let finding =
        problem.finding(message!("the lookup reads {name} on the controller, and that file is made on the host"));
    Some(
        finding
            .trail(name)
            .related(*made_at, "this task makes it")
            .help("use the result of that task, or `slurp` the file"),
    )
}
