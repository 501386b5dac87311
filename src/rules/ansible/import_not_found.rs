use ansible::Fault;
use syntax::path;

use crate::prelude::*;

rule! {
    /// `import_tasks` or `import_playbook` names a file that does not exist.
    ///
    /// Ansible reads imports before it runs anything, so even `when: false` does not help. A file in a folder that is
    /// missing as well is not reported, as it may be installed first. Nor is one that is missing from a folder whose
    /// files a script copies into another. In a role that no playbook reaches, this is a warning.
    id: "ansible-import-not-found",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Unable to retrieve file contents"],
    check: Project(check),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
-     - import_tasks: netwrok.yml
+     - import_tasks: network.yml
?     - import_tasks: "{{ provider }}.yml"
        when: false
= network.yml
  - debug: { msg: hello }
"#,
    tests: [
        r#"
= plays/reset.yml
  - import_playbook: facts.yml
= tools/setup.sh
  cp "$HERE"/inventory/* "$UPSTREAM"/inventory/
+ cp "$HERE"/plays/* "$UPSTREAM"/plays/
"#,
        r#"
= site.yml
  - import_playbook: vendor/base.yml
  - import_playbook: example.platform.base
  - hosts: localhost
    tasks:
      - include_tasks: generated.yml
"#,
        r#"
= site.yml
  - hosts: localhost
    roles: [store]
= roles/store/tasks/main.yml
  - debug: { msg: hello }
= roles/store/handlers/main.yml
- - import_tasks: reload.yml
+ - import_tasks: restart.yml
= roles/store/handlers/restart.yml
  - debug: { msg: hello }
"#,
        r#"
= roles/store/tasks/main.yml
- - import_tasks: instal.yml
+ - import_tasks: install.yml
= roles/store/tasks/install.yml
  - debug: { msg: hello }
"#,
    ],
}

fn check(project: &Project, cx: &mut Context) {
    for problem in &project.ansible.problems {
        let Fault::ImportNotFound { name, neighbours } = &problem.fault else { continue };
        let meant = name
            .as_str()
            .and_then(|name| did_you_mean(path::file_name(name), neighbours.iter().map(|entry| &*entry.name)));
        let importer = project.sources.file(problem.span.file);
        let in_place = meant.is_none().then(|| Assumption::NotCopied(path::parent(&importer.path).into()));
        let finding = problem.finding(format!("the imported file {name} does not exist")).trail(name);
        cx.report(
            finding
                .help("a path is taken from the folder of the file that imports it")
                .maybe_help(meant)
                .assuming(in_place),
        );
    }
}
