//! Faults that may never be met: those of test data, and of placeholders in a root that the user has not named.
//!
//! Whatever gives a root its required variables, out of our sight, may fill in the defaults of null, `""`, `[]` and
//! `{}` too. And a tool may replace each `<NODE_COUNT>` before Terraform sees the files.

use std::rc::Rc;

use super::Project;
use crate::diagnostic::{Finding, Label, Severity};
use crate::source::{Span, path};
use crate::terraform::module::is_test_data;

/// How much of a value is looked at for a placeholder. Many findings may start at one large value.
const MOST_BYTES: usize = 1_000;

/// Lowers a finding that holds only while the empty defaults do. Whoever names the root can tell whether they do.
pub fn doubted(finding: Finding, project: &Project) -> Finding {
    let severity = if is_named(&finding, project) { Severity::Warning } else { Severity::Note };
    let message =
        finding.message.trim_end_matches('.').to_string() + ", unless a variable with an empty default is set";
    Finding { message, is_doubted: true, ..finding }.at_most(severity)
}

/// Makes a note of a finding about a value that starts at a placeholder.
pub fn doubted_by_origin(finding: Finding, project: &Project) -> Finding {
    if finding.is_doubted || is_named(&finding, project) {
        return finding;
    }
    let starts = finding.trail.iter().enumerate().filter(|(index, step)| *index == 0 || step.message == Label::START);
    let origins: Vec<_> = starts.map(|(_, step)| step.span).chain([finding.span]).collect();
    let is_placeholder = |span: &Span| {
        holds_token(*span, project) || span.bytes().len() <= MOST_BYTES && is_filler(&project.sources.text(*span))
    };
    if origins.iter().any(is_placeholder) {
        Finding { message: finding.message.clone() + ", until the placeholder is filled in", ..finding }
            .at_most(Severity::Note)
    } else if empty_defaults(&finding, project).iter().any(|default| origins.contains(default)) {
        doubted(finding, project)
    } else {
        finding
    }
}

fn empty_defaults<'a>(finding: &Finding, project: &'a Project) -> &'a [Span] {
    let mut plans = project.terraform.roots.iter().flat_map(|root| &root.plans);
    let plan = finding.place.as_ref().and_then(|place| plans.find(|plan| Rc::ptr_eq(&plan.run, &place.run)));
    plan.map_or(&[], |plan| &plan.placeholders)
}

/// Whether something like `<NODE_COUNT>` or `<your_team>` starts in the first line of `span`.
fn holds_token(span: Span, project: &Project) -> bool {
    let file = project.sources.file(span.file);
    let rest = file.text.get(span.start as usize..).unwrap_or_default();
    let within = rest.char_indices().take_while(|(at, c)| *at < span.bytes().len().clamp(1, MOST_BYTES) && *c != '\n');
    within.filter(|(_, c)| *c == '<').any(|(at, _)| {
        let name = rest[at + 1..].bytes().take_while(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_')).count();
        name > 2 && rest[at + 1 + name..].starts_with('>') || rest[at..].starts_with("<your")
    })
}

/// Whether a whole string only asks to be replaced, as `"CHANGE_ME"` and `"<your project>"` do.
fn is_filler(text: &str) -> bool {
    let text = text.trim_matches(['"', '\'']);
    let word = text.replace(['_', '-'], "").to_ascii_lowercase();
    let bracketed = text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    matches!(
        word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '!'),
        "changeme" | "replaceme" | "todo" | "undef"
    ) || text.starts_with("YOUR_")
        || bracketed.is_some_and(|name| !name.contains(['<', '>']))
}

/// Makes a note of a finding in test data, which may be wrong on purpose, unless the user has asked for test data.
pub fn doubted_in_test_data(finding: Finding, project: &Project) -> Finding {
    let is_in_test_data = is_test_data(&project.sources.file(finding.span.file).path)
        && finding.root().is_none_or(is_test_data)
        && !project.options.targets.iter().any(|target| is_test_data(target));
    if is_in_test_data { finding.at_most(Severity::Note) } else { finding }
}

fn is_named(finding: &Finding, project: &Project) -> bool {
    let file = project.sources.file(finding.span.file);
    let root = finding.root().unwrap_or(path::parent(&file.path));
    project.options.names(root) || path::is_yaml(root) && project.options.names(path::parent(root))
}
