//! Sentences that several formats share.

use diagnostic::{Severity, Stage, counted};
use syntax::path;

use super::{BaselineUse, Diagnostic, Relation, Report};

const MOST_NAMES: usize = 4;

/// `text` without what a terminal would act on, or what would reorder the line. Line ends and tabs stay.
pub fn printable(text: &str) -> String {
    text.replace("\r\n", "\n").replace(is_unprintable, "\u{fffd}")
}

pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

pub fn is_unprintable(c: char) -> bool {
    c.is_control() && c != '\n' && c != '\t' || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn listed(names: &[String]) -> String {
    match names.split_at_checked(MOST_NAMES) {
        Some((first, more @ [_, _, ..])) => format!("{} and {} more", first.join(", "), more.len()),
        _ => names.join(", "),
    }
}

/// The parts whose count is not zero.
fn tally<const N: usize>(parts: [(usize, &str); N]) -> String {
    let parts = parts.into_iter().filter(|(count, _)| *count > 0);
    parts.map(|(count, noun)| counted(count, noun)).collect::<Vec<_>>().join(", ")
}

impl Diagnostic {
    /// Which instances and scenarios have the fault.
    pub(super) fn reach(&self) -> Option<String> {
        let named = |name: &String| if self.is_of_playbook() { format!("the task \"{name}\"") } else { name.clone() };
        let instances = self.instances.iter().map(named).collect();
        let parts = [("in", &instances), ("with", &self.scenarios)];
        let parts = parts.iter().filter(|(_, names)| !names.is_empty());
        let parts: Vec<_> = parts.map(|(word, names)| format!("{word} {}", listed(names))).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// What the real tool would say, and when.
    pub(super) fn outcome(&self) -> Option<String> {
        let verb = if self.severity == Severity::Error { "fails" } else { "can fail" };
        let when = match self.fails_at {
            Stage::Runtime => "at run time".into(),
            Stage::Validate if self.is_of_playbook() => "when the playbook loads".into(),
            _ if self.is_of_playbook() => "when the task runs".into(),
            stage => format!("at {}", stage.name()),
        };
        self.real_error.as_ref().map(|phrase| format!("{verb} {when} with an error like: {phrase}"))
    }

    /// A Terraform root is a folder, and a playbook is a file.
    fn is_of_playbook(&self) -> bool {
        let root = self.root.as_ref().unwrap_or(&self.location.file);
        path::is_yaml(root)
    }

    /// All that there is to say, for a format that has one text and no excerpt.
    pub(super) fn in_full(&self) -> String {
        let places = self.related_as(Relation::Place).chain(self.related_as(Relation::Trail).take(1));
        let places = places.map(|related| format!("{}: {}", related.location, related.message));
        let help = self.help.iter().map(|help| format!("help: {help}"));
        let lines = [self.message.clone()].into_iter().chain(help).chain(places).chain(self.reach());
        printable(&lines.chain(self.outcome()).collect::<Vec<_>>().join("\n"))
    }
}

impl Report {
    /// Errors first, and among equals what every run hits.
    pub(super) fn by_importance(&self) -> Vec<&Diagnostic> {
        let mut diagnostics: Vec<_> = self.diagnostics.iter().collect();
        diagnostics.sort_by_key(|each| (std::cmp::Reverse(each.severity), each.first_run_only));
        diagnostics
    }

    /// As in `1 error, 2 warnings`.
    pub(super) fn verdict(&self) -> String {
        let summary = &self.summary;
        let found = tally([(summary.errors, "error"), (summary.warnings, "warning"), (summary.notes, "note")]);
        match found.is_empty() {
            false => found,
            true if !summary.has_checked_anything() => "Nothing was checked".into(),
            true if summary.earlier + summary.baselined > 0 => "No new faults found".into(),
            true => "No faults found".into(),
        }
    }

    /// Why the baseline should be written anew, if it should.
    pub(super) fn baseline_advice(&self) -> Option<String> {
        let BaselineUse { file, version, unmatched } = self.baseline.as_ref()?;
        let entries = Vec::from_iter(unmatched.iter().map(|entry| format!("{}: {}", entry.file, entry.rule)));
        let reasons = [
            (*version == 1).then(|| "has version 1, which may hide new failures at old places".into()),
            (!entries.is_empty()).then(|| {
                format!("has {} that nothing matches ({})", counted(entries.len(), "finding"), listed(&entries))
            }),
        ];
        let reasons = reasons.into_iter().flatten().reduce(|first: String, second| format!("{first}, and {second}"))?;
        Some(one_line(&format!("The baseline {reasons}. `--write-baseline {file}` renews it.")))
    }

    /// What was and was not checked.
    pub(super) fn coverage(&self) -> String {
        let summary = &self.summary;
        let parts = [
            (summary.roots, "root"),
            (summary.playbooks, "playbook"),
            (summary.resources, "resource"),
            (summary.tasks, "task"),
        ];
        let mut sentences = vec![match tally(parts) {
            checked if checked.is_empty() => "No Terraform root or Ansible playbook is among the files.".into(),
            found if !summary.has_checked_anything() => format!("Found {found}."),
            checked => format!("Checked {checked} in {}.", counted(summary.files, "file")),
        }];
        let left_out = [
            (summary.suppressed, "ignored by comment"),
            (summary.baselined, "in the baseline"),
            (summary.earlier, "there before"),
            (summary.gaps, "not checked"),
        ];
        let left_out = left_out.into_iter().filter(|(count, _)| *count > 0);
        sentences.extend(left_out.map(|(count, why)| format!("{count} {why}.")));
        sentences.join(" ")
    }
}
