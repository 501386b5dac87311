//! One line for each finding, in the form of compilers, which editors parse.

use crate::words::one_line;
use crate::{Diagnostic, Report};

pub fn render(report: &Report) -> String {
    let lines: String = report.diagnostics.iter().map(line).collect();
    format!("{lines}{}. {}\n", report.verdict(), report.coverage())
}

fn line(Diagnostic { location, severity, message, rule, scenarios, .. }: &Diagnostic) -> String {
    let with = if scenarios.is_empty() { String::new() } else { format!(" (with {})", scenarios.join(", ")) };
    one_line(&format!("{location}: {}: {message}{with} [{}]", severity.name(), rule.id)) + "\n"
}
