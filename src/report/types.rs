//! The report as callers get it. `js/src/types.ts` documents each field.

use std::rc::Rc;

use diagnostic::{NotChecked, RuleInfo, Severity, Stage};
use serde::{Serialize, Serializer};
use syntax::Span;

use super::document::Document;
use super::fingerprint::Extent;

#[derive(Serialize)]
pub struct Report {
    pub version: u32,
    pub diagnostics: Vec<Diagnostic>,
    pub not_checked: Vec<NotChecked>,
    pub summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baseline: Option<BaselineUse>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rendered: Option<String>,
}

#[derive(Clone, Serialize)]
pub struct Diagnostic {
    #[serde(serialize_with = "rule_id")]
    pub rule: Rc<RuleInfo>,
    pub severity: Severity,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    #[serde(flatten)]
    pub location: Location,
    pub related: Vec<Related>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub root: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address: Option<String>,
    pub instances: Vec<String>,
    pub scenarios: Vec<String>,
    pub fingerprint: String,
    pub fails_at: Stage,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub real_error: Option<String>,
    pub first_run_only: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<Fix>,
    #[serde(skip)]
    pub(super) extent: Extent,
}

#[derive(Serialize)]
pub struct BaselineUse {
    pub file: String,
    pub version: u32,
    pub unmatched: Vec<BaselineEntry>,
}

#[derive(Serialize)]
pub struct BaselineEntry {
    pub file: String,
    pub rule: String,
}

#[derive(Clone, Serialize)]
pub struct Location {
    pub file: String,
    pub range: Range,
    #[serde(skip)]
    pub span: Span,
    #[serde(skip)]
    pub(super) document: Rc<Document>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

/// Both start at 1. Columns count UTF-16 units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Serialize)]
pub struct Related {
    pub kind: Relation,
    #[serde(flatten)]
    pub location: Location,
    pub message: String,
    /// A step of a trail that shows no value.
    #[serde(skip)]
    pub(super) is_bare: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    Place,
    Trail,
    Call,
}

#[derive(Clone, Serialize)]
pub struct Fix {
    pub safe: bool,
    pub edits: Vec<Edit>,
}

#[derive(Clone, Serialize)]
pub struct Edit {
    #[serde(flatten)]
    pub location: Location,
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Summary {
    pub files: usize,
    pub roots: usize,
    pub resources: usize,
    pub playbooks: usize,
    pub tasks: usize,
    pub errors: usize,
    pub warnings: usize,
    pub notes: usize,
    pub suppressed: usize,
    pub baselined: usize,
    pub earlier: usize,
    pub gaps: usize,
}

impl Report {
    /// Brings the summary's counts of diagnostics up to date.
    pub(super) fn count(&mut self) {
        let count = |severity| self.diagnostics.iter().filter(|each| each.severity == severity).count();
        let (errors, warnings, notes) = (count(Severity::Error), count(Severity::Warning), count(Severity::Note));
        self.summary = Summary { errors, warnings, notes, gaps: self.not_checked.len(), ..self.summary };
    }
}

impl Summary {
    pub(super) fn has_checked_anything(&self) -> bool {
        self.roots + self.tasks > 0
    }
}

impl Diagnostic {
    pub fn related_as(&self, kind: Relation) -> impl Iterator<Item = &Related> {
        self.related.iter().filter(move |related| related.kind == kind)
    }
}

impl Location {
    /// The file's path in the project.
    pub fn path(&self) -> &str {
        &self.document.file.path
    }
}

/// As in `main.tf:3:14`.
impl std::fmt::Display for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.range.start.line, self.range.start.column)
    }
}

fn rule_id<S: Serializer>(rule: &RuleInfo, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&rule.id)
}
