//! From a pasted error back to its cause, by the phrases that the rules know.

mod log;

use std::cmp::Reverse;

use annotate_snippets::renderer::Style;
use diagnostic::{Prose, RuleInfo, counted};
use log::{Message, Phrase};
use serde::Serialize;

use super::formats::text::{self, painted};
use super::{Diagnostic, Report};

/// So many causes are explained. The rest are only named.
const MOST_EXPLAINED: usize = 3;
const MOST_SHOWN_FINDINGS: usize = 5;

#[derive(Serialize)]
pub struct Diagnosis {
    pub causes: Vec<Cause>,
    pub rendered: String,
}

#[derive(Serialize)]
pub struct Cause {
    pub rule: Prose,
    pub summary: String,
    pub details: String,
    pub phrase: String,
    pub diagnostics: Vec<Diagnostic>,
}

/// Each with the name of its family.
type Rules = [(&'static str, std::rc::Rc<RuleInfo>)];

/// A rule, and what would show that it explains an error.
struct Suspect<'a> {
    rule: &'a RuleInfo,
    /// Its phrases are those of any failed connection, so they count only where that went to a cluster.
    is_about_connection: bool,
    phrases: Vec<(&'a str, Phrase)>,
    found: Vec<&'a Diagnostic>,
}

/// `report` is that of the project which the log comes from.
pub fn diagnose(log: &str, report: Option<&Report>, color: bool) -> Diagnosis {
    let found = report.map_or(&[][..], |report| &report.diagnostics);
    let rules = rules::all();
    let suspects: Vec<_> = rules.iter().map(|(family, rule)| Suspect::new(family, rule, found, &rules)).collect();
    let mut ranked = Vec::new();
    for message in log::messages(log) {
        ranked.extend(causes_of(&message, &suspects).into_iter().enumerate());
    }
    // The best answer to each error comes before the second best to any.
    ranked.sort_by_key(|(rank, cause)| (cause.diagnostics.is_empty(), *rank));

    let mut causes: Vec<Cause> = Vec::new();
    for (_, cause) in ranked {
        match causes.iter_mut().find(|earlier| earlier.rule == cause.rule) {
            Some(earlier) => earlier.add(cause.diagnostics),
            None => causes.push(cause),
        }
    }
    let has_project = report.is_some_and(|report| report.summary.roots + report.summary.playbooks > 0);
    Diagnosis { rendered: render(&causes, has_project, color), causes }
}

/// The likeliest first. Where the project shows which fault lies behind the error, the other candidates are out.
fn causes_of(message: &Message, suspects: &[Suspect]) -> Vec<Cause> {
    let mut matches: Vec<_> = suspects.iter().filter_map(|each| Some((each.evidence(message)?, each))).collect();
    if matches.iter().any(|(_, suspect)| !suspect.found.is_empty()) {
        matches.retain(|(_, suspect)| !suspect.found.is_empty());
    }
    if matches.iter().any(|(_, suspect)| suspect.found.iter().any(|each| is_named(each, message))) {
        matches.retain(|(_, suspect)| suspect.found.iter().any(|each| is_named(each, message)));
    }
    matches.sort_by_key(|(evidence, _)| (Reverse(evidence.weight), evidence.rarity));
    matches.into_iter().map(|(evidence, suspect)| suspect.cause(evidence.phrase, message)).collect()
}

/// The more of a rule's phrases an error holds, and the more usual they are for the rule, the likelier it is.
struct Evidence<'a> {
    weight: usize,
    rarity: usize,
    phrase: &'a str,
}

impl<'a> Suspect<'a> {
    fn new(family: &str, rule: &'a RuleInfo, all: &'a [Diagnostic], rules: &'a Rules) -> Self {
        let found: Vec<_> = all.iter().filter(|diagnostic| diagnostic.rule.id == rule.id).collect();
        let phrases = phrases(rule, &found, rules).into_iter().map(|text| (text, Phrase::new(text))).collect();
        Self { rule, is_about_connection: family == rules::CONNECTIONS, phrases, found }
    }

    fn evidence(&self, message: &Message) -> Option<Evidence<'a>> {
        let mut held = self.phrases.iter().enumerate().filter(|(_, (_, phrase))| message.holds(phrase));
        let (rarity, (phrase, first)) = held.next()?;
        let weight = first.weight() + held.map(|(_, (_, other))| other.weight()).sum::<usize>();
        (!(self.is_about_connection && message.is_about_other_server())).then_some(Evidence { weight, rarity, phrase })
    }

    fn cause(&self, phrase: &str, message: &Message) -> Cause {
        let (named, others): (Vec<&Diagnostic>, _) = self.found.iter().partition(|each| is_named(each, message));
        let diagnostics = if named.is_empty() { others } else { named }.into_iter().cloned().collect();
        Cause {
            rule: self.rule.id.clone(),
            summary: self.rule.summary(),
            details: self.rule.details(),
            phrase: phrase.into(),
            diagnostics,
        }
    }
}

