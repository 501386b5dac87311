//! Records what goes wrong, and how sure we are of it.

use std::mem::Discriminant;

use diagnostic::Place;
use knowledge::Version;
use rustc_hash::FxHashSet;
use syntax::{Span, Text};
use value::Value;

use super::{Runner, Scope, Tolerance};
use crate::jinja::{Evaluator, Failure};
use crate::requirements::STRICT_CORE;
use crate::spelling::is_slip;
use crate::structure::Structure;
use crate::{Fault, Misuse, Problem};

#[derive(Default)]
pub struct Problems {
    pub found: Vec<Problem>,
    seen: FxHashSet<(Span, Discriminant<Fault>, bool)>,
}

impl Problems {
    /// Hosts and rounds meet the same fault again and again.
    pub fn add(&mut self, problem: Problem) {
        if self.seen.insert((problem.span, std::mem::discriminant(&problem.fault), problem.is_certain)) {
            self.found.push(problem);
        }
    }
}

impl Runner<'_, '_> {
    pub(super) fn place(&self, scope: &Scope, address: Text) -> Place {
        // Nothing calls a file that no playbook reaches.
        let calls = scope.calls.iter().map(|(span, _)| *span).filter(|span| !span.bytes().is_empty());
        Place { run: self.setting.run.clone(), address, calls: calls.collect() }
    }

    pub(super) fn problem(&self, scope: &Scope, span: Span, fault: Fault, is_certain: bool) -> Problem {
        let task = scope.task.filter(|(whole, _)| !whole.contains(span)).map(|(_, module)| module);
        Problem { span, fault, place: self.place(scope, "".into()), task, is_certain }
    }

    pub(super) fn report(&self, scope: &Scope, span: Span, fault: Fault, is_certain: bool) {
        if scope.tolerance != Tolerance::Expected {
            self.problems.borrow_mut().add(self.problem(scope, span, fault, is_certain));
        }
    }

    /// A fault that stops Ansible as it loads the file, whatever the conditions in it say.
    pub(super) fn report_at_load(&self, scope: &Scope, span: Span, fault: Fault, is_certain: bool) {
        let problem = self.problem(scope, span, fault, is_certain && !scope.may_not_load);
        self.problems.borrow_mut().add(Problem { task: None, ..problem });
    }

    /// Looks, once, at how `data` is built.
    pub(super) fn inspect(&mut self, data: &Value, scope: &Scope, look: fn(&mut Structure, &Value)) {
        let key = data.span().map(|span| if scope.may_not_load { span.before() } else { span });
        if key.is_some_and(|key| self.inspected.insert(key)) {
            let mut structure = Structure {
                has_retired_keywords: !self.plugins.requirements.versions.all_at_least(Version::new(2, 12, 0)),
                takes_list_of_vars: !self.plugins.requirements.versions.all_at_least(Version::new(2, 18, 0)),
                allows_invalid_keywords: self.setting.config.allows_invalid_keywords,
                are_handlers: Some(scope.is_handler).filter(|are_handlers| *are_handlers || !self.setting.is_partial),
                faults: Vec::new(),
            };
            look(&mut structure, data);
            structure.faults.into_iter().for_each(|(span, fault)| self.report_at_load(scope, span, fault, true));
        }
    }

    /// Evaluates what the real run does at this point, and reports what fails. A fault that shows with assumed values
    /// is looked for again without any, which proves it if it is in the text itself.
    pub(super) fn check<T>(&self, scope: &Scope, span: Span, go: impl Fn(&mut Evaluator) -> T) -> T {
        let had_assumed = self.has_assumed.replace(false);
        let (result, failures) =
            self.evaluate(scope, span, |evaluator| (go(evaluator), std::mem::take(&mut evaluator.failures)));
        let is_assumed = self.has_assumed.get();
        if is_assumed && scope.is_certain() && !failures.is_empty() {
            let blind = Scope { is_blind: true, ..scope.clone() };
            let as_written =
                self.evaluate(&blind, span, |evaluator| (go(evaluator), std::mem::take(&mut evaluator.failures)).1);
            as_written.into_iter().for_each(|failure| self.report_failure(&blind, failure, true));
        }
        failures.into_iter().for_each(|failure| self.report_failure(scope, failure, !is_assumed));
        self.has_assumed.set(had_assumed || is_assumed);
        result
    }

    pub(super) fn report_failure(&self, scope: &Scope, Failure { span, fault, is_reached }: Failure, is_proven: bool) {
        let (config, versions) = (self.setting.config, &self.plugins.requirements.versions);
        let is_certain = scope.is_certain() && is_reached && is_proven;
        let (span, is_certain) = match &fault {
            Fault::NotBoolean { .. } if config.allows_broken_conditionals => return,
            Fault::NotBoolean { .. } | Fault::BracesInCondition | Fault::LoopOverRange => {
                match versions.all_below(STRICT_CORE) {
                    true => return,
                    false => (span, is_certain && versions.all_at_least(STRICT_CORE)),
                }
            }
            Fault::Undefined { .. } | Fault::MissingKey { .. } if config.allows_undefined => return,
            Fault::Undefined { name, is_closed, .. } => {
                let is_sure = *is_closed && is_reached && is_proven && scope.guards.is_empty();
                return self.suspect(scope, self.narrowed(span, name), name, is_sure);
            }
            Fault::UnreadLookup { name, folder } => {
                return self.lookup_not_found(scope, span, name, folder, is_certain);
            }
            Fault::MissingKey { container, key }
                if !(is_reached && scope.guards.is_empty()) && self.is_optional(container, key) =>
            {
                return;
            }
            // With native types, a template may turn text into a number.
            Fault::WrongOperand { value, misuse: Misuse::Operands { right, .. } | Misuse::NeverEqual { right } }
                if config.has_native_types && (value.as_number().is_some() || right.as_number().is_some()) =>
            {
                return;
            }
            Fault::MissingKey { key, .. } => (key.as_str().map_or(span, |key| self.narrowed(span, key)), is_certain),
            Fault::UnknownPlugin(absence) => (self.narrowed(span, &absence.name), is_certain && absence.is_certain),
            _ => (span, is_certain),
        };
        self.report(scope, span, fault, is_certain);
    }

    /// Whether other dicts of the project have the key. A condition that we cannot decide then likely tells them apart.
    fn is_optional(&self, container: &Value, key: &Value) -> bool {
        let (Some(entries), Some(key)) = (container.as_entries(), key.as_str()) else { return false };
        let is_near = |own: &Text| is_slip(key, own) || key.len() > 2 && strsim::osa_distance(key, own) == 1;
        !entries.keys().any(is_near) && self.shared.mentions().of_name(key).others > 0
    }

    /// Where `word` stands within `span`.
    fn narrowed(&self, span: Span, word: &str) -> Span {
        let text = self.files.sources.text(span);
        let is_of_word = |c: char| c.is_alphanumeric() || c == '_';
        let is_whole =
            |at: &usize| !text[..*at].ends_with(is_of_word) && !text[at + word.len()..].starts_with(is_of_word);
        let in_braces = text.find("{{").unwrap_or(0);
        let mut places = text.match_indices(word).map(|(at, _)| at).filter(is_whole);
        let at = places.clone().find(|at| *at >= in_braces).or(places.next()).filter(|_| !word.is_empty());
        at.map_or(span, |at| Span::new(span.file, span.start as usize + at..span.start as usize + at + word.len()))
    }
}
