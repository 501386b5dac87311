//! Function calls, and the functions that evaluate expressions themselves.

use syntax::Span;
use syntax::hcl::{Call, Expr};
use value::{Cause, Data, SequenceKind, Type, Unknown, Value, convert};

use super::type_constraint::constraint;
use super::{Evaluator, Outcome, caught};
use crate::{Fault, functions, unknown_keys};

impl Evaluator<'_> {
    pub(super) fn call(&mut self, call: &Call, span: Span) -> Outcome {
        let name = call.name.text.strip_prefix("core::").unwrap_or(&call.name.text);
        match (name, call.arguments.as_slice()) {
            ("try" | "can", _) if call.expands_last => return Ok(Value::unseen("an expanded `try`")),
            ("try", [_, ..]) => return self.first_that_works(&call.arguments, span),
            ("can", [expr]) => return self.works(expr, span),
            ("convert", [expr, ty]) => return self.converted(expr, ty, span),
            _ => {}
        }
        let Some(arguments) = self.arguments(call)? else {
            self.doubts += 1;
            return Ok(Value::unseen("an unknown list of arguments").written_at(span));
        };
        arguments.iter().try_for_each(|argument| self.environment.spend(cost(name, argument), span))?;
        let has_unknown_argument = arguments.iter().any(Value::is_unknown);
        if has_unknown_argument && let ("lookup", [map, key, ..]) = (name, arguments.as_slice()) {
            self.environment.workspaces.note_lookup(map, key);
        }
        let result = match (name, arguments.as_slice()) {
            _ if let Some(result) = self.scope.call(name, &arguments, span) => result,
            ("templatefile", [path, variables]) => self.template_file(path, variables, call.arguments[0].span, span),
            ("templatestring", [text, variables]) => self.template_string(text, variables, span),
            _ if let Some(function) = functions::DONE_BY_EVALUATOR.into_iter().find(|special| *special == name) => {
                let reason = "it is given the wrong number of arguments".into();
                Err(Fault::FunctionFails { function, arguments, reason }.at(span))
            }
            _ => functions::call(name, arguments, span, &self.environment.files),
        }?;
        self.doubts += usize::from(has_unknown_argument || result.is_unknown());
        self.environment.spend(cost(name, &result), span)?;
        Ok(result)
    }

    /// `None` where an expanded last argument is unknown.
    fn arguments(&mut self, call: &Call) -> Outcome<Option<Vec<Value>>> {
        let mut arguments = self.all(&call.arguments)?;
        let Some((last, expr)) = arguments.pop_if(|_| call.expands_last).zip(call.arguments.last()) else {
            return Ok(Some(arguments));
        };
        match &last.data {
            Data::Sequence(_) if last.open_length().is_some() => Ok(None),
            Data::Sequence(sequence) => {
                arguments.extend(sequence.items.iter().map(|item| item.clone().sensitive_if(last.is_sensitive)));
                Ok(Some(arguments))
            }
            Data::Unknown(_) => Ok(None),
            _ => Err(Fault::WrongType { value: last, role: "what `...` expands", wanted: "a list" }.at(expr.span)),
        }
    }

    fn first_that_works(&mut self, attempts: &[Expr], span: Span) -> Outcome {
        let mut last = Ok(Value::null());
        for attempt in attempts {
            let doubts = self.doubts;
            last = caught(self.unsuspecting(|this| this.evaluate(attempt)))?;
            let may_fail = std::mem::replace(&mut self.doubts, doubts) != doubts;
            match last {
                // At plan, Terraform gives up on a value with anything unknown in it.
                Ok(value) if may_fail || value.unknown_within() == Some(Cause::UntilApply) => {
                    self.doubts += 1;
                    return Ok(perhaps(value, may_fail, span));
                }
                Ok(_) => break,
                Err(_) => {}
            }
        }
        last
    }

    fn works(&mut self, expr: &Expr, span: Span) -> Outcome {
        let doubts = self.doubts;
        let outcome = caught(self.unsuspecting(|this| this.evaluate(expr)))?;
        let may_fail = std::mem::replace(&mut self.doubts, doubts) != doubts;
        let answer = match &outcome {
            Ok(value) if may_fail || value.unknown_within() == Some(Cause::UntilApply) => {
                let cause = value.unknown_within().unwrap_or(Cause::Unseen("`can` of an unknown"));
                Unknown::new(Type::Bool, cause).never_null().into()
            }
            _ => Value::from(outcome.is_ok()),
        };
        Ok(answer.computed("can", outcome.into_iter().collect(), span))
    }

    fn converted(&mut self, expr: &Expr, ty: &Expr, span: Span) -> Outcome {
        let (value, ty) = (self.evaluate(expr)?, constraint(ty, self)?);
        self.doubts += usize::from(value.unknown_within().is_some());
        self.environment.spend(value.weight(), span)?;
        let is_sensitive = value.has_sensitive();
        let converted = match convert(&value, &ty) {
            Ok(converted) => converted,
            Err(_) if value.is_unknown() => Value::unseen("Terraform converts only what it knows").written_at(span),
            Err(why) => {
                let (function, reason) = ("convert", why.to_string());
                return Err(Fault::FunctionFails { function, arguments: vec![value], reason }.at(span));
            }
        };
        Ok(converted.sensitive_if(is_sensitive))
    }
}

/// The steps that a function takes to read or make `value`. Collections share their members, so most never visit them.
fn cost(function: &str, value: &Value) -> usize {
    match (function, &value.data) {
        ("lookup", Data::Unknown(_)) => unknown_keys::cost(value),
        ("element" | "lookup" | "one" | "sensitive", _) => 0,
        (_, Data::String(_)) => value.weight(),
        ("length", _) => 0,
        ("replace" | "split" | "trimspace", Data::Unknown(_)) => value.parts().into_iter().map(Value::weight).sum(),
        // A set of collections is sorted by their text.
        (_, Data::Sequence(sequence)) if matches!(&sequence.kind, SequenceKind::Set(of) if !of.is_primitive()) => {
            value.weight() * 4
        }
        ("concat" | "reverse" | "slice" | "values" | "zipmap", Data::Sequence(sequence)) => sequence.items.len() / 2,
        ("keys" | "merge" | "values" | "zipmap", Data::Mapping(mapping)) => mapping.entries.len() / 2,
        _ => value.weight() / 4,
    }
}

/// The value of an attempt that may fail, so that a later one may take its place. An unknown keeps its identity, but
/// not the known text in it, nor its mark, which the later one may lack.
fn perhaps(value: Value, may_fail: bool, span: Span) -> Value {
    let cause = value.unknown_within().filter(|_| value.is_unknown() || !may_fail);
    let unknown = Value::unknown(Type::Any, cause.unwrap_or(Cause::Unseen("`try` of an unknown")));
    let is_sensitive = value.is_sensitive && !may_fail;
    let mut result = match value.is_unknown() && value.joined_from().is_none() {
        true => value.with_data(unknown.data),
        false => unknown.computed("try", vec![value], span),
    };
    result.is_sensitive = is_sensitive;
    result
}
