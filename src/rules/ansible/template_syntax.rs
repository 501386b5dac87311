use ansible::{Fault, Problem};

use crate::prelude::*;

rule! {
    /// A template or a condition is not valid Jinja.
    ///
    /// Text that only looks like Jinja, such as a Go template or Bash's `${#list[@]}`, needs `{% raw %}` around it, or the
    /// tag `!unsafe` in YAML. A template file that no task is seen to use gets a warning.
    id: "ansible-template-syntax",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Syntax error in template", "Syntax error in expression", "template error while templating string"],
    check: Playbook(word),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
      - ansible.builtin.template: { src: shop.conf.j2, dest: /etc/shop.conf }
= templates/shop.conf.j2
  {% for port in [80, 443] %}
  listen {{ port }};
+ {% endfor %}
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    tasks:
-     - debug: { msg: "{{ name }" }
+     - debug: { msg: !unsafe "{{ name }" }
-       when: port = 80
-     - command: docker ps --format '{{ .Names }}'
-     - { ping: , when: "{{ port }} == 80" }
+     - { ping: , when: "'{{ port }}' == '80'" }
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - template: { src: a.j2, dest: /a, variable_start_string: "[[", variable_end_string: "]]" }
      - template: { src: b.j2, dest: /b }
= templates/a.j2
  {{ .Labels.name }} on [[ inventory_hostname ]]
= templates/b.j2
  #jinja2:comment_start_string:'<#',comment_end_string:'#>'
  ${#list[@]} {% raw %}{{ .Name }}{% endraw %}
"#,
    ],
}

fn word(problem: &Problem, _: &Context) -> Option<Finding> {
    let (message, help) = match &problem.fault {
        Fault::TemplateSyntax { message } => {
            (Message::words(message), "if this is not meant as Jinja, put `{% raw %}` and `{% endraw %}` around it")
        }
        Fault::BracesInCondition => {
            ("a condition is an expression already, and takes no `{{ }}` within it".into(), "remove the braces")
        }
        _ => return None,
    };
    Some(problem.finding(message).help(help))
}
