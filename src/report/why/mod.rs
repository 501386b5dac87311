//! From a pasted error back to its cause. `js/src/types.ts` documents the answer.

mod agreement;
mod failure;
mod line;
mod log;
mod outside;
mod phrase;
mod resource;
mod suspects;
mod text;

use diagnostic::Prose;
use failure::Failure;
use outside::Outside;
use resource::NamedResource;
use rules::Project;
use serde::Serialize;

use super::{Diagnostic, Report};

/// Of the scenarios and roots that have the resource which an error names, so many are shown.
const MOST_RESOURCES: usize = 4;

#[derive(Serialize)]
pub struct Diagnosis {
    pub errors: Vec<Answer>,
    pub causes: Vec<Cause>,
    pub rendered: String,
}

#[derive(Serialize)]
pub struct Answer {
    pub quote: String,
    pub causes: Vec<Cause>,
    /// Several rules know the error, and none finds its fault in the resource that it names.
    pub is_undecided: bool,
    pub outside: Option<Outside>,
    pub resources: Vec<NamedResource>,
}

#[derive(Clone, Serialize)]
pub struct Cause {
    pub rule: Prose,
    pub summary: String,
    pub details: String,
    pub phrase: String,
    pub diagnostics: Vec<Diagnostic>,
    pub is_confirmed: bool,
}

/// The errors of a log, each with the resources that it has been found to name.
pub struct Inquiry(Vec<(Failure, Vec<NamedResource>)>);

impl Inquiry {
    pub fn new(log: &str) -> Self {
        Self(log::failures(log).into_iter().map(|failure| (failure, Vec::new())).collect())
    }

    pub fn look_into(&mut self, project: &Project) {
        for (failure, resources) in &mut self.0 {
            resources.extend(resource::named_by(failure, project));
            resources.truncate(MOST_RESOURCES);
        }
    }

    /// `report` is that of the project which the log comes from.
    pub fn conclude(self, report: Option<&Report>, color: bool) -> Diagnosis {
        let suspects = suspects::all(report.map_or(&[], |report| &report.diagnostics));
        let (mut errors, mut last_words) = (Vec::new(), None);
        for (failure, resources) in self.0 {
            let answer = Answer::new(&failure, suspects::causes_of(&failure, &suspects), resources);
            // Text that is not marked as an error may be anything, so it is an error only if it is recognised.
            match failure.is_marked || answer.outside.is_some() || !answer.causes.is_empty() {
                true => errors.push(answer),
                false => last_words = Some(answer),
            }
        }
        errors.extend(last_words.filter(|_| errors.is_empty()));
        let has_project = report.is_some_and(|report| report.summary.roots + report.summary.playbooks > 0);
        Diagnosis { rendered: text::render(&errors, has_project, color), causes: overall(&errors), errors }
    }
}

impl Answer {
    fn new(failure: &Failure, mut causes: Vec<Cause>, resources: Vec<NamedResource>) -> Self {
        let quote = super::one_line(&failure.quote);
        if causes.iter().any(|cause| cause.is_confirmed) {
            return Self { quote, causes, is_undecided: false, outside: None, resources: Vec::new() };
        }
        let outside = outside::cause_of(failure);
        // A rule stays in the running if it knows the error at least as well.
        causes.retain(|cause| outside.is_none_or(|(_, length)| cause.phrase.len() >= length));
        let is_unfound = !resources.is_empty() && causes.iter().all(|cause| cause.diagnostics.is_empty());
        let is_undecided = is_unfound && causes.len() > 1 && outside.is_none();
        Self { quote, causes, is_undecided, outside: outside.map(|(cause, _)| cause), resources }
    }
}

/// Each rule once. The best answer to each error comes before the second best to any.
fn overall(errors: &[Answer]) -> Vec<Cause> {
    let mut ranked: Vec<_> = errors.iter().flat_map(|answer| answer.causes.iter().enumerate()).collect();
    ranked.sort_by_key(|(rank, cause)| (!cause.is_confirmed, *rank));
    let mut causes: Vec<Cause> = Vec::new();
    for (_, cause) in ranked {
        match causes.iter_mut().find(|earlier| earlier.rule == cause.rule) {
            Some(earlier) if earlier.is_confirmed == cause.is_confirmed => {
                let is_new =
                    |new: &&Diagnostic| earlier.diagnostics.iter().all(|old| old.fingerprint != new.fingerprint);
                let more: Vec<_> = cause.diagnostics.iter().filter(is_new).cloned().collect();
                earlier.diagnostics.extend(more);
            }
            Some(_) => {}
            None => causes.push(cause.clone()),
        }
    }
    causes
}
