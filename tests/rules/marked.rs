//! The projects in `marked/CLOUD/NAME`, which hold a fault for each `check` that a rule's example does not reach.
//!
//! A paragraph of `main.tf` that starts with `# finds RULE` must get a finding of that rule. No other paragraph may get
//! one of a rule that the file names. Other rules are not asked, so required arguments may be left out.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use options::Options;
use syntax::Sources;

use crate::disk::Disk;

/// Each with its `CLOUD/NAME`.
pub fn projects() -> impl Iterator<Item = (String, PathBuf)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rules/marked");
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let name = move |project: &Path| {
        let names = [project.parent().unwrap(), project].map(|it| it.file_name().unwrap().to_string_lossy());
        names.join("/")
    };
    entries(&root).flat_map(move |cloud| entries(&cloud)).map(move |project| (name(&project), project))
}

pub fn check(project: &Path) {
    let text = fs::read_to_string(project.join("main.tf")).unwrap();
    let lines = Vec::from_iter(text.lines());
    let paragraph_at = |line: usize| lines[..line].iter().rposition(|it| it.is_empty()).map_or(1, |blank| blank + 2);
    let marks = (1..).zip(&lines).filter_map(|(line, it)| Some((line, it.strip_prefix("# finds ")?)));
    let wanted = BTreeSet::from_iter(marks);

    let report = checker::validate(&Sources::new(Disk::new(project).unwrap()), &Options::default()).unwrap();
    let named = report.diagnostics.iter().filter(|it| wanted.iter().any(|(_, rule)| **rule == *it.rule.id));
    let found = BTreeSet::from_iter(named.map(|it| (paragraph_at(it.location.range.start.line), &*it.rule.id)));

    let (missed, unmarked) = (Vec::from_iter(wanted.difference(&found)), Vec::from_iter(found.difference(&wanted)));
    assert!(!wanted.is_empty(), "nothing is marked");
    assert!(missed.is_empty() && unmarked.is_empty(), "by line, missed: {missed:?}, and not marked: {unmarked:?}");
}
