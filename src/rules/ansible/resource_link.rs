use ansible::Task;
use ansible::modules::{Kind, MisfitKind};
use syntax::Span;

use crate::prelude::*;

rule! {
    /// A google.cloud task refers to a network or a cluster in a form that its module does not read.
    ///
    /// A subnet's `network` is a dict of which only `selfLink` is read, and a pool's `cluster` one of which only `name`
    /// is. The registered result of the other task has both. A cluster's `network` and `subnetwork` are plain text,
    /// though: given a result, the module sends the Python text of the whole dict.
    id: "ansible-resource-link",
    severity: Error,
    fails_at: Apply,
    real_errors: ["clusters/None"],
    check: Task(check),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
      - google.cloud.gcp_compute_network:
          name: main
          auto_create_subnetworks: true
        register: network
      - google.cloud.gcp_container_cluster:
          name: main
          location: europe-west1-b
          initial_node_count: 1
-         network: "{{ network }}"
+         network: "{{ network.name }}"
?         network: "{{ shared_network }}"
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - gcp_compute_subnetwork:
          name: nodes
          region: europe-west1
          ip_cidr_range: 10.0.0.0/20
-         network: { name: main }
+         network: { selfLink: global/networks/main }
?         network: "{{ found.resources[0] }}"
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - gcp_container_node_pool:
          name: general
          location: europe-west1-b
          initial_node_count: 1
-         cluster: { selfLink: clusters/main }
+         cluster: { name: main }
"#,
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - gcp_compute_network: { name: "{{ item }}", auto_create_subnetworks: false }
        loop: [main]
        register: networks
      - gcp_compute_subnetwork:
          name: nodes
          region: europe-west1
          ip_cidr_range: 10.0.0.0/20
-         network: "{{ networks }}"
+         network: "{{ networks.results[0] }}"
"#,
    ],
}

fn check(task: &Task, cx: &mut Context) {
    let (option, key, outcome) = match task.module.kind {
        Some(Kind::Subnet) if task.creation().is_some() => ("network", "selfLink", "the request names no network"),
        Some(Kind::NodePool) => ("cluster", "name", "the request goes to `clusters/None`"),
        None => return,
        _ => return dicts_as_text(task, cx),
    };
    let link = task.options.key(option);
    if link.key("results").value.as_items().is_some() {
        let finding =
            task.site.finding(&link, format!("`{option}` is the result of a loop and has no `{key}`, so {outcome}"));
        cx.report(finding.help("give one item of its `results`"));
    } else if link.value.as_entries().is_some() && link.key(key).is_absent() {
        let finding = task.site.finding(&link, format!("`{option}` is {link} and has no `{key}`, so {outcome}"));
        cx.report(finding.help(format!("give the registered result of the {option}'s task, or a dict with `{key}`")));
    }
    dicts_as_text(task, cx);
}

fn dicts_as_text(task: &Task, cx: &mut Context) {
    let Some(site) = task.creation() else { return };
    for misfit in &task.misfits {
        let (MisfitKind::DictAsText, path, given) = (&misfit.kind, &misfit.path, &misfit.given) else { continue };
        let finding =
            site.finding(given, format!("`{path}` takes text and is given a dict, whose Python text is sent"));
        let written = cx.text(given.span);
        let closing = written.rfind("}}").filter(|_| given.key("name").is_set() && !written.contains(['|', '(']));
        let end = closing.map(|at| given.span.start + written[..at].trim_end().len() as u32);
        let fix = end.map(|end| Fix::guess([Edit::replace(Span { end, ..given.span }.after(), ".name")]));
        let is_link = matches!(path.as_str(), "network" | "subnetwork");
        cx.report(finding.help("give one of its members, such as `.name`").fix(fix).warning_unless(is_link));
    }
}
