//! What becomes of a finding on its way to the user.

mod baselines;
mod diagnostics;
#[path = "../support/disk.rs"]
mod disk;
mod fixes;
mod formats;
mod rule_pages;
mod secrets;
mod silencing;
mod why;

use options::{Format, Options};
use report::Report;
use syntax::{MemoryFileSystem, Sources};

type Files<'a> = &'a [(&'a str, &'a str)];

const FORMATS: [Format; 8] = [
    Format::Text,
    Format::Line,
    Format::Json,
    Format::Sarif,
    Format::Github,
    Format::Gitlab,
    Format::Rdjson,
    Format::Markdown,
];

const BACKEND: &str = "terraform {\n  backend \"local\" {}\n}\n";

/// Has the error `for-each-type` on line 2, whose safe fix gives `MENDED`.
const FAULTY: &str = "resource \"terraform_data\" \"team\" {\n  for_each = [\"web\"]\n}\n";
const MENDED: &str = "resource \"terraform_data\" \"team\" {\n  for_each = toset([\"web\"])\n}\n";

/// A module that has the same error, for any list that it is given.
const TEAMS: &str = "variable \"names\" {}\nresource \"terraform_data\" \"team\" {\n  for_each = var.names\n}\n";

fn sources(files: Files) -> Sources {
    Sources::new(MemoryFileSystem::from_iter(files.iter().copied()))
}

fn check_with(files: Files, options: &Options) -> Report {
    checker::validate(&sources(files), options).unwrap()
}

fn check(files: Files) -> Report {
    check_with(files, &Options::default())
}

/// Each diagnostic as `file:line severity rule`.
fn found(report: &Report) -> Vec<String> {
    let lines = report.diagnostics.iter().map(|each| {
        format!("{}:{} {} {}", each.location.file, each.location.range.start.line, each.severity.name(), each.rule.id)
    });
    lines.collect()
}
