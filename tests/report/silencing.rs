use options::Options;

use crate::{FAULTY, MENDED, TEAMS, check, check_with, found, sources};

const IGNORE: &str = "# preapply:ignore for-each-type it is known\n";

#[test]
fn the_configuration_sets_a_rule_s_severity() {
    let with =
        |level| check(&[("main.tf", FAULTY), (".preapply.hcl", &format!("rules = {{ for-each-type = {level:?} }}"))]);
    assert_eq!(found(&with("warning")), ["main.tf:2 warning for-each-type"]);
    assert!(with("off").diagnostics.is_empty());
}

#[test]
fn a_comment_at_one_module_call_silences_that_call_alone() {
    let call = |name| format!("module \"{name}\" {{\n  source = \"./modules/teams\"\n  names  = [\"a\"]\n}}\n");
    let report =
        check(&[("main.tf", &[IGNORE, &call("old"), &call("new")].concat()), ("modules/teams/main.tf", TEAMS)]);
    assert_eq!(found(&report), ["modules/teams/main.tf:3 error for-each-type"]);
    assert_eq!(report.diagnostics[0].instances, ["module.new.terraform_data.team"]);
    assert_eq!(report.summary.suppressed, 1);
}

#[test]
fn a_comment_works_where_the_value_is_written() {
    let report = check(&[("main.tf", TEAMS), ("terraform.tfvars", &format!("names = [\"a\"] {IGNORE}"))]);
    assert_eq!((report.diagnostics.len(), report.summary.suppressed), (0, 1));
}

#[test]
fn a_misspelt_comment_silences_nothing_and_is_reported() {
    for comment in [IGNORE.replace("ignore", "ingore"), IGNORE.replace("type", "typ")] {
        let report = check(&[("main.tf", &(comment + FAULTY))]);
        assert_eq!(found(&report), ["main.tf:1 warning ignore-comment-unused", "main.tf:3 error for-each-type"]);
    }
}

#[test]
fn a_comment_is_not_called_unused_while_another_root_needs_it() {
    let module = "variable \"teams\" {}\n# preapply:ignore index-invalid\nlocals { first = var.teams[0] }";
    let call = |teams| format!("module \"a\" {{\n source = \"../modules/a\"\n teams = {teams}\n}}");
    let files = [("modules/a/main.tf", module), ("full/main.tf", &call("[1]")), ("empty/main.tf", &call("[]"))];
    let options = Options { targets: vec!["full".into()], ..Options::default() };
    assert!(check_with(&files, &options).diagnostics.is_empty());
    assert_eq!(found(&check_with(&files[..2], &options)), ["modules/a/main.tf:2 warning ignore-comment-unused"]);
}

#[test]
fn a_baseline_hides_old_findings_wherever_they_move() {
    let baseline = checker::baseline(&sources(&[("main.tf", FAULTY)]), &Options::default()).unwrap();
    let grown = FAULTY.replace("team", "group") + FAULTY;
    let report =
        check(&[("main.tf", &grown), ("known.json", &baseline.text), (".preapply.hcl", "baseline = \"known.json\"")]);
    assert_eq!(found(&report), ["main.tf:2 error for-each-type"]);
    assert_eq!((baseline.findings, report.summary.baselined, report.summary.errors), (1, 1, 1));
}

#[test]
fn a_bad_baseline_is_a_usage_error() {
    let options = Options { baseline: Some("known.json".into()), ..Options::default() };
    let error = |path, text| checker::validate(&sources(&[(path, text)]), &options).err().unwrap().0;
    assert!(error("other.json", "").starts_with("known.json: the baseline does not exist"));
    assert!(error("known.json", "{\n  \"version\": 1,,").starts_with("known.json:2:16: "));
    assert!(error("known.json", "{\"version\": 3}").contains("has version 3"));
}

#[test]
fn a_stale_comment_is_reported_in_the_root_or_the_file_that_is_checked() {
    let text = [IGNORE, MENDED].concat();
    for (file, target) in [("prod/main.tf", "prod"), ("modules/teams/main.tf", "modules/teams/main.tf")] {
        let report = check_with(&[(file, &text)], &Options { targets: vec![target.into()], ..Options::default() });
        assert_eq!(found(&report), [format!("{file}:1 warning ignore-comment-unused")]);
    }
}

#[test]
fn a_configuration_that_is_not_read_is_named() {
    let files = [("infra/main.tf", MENDED), ("infra/.preapply.hcl", "")];
    assert_eq!(check(&files).not_checked[0].file, "infra/.preapply.hcl");
    assert!(
        check_with(&files, &Options { targets: vec!["infra".into()], ..Options::default() }).not_checked.is_empty()
    );
}
