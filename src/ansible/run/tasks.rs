//! Lists of tasks: blocks, conditions, and what each task does.

use syntax::{Span, limits};
use value::{Entries, Value};

use super::action::{Action, Builtin};
use super::scope::Tolerance;
use super::{Runner, Scope, TASK_RESULT};
use crate::jinja::Binding;
use crate::variables::{Guard, Rank};
use crate::{data, modules};

impl Runner<'_> {
    pub(super) fn tasks(&mut self, tasks: Option<&Value>, scope: &Scope) {
        for task in data::listed(tasks) {
            match task.span().filter(|span| self.visit(*span)) {
                Some(span) if task.as_entries().is_some_and(|keys| keys.contains_key("block")) => {
                    self.block(task, span, scope)
                }
                Some(span) => {
                    self.task(task, scope);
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

    fn task(&mut self, task: &Value, outer: &Scope) {
        let action = Action::of(task);
        self.outcome.tasks_seen.extend(action.as_ref().map(|action| action.span));
        let registered = data::get(task, "register").and_then(Value::to_text);
        let result = action.and_then(|action| self.perform(task, &action, outer));
        if let Some(name) = registered {
            let (result, guards) = result.unwrap_or_else(|| (Value::unseen(TASK_RESULT), Vec::new()));
            self.host.memory.facts.assign(&name, Binding::Final(result), &guards);
        }
    }

    /// Gives what the task registers, if we know, and under which guards.
    fn perform(&mut self, task: &Value, action: &Action, outer: &Scope) -> Option<(Value, Vec<Guard>)> {
        let builtin = action.builtin();
        let may_be_known = modules::named(action.name, true);
        if builtin == Some(Builtin::Command) {
            self.outcome.has_unseen_parts = true;
            self.outcome.has_unseen_ranges |= action.mentions("--add-secondary-ranges");
        }
        if may_be_known.is_none() && builtin.is_none_or(|builtin| builtin == Builtin::Command) {
            return None;
        }
        let is_dynamic_include = matches!(builtin, Some(Builtin::IncludeTasks | Builtin::IncludeRole));
        let mut scope = outer.within(task, if is_dynamic_include { Rank::Parameters } else { Rank::Task });
        scope.guards.extend(self.host.guards.iter().filter(|guard| !outer.guards.contains(guard)).cloned());
        if scope.tolerance == Tolerance::Forgiven && data::get(task, "register").is_some() {
            scope.tolerance = Tolerance::Expected;
        }
        if let Some(builtin @ (Builtin::ImportTasks | Builtin::ImportRole)) = builtin {
            self.builtin(builtin, task, action, scope);
            return None;
        }
        let module = may_be_known.and(modules::named(action.name, scope.searches_kubernetes_core));
        let Some(rounds) = self.rounds(task, action.span, &scope) else {
            let Some(scope) = self.decide(scope, action.span, false) else { return Some((skipped(), Vec::new())) };
            return self.once(task, action, module, scope.clone()).map(|result| (result, scope.guards));
        };
        let mut results = Some(Vec::new());
        // Too long a loop is refused at its first round.
        if self.visits + rounds.count() > limits::INSTANCES {
            self.visits = limits::INSTANCES;
        }
        for round in rounds.scopes(&scope) {
            if !self.visit(action.span) {
                return None;
            }
            let result = match self.decide(round, action.span, true) {
                Some(round) => {
                    let is_sure = round.guards == scope.guards;
                    self.once(task, action, module, round).filter(|_| is_sure)
                }
                None => Some(skipped()),
            };
            results = results.zip(result).and_then(|(mut results, result)| {
                results.push(rounds.result(results.len(), result)?);
                Some(results)
            });
        }
        let results = Entries::from([("results".into(), Value::tuple(results?))]);
        Some((Value::partly_known(results, TASK_RESULT).written_at(action.span), scope.guards))
    }

    fn once(
        &mut self,
        task: &Value,
        action: &Action,
        module: Option<&'static modules::Module>,
        scope: Scope,
    ) -> Option<Value> {
        if let Some(builtin) = action.builtin() {
            self.builtin(builtin, task, action, scope);
            return None;
        }
        self.call(module?, task, action, &scope)
    }

    /// Evaluates the conditions of `scope`. `None` if the task is skipped.
    pub(super) fn decide(&self, mut scope: Scope, span: Span, is_in_loop: bool) -> Option<Scope> {
        for condition in std::mem::take(&mut scope.conditions) {
            match self.evaluate(&scope, span, |evaluator| (evaluator.holds(&condition), evaluator.has_met_undefined)) {
                (Some(true), _) => continue,
                (Some(false), false) => return None,
                // The task waits for a variable from the command line, so it is checked as if that were given.
                (Some(false), true) => scope.is_open = true,
                (None, _) => {}
            }
            match condition.to_text().filter(|_| !is_in_loop) {
                Some(text) => scope.guards.push(text),
                None => scope.guards.push(format!("round {}", self.visits).into()),
            }
        }
        Some(scope)
    }

    fn builtin(&mut self, builtin: Builtin, task: &Value, action: &Action, mut scope: Scope) {
        let options =
            |runner: &Self| runner.evaluate(&scope, action.span, |evaluator| action.options(evaluator, Vec::new()));
        match builtin {
            Builtin::Assert => self.assertion(action.written("that"), true, action.span, &scope),
            Builtin::Fail => self.assertion(data::get(task, "when"), false, action.span, &scope),
            Builtin::Command => {}
            #[cfg(test)]
            Builtin::Debug => {
                let text = options(self).as_entries().and_then(|all| all.get("msg").cloned());
                let message = data::get(task, "name").map(|name| (name.clone(), text.unwrap_or("Hello world!".into())));
                let unsure = |(name, _)| (name, Value::unseen("the task may be skipped"));
                self.outcome.messages.extend(if scope.guards.is_empty() { message } else { message.map(unsure) });
            }
            Builtin::GroupBy => {
                let rivals = self.setting.inventory.rivals(self.files, &self.host.member, &scope.playbook_folder);
                self.remember_included(&rivals, &[]);
            }
            Builtin::SetFact => self.set_facts(&options(self), &scope),
            Builtin::IncludeVars => self.include_vars(&options(self), &scope),
            Builtin::Meta => match data::get(&options(self), "file").and_then(Value::as_str) {
                Some("end_play" | "end_host") if scope.guards.is_empty() => self.host.has_ended = true,
                Some("end_play" | "end_host" | "end_batch" | "end_role") => {
                    self.host.guards = vec!["the play goes on".into()]
                }
                _ => {}
            },
            Builtin::ImportTasks => self.import_tasks(&options(self), action.span, scope),
            Builtin::ImportRole => self.role_task(&options(self), action.span, true, &scope),
            Builtin::IncludeTasks | Builtin::IncludeRole => {
                let options = options(self);
                scope.may_not_load |= !scope.guards.is_empty();
                if let Some(applied) = action.written("apply") {
                    scope = scope.within(applied, Rank::Task);
                }
                match builtin {
                    Builtin::IncludeTasks => self.include_tasks(&options, action.span, scope),
                    _ => self.role_task(&options, action.span, false, &scope),
                }
            }
        }
    }
}

/// What a skipped task registers.
fn skipped() -> Value {
    let unknowns = ["false_condition", "skip_reason"].map(|name| (name.into(), Value::unseen(TASK_RESULT)));
    Value::object(
        [("changed".into(), false.into()), ("skipped".into(), true.into())].into_iter().chain(unknowns).collect(),
    )
}
