//! Runs the projects in tests/cases. `CASES=gke/,origin-` keeps those whose `FAMILY/NAME` holds one of the words.

#[path = "support/disk.rs"]
mod disk;

use std::fs;
use std::path::{Path, PathBuf};

use diagnostic::Severity;
use options::Options;
use report::{Diagnostic, Location};
use serde::Deserialize;
use syntax::Sources;

/// A range of more lines points at nothing, so only its first line counts.
const LONGEST_FINDING: usize = 15;

#[derive(Deserialize)]
struct Case {
    /// A trap has none.
    fault: Option<String>,
    #[serde(default)]
    at: Vec<Place>,
}

#[derive(Deserialize)]
struct Place {
    file: String,
    lines: [usize; 2],
}

#[test]
fn every_fault_is_caught_and_every_mended_project_is_silent() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let filter = std::env::var("CASES").unwrap_or_default();
    let name = |folder: &Path| folder.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
    let mut cases: Vec<_> = folders(&root).flat_map(|family| folders(&family)).collect();
    cases.retain(|case| filter.split(',').any(|word| name(case).contains(word)));
    cases.sort();
    assert!(!cases.is_empty(), "no case matches");

    let failure = |case: &PathBuf| {
        let verdict = std::panic::catch_unwind(|| judge(case)).unwrap_or(Err("panicked".into()));
        verdict.err().map(|why| format!("{}: {why}\n", name(case)))
    };
    let failures: Vec<_> = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "\n{}{} of {} pass", failures.concat(), cases.len() - failures.len(), cases.len());
}

fn folders(parent: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(parent).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir())
}

fn judge(folder: &Path) -> Result<(), String> {
    let case: Case = serde_json::from_str(&fs::read_to_string(folder.join("case.json")).unwrap()).unwrap();
    if let Some(alarm) = findings(&folder.join("good")).first() {
        return Err(format!("false alarm: {}", describe(alarm)));
    }
    let Some(fault) = case.fault else { return Ok(()) };
    let found = findings(&folder.join("bad"));
    let mut locations = found.iter().flat_map(|each| each.related.iter().map(|r| &r.location).chain([&each.location]));
    if locations.any(|location| case.at.iter().any(|place| points_at(location, place))) {
        return Ok(());
    }
    Err(found.first().map_or(format!("missed: {fault}"), |first| format!("wrong place: {}", describe(first))))
}

fn findings(project: &Path) -> Vec<Diagnostic> {
    let report = checker::validate(&Sources::new(disk::Disk::new(project).unwrap()), &Options::default()).unwrap();
    report.diagnostics.into_iter().filter(|each| each.severity > Severity::Note).collect()
}

fn points_at(location: &Location, Place { file, lines: [first, last] }: &Place) -> bool {
    let (start, end) = (location.range.start.line, location.range.end.line);
    let end = if end - start >= LONGEST_FINDING { start } else { end };
    location.file == *file && start <= *last && end >= *first
}

fn describe(diagnostic: &Diagnostic) -> String {
    format!("{} at {}: {}", diagnostic.rule.id, diagnostic.location, diagnostic.message)
}
