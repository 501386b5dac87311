use ansible::Task;

use crate::prelude::*;

rule! {
    /// `lineinfile` is given several lines, which it never finds, so it adds them again on each run.
    ///
    /// It compares `line` with one line of the file at a time. With a `regexp` that matches the first of them, it adds the
    /// others again.
    id: "ansible-line-with-breaks",
    severity: Warning,
    fails_at: Runtime,
    real_errors: [],
    check: Task(check),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
-     - ansible.builtin.lineinfile: { path: /etc/limits.conf, line: "app soft nofile 8192\napp hard nofile 16384" }
+     - ansible.builtin.blockinfile: { path: /etc/limits.conf, block: "app soft nofile 8192\napp hard nofile 16384" }
?     - ansible.builtin.lineinfile: { path: /etc/limits.conf, line: "{{ limits }}" }
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - lineinfile: { path: /a, regexp: ^a, line: "a\n" }
      - lineinfile: { path: /a, regexp: ^a$, line: "b\nc", backrefs: true }
"#,
    ],
}

fn check(task: &Task, cx: &mut Context) {
    if task.module.builtin() != Some("lineinfile")
        || task.options.key("state").or_default("present").text() != Some("present")
    {
        return;
    }
    let line = task.options.key("line");
    let has_breaks = line.text().is_some_and(|text| text.trim_end().contains('\n'));
    // With `backrefs`, nothing is added once the expression no longer matches.
    if has_breaks && task.options.key("backrefs").is_off() {
        let finding = task.site.finding(&line, "`line` has a line break, so each run adds the text again");
        cx.report(finding.help("use `blockinfile`, or a loop with one line in each round"));
    }
}
