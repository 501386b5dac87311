//! For a step summary or a comment. Whatever comes from the user's files stands in code, where it is only text.

use super::{TOOL, text};
use crate::Report;
use crate::words::one_line;

/// GitHub drops a step summary of more than 1 MiB.
const MOST_BYTES: usize = 1_000_000;

pub fn render(report: &Report) -> String {
    let mut page = format!("## {TOOL}: {}\n\n{}\n", report.verdict(), report.coverage());
    let diagnostics = report.by_importance();
    let gaps = report.not_checked.iter().map(|gap| one_line(&format!("{}: {}", gap.file, gap.message)) + "\n");
    let gaps = fenced(&gaps.collect::<String>());

    // Excerpts give way to single lines while there is still room to list everything.
    let lines = diagnostics.iter().map(|each| {
        one_line(&format!("{}: {}[{}]: {}", each.location, each.severity.name(), each.rule.id, each.message)) + "\n"
    });
    let mut lines = lines.collect::<Vec<_>>().into_iter();
    let mut reserved = gaps.len() + lines.as_slice().iter().map(String::len).sum::<usize>();
    for diagnostic in diagnostics {
        let excerpt = fenced(&text::diagnostic(diagnostic, false));
        if page.len() + excerpt.len() + reserved > MOST_BYTES {
            break;
        }
        page += &excerpt;
        reserved -= lines.next().map_or(0, |line| line.len());
    }
    append_what_fits(&mut page, lines.as_slice());
    if !report.not_checked.is_empty() && page.len() + gaps.len() <= MOST_BYTES {
        page += &format!("\n### Not checked\n{gaps}");
    }
    page
}

fn append_what_fits(page: &mut String, lines: &[String]) {
    let mut count = lines.len();
    while count > 0 && page.len() + fenced(&lines[..count].concat()).len() > MOST_BYTES {
        count = count * 9 / 10;
    }
    if count > 0 {
        *page += &fenced(&lines[..count].concat());
    }
    if count < lines.len() {
        *page += &format!("\n{} more do not fit here. The log has them all.\n", lines.len() - count);
    }
}

fn fenced(lines: &str) -> String {
    let longest_run = lines.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("\n{fence}text\n{lines}{fence}\n")
}
