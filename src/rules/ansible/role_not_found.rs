use ansible::{Fault, Problem};

use crate::prelude::*;

rule! {
    /// A play or a role names a role that the project neither has nor lists among its requirements.
    ///
    /// It is an error where one of the project's roles has nearly that name. Any other may be installed in the user's home,
    /// so it is a warning. A name with a dot is taken for one from Galaxy, and is only listed as not checked.
    id: "ansible-role-not-found",
    severity: Error,
    fails_at: Validate,
    real_errors: ["the role … was not found"],
    check: Playbook(word),
    example: r#"
= site.yml
  - hosts: localhost
-   roles: [base-system]
+   roles: [base_system]
?   roles: ["{{ role }}", example.base]
= roles/base_system/tasks/main.yml
  - ansible.builtin.ping:
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    roles: [shop, docker]
= roles/shop/tasks/main.yml
  - ping:
= requirements.yml
+ - { src: "https://example.com/docker.git", name: docker }
"#,
        r#"
= playbooks/web/site.yml
  - { hosts: localhost, roles: [shop, cache] }
= roles/shop/tasks/main.yml
  - ping:
= platform/parts/cache/tasks/main.yml
  - ping:
"#,
    ],
}

fn word(problem: &Problem, cx: &Context) -> Option<Finding> {
    let Fault::RoleNotFound { name, meant } = &problem.fault else { return None };
    let finding = problem.finding(message!("the project has no role {name}")).trail(name);
    let written = name.made_at().filter(|span| Some(&*cx.text(*span)) == name.as_str());
    let finding = finding.help("if it is to be installed, list it in `requirements.yml`");
    Some(finding.meant(written.unwrap_or(problem.span), meant.clone().filter(|_| written.is_some())))
}
