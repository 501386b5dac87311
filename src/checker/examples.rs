//! Runs the examples of a rule.

use std::collections::BTreeMap;

use diagnostic::{Example, RuleInfo, Severity, Variant};
use options::{Options, RuleFile};
use report::Diagnostic;
use syntax::{MemoryFileSystem, Sources};

/// How many lines a finding may lie from the fault.
const NEAR: usize = 3;

type Files = BTreeMap<String, String>;

/// Findings that show an example to be misspelt. Its rule may be misspelt in the same way.
const SLIPS: [&str; 6] = [
    "syntax-error",
    "function-unknown",
    "schema-argument-type",
    "schema-argument-unknown",
    "schema-attribute-unknown",
    "schema-type-unknown",
];

/// How much of a project an example spells out.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// No other rule may find anything in it.
    Whole,
    /// Only what its rule needs.
    Sketch,
}

pub struct Examples<'a> {
    pub rule: &'a RuleInfo,
    pub extent: Extent,
    pub rule_files: &'a [RuleFile],
}

/// An error says what went wrong.
type Verdict<T = ()> = Result<T, String>;

impl Examples<'_> {
    /// Runs the rule's example and `more`, and gives the findings in their faulty projects.
    pub fn run(&self, more: &[impl AsRef<str>]) -> Verdict<String> {
        let has_twin = |example: Example| example.has(Variant::Bad) || example.has(Variant::Good);
        if !has_twin(Example(&self.rule.example)) {
            return Err("it needs an `example` with a `-` or a `+` line".into());
        }
        let mut findings = String::new();
        for example in [&*self.rule.example].into_iter().chain(more.iter().map(AsRef::as_ref)).map(Example) {
            let verdict = (|| {
                findings += &has_twin(example).then(|| self.finds_the_fault(example)).transpose()?.unwrap_or_default();
                self.is_silent(example, Variant::Good)?;
                example.has(Variant::Unknown).then(|| self.is_silent(example, Variant::Unknown)).transpose()
            })();
            verdict.map_err(|why| format!("{}\nThe example:{}\n", why.trim_end(), example.0))?;
        }
        Ok(findings)
    }

    fn finds_the_fault(&self, example: Example) -> Verdict<String> {
        let files = project(example.files(Variant::Bad));
        let found = self.check(&files)?;
        let is_allowed = |it: &Diagnostic| it.rule.id == self.rule.id || it.severity == Severity::Note;
        demand(found.iter().all(is_allowed), "another rule speaks in the faulty project", &found)?;
        demand(found.iter().any(|it| it.rule.id == self.rule.id), "the rule is silent in the faulty project", &[])?;
        let changed = changed_lines(example);
        let related = found.iter().flat_map(|each| each.related.iter().map(|related| &related.location));
        let is_near = related.chain(found.iter().map(|each| &each.location)).any(|location| {
            let lines = location.range.start.line.saturating_sub(NEAR)..=location.range.end.line + NEAR;
            changed.iter().any(|(path, line)| *path == location.file && lines.contains(line))
        });
        // What is merely missing has no line.
        demand(is_near || !example.has(Variant::Bad), "nothing points near a `-` line", &found)?;
        self.fixes_work(files, &found)?;
        Ok(describe(&found))
    }

    fn is_silent(&self, example: Example, variant: Variant) -> Verdict {
        let mut found = self.check(&project(example.files(variant)))?;
        // What fails only on create is a note for a resource that exists.
        let is_past = |it: &Diagnostic| it.first_run_only && it.severity < self.rule.severity;
        let is_own = |it: &Diagnostic| self.extent == Extent::Sketch && it.rule.id == self.rule.id && !is_past(it);
        found.retain(|it| it.severity > Severity::Note || is_own(it));
        demand(found.is_empty(), &format!("the project with the `{}` lines is not silent", variant.mark()), &found)
    }

    /// The result parses, each fixed finding is gone, none is new, and a second run changes nothing.
    fn fixes_work(&self, mut files: Files, before: &[Diagnostic]) -> Verdict {
        let without_fix = before.iter().filter(|each| each.fix.is_none()).count();
        if without_fix == before.len() {
            return Ok(());
        }
        let fix = |files: &Files| {
            let (sources, options) = self.open(files);
            super::fix(sources, &options, true).map_err(|error| error.0)
        };
        let fixed = fix(&files)?;
        demand(fixed.applied > 0, "the fix gives HCL that does not parse", before)?;
        files.extend(fixed.files);
        let after = self.check(&files)?;
        let (left, others): (Vec<_>, Vec<_>) = after.iter().partition(|each| each.rule.id == self.rule.id);
        let is_mended = left.len() <= without_fix && others.iter().all(|each| each.severity == Severity::Note);
        demand(is_mended, &format!("this fix does not mend the fault:\n{}", fixed.diff), &after)?;
        demand(fix(&files)?.files.is_empty(), "a second run of the fix changes more", &after)
    }

    fn open(&self, files: &Files) -> (Sources, Options) {
        let (partial, rule_files) = (files.contains_key(Example::PARTIAL), self.rule_files.to_vec());
        (
            Sources::new(MemoryFileSystem::from_iter(files.clone())),
            Options { partial, rule_files, ..Options::default() },
        )
    }

    /// The findings that count.
    fn check(&self, files: &Files) -> Verdict<Vec<Diagnostic>> {
        let (sources, options) = self.open(files);
        let mut found = super::validate(&sources, &options).map_err(|error| error.0)?.diagnostics;
        found.retain(|it| self.extent == Extent::Whole || it.rule.id == self.rule.id || SLIPS.contains(&&*it.rule.id));
        Ok(found)
    }
}

fn demand(holds: bool, otherwise: &str, found: &[Diagnostic]) -> Verdict {
    if holds { Ok(()) } else { Err(format!("{otherwise}\n{}", describe(found))) }
}

fn describe(found: &[Diagnostic]) -> String {
    found.iter().map(|each| each.render(false) + "\n").collect()
}

/// The lines of the faulty project that the twin changes, and those that open the blocks around them.
fn changed_lines(example: Example<'_>) -> Vec<(&str, usize)> {
    let (mut changed, mut path, mut line) = (Vec::new(), "main.tf", 0);
    let mut openers: Vec<(usize, usize)> = Vec::new();
    for (mark, text) in example.lines().filter(|(mark, _)| *mark != Variant::Unknown.mark()) {
        if mark == '=' {
            (path, line, openers) = (text, 0, Vec::new());
            continue;
        }
        line += usize::from(mark != Variant::Good.mark());
        if let Some(indent) = text.find(|c| c != ' ') {
            openers.retain(|(outer, _)| *outer < indent);
            openers.push((indent, line));
        }
        if mark != ' ' {
            changed.extend(openers.iter().map(|(_, line)| (path, *line)));
        }
    }
    changed
}

/// In Terraform, `var.unknown` is declared where it is used.
fn project(mut files: Vec<(&str, String)>) -> Files {
    for (path, text) in &mut files {
        if path.ends_with(".tf") && text.contains("var.unknown") {
            // The backend keeps the folder a root, which a required variable alone would not.
            text.push_str("variable \"unknown\" {}\n");
            text.push_str(if *path == "main.tf" { "terraform {\n  backend \"local\" {}\n}\n" } else { "" });
        }
    }
    files.into_iter().map(|(path, text)| (path.into(), text)).collect()
}
