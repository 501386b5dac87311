//! Faults that may never be met: those of test data, and of placeholders in a root that the user has not named.
//!
//! Whatever gives a root its required variables, out of our sight, may fill in the defaults of null, `""`, `[]` and
//! `{}` too. And a tool may replace each `<NODE_COUNT>` before Terraform sees the files.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::rc::Rc;

use diagnostic::{Finding, Label, Severity};
use syntax::{Span, path};
use terraform::module::is_test_data;

use super::{Found, Project, workflows};

/// How much of a value is looked at for a placeholder. Many findings may start at one large value.
const MOST_BYTES: usize = 1_000;

/// Lowers a finding that holds only while the empty defaults do. Whoever names the root can tell whether they do.
pub fn doubted(finding: Finding, project: &Project) -> Finding {
    let severity = if is_named(&finding, project) { Severity::Warning } else { Severity::Note };
    let message = finding.message.clone() + ", unless a variable with an empty default is set";
    Finding { message, is_doubted: true, ..finding }.at_most(severity)
}

/// Makes a note of a finding about a value that starts at a placeholder.
pub fn doubted_by_origin(finding: Finding, project: &Project) -> Finding {
    if finding.is_doubted || is_named(&finding, project) {
        return finding;
    }
    let origins = origins(&finding);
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

/// Doubts each finding about a value that starts at the empty default of a variable which something else may set:
/// a script that names it, or the `terraform.tfvars` that git ignores and each user writes.
pub fn doubted_by_other_inputs(found: Vec<Found>, project: &Project) -> Vec<Found> {
    let variables_by_default = LazyCell::new(|| {
        let placeholders = project.terraform.roots.iter().flat_map(|root| root.module().placeholders());
        placeholders.map(|(name, default)| (default.span, name)).collect::<HashMap<_, _>>()
    });
    let scripted = LazyCell::new(|| workflows::variables_set_by_steps(project));
    let may_be_set = |finding: &Finding| {
        let Some(root) = finding.root().filter(|_| !finding.is_doubted) else { return false };
        let own =
            origins(finding).into_iter().filter(|span| path::parent(&project.sources.file(span.file).path) == root);
        let mut names = own.filter_map(|span| variables_by_default.get(&span));
        names.any(|name| workflows::is_withheld(&["terraform.tfvars"], root, project) || scripted.contains(&***name))
    };
    let judge = |finding| if may_be_set(&finding) { doubted(finding, project) } else { finding };
    found.into_iter().map(|(rule, finding)| (rule, judge(finding))).collect()
}

fn origins(finding: &Finding) -> Vec<Span> {
    let starts =
        finding.trail.iter().enumerate().filter(|(index, step)| *index == 0 || step.message == Label::START.into());
    starts.map(|(_, step)| step.span).chain([finding.span]).collect()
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

/// Whether a whole string only asks to be replaced, as `"CHANGE_ME"`, `"<your project>"` and `"10.x.x.x/16"` do.
fn is_filler(text: &str) -> bool {
    let text = text.trim_matches(['"', '\'']);
    let word = text.replace(['_', '-'], "").to_ascii_lowercase();
    let bracketed = text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    matches!(
        word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '!'),
        "changeme" | "replaceme" | "todo" | "undef"
    ) || text.starts_with("YOUR_")
        || is_blank_address(text)
        || bracketed.is_some_and(|name| !name.contains(['<', '>']))
}

fn is_blank_address(text: &str) -> bool {
    let octets: Vec<_> = text.split('/').next().unwrap_or_default().split('.').collect();
    let is_blank = |octet: &&str| !octet.is_empty() && octet.bytes().all(|byte| byte.eq_ignore_ascii_case(&b'x'));
    octets.len() == 4 && octets.iter().filter(|octet| is_blank(octet)).count() > 1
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
