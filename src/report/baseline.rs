//! A file of known findings, so that only new ones are reported.

use std::collections::{BTreeSet, HashSet};

use options::{Options, UsageError};
use serde::{Deserialize, Serialize};
use syntax::{Sources, Unreadable};

use super::{Diagnostic, Report, formats};

const VERSION: u32 = 1;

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

/// The fingerprint decides. The rest is for whoever reviews the file.
#[derive(Serialize, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct Known {
    file: String,
    rule: String,
    fingerprint: String,
}

impl Report {
    pub fn to_baseline(&self) -> Baseline {
        let known = |Diagnostic { location, rule, fingerprint, .. }: &Diagnostic| Known {
            file: location.path().into(),
            rule: rule.id.to_string(),
            fingerprint: fingerprint.clone(),
        };
        let mut findings: Vec<_> = self.diagnostics.iter().map(known).collect();
        findings.sort();
        Baseline { findings: findings.len(), text: formats::json(&Stored { version: VERSION, findings }) }
    }

    /// Leaves out the findings and the gaps that `earlier` has too.
    pub fn without_earlier(mut self, earlier: &Report) -> Self {
        let key = |it: &Diagnostic| {
            (it.fingerprint.clone(), it.message.clone(), it.severity, it.root.clone(), it.scenarios.clone())
        };
        let (known, gaps): (HashSet<_>, BTreeSet<_>) =
            (earlier.diagnostics.iter().map(key).collect(), earlier.not_checked.iter().collect());
        let before = self.diagnostics.len();
        self.diagnostics.retain(|diagnostic| !known.contains(&key(diagnostic)));
        self.not_checked.retain(|gap| !gaps.contains(gap));
        self.summary.earlier = before - self.diagnostics.len();
        self.count();
        self
    }

    /// Leaves out what the baseline of `options` holds, if there is one.
    pub fn without_baseline(mut self, sources: &Sources, options: &Options) -> Result<Self, UsageError> {
        let Some(path) = &options.baseline else { return Ok(self) };
        let known = read(path, sources).map_err(|why| UsageError(format!("{}{why}", options.shown_path(path))))?;
        let before = self.diagnostics.len();
        self.diagnostics.retain(|diagnostic| !known.contains(&diagnostic.fingerprint));
        self.summary.baselined = before - self.diagnostics.len();
        self.count();
        Ok(self)
    }
}

/// The fingerprints, or what to say after the file's name.
fn read(path: &str, sources: &Sources) -> Result<HashSet<String>, String> {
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
    if version != VERSION {
        return Err(format!(": the baseline has version {version}, and this release reads only version {VERSION}"));
    }
    let Stored { findings, .. } = serde_json::from_str(text).map_err(mistake)?;
    Ok(findings.into_iter().map(|known| known.fingerprint).collect())
}
