use std::collections::HashMap;

use ansible::Fault;

use crate::prelude::*;

rule! {
    /// A variable is defined in terms of itself.
    ///
    /// Variables are templates that are evaluated at each use, so `x: "{{ x | default(1) }}"` never reaches an `x` of
    /// lower precedence. It is a warning because the playbook does run when `--extra-vars` replaces the variable.
    /// Nothing is said of `x: "{{ x }}"` in a file that shows a command with `-e x=`.
    id: "ansible-recursive-variable",
    severity: Warning,
    fails_at: Apply,
    real_errors: ["Recursive loop detected in template", "recursive loop detected in template string"],
    check: Project(check),
    example: r#"
= site.yml
  - hosts: localhost
    vars:
-     mtu: "{{ mtu | default(1460) }}"
+     mtu: 1460
    tasks:
      - google.cloud.gcp_compute_network:
          name: main
          mtu: "{{ mtu }}"
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    roles:
      - role: example.conda
        vars:
-         conda_prefix: "{{ conda_prefix }}"
+         conda_prefix: "{{ tools_prefix }}"
"#,r#"
= site.yml
+ # ansible-playbook site.yml -e network=main
  - hosts: localhost
    vars:
      network: "{{ network }}"
    tasks:
      - gcp_compute_network: { name: "{{ network }}" }
  # ansible-playbook site.yml -e subnetwork=main
"#, r#"
= site.yml
  - hosts: localhost
    vars:
      unused: "{{ unused }}"
    tasks:
      - set_fact:
          mtu: "{{ mtu | default(1460) }}"
      - gcp_compute_network: { name: main, mtu: "{{ mtu }}" }
"#],
}

fn check(project: &Project, cx: &mut Context) {
    let mut shown_in = HashMap::new();
    for problem in &project.ansible.problems {
        let Fault::RecursiveVariable { template } = &problem.fault else { continue };
        let file = project.sources.file(problem.span.file);
        let shown = shown_in.entry(file.id).or_insert_with(|| extra_vars_shown(&file.text));
        if template.as_str().is_some_and(|text| shown.iter().any(|name| name == text.trim_matches(['{', '}', ' ']))) {
            continue;
        }
        let finding = problem.finding(format!("the template {template} needs its own result"));
        cx.report(finding.help("give the plain default, which `--extra-vars` replaces anyway, or use `set_fact`"));
    }
}

/// The variables that a command in the file sets, as in a comment on its usage.
fn extra_vars_shown(text: &str) -> Vec<String> {
    let options = text.lines().filter_map(|line| line.split_once(" -e ").or(line.split_once("--extra-vars")));
    let words = options.flat_map(|(_, rest)| rest.split([' ', '"', '\'']));
    words.filter_map(|word| Some(word.split_once('=')?.0.into())).collect()
}
