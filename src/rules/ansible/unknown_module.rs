use ansible::{Absence, Fault, Plugin, Problem};

use crate::prelude::*;

rule! {
    /// A task names a module that does not exist, or that has been removed.
    ///
    /// Ansible looks for modules as it loads a file, so no `when` helps. The modules in the project's `library` folders
    /// count. A short name that is close to none we know may be installed elsewhere, so it is a warning.
    id: "ansible-unknown-module",
    severity: Error,
    fails_at: Validate,
    real_errors: ["couldn't resolve module/action", "has been removed"],
    check: Playbook(word),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
-     - ansible.builtin.lineinefile: { path: /etc/motd, line: Welcome }
+     - ansible.builtin.lineinfile: { path: /etc/motd, line: Welcome }
?     - example.tools.lineinefile: { path: /etc/motd, line: Welcome }
        when: false
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    tasks:
-     - include: more.yml
+     - include_tasks: more.yml
= more.yml
  - ping:
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - include: more.yml
= more.yml
  - ping:
= requirements.txt
  ansible==8.7.0
"#,
        r#"
= site.yml
  - hosts: localhost
    module_defaults:
-     ansible.builtin.fiel: { mode: "0644" }
+     ansible.builtin.file: { mode: "0644" }
    tasks:
-     - pick_slots: { any: 1 }
+     - pick_slot: { any: 1 }
      - ping: { label: own }
= library/pick_slot.py
  pass
= library/ping.py
  pass
"#,
    ],
}

fn word(problem: &Problem, cx: &Context) -> Option<Finding> {
    let Fault::UnknownPlugin(absence @ Absence { kind: Plugin::Module, .. }) = &problem.fault else { return None };
    let name = Public(&absence.name);
    let finding = match absence.is_removed {
        true => problem.finding(message!("the module `{name}` has been removed")).real_error("has been removed"),
        false => problem.finding(message!("there is no module `{name}`")),
    };
    let finding = finding.help(match absence.name.rsplit('.').next() {
        Some("include") => "use `import_tasks` or `include_tasks`",
        _ if absence.is_removed => {
            "name the version that you use in `requirements.txt` or `requirements.yml`, if it has the module"
        }
        _ => "give its full name, with its collection",
    });
    let meant = absence.meant.as_deref().filter(|_| cx.text(problem.span) == *absence.name);
    Some(finding.meant(problem.span, meant.map(String::from)))
}
