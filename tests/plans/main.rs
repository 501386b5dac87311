//! Saved plans. `record.js` renews plan.json, which real Terraform has made of project/live.

mod made;
mod wrong_files;

use options::{Format, Options};
use report::Report;
use syntax::{MemoryFileSystem, Sources};

const PLAN: &str = include_str!("plan.json");
const LIVE: (&str, &str) = ("live/main.tf", include_str!("project/live/main.tf"));

fn check_in(targets: &[&str], plan: &str, files: &[(&str, &str)]) -> Result<Report, String> {
    let sources = Sources::new(MemoryFileSystem::from_iter(files.iter().copied().chain([("plan.json", plan)])));
    let targets = targets.iter().map(ToString::to_string).collect();
    let options = Options { plan: Some("plan.json".into()), targets, ..Options::default() };
    checker::validate(&sources, &options).map_err(|error| error.0)
}

fn check(plan: &str, files: &[(&str, &str)]) -> Report {
    check_in(&[], plan, files).unwrap()
}

fn without_plan(files: &[(&str, &str)]) -> Report {
    checker::validate(&Sources::new(MemoryFileSystem::from_iter(files.iter().copied())), &Options::default()).unwrap()
}

/// Each finding as "severity rule file:line".
fn found(report: &Report) -> Vec<String> {
    let line = |each: &report::Diagnostic| {
        format!("{} {} {}:{}", each.severity.name(), each.rule.id, each.location.file, each.location.range.start.line)
    };
    report.diagnostics.iter().map(line).collect()
}

#[test]
fn rules_see_real_values_and_are_silent_on_what_exists() {
    assert_eq!(
        found(&without_plan(&[LIVE])),
        ["error range-size live/main.tf:42", "error count-unknown live/main.tf:46"]
    );
    let with_plan = [
        "warning subnet-outside-network live/main.tf:51",
        "error range-overlap live/main.tf:57",
        "warning subnet-outside-network live/main.tf:60",
        "error range-overlap live/main.tf:63",
        "warning subnet-outside-network live/main.tf:71",
    ];
    assert_eq!(found(&check(PLAN, &[LIVE])), with_plan);
}

#[test]
fn a_downloaded_module_gives_the_same_faults_at_its_own_lines() {
    let manifest = r#"{"Modules": [{"Key": "network", "Source": "git::https://example.com/acme/network.git", "Dir": ".terraform/modules/network"}]}"#;
    let module = ("live/.terraform/modules/network/main.tf", include_str!("network/main.tf"));
    let report = check(PLAN, &[LIVE, ("live/.terraform/modules/modules.json", manifest), module]);
    let faults = |report: &Report| {
        let mut all = Vec::from_iter(report.diagnostics.iter().map(|it| it.rule.id.to_string()));
        all.sort();
        all
    };
    assert_eq!(faults(&report), faults(&check(PLAN, &[LIVE])));
    assert!(report.diagnostics.iter().any(|each| each.location.file == module.0));
    assert!(!report.render(Format::Json, false).contains("172.29"));
}

#[test]
fn no_format_shows_a_sensitive_value_or_a_place_in_the_plan() {
    use Format::*;
    let report = check(PLAN, &[LIVE]);
    assert!(PLAN.contains("172.29.0.0/24") && report.render(Json, false).contains("aws_subnet.hidden"));
    for format in [Text, Line, Json, Sarif, Github, Gitlab, Rdjson, Markdown] {
        let text = report.render(format, false);
        assert!(!text.contains("172.29") && !text.contains("plan.json"), "{text}");
    }
}

#[test]
fn the_file_of_values_that_the_plan_was_made_with_gives_the_trail() {
    let (dev, prod) = ("batch_range = \"10.2.0.0/24\"", "batch_range = \"10.1.0.0/24\"");
    let text = check(PLAN, &[LIVE, ("live/dev.tfvars", dev), ("live/prod.tfvars", prod)]).render(Format::Text, false);
    assert!(text.contains("live/prod.tfvars:1") && !text.contains("10.2.0.0"), "{text}");
}

#[test]
fn a_terragrunt_unit_takes_the_plan_of_its_module() {
    let unit = ("unit/terragrunt.hcl", "terraform {\n  source = \"../live\"\n}");
    assert_eq!(found(&check(PLAN, &[LIVE, unit])), found(&check(PLAN, &[LIVE])));
}

#[test]
fn the_plan_goes_to_the_one_root_that_it_fits() {
    let other = LIVE.1.replace("10.8.0.0/16", "10.7.0.0/16");
    let (other, twin) = (("other/main.tf", &*other), ("twin/main.tf", LIVE.1));
    let of_live = |report: Report| Vec::from_iter(found(&report).into_iter().filter(|it| it.contains(" live/")));
    assert_eq!(of_live(check(PLAN, &[LIVE, other])), found(&check(PLAN, &[LIVE])));
    assert_eq!(found(&check_in(&["live/main.tf"], PLAN, &[LIVE, twin]).unwrap()), found(&check(PLAN, &[LIVE])));

    let refusal = |targets, files| check_in(targets, PLAN, files).err().unwrap();
    let (twins, others, smaller) = ([LIVE, twin], [LIVE, other], [("main.tf", "variable \"batch_range\" {}")]);
    assert!(refusal(&[], &twins).contains("fits several roots, such as live and twin"));
    assert!(refusal(&["other"], &others).ends_with("in other, `module.network` has another `range`"));
    assert!(refusal(&[], &smaller).contains("is of another root, or of older code: in ., the code lacks `aws_subnet"));
    assert!(refusal(&[], &[]).contains("has no root"));
}
