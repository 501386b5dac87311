//! reviewdog's diagnostic format.

use diagnostic::Severity;
use serde_json::{Value, json};

use super::TOOL;
use crate::{Diagnostic, Location, Report};

pub fn result(report: &Report) -> Value {
    json!({ "source": { "name": TOOL }, "diagnostics": report.diagnostics.iter().map(diagnostic).collect::<Value>() })
}

fn diagnostic(diagnostic: &Diagnostic) -> Value {
    let severity = match diagnostic.severity {
        Severity::Error => "ERROR",
        Severity::Warning => "WARNING",
        Severity::Note => "INFO",
    };
    let related = diagnostic.related.iter();
    let related = related.map(|related| json!({ "message": related.message, "location": location(&related.location) }));
    json!({
        "message": diagnostic.in_full(),
        "severity": severity,
        "code": { "value": diagnostic.rule.id },
        "location": location(&diagnostic.location),
        "related_locations": related.collect::<Value>(),
        "suggestions": suggestion(diagnostic).into_iter().collect::<Value>(),
    })
}

/// A suggestion is accepted on its own and has no path, so it must be the whole fix, on the diagnostic's own lines.
fn suggestion(diagnostic: &Diagnostic) -> Option<Value> {
    let (edits, own) = (&diagnostic.fix.as_ref()?.edits, &diagnostic.location);
    let (first, last) = (&edits.first()?.location, &edits.last()?.location);
    let is_here = [first, last].iter().all(|edit| edit.span.file == own.span.file)
        && own.range.start.line <= first.range.start.line
        && last.range.end.line <= own.range.end.line;
    if !is_here {
        return None;
    }
    let (mut text, mut at) = (String::new(), first.span.start as usize);
    for edit in edits {
        let kept = at..edit.location.span.start as usize;
        let shown = own.document.shown(kept.clone());
        if shown != own.document.file.text[kept] {
            return None;
        }
        text.extend([&*shown, &edit.text]);
        at = edit.location.span.end as usize;
    }
    Some(json!({ "range": range(first, last), "text": text }))
}

fn location(location: &Location) -> Value {
    json!({ "path": location.file, "range": range(location, location) })
}

/// Columns count UTF-8 bytes here.
fn range(first: &Location, last: &Location) -> Value {
    let position = |offset: u32| {
        let (line, before) = first.document.line_and_bytes_before(offset as usize);
        json!({ "line": line, "column": before.len() + 1 })
    };
    json!({ "start": position(first.span.start), "end": position(last.span.end) })
}
