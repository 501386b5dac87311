use ansible::{Fault, Plugin, Problem};

use crate::prelude::*;

rule! {
    /// A template uses a filter, a test or a lookup that does not exist.
    ///
    /// Within an `if`, that fails only when the branch is taken. The project's own `filter_plugins`, `test_plugins` and
    /// `lookup_plugins` count. A short name that is close to none we know may be installed elsewhere, so it is a warning.
    id: "ansible-unknown-filter",
    severity: Error,
    fails_at: Apply,
    real_errors: ["No filter named", "No test named", "The lookup plugin … was not found"],
    check: Playbook(word),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
      - ansible.builtin.template: { src: jobs.j2, dest: /etc/jobs.yml }
= templates/jobs.j2
- {{ jobs | to_nice_yml }}
+ {{ jobs | to_nice_yaml }}
? {{ jobs | example.tools.to_nice_yml }}
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    tasks:
-     - debug: { msg: "{{ lookup('evn', 'HOME') }}" }
+     - debug: { msg: "{{ lookup('env', 'HOME') }}" }
-       when: port is defind
-     - { debug: { var: item }, with_item: [a] }
-     - debug: { msg: "{{ ['a'] | map('uper') }}" }
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - debug: { msg: "{% if false %}{{ 1 | nothing }}{% endif %}{{ 'a.b' | slug | json_query('a') }}" }
= filter_plugins/names.py
  def filters(self): return {"slug": slug}
"#,
    ],
}

fn word(problem: &Problem, cx: &Context) -> Option<Finding> {
    let Fault::UnknownPlugin(absence) = &problem.fault else { return None };
    let phrase = match absence.kind {
        Plugin::Module => return None,
        Plugin::Filter => "No filter named",
        Plugin::Test => "No test named",
        Plugin::Lookup => "The lookup plugin … was not found",
    };
    let (kind, name) = (Public(absence.kind.name()), Public(&absence.name));
    let finding = match absence.is_removed {
        true => problem.finding(message!("the {kind} `{name}` is no longer where Ansible looks for it")),
        false => problem.finding(message!("there is no {kind} `{name}`")),
    };
    let finding = finding.real_error(phrase).help("give its full name, with its collection");
    let written = cx.text(problem.span);
    let before = written.strip_suffix(&*absence.name).filter(|before| matches!(*before, "" | "with_"));
    Some(
        finding
            .meant(problem.span, absence.meant.as_ref().zip(before).map(|(meant, before)| format!("{before}{meant}"))),
    )
}
