use ansible::Task;
use ansible::modules::MisfitKind;
use knowledge::Demand;

use crate::prelude::*;

rule! {
    /// An option is given a value that is not among its choices.
    ///
    /// Choices are matched with their case. The arguments that a role declares in `meta/argument_specs.yml` are checked
    /// as a module's options are.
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
    tests: [
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - file: { path: /srv, state: "{{ item }}" }
-       loop: [directory, dir]
+       loop: [directory, touch]
      - apt: { upgrade: yes }
-     - copy: { content: a, dest: /etc/sudoers, validate: visudo -c }
-     - meta: flush_handler
"#,
        r#"
= site.yml
  - hosts: localhost
-   roles: [{ role: shop, shop_stage: production }]
+   roles: [{ role: shop, shop_stage: prod }]
?   roles: [{ role: shop, shop_stage: "{{ lookup('env', 'STAGE') }}" }]
= roles/shop/meta/argument_specs.yml
  argument_specs:
    main: { options: { shop_stage: { choices: [dev, prod] } } }
"#,
    ],
}

fn check(task: &Task, cx: &mut Context) {
    for misfit in &task.misfits {
        let MisfitKind::WrongValue { check } = &misfit.kind else { continue };
        let (given, path) = (&misfit.given, Public(&misfit.path));
        let message = message!("`{path}` is {given}, and must {}", Public(check.words()));
        let finding = super::finding_of(task, misfit, given.span, message).trail(&given.value);
        let Demand::Enum(choices) = &check.demand else {
            cx.report(finding.help("change the value").without_real_error());
            continue;
        };
        let choices = || choices.iter().map(|choice| &**choice);
        let text = given.text().filter(|text| !text.is_empty() && !given.value.is_secret());
        let starts_alike = |text: &str| choices().find(|choice| choice.starts_with(&text.to_lowercase()));
        let meant = text.and_then(|text| nearest(text, choices()).or_else(|| starts_alike(text)));
        let written = given.value.made_at().filter(|span| Some(&*cx.text(*span)) == given.text());
        let fix = written.zip(meant).map(|(span, meant)| Fix::guess([Edit::replace(span, meant)]));
        let help = meant.map_or("give one of these".into(), |meant| message!("did you mean `{}`?", Public(meant)));
        cx.report(finding.help(help).fix(fix));
    }
}
