//! A file of known findings, so that only new ones are reported.

use std::collections::{BTreeSet, HashMap, HashSet};

use diagnostic::Severity;
use options::{Options, UsageError};
use serde::{Deserialize, Serialize};
use syntax::{Sources, Unreadable};

use super::fingerprint::Extent;
use super::{BaselineEntry, BaselineUse, Diagnostic, Report, formats};

const VERSION: u32 = 2;

#[derive(Serialize)]
pub struct Baseline {
    pub text: String,
    pub findings: usize,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    findings: Vec<Known>,
}

/// The file and the rule are for whoever reviews it.
#[derive(Serialize, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct Known {
    file: String,
    rule: String,
    fingerprint: String,
    /// Absent in version 1, where the fingerprint alone decides.
    severity: Option<Severity>,
    #[serde(flatten)]
    extent: Extent,
}

impl From<&Diagnostic> for Known {
    fn from(Diagnostic { location, rule, fingerprint, severity, extent, .. }: &Diagnostic) -> Self {
        let (file, rule) = (location.path().into(), rule.id.to_string());
        Self { file, rule, fingerprint: fingerprint.clone(), severity: Some(*severity), extent: extent.clone() }
    }
}

impl Known {
    /// Whether `diagnostic`, which has the same hash, is no worse than this.
    fn covers(&self, diagnostic: &Diagnostic) -> bool {
        match self.severity {
            None => self.fingerprint == diagnostic.fingerprint,
            Some(severity) => diagnostic.severity <= severity && diagnostic.extent.is_within(&self.extent),
        }
    }
}

impl Report {
    pub fn to_baseline(&self) -> Baseline {
        let mut findings = Vec::from_iter(self.diagnostics.iter().map(Known::from));
        findings.sort();
        Baseline { findings: findings.len(), text: formats::json(&Stored { version: VERSION, findings }) }
    }

    /// Leaves out the findings and the gaps that `earlier` has too.
    pub fn without_earlier(mut self, earlier: &Report) -> Self {
        let gaps: BTreeSet<_> = earlier.not_checked.iter().collect();
        self.not_checked.retain(|gap| !gaps.contains(gap));
        // One release has worded both, so the words can be compared too.
        let words = |it: &Diagnostic| (hash(&it.fingerprint).to_string(), it.message.clone());
        let said: HashSet<_> = earlier.diagnostics.iter().map(words).collect();
        let known = earlier.diagnostics.iter().map(Known::from).collect();
        self.summary.earlier = self.leave_out(known, &|it| said.contains(&words(it))).0;
        self
    }

    /// Leaves out what the baseline of `options` holds, if there is one. Only a report that `is_whole` can tell that
    /// an entry is of no more use.
    pub fn without_baseline(
        mut self,
        sources: &Sources,
        options: &Options,
        is_whole: bool,
    ) -> Result<Self, UsageError> {
        let Some(path) = &options.baseline else { return Ok(self) };
        let file = options.shown_path(path);
        let Stored { version, findings } = read(path, sources).map_err(|why| UsageError(format!("{file}{why}")))?;
        let (baselined, unused) = self.leave_out(findings, &|_| true);
        let entry = |Known { file, rule, .. }| BaselineEntry { file: options.shown_path(&file), rule };
        let unmatched = unused.into_iter().filter(|_| is_whole).map(entry).collect();
        (self.summary.baselined, self.baseline) = (baselined, Some(BaselineUse { file, version, unmatched }));
        Ok(self)
    }

    /// Each entry covers one diagnostic at most. Gives how many did, and the other entries.
    fn leave_out(&mut self, known: Vec<Known>, may_go: &dyn Fn(&Diagnostic) -> bool) -> (usize, Vec<Known>) {
        let mut by_hash = HashMap::<_, Vec<_>>::new();
        known.into_iter().rev().for_each(|it| by_hash.entry(hash(&it.fingerprint).to_string()).or_default().push(it));
        let before = self.diagnostics.len();
        self.diagnostics.retain(|diagnostic| {
            let Some(alike) = by_hash.get_mut(hash(&diagnostic.fingerprint)).filter(|_| may_go(diagnostic)) else {
                return true;
            };
            let is_same = |it: &Known| it.extent == diagnostic.extent && it.covers(diagnostic);
            let found = alike.iter().rposition(is_same).or_else(|| alike.iter().rposition(|it| it.covers(diagnostic)));
            found.map(|index| alike.remove(index)).is_none()
        });
        self.count();
        let mut unused = Vec::from_iter(by_hash.into_values().flatten());
        unused.sort();
        (before - self.diagnostics.len(), unused)
    }
}

/// A fingerprint without its counter, which moves when an earlier finding of the same text is mended.
fn hash(fingerprint: &str) -> &str {
    fingerprint.split('-').next().unwrap_or_default()
}

/// An error is what to say after the file's name.
fn read(path: &str, sources: &Sources) -> Result<Stored, String> {
    let file = sources.read(path).map_err(|why| match why {
        Unreadable::Missing => ": the baseline does not exist; `--write-baseline FILE` makes one",
        _ => ": the baseline cannot be read",
    })?;
    let text = file.text.trim_start_matches('\u{feff}');
    let mistake = |error: serde_json::Error| {
        let (line, column) = (error.line(), error.column());
        // Serde quotes a value of the wrong type, and the wrong file may hold a secret.
        let what = if error.is_data() { "this is not a baseline" } else { "the baseline is not valid JSON" };
        format!(":{line}:{column}: {what}")
    };
    let Versioned { version } = serde_json::from_str(text).map_err(mistake)?;
    if !(1..=VERSION).contains(&version) {
        return Err(format!(
            ": the baseline has version {version}, and this release reads only versions 1 and {VERSION}"
        ));
    }
    serde_json::from_str(text).map_err(mistake)
}
