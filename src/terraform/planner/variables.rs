use std::rc::Rc;

use syntax::Text;
use syntax::hcl::Block;
use value::{Cause, Subject, SubjectKind, Unknown, Value, convert};

use super::{At, Pass, Planner};
use crate::dropped_keys::dropped_keys;
use crate::module::{Module, Reference, Symbol, Target, Variable};
use crate::{Fault, Problem};

impl Planner<'_> {
    pub(super) fn variable(&mut self, at: &At, name: &Text) -> Value {
        let variable = &self.module(at.frame).variables[name];
        let default = || variable.default().map(|default| self.accept(at, name, variable, self.value(at, default)));
        let given = match self.pass {
            // The default must suit the type, but proves nothing else.
            Pass::Validate => default().and(None),
            Pass::Plan(inputs) if at.frame == 0 => match inputs.values.get(name) {
                Some(given) => Some(self.accept_given(at, self.module(0), name, variable, given.clone())),
                None => inputs.takes_default(name).then(default).flatten(),
            },
            Pass::Plan(_) => self.frames[at.frame].inputs.get(name).cloned().or_else(default),
        };
        let value = match given {
            Some(null) if null.is_null() && !variable.is_nullable => {
                if variable.default().is_none() {
                    self.report(at, unsuitable(name, variable, null, "it is null, and `nullable` is false".into()));
                }
                default()
            }
            given => given,
        };
        let value = value.unwrap_or_else(|| self.without_value(at, name, variable));
        let value = value.sensitive_if(variable.is_sensitive);
        value::watch::note(variable.block.header(), &value);
        self.frames[at.frame].values[at.symbol] = Some(value.clone());
        if self.passes_validations(at, name, &value, true) { value } else { Value::unseen("a value that is not valid") }
    }

    /// As `accept`, for a value that comes from outside the variable's module.
    pub(super) fn accept_given(
        &self,
        at: &At,
        module: &Module,
        name: &Text,
        variable: &Variable,
        value: Value,
    ) -> Value {
        let is_new = || self.last_conversion(variable, &value).is_none();
        if !module.is_stand_in && !variable.ty.is_primitive() && value.weight() > 1 && is_new() {
            let wanted = variable.keys_read(name, module).unwrap_or(&variable.ty);
            for dropped in dropped_keys(&value, wanted).into_iter().filter(|dropped| dropped.meant.is_some()) {
                let (span, declaration) = (dropped.span, variable.block.header());
                self.report(at, Fault::KeyDropped { variable: name.clone(), dropped, declaration }.at(span));
            }
        }
        self.accept(at, name, variable, value)
    }

    /// `value` in the variable's type.
    fn accept(&self, at: &At, name: &Text, variable: &Variable, value: Value) -> Value {
        let value = value.sensitive_if(variable.is_sensitive).named(name);
        if variable.is_sensitive {
            self.secrets.borrow_mut().extend(value.made_at());
        }
        if let Some(converted) = self.last_conversion(variable, &value) {
            return value.with_data(converted.data).sensitive_if(converted.is_sensitive);
        }
        if let Err(limit) = self.environment.spend_on_conversion(&value, &variable.ty, variable.block.header()) {
            return self.recover(at, Err(limit));
        }
        let (declaration, converted) = (variable.block.span, convert(&value, &variable.ty));
        self.conversions.borrow_mut().extend(converted.iter().map(|it| (declaration, (value.clone(), it.clone()))));
        self.recover(at, converted.map_err(|mismatch| unsuitable(name, variable, value, mismatch.to_string())))
    }

    /// Each instance of a module may be given the same large collection.
    fn last_conversion(&self, variable: &Variable, value: &Value) -> Option<Value> {
        let conversions = self.conversions.borrow();
        let (given, converted) = conversions.get(&variable.block.span)?;
        given.shares_members(value).then(|| converted.clone())
    }

    pub(super) fn validate_against_others(&self, at: &At, name: &Text) {
        // Whatever gives the root its required variables must also settle two defaults that disagree.
        let is_given = matches!(self.pass, Pass::Plan(inputs) if inputs.values.contains_key(name));
        let may_be_settled = self.lacks_inputs && at.frame == 0 && !is_given;
        if let Some(value) = self.value_of(at.frame, Symbol::Variable(name)).filter(|_| !may_be_settled) {
            self.passes_validations(at, name, &value, false);
        }
    }

    /// Those that need only the variable itself run at once, so that an invalid value goes no further.
    fn passes_validations(&self, at: &At, name: &Text, value: &Value, self_contained: bool) -> bool {
        let block = &self.module(at.frame).variables[name].block;
        let mut checks = block.body.blocks("validation").filter(|check| uses_only(check, name) == self_contained);
        let Some((condition, _, message)) = checks.find_map(|check| self.failed_check(at, check)) else { return true };
        let fault = Fault::VariableValidation { name: name.clone(), value: value.clone(), message, condition };
        self.report(at, fault.at(value.span().unwrap_or(condition)));
        false
    }

    fn without_value(&self, at: &At, name: &Text, variable: &Variable) -> Value {
        let address = format!("{}var.{name}", self.frames[at.frame].prefix).into();
        let subject = Rc::new(Subject { kind: SubjectKind::Variable, type_name: name.clone(), address });
        let unknown = Unknown::new(variable.ty.clone(), Cause::Unseen("a variable without a value"));
        Value::from(Unknown { is_never_null: !variable.is_nullable, ..unknown })
            .standing_for(subject, variable.block.header())
    }
}

fn unsuitable(name: &Text, variable: &Variable, value: Value, reason: String) -> Box<Problem> {
    let declaration = variable.block.header();
    let span = value.span().unwrap_or(declaration);
    Fault::VariableType { name: name.clone(), value, reason, declaration }.at(span)
}

fn uses_only(check: &Block, name: &str) -> bool {
    let mut is_alone = true;
    for attribute in &check.body.attributes {
        attribute.value.free_variables(&mut |each| is_alone &= Reference::new(each).target == Target::Variable(name));
    }
    is_alone
}
