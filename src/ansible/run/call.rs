//! A task whose module we know.

use std::rc::Rc;

use model::{Field, Site};
use syntax::Text;
use value::{Subject, SubjectKind, Value};

use super::action::Action;
use super::scope::Tolerance;
use super::{Runner, Scope};
use crate::modules::{self, Module};
use crate::task::Intent;
use crate::{Fault, Task, data, lower};

impl Runner<'_> {
    /// Gives what the task registers.
    pub(super) fn call(
        &mut self,
        module: &'static Module,
        task: &Value,
        action: &Action,
        scope: &Scope,
    ) -> Option<Value> {
        if scope.runs_once && !self.host.is_first || scope.tolerance == Tolerance::Expected {
            self.outcome.has_unseen_parts |= scope.tolerance == Tolerance::Expected;
            return None;
        }
        let unseen = Value::unseen("a play may give `module_defaults`");
        let project = scope.project.clone().filter(|_| module.is_google());
        let environment = project.map(|project| Value::object([("project".into(), project)].into()));
        let mut defaults: Vec<_> = environment.iter().chain(scope.has_unseen_defaults.then_some(&unseen)).collect();
        defaults.extend(module.defaults_in(&scope.module_defaults));
        let (given, recursion) = self.evaluate(scope, action.span, |evaluator| {
            (action.options(evaluator, defaults), evaluator.recursion.take())
        });
        if let Some((span, template)) = recursion.and_then(|template| Some((template.made_at()?, template))) {
            self.report(scope, span, Fault::RecursiveVariable { template }, scope.is_certain());
        }
        let (options, misfits) = modules::validate(module, &given.sensitive_if(scope.is_secret), action.span);
        let address: Text = data::get(task, "name").and_then(Value::to_text).unwrap_or(module.name.into());
        let subject = Subject {
            kind: SubjectKind::Task,
            type_name: module.name.into(),
            address: data::get(task, "register").and_then(Value::to_text).unwrap_or(address.clone()),
        };
        let site = Site {
            subject: Rc::new(subject),
            span: action.span,
            place: self.place(scope, address),
            step: self.outcome.tasks.len(),
            is_certain: scope.is_certain(),
        };
        let intent = if scope.is_dry_run { Intent::Other } else { intent(module, &options) };
        let (documents, chart_folder) = (self.documents(module, &options, scope), self.chart_folder(&options, scope));
        let task = Task { site, module, documents, chart_folder, options, misfits, intent };
        let result = lower::result(&task);
        self.outcome.tasks.push(task);
        result
    }
}

/// A `state` that only the `module_defaults` of an unseen play could give is taken to be absent, as it nearly always is.
fn intent(module: &Module, options: &Field) -> Intent {
    match data::get(&options.value, module.state_option()).map(Value::as_str) {
        None | Some(Some("present")) => Intent::Create,
        Some(None) => Intent::MayCreate,
        Some(Some("absent")) => Intent::Delete,
        Some(Some(_)) => Intent::Other,
    }
}
