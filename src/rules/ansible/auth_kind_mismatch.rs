use ansible::Task;
use value::Type;

use crate::prelude::*;

rule! {
    /// A google.cloud task has a credential that its `auth_kind` does not use.
    ///
    /// The module refuses that, and does not ignore the credential. Even empty text counts as given.
    id: "ansible-auth-kind-mismatch",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "Service Account File only works with Service Account-based authentication",
        "Service Account Email only works with Machine Account-based authentication",
        "Supplying access_token requires auth_kind set to accesstoken",
    ],
    check: Task(check),
    example: r#"
= site.yml
  - hosts: localhost
    module_defaults:
      group/gcp:
-       auth_kind: application
+       auth_kind: serviceaccount
?       auth_kind: "{{ auth_kind }}"
    tasks:
      - google.cloud.gcp_compute_network:
          name: main
          service_account_file: deployer.json
"#,
    tests: [r#"
= site.yml
  - hosts: localhost
    tasks:
      - gcp_compute_network:
          name: main
          auth_kind: application
-         access_token: ""
+         access_token:
?         access_token: "{{ token }}"
          service_account_file: "{{ key_file | default(omit) }}"
"#],
}

const KEY: &str = "Service Account File only works with Service Account-based authentication";

/// Each credential, the kind that it needs, and what the module says otherwise.
const CREDENTIALS: [(&str, &str, &str); 4] = [
    (
        "service_account_email",
        "machineaccount",
        "Service Account Email only works with Machine Account-based authentication",
    ),
    ("service_account_file", "serviceaccount", KEY),
    ("service_account_contents", "serviceaccount", KEY),
    ("access_token", "accesstoken", "Supplying access_token requires auth_kind set to accesstoken"),
];

fn check(task: &Task, cx: &mut Context) {
    if !task.module.is_google() {
        return;
    }
    let kind = task.options.key("auth_kind");
    for (option, needed, phrase) in CREDENTIALS {
        let credential = task.options.key(option);
        // A variable that we do not see may be null, but not a vaulted value or text with an unknown in it.
        let is_given = credential.value.ty() != Type::Any;
        if is_given && kind.text().is_some_and(|kind| kind != needed) {
            let finding = task.site.finding_at(
                credential.key_span(),
                format!("`{option}` needs `auth_kind: {needed}`, and that is {kind}"),
            );
            let finding = finding.related(kind.span, "the kind is set here");
            let help = format!("set `auth_kind: {needed}`, or remove `{option}`");
            cx.report(finding.trail(&kind.value).help(help).real_error(phrase));
        }
    }
}
