//! Runs the examples of a rule.

use std::collections::BTreeMap;

use diagnostic::{Example, RuleInfo, Severity, Variant};
use options::{Format, Options};
use report::Report;
use syntax::{MemoryFileSystem, Sources};

/// How many lines a finding may lie from the fault.
const NEAR: usize = 3;

type Files = BTreeMap<String, String>;

/// Findings that show an example to be misspelt. Its rule may be misspelt in the same way.
const SLIPS: [&str; 6] = [
    "syntax-error",
    "function-unknown",
    "schema-argument-type",
    "schema-argument-unknown",
    "schema-attribute-unknown",
    "schema-type-unknown",
];

/// How much of a project an example spells out.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// No other rule may find anything in it.
    Whole,
    /// Only what its rule needs.
    Sketch,
}

/// The faulty project gets this rule's finding and no other, and the rest get none at all.
pub fn check_examples(rule: &RuleInfo, examples: &[Example], extent: Extent) {
    let check = |files: &Files| {
        let mut report = check(files);
        report
            .diagnostics
            .retain(|it| extent == Extent::Whole || it.rule.id == rule.id || SLIPS.contains(&&*it.rule.id));
        report
    };
    let assert_silent = |example: Example, variant| {
        let report = check(&project(example.files(variant)));
        let is_silent = report
            .diagnostics
            .iter()
            .all(|each| each.severity == Severity::Note && (extent == Extent::Whole || each.rule.id != rule.id));
        assert!(is_silent, "expected silence in the {variant:?} twin of{}\n{}", example.0, describe(&report));
    };
    let has_twin = |example: Example| example.has(Variant::Bad) || example.has(Variant::Good);
    assert!(has_twin(examples[0]), "the example has no twin");
    for example in examples.iter().copied() {
        if has_twin(example) {
            let files = project(example.files(Variant::Bad));
            let report = check(&files);
            let is_only_this_rule = report.diagnostics.iter().all(|each| each.rule.id == rule.id);
            let is_found = is_only_this_rule && !report.diagnostics.is_empty();
            assert!(is_found, "expected only {} in{}\n{}", rule.id, example.0, describe(&report));
            assert_points_at_the_fault(example, &report);
            assert_fixes_work(example, files, &report, &check);
            if std::env::var_os("SHOW").is_some() {
                println!("{}", describe(&report));
            }
        }
        assert_silent(example, Variant::Good);
        if example.has(Variant::Unknown) {
            assert_silent(example, Variant::Unknown);
        }
    }
}

fn assert_points_at_the_fault(example: Example, report: &Report) {
    let changed = changed_lines(example);
    let related = report.diagnostics.iter().flat_map(|each| each.related.iter().map(|related| &related.location));
    let is_near = related.chain(report.diagnostics.iter().map(|each| &each.location)).any(|location| {
        let lines = location.range.start.line.saturating_sub(NEAR)..=location.range.end.line + NEAR;
        changed.iter().any(|(path, line)| *path == location.file && lines.contains(line))
    });
    // What is merely missing has no line.
    assert!(
        is_near || !example.has(Variant::Bad),
        "nothing points near a `-` line of{}\n{}",
        example.0,
        describe(report)
    );
}

/// The lines of the faulty project that the twin changes, and those that open the blocks around them.
fn changed_lines(example: Example<'_>) -> Vec<(&str, usize)> {
    let (mut changed, mut path, mut line) = (Vec::new(), "main.tf", 0);
    let mut openers: Vec<(usize, usize)> = Vec::new();
    for (mark, text) in example.lines().filter(|(mark, _)| *mark != Variant::Unknown.mark()) {
        if mark == '=' {
            (path, line, openers) = (text, 0, Vec::new());
            continue;
        }
        line += usize::from(mark != Variant::Good.mark());
        if let Some(indent) = text.find(|c| c != ' ') {
            openers.retain(|(outer, _)| *outer < indent);
            openers.push((indent, line));
        }
        if mark != ' ' {
            changed.extend(openers.iter().map(|(_, line)| (path, *line)));
        }
    }
    changed
}

/// The result parses, each fixed finding is gone, none is new, and a second run changes nothing.
fn assert_fixes_work(example: Example, mut files: Files, before: &Report, check: &dyn Fn(&Files) -> Report) {
    let without_fix = before.diagnostics.iter().filter(|each| each.fix.is_none()).count();
    if without_fix == before.diagnostics.len() {
        return;
    }
    let fix = |files: &Files| {
        let (sources, options) = open(files);
        checker::fix(sources, &options, true).expect("the options are valid")
    };
    let fixed = fix(&files);
    let context = format!("in{}\n{}{}", example.0, describe(before), fixed.diff);
    assert!(fixed.applied > 0, "the fix gives HCL that does not parse {context}");
    files.extend(fixed.files);

    let after = check(&files);
    let is_old = |rule: &RuleInfo| before.diagnostics.iter().any(|each| each.rule.id == rule.id);
    let has_new = after.diagnostics.iter().any(|each| each.severity > Severity::Note && !is_old(&each.rule));
    let left = after.diagnostics.iter().filter(|each| is_old(&each.rule)).count();
    assert!(!has_new && left <= without_fix, "the fix does not mend the fault {context}{}", describe(&after));
    assert!(fix(&files).files.is_empty(), "a second run of the fix changes more {context}");
}

/// In Terraform, `var.unknown` is declared where it is used.
fn project(mut files: Vec<(&str, String)>) -> Files {
    for (path, text) in &mut files {
        if path.ends_with(".tf") && text.contains("var.unknown") {
            // The backend keeps the folder a root, which a required variable alone would not.
            text.push_str("variable \"unknown\" {}\n");
            text.push_str(if *path == "main.tf" { "terraform {\n  backend \"local\" {}\n}\n" } else { "" });
        }
    }
    files.into_iter().map(|(path, text)| (path.into(), text)).collect()
}

fn open(files: &Files) -> (Sources, Options) {
    let options = Options { partial: files.contains_key(Example::PARTIAL), ..Options::default() };
    (Sources::new(MemoryFileSystem::from_iter(files.clone())), options)
}

fn check(files: &Files) -> Report {
    let (sources, options) = open(files);
    checker::validate(&sources, &options).expect("the options are valid")
}

fn describe(report: &Report) -> String {
    report.render(Format::Text, false)
}
