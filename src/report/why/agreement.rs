//! Whether a finding is the one that an error tells of. Its rule knows a phrase of the error, and that proves little.

use std::collections::BTreeSet;

use diagnostic::{Severity, Stage};

use super::failure::{Failure, values_in, without_keys};
use crate::{Diagnostic, Location};

/// A task's name stands at most so many lines above what is wrong with it.
const MOST_LINES_OF_A_TASK: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Agreement {
    /// The error names another place, resource, task or value.
    Contradicted,
    /// The error names nothing to compare.
    Open,
    Confirmed,
}

/// `is_about_connection`: the finding is in a provider's block, and the error at any resource that it serves.
pub fn agreement(failure: &Failure, finding: &Diagnostic, is_about_connection: bool) -> Agreement {
    let values = compare_values(failure, finding);
    let (is_on_line, is_of_owner) =
        (places(finding).any(|place| is_on_named_line(failure, place)), names_owner(failure, finding));
    let is_of_other_block = failure.address.is_some() && finding.address.is_some() && !is_of_owner;
    // A resource may have several faults of one kind, and Terraform gives the very line of what it finds by itself.
    let is_other_fault = finding.fails_at < Stage::Apply && names_other_value(failure, finding);
    let is_there = is_on_line && !is_of_other_block || is_of_owner && !is_other_fault;
    if is_about_connection && !is_there {
        return of_connection(failure, finding);
    }
    let names_nothing = failure.places.is_empty() && failure.address.is_none() && failure.task.is_none();
    match values {
        Agreement::Contradicted => values,
        _ if is_there => Agreement::Confirmed,
        _ if names_nothing => values,
        // A cloud refuses one resource for what is wrong with another, and lines move as a file is edited.
        Agreement::Confirmed if may_show_elsewhere(failure, finding) => values,
        // Ansible names the task that uses a value, wherever that is written.
        _ if failure.address.is_none() && failure.places.is_empty() && finding.instances.is_empty() => Agreement::Open,
        _ => Agreement::Contradicted,
    }
}

/// Providers word their own checks in more ways than any rule lists. So a finding in the resource which the log names
/// is the cause if it has the same line and the same value, and an error is a candidate if it has either.
pub fn agreement_without_phrase(failure: &Failure, finding: &Diagnostic) -> Agreement {
    if !names_owner(failure, finding) {
        return Agreement::Contradicted;
    }
    match (is_on_named_line(failure, &finding.location), compare_values(failure, finding)) {
        (true, Agreement::Confirmed) if finding.fails_at < Stage::Apply => Agreement::Confirmed,
        _ if finding.severity != Severity::Error => Agreement::Contradicted,
        (true, Agreement::Open) | (_, Agreement::Confirmed) => Agreement::Open,
        _ => Agreement::Contradicted,
    }
}

fn of_connection(failure: &Failure, finding: &Diagnostic) -> Agreement {
    let provider = finding.address.as_deref().and_then(|address| address.rsplit_once("provider."));
    match (failure.cluster_provider(), provider) {
        (Some(used), Some((_, name))) if name.split('.').next() != Some(used) => Agreement::Contradicted,
        _ if failure.went_to_cluster() == Some(true) => Agreement::Confirmed,
        _ => Agreement::Open,
    }
}

/// A range is compared with ranges, and any other value can only confirm: a cloud adds names of its own.
fn compare_values(failure: &Failure, finding: &Diagnostic) -> Agreement {
    let is_range = |value: &&String| value.contains('/') && value.starts_with(|c: char| c.is_ascii_digit());
    let mut own = values_in(&finding.message);
    own.retain(|value| is_range(&value) || !is_general(value, finding));
    let [told, found] = [&failure.values, &own].map(|all| all.iter().filter(is_range).collect::<BTreeSet<_>>());
    if !told.is_empty() && !found.is_empty() {
        return if told.is_disjoint(&found) { Agreement::Contradicted } else { Agreement::Confirmed };
    }
    let is_told =
        |value: &String| failure.values.iter().any(|told| told.split('/').any(|part| part == value) || told == value);
    if own.iter().any(is_told) { Agreement::Confirmed } else { Agreement::Open }
}

