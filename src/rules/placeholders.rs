//! Values that stand for "not set", or for "to be filled in", in a root that the user has not named.
//!
//! Whatever gives a root its required variables, out of our sight, may fill in the defaults of null, `""`, `[]` and
//! `{}` too. And a tool may replace each `<NODE_COUNT>` before Terraform sees the files.

use std::rc::Rc;

use super::Project;
use crate::diagnostic::{Finding, Label, Severity};
use crate::source::{Span, path};

const DOUBT: &str = ", unless a variable with an empty default is set";

/// Lowers a finding that holds only while the empty defaults do. Whoever names the root can tell whether they do.
pub fn doubted(finding: Finding, project: &Project) -> Finding {
    let severity = if is_named(&finding, project) { Severity::Warning } else { Severity::Note };
    Finding { message: finding.message.trim_end_matches('.').to_string() + DOUBT, ..finding }.at_most(severity)
}

/// Makes a note of a finding about a value that starts at a placeholder.
pub fn doubted_by_origin(finding: Finding, project: &Project) -> Finding {
    if is_named(&finding, project) || finding.message.ends_with(DOUBT) {
        return finding;
    }
    let starts = finding.trail.iter().filter(|step| step.message == Label::START).map(|step| step.span);
    let origins: Vec<_> = starts.chain([finding.span]).collect();
    if origins.iter().any(|span| holds_token(*span, project)) {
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

/// Whether something like `<NODE_COUNT>` starts in the first line of `span`.
fn holds_token(span: Span, project: &Project) -> bool {
    let file = project.sources.file(span.file);
    let rest = file.text.get(span.start as usize..).unwrap_or_default();
    let within = rest.char_indices().take_while(|(at, c)| *at < span.bytes().len().max(1) && *c != '\n');
    within.filter(|(_, c)| *c == '<').any(|(at, _)| {
        let name = rest[at + 1..].bytes().take_while(|byte| byte.is_ascii_uppercase() || *byte == b'_').count();
        name > 2 && rest[at + 1 + name..].starts_with('>')
    })
}

fn is_named(finding: &Finding, project: &Project) -> bool {
    let file = project.sources.file(finding.span.file);
    let root = finding.place.as_ref().map(|place| &place.run.root).or(finding.root.as_ref());
    let root = root.map_or(path::parent(&file.path), String::as_str);
    let is_playbook = root.ends_with(".yml") || root.ends_with(".yaml");
    project.options.names(root) || is_playbook && project.options.names(path::parent(root))
}
