//! Lists of tasks: blocks, conditions, and what each task does.

use std::rc::Rc;

use syntax::{Span, limits};
use value::{Entries, Value};

use super::effort::STEPS_OF_A_TASK;
use super::{Runner, Scope, TASK_RESULT, Tolerance};
use crate::action::{Action, Builtin};
use crate::keywords::BLOCK_LISTS;
use crate::modules::{Module, looped_result, result_of};
use crate::variables::{Guard, Rank};
use crate::{data, jinja};

/// A task, as it is written.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub task: &'a Value,
    pub action: &'a Action<'a>,
    pub module: Option<&'a Rc<Module>>,
}

/// What a task registers, and under which guards.
type Registered = (Value, Vec<Guard>);

impl Step<'_> {
    /// Whether later tasks, or the model, depend on what it does.
    fn steers(&self) -> bool {
        self.action.builtin().is_some() || self.module.is_some_and(|module| module.kind.is_some())
    }

    /// What one round registers, as far as the module alone tells.
    fn result(&self) -> Value {
        let known =
            self.module.filter(|_| data::get(self.task, "async").is_none()).and_then(|module| result_of(module));
        known.unwrap_or_else(|| Value::unseen(TASK_RESULT)).written_at(self.register_span())
    }

    fn register_span(&self) -> Span {
        data::get(self.task, "register").and_then(Value::span).unwrap_or(self.action.span)
    }
}

impl Runner<'_, '_> {
    pub(super) fn tasks(&mut self, tasks: Option<&Value>, scope: &Scope) {
        for task in data::listed(tasks) {
            match task.span().filter(|span| self.visit(*span)) {
                Some(span) if task.as_entries().is_some_and(|keys| keys.contains_key("block")) => {
                    self.block(task, span, scope)
                }
                Some(span) => {
                    self.task(task, span, scope);
                    self.stop_if_exhausted(span);
                }
                None => {}
            }
        }
    }

    fn block(&mut self, block: &Value, span: Span, outer: &Scope) {
        let mut scope = outer.within(block, Rank::Task);
        if !self.is_shallow_enough(&scope, span) {
            return;
        }
        self.check_defaults(block, &scope);
        self.notify(block, &Scope { is_assumed: true, ..scope.clone() });
        let (rescue, tolerance) = (data::get(block, "rescue"), scope.tolerance);
        let fails_again = |task: &Value| {
            data::get(task, "when").is_none()
                && Action::of(task).is_some_and(|action| action.builtin() == Some(Builtin::Fail))
        };
        if rescue.is_some() && !data::listed(rescue).iter().any(fails_again) {
            scope.tolerance = tolerance.max(Tolerance::Forgiven);
        }
        self.tasks(data::get(block, "block"), &scope);
        scope.tolerance = tolerance;
        if rescue.is_some() {
            let mut after_failure = scope.clone();
            after_failure.guard_at(span);
            self.tasks(rescue, &after_failure);
        }
        self.tasks(data::get(block, "always"), &scope);
    }

    fn task(&mut self, task: &Value, span: Span, outer: &Scope) {
        if outer.is_handler {
            self.define_handler(task, outer);
        }
        let Some(action) = Action::of(task).filter(|action| !BLOCK_LISTS.contains(&action.name)) else {
            return self.lose_sight(outer);
        };
        let is_dynamic_include = matches!(action.builtin(), Some(Builtin::IncludeTasks | Builtin::IncludeRole));
        let mut scope = outer.within(task, if is_dynamic_include { Rank::Parameters } else { Rank::Task });
        scope.enter_task(task, span, action.span, &self.host.guards);
        let module = self.module(&action, &scope);
        let step = Step { task, action: &action, module: module.as_ref() };
        self.check_defaults(task, &scope);
        if matches!(action.builtin(), Some(Builtin::ImportTasks | Builtin::ImportRole)) {
            return self.import_step(step, scope);
        } else if scope.is_dormant {
            return self.dormant(step, scope);
        } else if scope.runs_once && !self.host.is_first {
            // It has run, or not, on another host, and what it set there holds here too.
            scope.go_blind();
        }
        self.has_assumed.set(false);
        let registered = match step.steers() {
            true => self.perform(step, &scope),
            false => self
                .aside("some tasks are checked only as they are written", |runner| runner.perform(step, &scope))
                .flatten(),
        };
        if !registered.as_ref().is_some_and(|(result, _)| is_skipped(result)) || self.has_assumed.get() {
            self.note_effects(step, &scope);
        }
        let is_switched_off = data::get(task, "when").and_then(Value::as_bool) == Some(false);
        if registered.as_ref().is_none_or(|(result, _)| is_skipped(result)) && !is_switched_off {
            self.dormant(step, scope.clone());
        }
        let (result, guards) = registered.unwrap_or_else(|| (Value::unseen(TASK_RESULT), Vec::new()));
        self.register(task, result, &guards);
        if (self.has_assumed.get() || scope.is_assumed) && (step.steers() || data::get(task, "register").is_some()) {
            self.host.memory.open(Rank::Facts);
        }
    }

