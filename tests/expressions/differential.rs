//! Our answers beside those that tests/tools/record_expressions.rs got from Terraform 1.15.5.

use std::collections::BTreeMap;

use regex_lite::Regex;
use serde::Deserialize;
use terraform::functions;
use value::{Cause, Value};

use super::generate::GRAMMAR;
use super::{Project, assert_none};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    SameValue,
    SameError,
    BothUnknown,
    UnknownToUs,
    /// Terraform does not know the value before apply. The properties test such answers.
    UnknownToTerraform,
    ErrorMissed,
    MarkMissed,
    // The rest could each give a false alarm.
    WrongValue,
    ErrorInvented,
    MarkInvented,
    KnownAtPlan,
}

fn judge(project: &Project, value: Option<&Value>, theirs: &str, negative_zero: &Regex) -> Verdict {
    let Some(value) = value else { return if theirs == "error" { Verdict::SameError } else { Verdict::ErrorInvented } };
    let unmarked = theirs.trim_start_matches("sensitive ");
    let same = |ours: &str| negative_zero.replace_all(ours, "0$1") == negative_zero.replace_all(unmarked, "0$1");
    match (project.json(value), theirs) {
        (None, "unknown") => Verdict::BothUnknown,
        (None, "error") => Verdict::UnknownToUs,
        (None, _) if value.unknown_within() == Some(Cause::UntilApply) => Verdict::KnownAtPlan,
        (None, _) => Verdict::UnknownToUs,
        (Some(_), "unknown") => Verdict::UnknownToTerraform,
        (Some(_), "error") => Verdict::ErrorMissed,
        (Some(ours), _) if !same(&ours) => Verdict::WrongValue,
        _ => match (value.is_sensitive, unmarked != theirs) {
            (true, false) => Verdict::MarkInvented,
            (false, true) => Verdict::MarkMissed,
            _ => Verdict::SameValue,
        },
    }
}

/// `RECORDING=FILE` compares with another recording, and `--nocapture` shows the counts.
#[test]
fn no_value_is_wrong_and_no_error_is_invented() {
    let other = std::env::var("RECORDING").map(|path| std::fs::read_to_string(path).unwrap());
    let recording = other.as_deref().unwrap_or(include_str!("recorded.jsonl"));
    // Terraform prints `0 * -1` as `-0`. Our zero has no sign.
    let (project, negative_zero) = (Project::new(Cause::UntilApply), Regex::new(r"-+0([^.\d]|$)").unwrap());
    let mut verdicts = BTreeMap::<Verdict, Vec<String>>::new();
    for line in recording.lines() {
        let (expression, theirs): (String, String) = serde_json::from_str(line).unwrap();
        let ours = project.evaluate(&expression);
        let verdict = judge(&project, ours.as_ref().ok(), &theirs, &negative_zero);
        let shown = ours.map_or("error".into(), |value| project.json(&value).unwrap_or("unknown".into()));
        verdicts.entry(verdict).or_default().push(format!("{verdict:?}: {expression}\n    {shown}, not {theirs}"));
    }
    verdicts.iter().for_each(|(verdict, all)| println!("{verdict:?}: {}", all.len()));
    assert_none(&verdicts.split_off(&Verdict::WrongValue).into_values().flatten().collect::<Vec<_>>());
    let percent =
        |verdict| verdicts.get(&verdict).map_or(0, Vec::len) as f64 * 100.0 / recording.lines().count() as f64;
    assert!(percent(Verdict::UnknownToUs) < 5.0 && percent(Verdict::ErrorMissed) + percent(Verdict::MarkMissed) < 0.5);
}

#[test]
fn the_grammar_calls_every_function_whose_result_terraform_can_repeat() {
    let random = ["bcrypt", "plantimestamp", "rsadecrypt", "timestamp", "uuid"];
    let is_of_opentofu =
        |name: &str| ["base64gunzip", "cidrcontains", "urldecode"].contains(&name) || name.starts_with("assume");
    let words: Vec<_> = GRAMMAR.split_inclusive(|character: char| !character.is_alphanumeric()).collect();
    let is_called = |name: &str| words.contains(&&*format!("{name}("));
    let left_out =
        functions::names().filter(|name| !(random.contains(name) || is_of_opentofu(name) || is_called(name)));
    assert_none(&left_out.map(String::from).collect::<Vec<_>>());
}

/// Chosen expressions with Terraform's answer: its JSON, or none for an error.
#[derive(Deserialize)]
struct Case {
    expression: String,
    json: Option<String>,
}

#[test]
fn chosen_expressions_have_the_same_answer() {
    let project = Project::new(Cause::UntilApply);
    let cases: Vec<Case> = serde_json::from_str(include_str!("cases.json")).unwrap();
    let faults = cases.iter().filter_map(|Case { expression, json }| {
        let ours = project.evaluate(expression).ok().map(|value| project.json(&value).unwrap_or("unknown".into()));
        (ours != *json).then(|| format!("{expression}\n    {ours:?}, not {json:?}"))
    });
    assert_none(&faults.collect::<Vec<_>>());
}
