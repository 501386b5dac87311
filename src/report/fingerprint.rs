//! Names a diagnostic by the text at its place. Not by its line, which moves, nor by its message, which may improve.

use std::collections::HashMap;
use std::hash::Hasher;
use std::ops::Range;

use diagnostic::RuleInfo;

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
        let start = location.document.line_and_bytes_before(location.span.start as usize).1.end;
        let end = location.document.line(location.range.start.line).end.min(location.span.end as usize);

        let mut hasher = fnv::FnvHasher::default();
        hasher.write([&*rule.id, &surroundings(location), &code(location, start..end), &origin].join("\0").as_bytes());
        let occurrence = self.0.entry(hasher.finish()).or_default();
        *occurrence += 1;
        format!("{:016x}-{occurrence}", hasher.finish())
    }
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
