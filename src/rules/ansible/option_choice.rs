use ansible::Task;
use ansible::modules::Misfit;

use crate::prelude::*;

rule! {
    /// `state` or `auth_kind` is given a value that is not among its choices.
    ///
    /// These are the only options whose values the modules check. All else is sent on as it is.
    id: "ansible-option-choice",
    severity: Error,
    fails_at: Apply,
    real_errors: ["value of … must be one of:"],
    check: Task(check),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
      - google.cloud.gcp_compute_network:
          name: main
-         auth_kind: service_account
+         auth_kind: serviceaccount
?         auth_kind: "{{ auth_kind }}"
          service_account_file: deployer.json
"#,
}

fn check(task: &Task, cx: &mut Context) {
    for misfit in &task.misfits {
        let Misfit::WrongChoice { path, given, choices } = misfit else { continue };
        let finding = task.site.finding(given, format!("`{path}` is {given}, which is none of {}", choices.join(", ")));
        let meant = given.text().and_then(|text| nearest(text, choices.iter().copied()));
        let written = given.value.made_at().filter(|span| Some(&*cx.text(*span)) == given.text());
        let fix = written.zip(meant).map(|(span, meant)| Fix::guess([Edit::replace(span, meant)]));
        let help = meant.map_or("give one of these".into(), |meant| format!("did you mean `{meant}`?"));
        cx.report(finding.help(help).fix(fix));
    }
}
