use ansible::Fault;
use syntax::Span;

use crate::prelude::*;

rule! {
    /// `loop` is given something other than a list.
    ///
    /// Unlike `with_items`, it takes neither a dict nor a lone value, and a variable's name needs its braces. Since
    /// ansible-core 2.19, `range(…)` needs `| list` too.
    id: "ansible-loop-not-list",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Invalid data passed to 'loop', it requires a list", "The `loop` value must resolve to a 'list'"],
    check: Project(check),
    example: r#"
= site.yml
  - hosts: localhost
    vars:
      networks: { main: 1460, jumbo: 8896 }
    tasks:
      - google.cloud.gcp_compute_network:
          name: "{{ item.key }}"
          mtu: "{{ item.value }}"
-       loop: "{{ networks }}"
+       loop: "{{ networks | dict2items }}"
?       loop: "{{ other_networks }}"
"#,
    tests: [r#"
= site.yml
  - hosts: localhost
    tasks:
      - debug: { var: item }
-       loop: "{{ range(2) }}"
+       loop: "{{ range(2) | list }}"
-     - { debug: { var: item }, loop: packages }
+     - { debug: { var: item }, with_items: packages }
"#],
}

fn check(project: &Project, cx: &mut Context) {
    for problem in &project.ansible.problems {
        if let Fault::LoopOverRange = problem.fault {
            cx.report(problem.finding("`loop` takes a list, and is given a range").help("add `| list`"));
        }
        let Fault::LoopNotList { value } = &problem.fault else { continue };
        let finding = problem.finding(format!("`loop` takes a list, and is given {value}")).trail(value);
        let closing =
            cx.text(problem.span).rfind("}}").map(|at| Span { end: problem.span.start + at as u32, ..problem.span });
        cx.report(match value.as_entries() {
            Some(_) => (finding.help("add `| dict2items`, and use `item.key` and `item.value`"))
                .fix(closing.map(|before| Fix::guess([Edit::replace(before.after(), "| dict2items ")]))),
            None => finding.help("give a list; a variable is written as `\"{{ name }}\"`"),
        });
    }
}