    /// `None` if no round of a loop runs.
    fn perform(&mut self, step: Step, scope: &Scope) -> Option<Registered> {
        let Some(rounds) = self.rounds(step.task, step.action.span, scope) else {
            let Some(decided) = self.decide(scope.clone(), step.action.span, false) else {
                return Some((skipped().written_at(step.register_span()), scope.guards.clone()));
            };
            let guards = decided.guards.clone();
            return Some(
                self.once(step, decided)
                    .map_or_else(|| (step.result(), scope.guards.clone()), |result| (result, guards)),
            );
        };
        // Each round sees the result of the one before.
        self.register(step.task, Value::unseen(TASK_RESULT), &[]);
        // Too long a loop is refused at its first round.
        if step.steers() && self.effort.visits + rounds.count() > limits::INSTANCES {
            self.effort.visits = limits::INSTANCES;
        }
        let (mut results, mut has_run) = (Some(Vec::new()), false);
        for round in rounds.scopes(scope) {
            self.shared.engine.spend(if step.steers() { 0 } else { STEPS_OF_A_TASK });
            if if step.steers() { !self.visit(step.action.span) } else { self.shared.engine.is_exhausted() } {
                return None;
            }
            let result = match self.decide(round, step.action.span, true) {
                Some(round) => {
                    let is_sure = round.guards == scope.guards;
                    has_run = true;
                    self.once(step, round).filter(|_| is_sure)
                }
                None => Some(skipped()),
            };
            results = results.zip(result).and_then(|(mut results, result)| {
                results.push(rounds.result(results.len(), result)?);
                Some(results)
            });
        }
        let results = results.filter(|_| step.steers());
        has_run.then(|| (looped_result(results).written_at(step.register_span()), scope.guards.clone()))
    }

    /// Checks a task that does not run here for what is wrong with it whatever the variables are.
    fn dormant(&mut self, step: Step, mut scope: Scope) {
        if !self.inspected.insert(step.action.span) {
            return;
        }
        let had_assumed = self.has_assumed.get();
        scope.go_blind();
        (scope.is_dormant, scope.may_not_load) = (true, true);
        self.define_names(step);
        let rounds = self.rounds(step.task, step.action.span, &scope);
        let scope = rounds.map_or_else(|| scope.clone(), |rounds| rounds.any_scope(&scope));
        if let Some(conditions) = data::get(step.task, "when") {
            self.check(&scope, step.action.span, |evaluator| evaluator.holds(conditions));
        }
        self.once(step, scope);
        self.has_assumed.set(had_assumed);
    }

    /// One round of a task. Gives its result, if we know more of it than its module tells.
    fn once(&mut self, step: Step, scope: Scope) -> Option<Value> {
        let had_assumed = self.has_assumed.get();
        self.notify(step.task, &scope);
        let mut result = None;
        match (step.action.builtin(), step.module) {
            (Some(builtin), _) => self.builtin(builtin, step, scope),
            (None, Some(module)) if module.kind.is_some() => {
                result = self.call(module, step.task, step.action, &scope).1;
                self.check_keywords(step, &scope);
            }
            (None, module) => self.unless_repeated(step.action.span, &scope, |runner| {
                match module {
                    Some(module) => drop(runner.call(module, step.task, step.action, &scope)),
                    None => drop(runner.options(None, step.action, &scope)),
                }
                runner.check_keywords(step, &scope);
            }),
        }
        // What a plain task reads has no bearing on later ones.
        self.has_assumed.set(had_assumed || step.steers() && self.has_assumed.get());
        result
    }

