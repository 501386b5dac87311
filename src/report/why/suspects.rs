//! The rules that know a phrase of an error, the likeliest first.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::rc::Rc;

use diagnostic::RuleInfo;

use super::Cause;
use super::agreement::{Agreement, agreement, agreement_without_phrase};
use super::failure::Failure;
use super::phrase::Phrase;
use crate::Diagnostic;

/// A rule, and what would show that it explains an error.
pub struct Suspect<'a> {
    rule: Rc<RuleInfo>,
    /// Its phrases are those of any failed connection, so they count only where that went to a cluster.
    is_about_connection: bool,
    phrases: Vec<(String, Phrase)>,
    found: Vec<&'a Diagnostic>,
}

/// How much speaks for a rule, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    agreement: Agreement,
    has_phrase: bool,
    /// The rule's example has a resource of the type that the error names.
    knows_type: bool,
    /// The length of its phrases that the error holds.
    weight: usize,
    /// A rule lists its most usual phrase first.
    usualness: Reverse<usize>,
}

pub fn all(findings: &[Diagnostic]) -> Vec<Suspect<'_>> {
    let mut rules = rules::all();
    // The user's own rules are known by what they have found.
    for Diagnostic { rule, .. } in findings {
        if rules.iter().all(|(_, known)| known.id != rule.id) {
            rules.push(("", rule.clone()));
        }
    }
    let mut by_rule: HashMap<&str, Vec<_>> = HashMap::new();
    findings.iter().for_each(|finding| by_rule.entry(&finding.rule.id).or_default().push(finding));
    let suspect = |(family, rule): &(_, Rc<RuleInfo>)| {
        let found = by_rule.remove(&*rule.id).unwrap_or_default();
        // A rule that has found something also answers for the rules that it has silenced.
        let silenced = rules.iter().filter(|(_, other)| !found.is_empty() && rule.supersedes.contains(&other.id));
        let listed = [rule].into_iter().chain(silenced.map(|(_, other)| other)).flat_map(|it| it.real_errors.iter());
        let mut phrases: Vec<(String, Phrase)> = Vec::new();
        for text in listed.map(|text| &**text).chain(found.iter().filter_map(|each| each.real_error.as_deref())) {
            if phrases.iter().all(|(known, _)| known != text) {
                phrases.push((text.into(), Phrase::new(text)));
            }
        }
        Suspect { rule: rule.clone(), is_about_connection: *family == rules::CONNECTIONS, phrases, found }
    };
    rules.iter().map(suspect).collect()
}

/// Where the files show which fault lies behind the error, the other candidates are out.
pub fn causes_of(failure: &Failure, suspects: &[Suspect]) -> Vec<Cause> {
    let mut matches: Vec<_> = suspects.iter().filter_map(|suspect| suspect.weigh(failure)).collect();
    matches.sort_by(|(a, _), (b, _)| b.cmp(a));
    let is_settled = matches.first().is_some_and(|(_, cause)| cause.is_confirmed);
    // A finding that only stands in the same place gives way to one whose phrase is there too.
    let has_phrase = matches.first().is_some_and(|(_, cause)| !cause.phrase.is_empty());
    let stays = |cause: &Cause| (cause.is_confirmed || !is_settled) && !(has_phrase && cause.phrase.is_empty());
    matches.into_iter().map(|(_, cause)| cause).filter(stays).collect()
}

impl Suspect<'_> {
    fn weigh(&self, failure: &Failure) -> Option<(Evidence, Cause)> {
        let mut held = self.phrases.iter().enumerate().filter(|(_, (_, phrase))| failure.text.holds(phrase));
        let first = held.next();
        // These rules speak of Terraform's providers, so only a finding ties one to what an Ansible module did.
        let is_of_ansible = failure.task.is_some() && failure.address.is_none() && self.found.is_empty();
        if self.is_about_connection && (is_of_ansible || failure.went_to_cluster() == Some(false)) {
            return None;
        }
        let judge = |finding| match first {
            Some(_) => agreement(failure, finding, self.is_about_connection),
            None => agreement_without_phrase(failure, finding),
        };
        let judged = self.found.iter().map(|finding| (judge(finding), *finding));
        let judged: Vec<_> = judged.filter(|(agreement, _)| *agreement > Agreement::Contradicted).collect();
        if first.is_none() && judged.is_empty() {
            return None;
        }
        let best = judged.iter().map(|(agreement, _)| *agreement).max().unwrap_or(Agreement::Contradicted);
        let evidence = Evidence {
            agreement: best,
            has_phrase: first.is_some(),
            knows_type: failure.resource_type().is_some_and(|it| self.rule.example.contains(&format!("\"{it}\"")))
                && self.rule.fails_at >= diagnostic::Stage::Apply,
            weight: first.into_iter().chain(held).map(|(_, (_, phrase))| phrase.weight()).sum(),
            usualness: Reverse(first.map_or(0, |(rank, _)| rank)),
        };
        let cause = Cause {
            rule: self.rule.id.clone(),
            summary: self.rule.summary(),
            details: self.rule.details(),
            phrase: first.map(|(_, (text, _))| text.clone()).unwrap_or_default(),
            diagnostics: judged.into_iter().filter(|(it, _)| *it == best).map(|(_, finding)| finding.clone()).collect(),
            is_confirmed: best == Agreement::Confirmed,
        };
        Some((evidence, cause))
    }
}
