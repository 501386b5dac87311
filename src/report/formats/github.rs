//! Workflow commands of GitHub Actions. Only ten of each level become annotations, so the order matters.

use diagnostic::Severity;

use crate::words::one_line;
use crate::{Diagnostic, Range, Report};

pub fn render(report: &Report) -> String {
    let annotations: String = report.by_importance().into_iter().map(annotation).collect();
    // The runner takes `##[` for a command anywhere in a line.
    let advice = report.baseline_advice().map(|advice| advice.replace("##[", "## [") + "\n").unwrap_or_default();
    format!("{annotations}{advice}{}. {}\n", report.verdict(), report.coverage())
}

fn annotation(diagnostic: &Diagnostic) -> String {
    let command = if diagnostic.severity == Severity::Note { "notice" } else { diagnostic.severity.name() };
    let file = escaped(&one_line(&diagnostic.location.file)).replace(':', "%3A").replace(',', "%2C");
    let Range { start, end } = diagnostic.location.range;
    let columns =
        if start.line == end.line { format!(",col={},endColumn={}", start.column, end.column) } else { "".into() };
    // The log shows the message alone, so that names the place too.
    let message = escaped(&format!("{}: {}", one_line(&diagnostic.location.to_string()), diagnostic.in_full()));
    let title = &diagnostic.rule.id;
    format!("::{command} file={file},line={},endLine={}{columns},title={title}::{message}\n", start.line, end.line)
}

fn escaped(text: &str) -> String {
    text.replace('%', "%25").replace('\n', "%0A")
}