    /// The keywords that are evaluated with the task, and those that judge its result.
    fn check_keywords(&self, step: Step, scope: &Scope) {
        let given = |keys: &'static [&str]| keys.iter().filter_map(|key| data::get(step.task, key));
        for value in given(&["become_user", "delay", "delegate_to", "environment", "retries"]) {
            self.check(scope, step.action.span, |evaluator| evaluator.require(value));
        }
        for condition in given(&["changed_when", "failed_when", "until"]) {
            let mut scope = scope.clone();
            for (name, _) in super::facts::registered_names(step.task) {
                let is_plain = data::get(step.task, "register").is_some_and(|register| register.as_str().is_some());
                scope.bind(&name, if is_plain { step.result() } else { Value::unseen(TASK_RESULT) });
            }
            // Its own `failed_when` does not forgive a task for that.
            scope.tolerance = scope.tolerance.min(Tolerance::Forgiven);
            self.check(&scope, step.action.span, |evaluator| evaluator.holds(condition));
        }
    }

    /// Evaluates the conditions of `scope`. `None` if the task is skipped.
    pub(super) fn decide(&self, mut scope: Scope, span: Span, is_in_loop: bool) -> Option<Scope> {
        for condition in std::mem::take(&mut scope.conditions) {
            let had_assumed = self.has_assumed.replace(false);
            let answer =
                self.check(&scope, span, |evaluator| (evaluator.holds(&condition), evaluator.has_met_undefined));
            scope.is_assumed |= self.has_assumed.get();
            self.has_assumed.set(had_assumed || self.has_assumed.get());
            match answer {
                (Some(true), has_met_undefined) => {
                    scope.awaits_variable |= has_met_undefined;
                    continue;
                }
                (Some(false), false) => return None,
                // The task waits for a variable from the command line, and with that others may come.
                (Some(false), true) => scope.open = scope.open.max(Some(Rank::RoleDefaults)),
                (None, _) => {}
            }
            match condition.to_text().filter(|_| !is_in_loop) {
                Some(text) => scope.guards.push(text),
                None => scope.guards.push(format!("round {}", self.effort.visits).into()),
            }
        }
        Some(scope)
    }

    fn builtin(&mut self, builtin: Builtin, step: Step, mut scope: Scope) {
        let Step { task, action, module } = step;
        let options = match module {
            Some(module) => self.call(module, task, action, &scope).0,
            None => self.options(None, action, &scope),
        };
        match builtin {
            Builtin::IncludeTasks | Builtin::IncludeRole => {
                scope.is_assumed |= self.has_assumed.get();
                scope.may_not_load |= !scope.guards.is_empty() || scope.is_assumed;
                if let Some(applied) = action.written("apply") {
                    scope = scope.within(applied, Rank::Task);
                }
                if scope.is_assumed && !scope.is_dormant {
                    self.host.memory.open(Rank::Facts);
                }
                match builtin {
                    Builtin::IncludeTasks => self.include_tasks(&options, action.span, scope),
                    _ => self.role_task(&options, action.span, false, &scope),
                }
            }
            Builtin::Assert => self.assertion(action.written("that"), true, action.span, &scope),
            _ if scope.is_dormant => {}
            Builtin::Fail => self.assertion(data::get(task, "when"), false, action.span, &scope),
            Builtin::AddHost | Builtin::GroupBy => self.regroup(&options, builtin == Builtin::AddHost, &scope),
            Builtin::SetFact => self.set_facts(&options, &scope),
            Builtin::IncludeVars => self.include_vars(task, &options, &scope),
            Builtin::Meta => match data::get(&options, "file").and_then(Value::as_str) {
                Some("end_play" | "end_host") if scope.guards.is_empty() && !scope.is_assumed => {
                    self.host.has_ended = true
                }
                Some("end_play" | "end_host" | "end_batch" | "end_role") => {
                    self.host.guards = vec!["the play goes on".into()]
                }
                Some("clear_facts" | "refresh_inventory") => self.host.memory.open(Rank::Facts),
                _ => {}
            },
            Builtin::ImportTasks | Builtin::ImportRole => {}
        }
    }
}

/// What a skipped task registers.
fn skipped() -> Value {
    let unknowns = ["failed", "false_condition", "skip_reason"].map(|name| (name.into(), Value::unseen(TASK_RESULT)));
    jinja::closed(Entries::from_iter(
        [("changed".into(), false.into()), ("skipped".into(), true.into())].into_iter().chain(unknowns),
    ))
}

fn is_skipped(result: &Value) -> bool {
    data::get(result, "skipped").and_then(Value::as_bool) == Some(true)
}
