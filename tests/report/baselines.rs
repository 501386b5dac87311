use options::{Format, Options};
use report::Report;

use crate::{BACKEND, FAULTY, Files, MENDED, check_with, found, sources};

fn against(baseline: &str, files: Files) -> Report {
    let options = Options { baseline: Some("known.json".into()), ..Options::default() };
    check_with(&[files, &[("known.json", baseline)]].concat(), &options)
}

fn baseline_of(files: Files) -> String {
    checker::baseline(&sources(files), &Options::default()).unwrap().text
}

/// The files of `before` have only known findings, and with `changes` an error that is new.
#[track_caller]
fn assert_new(before: Files, changes: Files) {
    let baseline = baseline_of(before);
    let unchanged = against(&baseline, before);
    assert!(unchanged.diagnostics.is_empty() && unchanged.summary.baselined > 0, "{baseline}");
    let kept = before.iter().filter(|(path, _)| changes.iter().all(|(changed, _)| changed != path));
    assert!(against(&baseline, &Vec::from_iter(kept.chain(changes).copied())).summary.errors > 0, "{baseline}");
}

#[test]
fn another_scenario_that_fails_is_new() {
    let main = format!("{BACKEND}variable \"n\" {{}}\nlocals {{ zone = [\"a\"][var.n] }}");
    assert_new(&[("main.tf", &main), ("old.tfvars", "n = 2"), ("prod.tfvars", "n = 0")], &[("prod.tfvars", "n = 2")]);
}

#[test]
fn another_root_that_fails_is_new() {
    let late = "resource \"terraform_data\" \"a\" {}\nresource \"terraform_data\" \"b\" { count = terraform_data.a.id == \"\" ? 0 : 1 }";
    let root = format!("{BACKEND}module \"m\" {{ source = \"../modules/m\" }}");
    for module in [late, FAULTY] {
        assert_new(&[("modules/m/main.tf", module), ("dev/main.tf", &root)], &[("prod/main.tf", &root)]);
    }
}

#[test]
fn a_warning_that_becomes_an_error_is_new() {
    let vpc = "resource \"aws_vpc\" \"a\" {\n count = var.on ? 1 : 0\n cidr_block = \"10.0.0.300/16\"\n}";
    let main = format!("{BACKEND}variable \"on\" {{ default = false }}\n{vpc}");
    assert_new(&[("main.tf", &main)], &[("terraform.tfvars", "on = true")]);
}

#[test]
fn another_wrong_value_at_the_same_place_is_new() {
    let main = format!("{BACKEND}variable \"size\" {{}}\nlocals {{ size = {{ small = 1 }}[var.size] }}");
    assert_new(
        &[("main.tf", &main), ("terraform.tfvars", "size = \"big\"")],
        &[("terraform.tfvars", "size = \"tiny\"")],
    );

    let call = format!("{BACKEND}module \"m\" {{ source = \"./m\" }}");
    assert_new(&[("main.tf", &call), ("m/main.tf", "variable \"a\" {}")], &[("m/main.tf", "variable \"b\" {}")]);
}

#[test]
fn a_fault_that_shrinks_is_not_new() {
    let main = format!("{BACKEND}variable \"n\" {{}}\nlocals {{ zone = [\"a\"][var.n] }}");
    let baseline = baseline_of(&[("main.tf", &main), ("dev.tfvars", "n = 2"), ("prod.tfvars", "n = 2")]);
    let report = against(&baseline, &[("main.tf", &main), ("dev.tfvars", "n = 2"), ("prod.tfvars", "n = 0")]);
    assert_eq!(found(&report), [""; 0]);
}

#[test]
fn version_1_still_silences_and_asks_to_be_renewed() {
    let baseline = r#"{"version": 1, "findings": [{"file": "main.tf", "rule": "for-each-type", "fingerprint": "4d274f6bf6f6afb9-1"}]}"#;
    let report = against(baseline, &[("main.tf", FAULTY)]);
    assert_eq!((report.diagnostics.len(), report.summary.baselined), (0, 1));
    assert!(report.render(Format::Text, false).contains("`--write-baseline known.json`"));
}

#[test]
fn an_entry_that_matches_nothing_is_named() {
    let text = against(&baseline_of(&[("main.tf", FAULTY)]), &[("main.tf", MENDED)]).render(Format::Text, false);
    assert!(text.contains("main.tf: for-each-type") && text.contains("`--write-baseline known.json`"), "{text}");
}
