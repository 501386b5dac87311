use ansible::Task;
use ansible::modules::Kind;

use crate::prelude::*;

rule! {
    /// A version is written without quotes, so it is read as a number and loses its last zero.
    ///
    /// `1.30` becomes `1.3`, in JSON as in YAML. GKE has no such version. Helm takes the newest release of the shorter
    /// version if there is one, so for a chart this is a warning.
    id: "yaml-version-as-float",
    severity: Error,
    fails_at: Apply,
    real_errors: [],
    check: Task(check),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
      - google.cloud.gcp_container_cluster:
          name: main
          location: europe-west1-b
          initial_node_count: 1
-         initial_cluster_version: 1.40
+         initial_cluster_version: "1.40"
?         initial_cluster_version: "{{ version }}"
"#,
    tests: [
        r#"
= site.yml
  - hosts: localhost
    vars_files: [charts.json]
    tasks:
      - kubernetes.core.helm:
          name: "{{ item.key }}"
          namespace: default
          chart_ref: "example/{{ item.key }}"
          chart_version: "v{{ item.value | string }}"
        loop: "{{ charts | dict2items }}"
= charts.json
- {"charts": {"a": 1.0, "b": 1.11, "c": 1.10}}
+ {"charts": {"a": 1.0, "b": 1.11, "c": "1.10"}}
"#,
    ],
}

fn check(task: &Task, cx: &mut Context) {
    let option = match task.module.kind {
        Some(Kind::Cluster) => "initial_cluster_version",
        Some(Kind::NodePool) => "version",
        Some(Kind::Release) => "chart_version",
        _ => return,
    };
    let version = task.options.key(option);
    let (Some(site), Some(sent)) = (task.creation(), version.text().filter(|_| !version.value.is_sensitive)) else {
        return;
    };
    let literals = version.value.spans().into_iter().map(|span| (span, cx.text(span)));
    let Some((span, written)) = literals.into_iter().find(|(_, written)| has_lost_zero(written, sent)) else { return };
    let finding = site.finding(&version, format!("`{option}` is {version}, because {written} is read as a number"));
    let fix = Fix::safe(Edit::wrap(span, "\"", "\""));
    cx.report(
        finding.help(format!("write \"{written}\"")).fix(fix).warning_unless(task.module.kind != Some(Kind::Release)),
    );
}

fn has_lost_zero(written: &str, sent: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_float = written.split_once('.').is_some_and(|(whole, fraction)| is_digits(whole) && is_digits(fraction));
    let shortened = written.trim_end_matches('0');
    is_float && !shortened.ends_with('.') && sent.contains(shortened) && !sent.contains(written)
}
