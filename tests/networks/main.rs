//! Networks and clusters as users write them: through modules and loops, across roots, and against facts.

mod plan;

use diagnostic::{Example, Severity, Variant};
use options::{Format, Options};
use report::Report;
use syntax::{MemoryFileSystem, Sources};

/// Files whose name starts with `facts` are given as such.
fn open(files: &[(&str, String)]) -> (Sources, Options) {
    let facts = files.iter().map(|(path, _)| path.to_string()).filter(|path| path.starts_with("facts")).collect();
    let files = files.iter().map(|(path, text)| (path.to_string(), text.clone()));
    (Sources::new(MemoryFileSystem::from_iter(files)), Options { facts, ..Options::default() })
}

fn check(files: &[(&str, String)]) -> Report {
    let (sources, options) = open(files);
    checker::validate(&sources, &options).unwrap()
}

/// As in `error range-overlap, warning gke-name`.
fn verdict(report: &Report) -> String {
    let faults = report.diagnostics.iter().filter(|each| each.severity > Severity::Note);
    faults.map(|each| format!("{} {}", each.severity.name(), each.rule.id)).collect::<Vec<_>>().join(", ")
}

/// Each project starts with `# title: verdict` and is written as a rule's example is. Its mended twin must be silent.
fn run(projects: &'static str) {
    let mut failures = String::new();
    for project in projects.strip_prefix("# ").unwrap().split("\n# ") {
        let (heading, text) = project.split_once('\n').unwrap();
        let (title, expected) = heading.split_once(": ").unwrap_or((heading, ""));
        for (variant, expected) in [(Variant::Bad, expected), (Variant::Good, "")] {
            let report = check(&Example(text).files(variant));
            if verdict(&report) != expected {
                let found = report.render(Format::Text, false);
                failures += &format!("\n{title} ({variant:?}): expected [{expected}], and found\n{found}");
            }
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn google() {
    run(include_str!("google.txt"));
}

#[test]
fn aws_and_azure() {
    run(include_str!("aws_and_azure.txt"));
}

#[test]
fn across_roots() {
    run(include_str!("roots.txt"));
}

#[test]
fn against_facts() {
    run(include_str!("facts.txt"));
}

#[test]
fn facts_of_another_kind_are_refused_without_being_quoted() {
    for text in [
        "password = hunter2",
        r#"{"version": 4, "resources": [{"password": "hunter2"}]}"#,
        r#"{"format_version": "1.2", "planned_values": {"password": "hunter2"}}"#,
        r#"[{"name": "hunter2", "network": "platform", "currentMasterVersion": "1.33"}]"#,
        r#"{"Subnets": [{"Name": "hunter2"}]}"#,
    ] {
        let (sources, options) = open(&[("facts.json", text.into())]);
        let message = checker::validate(&sources, &options).err().expect(text).0;
        let names_the_kinds =
            ["subnets list", "describe-subnets", "describe-vpcs", "terraform show"].map(|kind| message.contains(kind));
        assert!(names_the_kinds == [true; 4] && !message.contains("hunter2"), "{message}");
    }
}

#[test]
fn nothing_but_names_and_ranges_leaves_a_state() {
    let files = Example(
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    project            = "larkspur"
    location           = "europe-west1"
    network            = "platform"
    subnetwork         = "nodes"
    initial_node_count = 1
    ip_allocation_policy { cluster_secondary_range_name = "pod" }
  }
= facts.json
  {"format_version": "1.0", "values": {"outputs": {"token": {"value": "hunter2"}}, "root_module": {"resources": [
    {"address": "random_password.db", "type": "random_password", "values": {"result": "hunter2"}},
    {"address": "google_compute_subnetwork.nodes", "type": "google_compute_subnetwork", "values": {"description": "hunter2",
      "name": "nodes", "region": "europe-west1", "network": "projects/larkspur/global/networks/platform",
      "ip_cidr_range": "10.10.0.0/20", "secondary_ip_range": [{"range_name": "pods", "ip_cidr_range": "10.20.0.0/16"}]}},
    {"address": "google_compute_subnetwork.hidden", "type": "google_compute_subnetwork", "sensitive_values": {"name": true},
      "values": {"name": "hunter2", "network": "projects/larkspur/global/networks/platform", "ip_cidr_range": "10.11.0.0/20"}}
  ]}}}
"#,
    )
    .files(Variant::Good);
    let (report, (sources, options)) = (check(&files), open(&files));
    assert_eq!(verdict(&report), "error gke-secondary-range-missing");
    let plan = serde_json::to_string(&checker::networks(&sources, &options).unwrap()).unwrap();
    assert!(plan.contains("10.20.0.0/16"));
    let reports = [Format::Text, Format::Json, Format::Sarif].map(|format| report.render(format, false));
    for output in reports.iter().chain([&plan]) {
        assert!(!output.contains("hunter2"), "{output}");
    }
}
