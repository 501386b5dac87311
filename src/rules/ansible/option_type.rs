use ansible::Task;
use ansible::modules::MisfitKind;
use knowledge::Kind;
use syntax::Span;

use crate::prelude::*;

rule! {
    /// An option is given a value that Ansible cannot convert to the option's type.
    ///
    /// Ansible converts much: `"2"` to a number, `yes` to a bool, `a,b` to a list, and anything to text. Empty text is
    /// no number, though, and `default(omit)` lets it through, as it replaces only what is undefined.
    id: "ansible-option-type",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "is of type … and we were unable to convert to",
        "dictionary requested, could not parse JSON or key=value",
    ],
    check: Task(check),
    example: r#"
= site.yml
  - hosts: localhost
    vars:
      mtu: ""
    tasks:
      - google.cloud.gcp_compute_network:
          name: main
-         mtu: "{{ mtu | default(omit) }}"
+         mtu: "{{ mtu | default(omit, true) }}"
?         mtu: "{{ lookup('env', 'MTU') }}"
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - gcp_compute_network: { name: main, auto_create_subnetworks: "no", mtu: "1460" }
        register: network
      - gcp_compute_subnetwork:
          name: nodes
          region: europe-west1
          ip_cidr_range: 10.0.0.0/20
-         network: "{{ network.selfLink }}"
+         network: "{{ network }}"
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - gcp_container_node_pool:
          name: general
          cluster: name=main
          location: europe-west1-b
-         initial_node_count:
+         initial_node_count: 1
          config: { oauth_scopes: "a,b", labels: '{"a": "b"}', disk_size_gb: null }
"#,
    ],
}

fn check(task: &Task, cx: &mut Context) {
    for misfit in &task.misfits {
        let MisfitKind::WrongType { wanted } = &misfit.kind else { continue };
        let (given, path) = (&misfit.given, Public(&misfit.path));
        let holds_dicts = wanted.items.as_ref().is_some_and(|item| item.kind == Kind::Object);
        let (what, advice) = match (wanted.kind, &*misfit.path) {
            (Kind::Map, "network") => {
                ("a dict", "give the registered result of the network's task, or `{selfLink: …}`")
            }
            (Kind::Map, "cluster") => ("a dict", "give the registered result of the cluster's task, or `{name: …}`"),
            (Kind::Integer | Kind::Number, _) => (wanted.kind.name(), "give a number, or leave the option out"),
            (Kind::Bool, _) => ("a bool", "give `true` or `false`"),
            (Kind::List, _) if holds_dicts => ("a list of dicts", "start each dict with `- `"),
            (Kind::List, _) => ("a list", "write each item on a line that starts with `- `"),
            _ => ("a dict", "give keys and values"),
        };
        let message = message!("`{path}` takes {}, and is given {given}", Public(what));
        let finding = super::finding_of(task, misfit, given.span, message).trail(&given.value);
        let omitting = cx.text(given.span).find("default(omit)").filter(|_| given.text() == Some(""));
        cx.report(match omitting {
            Some(offset) => {
                let end = given.span.start + (offset + "default(omit".len()) as u32;
                (finding.help(
                    "`default(omit)` replaces only what is undefined; `default(omit, true)` also omits empty text",
                ))
                .fix(Fix::guess([Edit::replace(Span { end, ..given.span }.after(), ", true")]))
            }
            None => finding.help(advice),
        });
    }
}
