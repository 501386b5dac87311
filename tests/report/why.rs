use options::Options;
use report::why::{Answer, Diagnosis};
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
    assert!(diagnosis.rendered.contains("\nLikely cause:"), "{}", diagnosis.rendered);
}

#[test]
fn in_a_project_it_shows_the_finding_that_the_log_names() {
    let diagnosis = why(FOR_EACH, Some(&[("main.tf", FAULTY), ("other.tf", &FAULTY.replace("team", "group"))]));
    let places: Vec<_> = diagnosis.causes[0].diagnostics.iter().map(|each| each.location.to_string()).collect();
    assert_eq!(places, ["main.tf:2:14"]);
    assert!(diagnosis.rendered.contains("\nCause:") && diagnosis.rendered.contains("--> main.tf:2:14"));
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
        let Diagnosis { causes, rendered, .. } = checker::why(&log, Some(&project), &Options::default()).unwrap();
        assert!(causes.len() == 1 && causes[0].rule == rule && causes[0].is_confirmed, "{rendered}");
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
        assert!(diagnosis.causes.is_empty() && !diagnosis.rendered.contains("ause:"), "{}", diagnosis.rendered);
    }
}

#[test]
fn every_phrase_leads_to_its_rule_when_wrapped_in_a_box() {
    let rules = rules::all();
    let phrases = rules.iter().flat_map(|(_, rule)| rule.real_errors.iter().map(move |phrase| (&rule.id, phrase)));
    let mut lost = Vec::new();
    // A log is answered up to its hundredth error.
    for some in Vec::from_iter(phrases).chunks(100) {
        let words = some.iter().map(|(_, phrase)| phrase.replace('…', " x ").replace(' ', "\n│ "));
        let log: Vec<_> = words.enumerate().map(|(at, words)| format!("╷\n│ Error: no{at}\n│ {words}\n╵")).collect();
        let answers = why(&log.join("\n"), None).errors;
        assert_eq!(answers.len(), some.len());
        for ((id, phrase), answer) in some.iter().zip(answers) {
            if answer.causes.iter().all(|cause| cause.rule != **id) {
                lost.push(format!("{id}: {phrase}"));
            }
        }
    }
    assert!(lost.is_empty(), "{lost:#?}");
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

/// For each error its confirmed rule and line, or else what else is said of it.
fn verdicts(diagnosis: &Diagnosis) -> Vec<String> {
    let verdict = |answer: &Answer| match (&answer.outside, answer.causes.first()) {
        (Some(outside), _) => outside.kind.into(),
        _ if answer.is_undecided => "undecided".into(),
        (_, Some(cause)) if cause.is_confirmed => {
            let place = &cause.diagnostics[0].location;
            format!("{} {}:{}", cause.rule, place.file, place.range.start.line)
        }
        (_, Some(cause)) => format!("likely {} with {}", cause.rule, cause.diagnostics.len()),
        (_, None) => "not recognised".into(),
    };
    diagnosis.errors.iter().map(verdict).collect()
}

/// `tests/tools/record-logs.js` got the log from the real tool.
fn recorded(name: &str) -> Diagnosis {
    let folder = format!("{}/tests/report/failures/{name}", env!("CARGO_MANIFEST_DIR"));
    let log = std::fs::read_to_string(format!("{folder}.log")).unwrap();
    checker::why(&log, Some(&Sources::new(Disk::new(folder).unwrap())), &Options::default()).unwrap()
}

#[test]
fn the_logs_of_real_runs_are_traced_to_their_lines() {
    assert_eq!(verdicts(&recorded("list-in-module")), ["for-each-type teams/main.tf:6"]);
    assert_eq!(verdicts(&recorded("two-errors")), ["index-invalid main.tf:6", "count-unknown main.tf:12"]);
    assert_eq!(verdicts(&recorded("import-missing")), ["ansible-import-not-found site.yml:4"]);
    let copy = recorded("copy-source");
    assert!(copy.errors.len() == 1 && !copy.rendered.contains("import"), "{}", copy.rendered);
}

#[test]
fn an_unknown_error_shows_its_resource_and_a_plan_is_no_error() {
    let diagnosis = recorded("script-fails");
    assert_eq!(verdicts(&diagnosis), ["not recognised"]);
    let shown = ["schema is dirty", "terraform_data.migrate is at main.tf:5", r#"= ["V2", (sensitive)]"#];
    assert!(shown.iter().all(|text| diagnosis.rendered.contains(text)), "{}", diagnosis.rendered);
}

const OVERLAP: &str = r#"
resource "google_compute_network" "main" { name = "main" }
resource "google_compute_subnetwork" "a" {
  name          = "a"
  network       = google_compute_network.main.id
  ip_cidr_range = "10.0.0.0/16"
}
resource "google_compute_subnetwork" "b" {
  name          = "b"
  network       = google_compute_network.main.id
  ip_cidr_range = "10.0.1.0/24"
}
"#;

#[test]
fn a_finding_is_the_cause_only_if_the_log_agrees_with_it() {
    let for_each = |place: &str| {
        format!(
            "Error: Invalid for_each argument\n{place}\nThe given \"for_each\" argument value is unsuitable: it must be a map, or set of strings"
        )
    };
    let conflict = |range: &str, address: &str| {
        format!("Error: Invalid IPCidrRange: {range} conflicts with existing subnetwork\n  with {address},")
    };
    let on_aws = "Error: InvalidSubnet.Conflict: The CIDR '10.0.1.0/24' conflicts\n  with aws_subnet.db,";
    let samples = [
        (FAULTY, for_each("on main.tf line 2, in resource \"terraform_data\" \"team\":"), "for-each-type main.tf:2"),
        (FAULTY, for_each("on main.tf line 9, in resource \"terraform_data\" \"team\":"), "for-each-type main.tf:2"),
        (FAULTY, for_each("on s3.tf line 41, in resource \"aws_s3_bucket\" \"logs\":"), "likely for-each-type with 0"),
        (FAULTY, for_each("on main.tf line 2, in resource \"aws_s3_bucket\" \"logs\":"), "likely for-each-type with 0"),
        (FAULTY, for_each("on .terraform/modules/vpc/main.tf line 2:"), "likely for-each-type with 0"),
        (FAULTY, for_each("on /home/ci/infra/main.tf line 2:"), "for-each-type main.tf:2"),
        (FAULTY, for_each(""), "likely for-each-type with 1"),
        (OVERLAP, conflict("10.0.0.0/16", "google_compute_subnetwork.a"), "range-overlap main.tf:11"),
        (OVERLAP, conflict("10.9.0.0/16", "google_compute_subnetwork.b"), "likely range-overlap with 0"),
        (OVERLAP, on_aws.into(), "likely range-overlap with 0"),
    ];
    for (project, log, expected) in samples {
        assert_eq!(verdicts(&why(&log, Some(&[("main.tf", project)]))), [expected], "{log}");
    }
}

#[test]
fn a_wording_that_no_rule_lists_is_traced_by_its_line_and_value() {
    let project =
        "resource \"terraform_data\" \"team\" {\n  colour = 1\n  input = var.size\n}\nprovider \"random\" {}\n";
    let samples = [
        (2, "\"colour\" is refused", "schema-argument-unknown main.tf:2"),
        (2, "it is refused", "not recognised"),
        (3, "it is refused", "likely reference-undeclared with 1"),
        (1, "it is refused", "not recognised"),
    ];
    for (line, words, expected) in samples {
        let log = format!("Error: {words}\n  with terraform_data.team,\n  on main.tf line {line}:");
        assert_eq!(verdicts(&why(&log, Some(&[("main.tf", project)]))), [expected], "{log}");
    }
}

#[test]
fn no_rule_is_put_first_if_several_know_the_error_and_none_finds_it_in_the_resource() {
    let log = "Error: resource [example.com/v1/Widget] isn't valid for cluster, check the APIVersion and Kind fields are valid
  with kubectl_manifest.widget,";
    let diagnosis = why(log, Some(&[("main.tf", "resource \"kubectl_manifest\" \"widget\" { yaml_body = \"\" }\n")]));
    assert_eq!(verdicts(&diagnosis), ["undecided"]);
    assert!(diagnosis.rendered.contains("crd-not-ordered") && !diagnosis.rendered.contains("Likely cause"));
    assert!(why(log, None).rendered.contains("Likely cause"));
}

#[test]
fn an_inconsistent_result_names_its_resource() {
    let log = "Error: Provider produced inconsistent result after apply\nWhen applying changes to\nterraform_data.team, provider";
    assert!(why(log, Some(&[("main.tf", MENDED)])).rendered.contains("is at main.tf:1"));
}

#[test]
fn a_failed_connection_of_an_ansible_task_is_not_blamed_on_a_provider() {
    let error = "Kubernetes cluster unreachable: Get \"http://localhost:8080/version\": connection refused";
    assert_eq!(causes(&format!("Error: {error}")), ["provider-not-configured"]);
    let log = format!("TASK [Install] ***\nfatal: [a]: FAILED! => {error}");
    assert_eq!(verdicts(&why(&log, None)), ["not recognised"]);
}

#[test]
fn each_error_is_answered_and_some_are_no_fault_of_the_files() {
    let log = "Error: Error acquiring the state lock
Error: googleapi: Error 403: Quota 'CPUS' exceeded. Limit: 24.0 in region europe-west1., quotaExceeded
Error: creating IAM Role (ci): AccessDenied: User is not authorized to perform: iam:CreateRole
Error: the printer is on fire
Error: creating S3 Bucket (logs): BucketAlreadyOwnedByYou
Error: No valid credential sources found
Error: Process completed with exit code 1.";
    let expected = ["state-lock", "quota", "permission", "not recognised", "already-exists", "credentials"];
    assert_eq!(verdicts(&why(log, None)), expected);
}

#[test]
fn a_damaged_log_gets_an_answer() {
    let mut random = fastrand::Rng::with_seed(1);
    let log: Vec<_> = [FOR_EACH, include_str!("failures/copy-source.log")].concat().chars().collect();
    for _ in 0..50 {
        let piece = |_| log.iter().skip(random.usize(..log.len())).take(random.usize(..200));
        let damaged: String = (0..20).flat_map(piece).collect();
        assert!(!why(&damaged, Some(&[("main.tf", FAULTY)])).rendered.contains('\x1b'));
    }
}
