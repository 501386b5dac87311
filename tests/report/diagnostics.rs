use diagnostic::{Severity, Stage};
use options::{Format, Options};
use report::Relation;

use crate::{FAULTY, TEAMS, check, check_with, found};

#[test]
fn one_fault_names_all_its_scenarios() {
    let report = check(&[
        ("main.tf", &format!("{TEAMS}terraform {{\n  backend \"local\" {{}}\n}}\n")),
        ("dev.tfvars", "names = [\"a\"]"),
        ("prod.tfvars", "names = [\"a\"]"),
        ("test.tfvars", "names = { a = 1 }"),
    ]);
    assert_eq!(found(&report), ["main.tf:3 error for-each-type"]);
    assert_eq!(report.diagnostics[0].scenarios, ["dev.tfvars", "prod.tfvars"]);
    let trail: Vec<_> = report.diagnostics[0].related_as(Relation::Trail).map(|step| &step.location.file).collect();
    assert!(trail[0] == "dev.tfvars" && trail.iter().any(|file| *file == "prod.tfvars"), "{trail:?}");
}

#[test]
fn instances_are_one_fault_even_where_their_values_differ() {
    let text = "locals { zones = [\"a\"] }\nresource \"terraform_data\" \"n\" {\n  count = 4\n  input = local.zones[count.index]\n}\n";
    let report = check(&[("main.tf", text)]);
    assert_eq!(report.diagnostics.len(), 1);
    assert_eq!(report.diagnostics[0].instances, ["terraform_data.n[1]", "terraform_data.n[2]", "terraform_data.n[3]"]);
}

#[test]
fn a_fault_in_a_module_leads_back_to_its_call() {
    let call = "module \"teams\" {\n  source = \"./modules/teams\"\n  names  = [\"a\"]\n}\n";
    let report = check(&[("main.tf", call), ("modules/teams/main.tf", TEAMS)]);
    assert_eq!(found(&report), ["modules/teams/main.tf:3 error for-each-type"]);
    let related = &report.diagnostics[0].related;
    let ends = [related.first().unwrap(), related.last().unwrap()].map(|each| (each.kind, each.location.to_string()));
    assert_eq!(ends, [(Relation::Trail, "main.tf:3:12".into()), (Relation::Call, "main.tf:1:1".into())]);
}

#[test]
fn a_wrong_iterator_is_named_as_one_and_waits_for_the_plan() {
    let text = r#"
variable "protocols" {}
resource "google_compute_firewall" "web" {
  name    = "web"
  network = "default"
  dynamic "allow" {
    for_each = var.protocols
    content { protocol = rule.value }
  }
}
"#;
    let report = check(&[("main.tf", text)]);
    assert_eq!(found(&report), ["main.tf:8 warning reference-undeclared"]);
    let diagnostic = &report.diagnostics[0];
    assert_eq!(
        diagnostic.message,
        "`rule` is not the iterator of this `dynamic` block (no scenario generates this block)"
    );
    assert_eq!(diagnostic.help.as_deref(), Some("did you mean `allow.value`?"));
    assert_eq!(diagnostic.fails_at, Stage::Plan);
}

#[test]
fn a_byte_order_mark_and_carriage_returns_change_nothing() {
    let windows = format!("\u{feff}{}", FAULTY.replace('\n', "\r\n"));
    for format in crate::FORMATS {
        let [plain, windows] = [FAULTY, &windows].map(|text| check(&[("main.tf", text)]).render(format, false));
        assert_eq!(plain, windows);
    }
}

#[test]
fn a_fingerprint_survives_moved_lines_and_another_working_folder() {
    let fingerprint = |text: &str, working_folder: &str| {
        let options = Options { working_folder: working_folder.into(), ..Options::default() };
        check_with(&[("a/main.tf", text)], &options).diagnostics[0].fingerprint.clone()
    };
    assert_eq!(fingerprint(FAULTY, "."), fingerprint(&format!("\n\n{}", FAULTY.replace(" = ", "  =  ")), "a"));
    assert_ne!(fingerprint(FAULTY, "."), fingerprint(&FAULTY.replace("team", "group"), "."));
}

#[test]
fn paths_are_relative_to_the_working_folder() {
    let options = Options { working_folder: "b".into(), ..Options::default() };
    let report = check_with(&[("a/main.tf", FAULTY), ("b/main.tf", FAULTY)], &options);
    assert_eq!(found(&report), ["../a/main.tf:2 error for-each-type", "main.tf:2 error for-each-type"]);
}

#[test]
fn assume_applied_makes_a_note_of_a_first_run_fault() {
    let text = "resource \"terraform_data\" \"a\" {}\nresource \"terraform_data\" \"b\" {\n  count = length(terraform_data.a.id)\n}\n";
    let configuration = "root \"old\" {\n  assume_applied = true\n}\n";
    let report = check(&[("new/main.tf", text), ("old/main.tf", text), (".preapply.hcl", configuration)]);
    let severities: Vec<_> = report.diagnostics.iter().map(|each| each.severity).collect();
    assert_eq!(severities, [Severity::Error, Severity::Note]);
    assert!(report.render(Format::Text, false).contains("first run only"));
}

#[test]
fn a_fault_that_needs_no_run_has_its_root_and_address_too() {
    let call = "module \"teams\" {\n  source = \"../modules/teams\"\n}\n";
    let report = check(&[("prod/main.tf", call), ("modules/teams/main.tf", FAULTY)]);
    let diagnostic = &report.diagnostics[0];
    assert_eq!(diagnostic.root.as_deref(), Some("prod"));
    assert_eq!(diagnostic.address.as_deref(), Some("module.teams.terraform_data.team"));
}

#[test]
fn a_lone_task_is_named_as_a_task_and_has_no_caller() {
    let tasks =
        "- name: Install the gateway\n  kubernetes.core.helm: { name: web, chart_ref: web, state: installed }\n";
    let text = check(&[("task.yml", tasks)]).render(Format::Text, false);
    assert!(text.contains("in the task \"Install the gateway\"") && text.contains("when the task runs"), "{text}");
    assert!(!text.contains("called from"), "{text}");
}

#[test]
fn a_line_of_the_trail_is_marked_once() {
    let text = "resource \"terraform_data\" \"a\" {}\nlocals {\n  id = upper(\"x-${terraform_data.a.id}\")\n}\nresource \"terraform_data\" \"b\" {\n  for_each = toset([local.id])\n}\n";
    let text = check(&[("main.tf", text)]).render(Format::Text, false);
    assert_eq!(text.matches("passes through here").count(), 1, "{text}");
}
