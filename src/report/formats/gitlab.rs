//! GitLab's Code Quality report.

use diagnostic::Severity;
use serde_json::{Value, json};

use crate::{Diagnostic, Report};

pub fn issues(report: &Report) -> Value {
    report.diagnostics.iter().map(issue).collect()
}

fn issue(diagnostic: &Diagnostic) -> Value {
    let severity = match diagnostic.severity {
        Severity::Error => "critical",
        Severity::Warning => "minor",
        Severity::Note => "info",
    };
    let location = &diagnostic.location;
    json!({
        "description": diagnostic.message,
        "check_name": diagnostic.rule.id,
        "fingerprint": diagnostic.fingerprint,
        "severity": severity,
        "location": {
            "path": location.file,
            "lines": { "begin": location.range.start.line, "end": location.range.end.line },
        },
    })
}
