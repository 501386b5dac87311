//! Names a diagnostic by the text at its place. Not by its line, which moves, nor by its message, which may improve.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hasher;
use std::ops::Range;

use diagnostic::RuleInfo;
use serde::{Deserialize, Serialize};

use super::{Location, Related, Relation};

const MOST_BYTES: usize = 200;

/// How many diagnostics so far had each hash.
#[derive(Default)]
pub(super) struct Fingerprints(HashMap<u64, usize>);

impl Fingerprints {
    pub fn next(&mut self, rule: &RuleInfo, location: &Location, related: &[Related]) -> String {
        // Two callers may each bring their own fault to one place in a module.
        let origin = related.iter().find(|related| related.kind == Relation::Trail).map(|step| &step.location);
        let origin = origin.map(surroundings).unwrap_or_default();

        let mut hasher = fnv::FnvHasher::default();
        hasher.write([&*rule.id, &surroundings(location), &first_line(location), &origin].join("\0").as_bytes());
        let occurrence = self.0.entry(hasher.finish()).or_default();
        *occurrence += 1;
        format!("{:016x}-{occurrence}", hasher.finish())
    }
}

/// How far a fault reaches. A baseline knows it only as far as it reached then.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Extent {
    /// Each root or playbook that has it, with its scenario.
    pub runs: BTreeSet<String>,
    /// Short hashes of its instances, of the values that it shows and of the code that takes part.
    marks: BTreeSet<String>,
}

impl Extent {
    pub fn mark(&mut self, text: &str) {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(text.as_bytes());
        self.marks.insert(format!("{:08x}", hasher.finish() as u32));
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.runs.is_subset(&other.runs) && self.marks.is_subset(&other.marks)
    }
}

pub(super) fn first_line(location: &Location) -> String {
    let start = location.document.line_and_bytes_before(location.span.start as usize).1.end;
    code(location, start..location.document.line(location.range.start.line).end.min(location.span.end as usize))
}

fn surroundings(location: &Location) -> String {
    let heading = location.document.heading(location.range.start.line).unwrap_or_default();
    format!("{}\0{}", location.path(), code(location, heading))
}

/// Without spaces, a comment or secrets.
fn code(Location { document, .. }: &Location, bytes: Range<usize>) -> String {
    let end = document.file.text.floor_char_boundary(bytes.end.clamp(bytes.start, bytes.start + MOST_BYTES));
    document.shown(bytes.start..end).split_whitespace().take_while(|word| !word.starts_with('#')).collect()
}
