use ansible::{Fault, Problem};

use crate::prelude::*;

rule! {
    /// A condition gives text, a number, a list or null, and not a boolean.
    ///
    /// Since ansible-core 2.19 that fails the task. It holds for `when`, `changed_when`, `failed_when`, `until` and `assert`.
    /// In an INI inventory, `yes` and `true` are text. Nothing is said where the project asks for an older version or sets
    /// `allow_broken_conditionals`, and it is a warning where it allows both older and newer ones.
    id: "ansible-condition-not-boolean",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Conditionals must have a boolean result"],
    check: Playbook(word),
    example: r#"
= site.yml
  - hosts: web
    tasks:
      - ansible.builtin.ping:
-       when: greets
+       when: greets | bool
?       when: is_asked_for
= hosts
  [web]
  web1 greets=yes
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - { command: a, register: found }
-     - { ping: , when: found.stdout }
-     - { ping: , when: "found.rc == 0 and names | length" }
+     - { ping: , when: "not found.stdout and not names | length" }
-     - assert: { that: ["found.stdout | regex_search('a')"] }
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - { ping: , when: "[1] | length" }
= requirements.txt
  ansible-core~=2.16.3
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - { ping: , when: "[1] | length" }
= ansible.cfg
  [defaults]
  allow_broken_conditionals = true
"#,
        r#"
= site.yml
  - hosts: localhost
    vars:
      is_on: >
        {{ 1 < 2 }}
    tasks:
      - { ping: , when: is_on }
"#,
    ],
}

fn word(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::NotBoolean { value, kind } = &problem.fault else { return None };
    let finding = problem.finding(match value.is_unknown() || value.is_null() {
        true => message!("the condition gives {}, and must give a boolean", Public(kind)),
        false => message!("the condition gives {value}, which is {} and not a boolean", Public(kind)),
    });
    let is_word = value.as_str().is_some_and(|text| ["yes", "no", "true", "false"].contains(&&*text.to_lowercase()));
    Some(finding.trail(value).help(match *kind {
        _ if is_word => "add `| bool`",
        "a number" => "compare it, as in `> 0`",
        "a dict" if value.made_at() == Some(problem.span) => {
            "YAML reads `a: b` as a dict, so put the condition in quotes"
        }
        _ => "add `is truthy`, or compare it",
    }))
}
