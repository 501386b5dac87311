//! The values that a plan was made with.

use std::rc::Rc;

use syntax::{Sources, Text};
use value::{Value, convert};

use super::SavedPlan;
use super::values::Part;
use crate::Inputs;
use crate::expression::{Environment, Evaluator, NoScope};
use crate::functions::Files;
use crate::module::{Module, Variable};

impl SavedPlan {
    /// Its inputs. A value that one of the `guessed` runs or a default has too is taken from there, for its trail.
    pub(crate) fn inputs(self: Rc<Self>, guessed: &[Inputs], module: &Module, sources: &Sources) -> Inputs {
        let planned = |(name, variable): (&Text, &'_ Variable)| {
            let value = self.value(Part::plain(self.variables.get(&**name)?), None);
            convert(&value, &variable.ty).ok().filter(Value::is_within_limits)
        };
        let planned = Vec::from_iter(module.variables.iter().map(|each| (each.0, each.1, planned(each))));
        let is_same = |own: &Value, variable: &Variable, planned: &Option<Value>| {
            let both = convert(own, &variable.ty).ok().zip(planned.as_ref());
            both.is_some_and(|(own, planned)| own.unknown_within().is_none() && own.order(planned).is_eq())
        };
        let agreement = |inputs: &&Inputs| {
            let agrees = |(name, variable, planned): &&(&Text, &Variable, Option<Value>)| {
                inputs.values.get(*name).is_some_and(|own| is_same(own, variable, planned))
            };
            planned.iter().filter(agrees).count()
        };
        let nearest = guessed.iter().rev().max_by_key(agreement);
        let environment = Environment::new(Files::new(sources, &module.folder));
        let mut inputs = Inputs::default();
        for (name, variable, planned) in &planned {
            let default = variable.default().and_then(|it| Evaluator::new(&environment, &NoScope).evaluate(it).ok());
            let given = nearest.and_then(|inputs| inputs.values.get(*name).cloned());
            let written = given.into_iter().chain(default).find(|own| is_same(own, variable, planned));
            // An ephemeral variable is not saved.
            let value = written.or(planned.clone()).unwrap_or_else(|| Value::unseen("a variable that the plan lacks"));
            inputs.values.insert((*name).clone(), value);
        }
        inputs.saved = Some(self);
        inputs
    }
}
