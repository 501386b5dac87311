use options::Options;
use report::why::Diagnosis;
use syntax::Sources;

use crate::disk::Disk;
use crate::{FAULTY, Files, MENDED, sources};

const FOR_EACH: &str = include_str!("logs/for-each-in-github-actions.log");

fn why(log: &str, files: Option<Files>) -> Diagnosis {
    checker::why(log, files.map(sources).as_ref(), &Options::default()).unwrap()
}

fn causes(log: &str) -> Vec<diagnostic::Prose> {
    why(log, None).causes.iter().map(|cause| cause.rule.clone()).collect()
}

#[test]
fn outside_a_project_it_gives_the_likely_cause() {
    let diagnosis = why(FOR_EACH, None);
    assert_eq!(diagnosis.causes[0].rule, "for-each-type");
    assert!(diagnosis.rendered.starts_with("Likely cause:"), "{}", diagnosis.rendered);
}

#[test]
fn in_a_project_it_shows_the_finding_that_the_log_names() {
    let diagnosis = why(FOR_EACH, Some(&[("main.tf", FAULTY), ("other.tf", &FAULTY.replace("team", "group"))]));
    let places: Vec<_> = diagnosis.causes[0].diagnostics.iter().map(|each| each.location.to_string()).collect();
    assert_eq!(places, ["main.tf:2:14"]);
    assert!(diagnosis.rendered.starts_with("Cause:") && diagnosis.rendered.contains("--> main.tf:2:14"));
}

#[test]
fn each_founding_failure_is_traced_to_its_cause() {
    let failures = [
        ("no-ca-on-macos", "provider/origin-host-ip-without-ca", "cluster-ca-missing"),
        ("cluster-issuer-in-jenkins", "kubernetes/origin-cluster-issuer-same-root", "crd-unavailable-at-plan"),
        (
            "secondary-range-in-old-terraform",
            "gke/origin-secondary-range-is-subnet-name",
            "gke-secondary-range-missing",
        ),
        ("cidr-and-range-name-in-ansible", "ansible/origin-cidr-and-range-name", "gke-cidr-and-range-name"),
        ("dotted-template-key", "helm/origin-dotted-template-key", "object-key-not-quoted"),
    ];
    let tests = concat!(env!("CARGO_MANIFEST_DIR"), "/tests");
    for (log, case, rule) in failures {
        let log = std::fs::read_to_string(format!("{tests}/report/logs/{log}.log")).unwrap();
        assert!(causes(&log).contains(&rule.into()), "{rule} does not know {log}");
        let project = Sources::new(Disk::new(format!("{tests}/cases/{case}/bad")).unwrap());
        let Diagnosis { causes, rendered } = checker::why(&log, Some(&project), &Options::default()).unwrap();
        assert!(causes.len() == 1 && causes[0].rule == rule && !causes[0].diagnostics.is_empty(), "{rendered}");
    }
}

#[test]
fn it_says_when_the_project_does_not_have_the_fault() {
    assert!(why(FOR_EACH, Some(&[("main.tf", MENDED)])).rendered.contains("do not show its fault"));
}

#[test]
fn an_error_that_no_rule_knows_is_not_recognised() {
    for log in ["", "Error", include_str!("logs/unrelated-errors.log")] {
        let diagnosis = why(log, Some(&[("main.tf", FAULTY)]));
        assert!(diagnosis.causes.is_empty() && diagnosis.rendered.contains("not recognised"), "{}", diagnosis.rendered);
    }
}

#[test]
fn every_phrase_leads_to_its_rule_when_wrapped_in_a_box() {
    for (_, rule) in rules::all() {
        for phrase in rule.real_errors.iter() {
            let log = format!("╷\n│ {}\n╵", phrase.replace('…', " x ").replace(' ', "\n│ "));
            assert!(causes(&log).contains(&rule.id), "{}: {phrase}", rule.id);
        }
    }
}

#[test]
fn each_pasted_error_gets_its_likeliest_cause_or_none() {
    let samples = include_str!("logs/verdicts.txt").split("\n= ").skip(1).filter_map(|sample| sample.split_once('\n'));
    let verdicts =
        samples.map(|(expected, log)| (expected, causes(log).first().cloned().unwrap_or("none".into()), log));
    let wrong: Vec<_> = verdicts.filter(|(expected, given, _)| expected != given).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_error_of_a_log_gets_its_own_answer() {
    let log = format!(
        "Error: Invalid function argument\nInvalid value for \"path\" parameter: no file exists at\n{FOR_EACH}"
    );
    assert_eq!(causes(&log), ["file-not-found", "for-each-type", "function-call-fails"]);
}
