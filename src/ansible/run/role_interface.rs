//! A role from the outside: the arguments that it declares and, for one that `preapply learn` has seen, its names.

use std::rc::Rc;

use knowledge::{Pack, Shape};
use serde::Deserialize;
use syntax::{Span, Text};
use value::Value;

use super::{Runner, Scope};
use crate::jinja::{self, Binding, Environment};
use crate::modules::{MisfitKind, Module};
use crate::variables::Rank;

#[derive(Deserialize)]
struct Names {
    variables: Vec<Text>,
    handlers: Vec<Text>,
    /// It defines no others.
    is_whole: bool,
}

impl Runner<'_, '_> {
    pub(super) fn learned_role(&self, name: &str) -> Option<Rc<Pack>> {
        knowledge::learned(self.files.sources, &format!("ansible/roles/{name}"))
    }

    /// A role that is not in the project. `called` is its entry point and the place of the call, where it runs.
    pub(super) fn absent_role(&mut self, name: Option<&Value>, called: Option<(&str, Span)>, scope: &Scope) {
        if called.is_some() && !scope.is_blind {
            self.inspect_variables(scope);
        }
        let name = name.and_then(|name| self.resolve(scope, name).to_text()).filter(|_| !scope.is_dormant);
        let learned = name.and_then(|name| Some((self.learned_role(&name)?, name)));
        let Some((names, (pack, name))) =
            learned.as_ref().and_then(|(pack, _)| pack.entry::<Names>("role")).zip(learned)
        else {
            return self.lose_sight(scope);
        };
        // Its defaults rank lowest, so what the project gives it is still known when it starts.
        let defaults = names.variables.iter().map(|name| (name.clone(), Value::unseen("an installed role defines it")));
        self.host.shared.add(Rank::SharedDefaults, &[Value::object(defaults.collect())]);
        let Some((entry_point, span)) = called else { return };
        if let Some(shape) = pack.shape(&format!("arguments/{entry_point}")) {
            self.check_arguments(&name, shape, span, scope);
        }
        names.variables.iter().for_each(|name| self.host.memory.facts.doubt(name));
        self.host.handlers.names.extend(names.handlers.into_iter().map(Value::from));
        (self.outcome.has_unseen_parts, self.has_written_locally, self.has_gathered_facts) = (true, true, true);
        if !names.is_whole {
            self.lose_sight(scope);
        }
    }

    /// Ansible holds the variables against the role's declared arguments, as it does a module's options.
    pub(super) fn check_arguments(&mut self, role: &str, shape: Rc<Shape>, span: Span, scope: &Scope) {
        let Some(scope) = &self.decide(scope.clone(), span, false) else { return };
        let module = Rc::new(Module::of_role(role, shape));
        self.unless_repeated(span.after(), scope, |runner| {
            runner.has_assumed.set(false);
            let names = module.shape.fields.iter().flat_map(|(name, field)| field.aliases.iter().chain([name]));
            let given = names.filter_map(|name| match runner.view(scope).variable(name, span) {
                Binding::Raw(raw) => Some((name.clone(), runner.resolve(scope, &raw))),
                Binding::Final(value) => (jinja::is_defined(&value) != Some(false)).then(|| (name.clone(), value)),
            });
            let (options, mut misfits) =
                module.validate(&Value::object(given.filter(|(_, value)| !jinja::is_omit(value)).collect()), span);
            // The command line may give what is missing.
            let missing = misfits
                .iter_mut()
                .filter(|misfit| misfit.path.is_empty() && matches!(misfit.kind, MisfitKind::Missing { .. }));
            missing.for_each(|misfit| misfit.is_certain = false);
            let scope = Scope { is_assumed: scope.is_assumed || runner.has_assumed.get(), ..scope.clone() };
            runner.record(&module, [module.name.clone(), module.name.clone()], options, misfits, &scope);
        });
    }
}
