//! Whether each `notify` of a play finds a handler.

use diagnostic::nearest;
use syntax::{Span, Text};
use value::Value;

use super::{Runner, Scope};
use crate::spelling::is_slip;
use crate::{Fault, Problem, data};

#[derive(Default)]
pub struct Handlers {
    /// The name of each, and what it listens to. One may have unknown parts.
    pub names: Vec<Value>,

    notified: Vec<Notice>,
    pub has_unseen: bool,
}

struct Notice {
    name: Value,
    /// What it is if nothing answers.
    problem: Problem,
    /// The task has a condition that we cannot decide, which may hold only in the plays that have the handler.
    is_guarded: bool,
}

impl Runner<'_, '_> {
    pub(super) fn define_handler(&mut self, handler: &Value, scope: &Scope) {
        for written in ["name", "listen"].into_iter().flat_map(|key| data::listed(data::get(handler, key))) {
            let name = self.resolve(scope, written);
            self.host.handlers.names.extend([written].into_iter().chain(data::listed(Some(&name))).cloned());
        }
    }

    /// A task notifies only if it changes something, as most do on a first run.
    pub(super) fn notify(&mut self, holder: &Value, scope: &Scope) {
        let Some(written) = data::get(holder, "notify").filter(|_| !scope.is_blind) else { return };
        self.has_assumed.set(false);
        let names = self.resolve(scope, written);
        let is_certain = scope.is_certain() && !self.has_assumed.get() && data::get(holder, "changed_when").is_none();
        for (name, span) in data::listed(Some(&names)).iter().filter_map(|name| Some((name, name.span()?))) {
            let is_new = !self.host.handlers.notified.iter().rev().take(8).any(|other| other.name.span() == Some(span));
            if name.as_str().is_some_and(|name| !name.is_empty() && !crate::jinja::is_omit(&name.into())) && is_new {
                let problem =
                    self.problem(scope, span, Fault::HandlerNotFound { name: name.clone(), meant: None }, is_certain);
                self.host.handlers.notified.push(Notice {
                    name: name.clone(),
                    problem,
                    is_guarded: !scope.guards.is_empty(),
                });
            }
        }
    }

    /// Where handlers may be out of our sight, only a name that differs from one of ours in case, spacing or by a slip is a fault.
    pub(super) fn match_handlers(&mut self) {
        let Handlers { names, notified, has_unseen } = std::mem::take(&mut self.host.handlers);
        if self.setting.config.allows_missing_handlers || self.host.has_ended || !self.goes_on() {
            return;
        }
        let (known, patterns): (Vec<_>, Vec<_>) = names.iter().partition(|name| !name.is_unknown());
        let known: rustc_hash::FxHashMap<Text, Option<Span>> =
            known.into_iter().filter_map(|name| Some((name.to_text()?, name.span()))).collect();
        for Notice { name, mut problem, is_guarded } in notified {
            let text = name.as_str().unwrap_or_default();
            let bare = text.split_once(" : ").map_or(text, |(_, bare)| bare);
            let may_fit = |pattern: &&Value| pattern.known_texts().iter().all(|part| text.contains(&**part));
            if known.contains_key(text) || known.contains_key(bare) || patterns.iter().any(may_fit) {
                continue;
            }
            let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase();
            let is_alike =
                |own: &&str| letters(own) == letters(bare) || is_slip(&bare.replace(' ', "_"), &own.replace(' ', "_"));
            let alike = known.keys().map(|own| &**own).filter(is_alike).min();
            let meant = alike.or_else(|| nearest(bare, known.keys().map(|own| &**own)).filter(|_| !has_unseen));
            let may_be_elsewhere = || has_unseen || is_guarded && self.shared.mentions().has_handler(bare);
            if alike.is_some() || !may_be_elsewhere() {
                let meant = meant.map(|meant| (meant.into(), known[meant].unwrap_or(problem.span)));
                (problem.fault, problem.is_certain) =
                    (Fault::HandlerNotFound { name, meant }, problem.is_certain && !has_unseen);
                self.problems.borrow_mut().add(problem);
            }
        }
    }
}
