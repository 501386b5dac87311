use ansible::{Fault, Problem};

use crate::prelude::*;

rule! {
    /// A task notifies a handler that its play does not have.
    ///
    /// The run fails as soon as the task changes something, which on a first run it does. Names are matched with their case.
    /// `listen`, `role : name` and the handlers of every role of the play count.
    id: "ansible-handler-not-found",
    severity: Error,
    fails_at: Apply,
    real_errors: ["The requested handler … was not found"],
    check: Playbook(word),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
      - ansible.builtin.copy: { content: "maxconn 4096", dest: /etc/haproxy.cfg }
-       notify: restart haproxy
+       notify: Restart haproxy
?       notify: "{{ handler }}"
    handlers:
      - name: Restart haproxy
        ansible.builtin.service: { name: haproxy, state: restarted }
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    roles: [example.worker]
    tasks:
-     - { command: setup, notify: Initialise worker }
+     - { command: setup, notify: Initialize worker }
    handlers:
      - { name: Initialize worker, command: init }
"#,
        r#"
= site.yml
  - hosts: all
    tasks:
      - { command: a, notify: Reload nginx, when: "'web' in ansible_hostname" }
= roles/nginx/handlers/main.yml
  - name: Reload nginx
    ping:
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - { command: a, notify: [stack changed, "web : Test", Restart shop] }
-     - { command: a, notify: Reboot }
    roles: [web]
= roles/web/handlers/main.yml
  - { name: Test, ping: , listen: stack changed }
  - { name: "Restart {{ service }}", ping: }
"#,
        r#"
= site.yml
  - hosts: localhost
    roles: [example.web]
    tasks: [{ command: a, notify: Reboot }]
"#,
    ],
}

fn word(problem: &Problem, cx: &Context) -> Option<Finding> {
    let Fault::HandlerNotFound { name, meant } = &problem.fault else { return None };
    let finding = problem.finding(message!("the play has no handler {name}")).trail(name);
    let Some((meant, span)) = meant else {
        return Some(finding.help("add the handler, or the role that has it, to the play"));
    };
    let finding = finding.related(*span, "a handler of nearly that name").help(format!("did you mean `{meant}`?"));
    let is_plain = Some(&*cx.text(problem.span)) == name.as_str() && cx.text(*span) == **meant;
    Some(finding.meant(problem.span, is_plain.then(|| meant.to_string())))
}