fn names_other_value(failure: &Failure, finding: &Diagnostic) -> bool {
    let [told, own] = [failure.values.clone(), values_in(&finding.message)]
        .map(|all| BTreeSet::from_iter(all.into_iter().filter(|value| !is_general(value, finding))));
    !told.is_empty() && !own.is_empty() && compare_values(failure, finding) != Agreement::Confirmed
}

/// Words such as `for_each` are in every error of their kind.
fn is_general(value: &str, finding: &Diagnostic) -> bool {
    finding.rule.documentation.contains(&format!("`{value}`"))
        || finding.rule.real_errors.iter().any(|phrase| values_in(phrase).contains(value))
}

fn places(finding: &Diagnostic) -> impl Iterator<Item = &Location> {
    [&finding.location].into_iter().chain(finding.related.iter().map(|related| &related.location))
}

fn is_on_named_line(failure: &Failure, place: &Location) -> bool {
    let lines = place.range.start.line..=place.range.end.line;
    failure.places.iter().any(|(file, line)| is_same_file(file, place.path()) && lines.contains(line))
}

/// Whether the finding is of the resource, module call or task that the error names, or points into it.
fn names_owner(failure: &Failure, finding: &Diagnostic) -> bool {
    let mut owners = finding.instances.iter().chain(&finding.address);
    if let Some(task) = &failure.task {
        let is_in_task = |place: &Location| heading(place).is_some_and(|line| line.contains(task.as_str()));
        return owners.any(|name| name.ends_with(task.as_str())) || places(finding).any(is_in_task);
    }
    let Some(address) = failure.address.as_deref().map(without_keys) else { return false };
    let is_named = |own: &str| {
        let own = without_keys(own);
        address == own || address.starts_with(&format!("{own}.")) || own.ends_with(&format!(".{address}"))
    };
    let labels: Vec<_> = address.rsplit('.').take(2).collect();
    let header = format!("\"{}\" \"{}\"", labels[labels.len() - 1], labels[0]);
    owners.any(|own| is_named(own))
        || places(finding).any(|place| heading(place).is_some_and(|line| line.contains(&header)))
}

fn may_show_elsewhere(failure: &Failure, finding: &Diagnostic) -> bool {
    let is_in_file = |place: &Location| failure.places.iter().any(|(file, _)| is_same_file(file, place.path()));
    let cloud = |address: &str| without_keys(address).rsplit('.').nth(1)?.split_once('_').map(|(it, _)| it.to_string());
    let clouds = [&failure.address, &finding.address].map(|address| cloud(address.as_ref()?));
    let is_other_cloud = matches!(&clouds, [Some(a), Some(b)] if a != b && failure.cluster_provider().is_none());
    !is_other_cloud
        && (finding.fails_at >= Stage::Apply || failure.places.is_empty() || places(finding).any(is_in_file))
}

/// The line that starts the block or the task around a place.
fn heading(place: &Location) -> Option<&str> {
    let document = &place.document;
    let heading = document.heading(place.range.start.line)?;
    let is_near = place.range.start.line - document.position(heading.start).line <= MOST_LINES_OF_A_TASK;
    (is_near || document.file.is_hcl()).then(|| &document.file.text[heading])
}

/// A log's path starts at the root that was run, or is absolute on another machine.
fn is_same_file(told: &str, path: &str) -> bool {
    let steps = |path| str::rsplit(path, '/').take_while(|step| ![".", "..", ""].contains(step));
    let is_absolute = told.starts_with('/') || told.contains(":/");
    (is_absolute || steps(told).count() <= steps(path).count()) && steps(told).zip(steps(path)).all(|(a, b)| a == b)
}
