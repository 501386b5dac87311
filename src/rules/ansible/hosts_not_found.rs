use ansible::{Fault, Problem};

use crate::prelude::*;

rule! {
    /// A play is for a group that no inventory has, and one has nearly that name.
    ///
    /// Ansible warns, skips the play and ends well, so nothing shows that the hosts were left as they were.
    id: "ansible-hosts-not-found",
    severity: Warning,
    fails_at: Runtime,
    real_errors: ["Could not match supplied host pattern"],
    check: Playbook(word),
    example: r#"
= site.yml
- - hosts: webserver
+ - hosts: webservers
? - hosts: "{{ target }}"
    tasks: [ansible.builtin.ping: ]
= hosts
  [webservers]
  web1.example.com
"#,
}

fn word(problem: &Problem, cx: &Context) -> Option<Finding> {
    let Fault::HostsNotFound { pattern, meant } = &problem.fault else { return None };
    let finding =
        problem.finding(message!("no host or group is named {pattern}, so the play is skipped")).trail(pattern);
    let is_plain = Some(&*cx.text(problem.span)) == pattern.as_str();
    Some(finding.help(format!("did you mean `{meant}`?")).meant(problem.span, is_plain.then(|| meant.to_string())))
}
