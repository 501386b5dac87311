use ansible::Task;

use crate::prelude::*;

rule! {
    /// A file's `mode` is written as a number without its leading zero, so it is read as decimal.
    ///
    /// `mode: 644` gives the permissions 1204, with which the owner cannot read the file.
    id: "ansible-decimal-mode",
    severity: Warning,
    fails_at: Runtime,
    real_errors: [],
    check: Task(check),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
      - ansible.builtin.file:
          path: /srv/shop
          state: directory
-         mode: 755
+         mode: "0755"
?         mode: "{{ mode }}"
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - file: { path: /a, mode: 0644 }
      - file: { path: /a, mode: 420 }
      - file: path=/a mode=644
"#,
    ],
}

/// These look like octal modes, and are the decimal forms of usual ones: 0400, 0440, 0444, 0500, 0550 and so on.
const MEANT_AS_DECIMAL: &[&str] = &["256", "320", "360", "365", "416", "420", "432", "436", "504", "511"];

fn check(task: &Task, cx: &mut Context) {
    if !task.module.shape.fields.contains_key("unsafe_writes") {
        return;
    }
    for mode in ["mode", "directory_mode"].map(|name| task.options.key(name)) {
        let Some((number, span)) =
            mode.value.as_number().and_then(|number| number.as_integer()).zip(mode.value.made_at())
        else {
            continue;
        };
        let written = cx.text(span);
        let looks_octal = (3..=4).contains(&written.len()) && written.bytes().all(|digit| matches!(digit, b'0'..=b'7'));
        if looks_octal && !written.starts_with('0') && !MEANT_AS_DECIMAL.contains(&&*written) {
            let finding =
                task.site.finding(&mode, message!("{mode} is decimal, and gives the mode {}", format!("{number:04o}")));
            cx.report(finding.meant(span, Some(format!("\"{written:0>4}\""))));
        }
    }
}
