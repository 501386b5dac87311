use ansible::{Fault, Malformation, Problem};

use crate::prelude::*;

rule! {
    /// A playbook or a file of tasks is not built as Ansible needs it.
    ///
    /// Ansible refuses it as it loads the file, so no `when` helps. In a file that is included under a condition which
    /// cannot be decided, this is a warning.
    id: "ansible-malformed",
    severity: Error,
    fails_at: Validate,
    real_errors: ["must contain a list of tasks", "no module/action detected in task", "failed at splitting arguments", "You cannot use loops on", "duplicate loop in task", "Invalid variable name", "conflicting action statements", "the field 'hosts' is required", "as a handler is not supported", "keyword cannot be used without 'block'"],
    check: Playbook(word),
    example: r#"
= site.yml
  - hosts: localhost
    roles: [clock]
= roles/clock/tasks/main.yml
- tasks:
    - ansible.builtin.ping:
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - ping:
-       vars: [{ port: 80 }]
+       vars: { port: 80 }
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
-     - name: Say hello
+     - debug: { msg: hello }
-     - ping
      - import_tasks: more.yml
-       loop: [a, b]
-     - { ansible.builtin.ping: , ansible.builtin.setup: }
-     - { ping: , with_items: [a], with_list: [b] }
-     - rescue: [ping: ]
= more.yml
  - ping:
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - shell: |
-         # Don't keep old logs.
+         # Do not keep old logs.
          rm -f /var/log/shop/*.1
-       register: old-logs
+       register: old_logs
-       become: root
+       become: "yes"
?       become: "{{ escalates }}"
-     - file: path=/srv/my shop state=directory
+     - file: path="/srv/my shop" state=directory
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks: [import_tasks: more.yml]
    handlers:
-     - { name: a, include_role: { name: example.web } }
- - tasks: []
= more.yml
- - { hosts: all, tasks: [] }
+ - ping:
"#,
        r#"
= site.yml
  - hosts: localhost
    roles: [web]
= roles/web/defaults/main.yml
- - port: 80
+ port: 80
= requirements.yml
  collections:
-   - src: example.web
+   - name: example.web
"#,
    ],
}

fn word(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::Malformed(malformation) = &problem.fault else { return None };
    let said = |message: &'static str, help, phrase| (Message::from(message), help, phrase);
    let (message, help, phrase) = match malformation {
        Malformation::TasksNotList { is_play: true } => said(
            "a file of tasks holds a list, and this one has the keys of a play",
            "remove `tasks:`, and keep the list under it",
            "must contain a list of tasks",
        ),
        Malformation::TasksNotList { .. } => {
            said("tasks come in a list, and this is none", "start each task with `- `", "must contain a list of tasks")
        }
        Malformation::TaskNotDict => said("a task is a dict, and this is none", "a module's name needs a colon", ""),
        Malformation::PlayAmongTasks => said(
            "this is a play, where a task belongs",
            "keep only its tasks, or use `import_playbook` from a playbook",
            "conflicting action statements",
        ),
        Malformation::NoAction => said(
            "this task has no module",
            "if the next item holds its module, remove the `-` of that item",
            "no module/action detected in task",
        ),
        Malformation::TwoActions(first, second) => (
            message!("one task has two modules, `{}` and `{}`", Public(first), Public(second)),
            "start the second task with `- `",
            "conflicting action statements",
        ),
        Malformation::TwoLoops => said("this task has a loop already", "keep one of them", "duplicate loop in task"),
        Malformation::LoopOnImport => {
            said("an import takes no loop", "use `include_tasks` or `include_role`", "You cannot use loops on")
        }
        Malformation::RoleAsHandler => {
            said("a role cannot be a handler", "use `include_tasks`", "as a handler is not supported")
        }
        Malformation::RescueWithoutBlock => said(
            "`rescue` and `always` need a `block` beside them",
            "remove the `-` before it, and indent it as far as `block`",
            "keyword cannot be used without 'block'",
        ),
        Malformation::NoHosts => said("this play has no `hosts`", "name its hosts", "the field 'hosts' is required"),
        Malformation::KeywordType(keyword, wanted) => (
            message!("`{}` takes {}", Public(keyword), Public(wanted)),
            "a variable is written as `\"{{ name }}\"`",
            "",
        ),
        Malformation::VariableName(name) => (
            message!("`{}` cannot be the name of a variable", Public(name)),
            "use only letters, digits and `_`, and start with no digit",
            "Invalid variable name",
        ),
        Malformation::Unbalanced => said(
            "a quote, `{{`, `{%` or `{#` in this text is not closed, and Ansible counts those in comments too",
            "close it, or give a command under the option `cmd`, which Ansible does not split",
            "failed at splitting arguments",
        ),
        Malformation::StrayWords => said(
            "this module takes only `key=value` words, and here is another",
            "put quotes around a value with spaces, or write the options as a dict",
            "",
        ),
        Malformation::VariablesNotDict => {
            said("a file of variables holds a dict, and this is none", "write `name: value`", "")
        }
        Malformation::CollectionWithoutName => {
            said("this collection has no `name`", "`src` is for roles; write `name`", "")
        }
    };
    Some(problem.finding(message).help(help).real_error(phrase))
}