impl Cause {
    fn add(&mut self, mut more: Vec<Diagnostic>) {
        more.retain(|new| self.diagnostics.iter().all(|old| old.fingerprint != new.fingerprint));
        self.diagnostics.extend(more);
    }
}

/// A rule that has found something also answers for the rules that it has silenced.
fn phrases<'a>(rule: &'a RuleInfo, found: &[&'a Diagnostic], rules: &'a Rules) -> Vec<&'a str> {
    let mut phrases = Vec::from_iter(rule.real_errors.iter().map(|phrase| &**phrase));
    let silenced = rules.iter().filter(|(_, other)| !found.is_empty() && rule.supersedes.contains(&other.id));
    let inherited = silenced.flat_map(|(_, other)| other.real_errors.iter()).map(|phrase| &**phrase);
    for phrase in found.iter().filter_map(|diagnostic| diagnostic.real_error.as_deref()).chain(inherited) {
        if !phrases.contains(&phrase) {
            phrases.push(phrase);
        }
    }
    phrases
}

fn is_named(diagnostic: &Diagnostic, message: &Message) -> bool {
    let Diagnostic { location, address, .. } = diagnostic;
    let line = format!("{} line {}", syntax::path::file_name(&location.file), location.range.start.line);
    [&line].into_iter().chain(address).any(|name| message.holds(&Phrase::new(name)))
}

fn render(causes: &[Cause], has_project: bool, color: bool) -> String {
    let Some(first) = causes.first() else {
        return "This error is not recognised: no rule knows any of its phrases.\n".into();
    };
    let bold = |words: &str| painted(words, Style::new().bold(), color);
    let mut parts = Vec::new();
    if has_project && first.diagnostics.is_empty() {
        parts.push("The error is known, but the files here do not show its fault.\n".to_string());
    }
    let proven = causes.iter().filter(|cause| !cause.diagnostics.is_empty()).count();
    let (explained, named) = causes.split_at(if proven > 0 { proven } else { causes.len().min(MOST_EXPLAINED) });
    for Cause { rule, summary, details, phrase, diagnostics } in explained {
        let heading = bold(if diagnostics.is_empty() { "Likely cause:" } else { "Cause:" });
        parts.push(format!("{heading} {summary} [{rule}]\nThe log says: {phrase}\n"));
        if diagnostics.is_empty() && !details.is_empty() {
            parts.push(format!("{details}\n"));
        }
        parts.extend(diagnostics.iter().take(MOST_SHOWN_FINDINGS).map(|each| text::diagnostic(each, color)));
        if diagnostics.len() > MOST_SHOWN_FINDINGS {
            parts.push(format!("And {}.\n", counted(diagnostics.len() - MOST_SHOWN_FINDINGS, "more finding")));
        }
    }
    if !named.is_empty() {
        let lines: String = named.iter().map(|cause| format!("  {}: {}\n", cause.rule, cause.summary)).collect();
        parts.push(format!(
            "{}\n{lines}",
            bold(if proven > 0 { "The log's other errors may come from:" } else { "Also possible:" })
        ));
    }
    parts.push(format!("`preapply explain {}` has an example and its remedy.\n", first.rule));
    parts.join("\n")
}
