//! SARIF 2.1.0, as GitHub's code scanning wants it.

use std::collections::BTreeMap;

use diagnostic::RuleInfo;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::TOOL;
use crate::{Diagnostic, Fix, Location, Range, Report, manual};

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const NOT_IN_A_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
const MOST_DESCRIPTION_CHARACTERS: usize = 1024;
const MOST_RESULTS: usize = 25_000;
const MOST_RELATED: usize = 100;

pub fn log(report: &Report) -> Value {
    let rules: BTreeMap<_, _> = report.diagnostics.iter().map(|each| (&each.rule.id, &*each.rule)).collect();
    let gaps = report.not_checked.iter().map(|gap| {
        json!({
            "level": "note",
            "descriptor": { "id": gap.kind },
            "message": message(&format!("not checked: {}", gap.message)),
            "locations": [{ "physicalLocation": { "artifactLocation": artifact(&gap.file) } }],
        })
    });
    json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": {
                "name": TOOL,
                "semanticVersion": env!("CARGO_PKG_VERSION"),
                "rules": rules.into_values().map(rule).collect::<Value>(),
            } },
            "columnKind": "utf16CodeUnits",
            "invocations": [{ "executionSuccessful": true, "toolExecutionNotifications": gaps.collect::<Value>() }],
            "results": report.by_importance().into_iter().take(MOST_RESULTS).map(result).collect::<Value>(),
        }],
    })
}

fn rule(rule: &RuleInfo) -> Value {
    let description = format!("{} {}", rule.summary(), rule.details().replace('\n', " "));
    json!({
        "id": rule.id,
        "shortDescription": { "text": rule.summary() },
        "fullDescription": { "text": description.chars().take(MOST_DESCRIPTION_CHARACTERS).collect::<String>() },
        "help": { "text": description, "markdown": manual::page(rule) },
        "defaultConfiguration": { "level": rule.severity },
        "properties": { "precision": "very-high", "tags": ["correctness"] },
    })
}

fn result(diagnostic: &Diagnostic) -> Value {
    let related = diagnostic.related.iter().take(MOST_RELATED).enumerate().map(|(index, related)| {
        json!({ "id": index + 1, "physicalLocation": physical(&related.location), "message": message(&related.message) })
    });
    json!({
        "ruleId": diagnostic.rule.id,
        "level": diagnostic.severity,
        "message": message(&diagnostic.in_full()),
        "locations": [{ "physicalLocation": physical(&diagnostic.location) }],
        "relatedLocations": related.collect::<Value>(),
        // GitHub's uploader adds the one key that it reads, and warns if it finds another value there.
        "partialFingerprints": { "preapply/v1": diagnostic.fingerprint },
        "fixes": diagnostic.fix.iter().map(fix).collect::<Value>(),
    })
}

fn fix(fix: &Fix) -> Value {
    let changes = fix.edits.chunk_by(|a, b| a.location.file == b.location.file).map(|edits| {
        let replacements = (edits.iter())
            .map(|edit| json!({ "deletedRegion": region(edit.location.range), "insertedContent": { "text": edit.text } }));
        json!({ "artifactLocation": artifact(&edits[0].location.file), "replacements": replacements.collect::<Value>() })
    });
    json!({ "artifactChanges": changes.collect::<Value>() })
}

/// `[text](target)` would be a link.
fn message(text: &str) -> Value {
    json!({ "text": text.replace("](", "\\](") })
}

fn physical(location: &Location) -> Value {
    json!({ "artifactLocation": artifact(&location.file), "region": region(location.range) })
}

fn artifact(path: &str) -> Value {
    json!({ "uri": utf8_percent_encode(path, NOT_IN_A_PATH).to_string() })
}

fn region(Range { start, end }: Range) -> Value {
    json!({ "startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column })
}
