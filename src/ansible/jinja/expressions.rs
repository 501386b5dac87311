use value::Value;

use super::special::{is_template, is_unsafe, not_evaluated};
use super::tree::Expression;
use super::{Binding, Evaluator, misuse, operators, python};

/// In `dict.items`, Python finds the method before any key of that name.
const DICT_METHODS: &[&str] = &["clear", "copy", "get", "items", "keys", "pop", "update", "values"];

impl Evaluator<'_> {
    pub(super) fn evaluate(&mut self, expression: &Expression) -> Value {
        let value = self.descend(|this| this.try_evaluate(expression));
        value.filter(Value::is_within_limits).unwrap_or_else(not_evaluated)
    }

    /// The value of what an operator or a statement works on, which must be defined.
    pub(super) fn operand(&mut self, expression: &Expression) -> Value {
        let value = self.evaluate(expression);
        self.consume(&value);
        value
    }

    fn try_evaluate(&mut self, expression: &Expression) -> Option<Value> {
        let span = self.frame.span;
        match expression {
            Expression::Literal(value) => Some(value.clone().written_at(span)),
            Expression::Float(value) => Some(python::float(value.clone(), span)),
            Expression::Name(_) | Expression::Attribute(..) | Expression::Item(_) => {
                Some(match self.path(expression)? {
                    Binding::Raw(raw) if raw.as_str().is_some() => self.resolve(&raw),
                    // A member fails only once it is read.
                    Binding::Raw(raw) => self.unheeded(|this| this.resolve(&raw)),
                    Binding::Final(value) => value,
                })
            }
            Expression::Slice(parts) => {
                let parts = parts.each_ref().map(|part| self.operand(part));
                self.engine.spend(parts[0].weight());
                operators::slice(&parts, span)
            }
            Expression::List(items) => {
                Some(Value::tuple(items.iter().map(|item| self.evaluate(item))).written_at(span))
            }
            Expression::Dict(entries) => {
                let pairs = entries.iter().map(|pair| pair.each_ref().map(|part| self.evaluate(part)));
                Some(python::dict(pairs.collect())?.written_at(span))
            }
            Expression::Not(operand) => Some((!self.truth(operand)?).into()),
            Expression::And(operands) => self.short_circuit(operands, false),
            Expression::Or(operands) => self.short_circuit(operands, true),
            Expression::Binary(operator, operands) => {
                let [left, right] = operands.each_ref().map(|operand| self.operand(operand));
                self.engine.spend(left.weight() + right.weight());
                self.refuse(misuse::of_operator(*operator, &left, &right));
                operators::binary(*operator, &left, &right, span)
            }
            Expression::If(parts) => {
                let [condition, then, otherwise] = &**parts;
                let Some(holds) = self.truth(condition) else {
                    self.perhaps(|this| [then, otherwise].map(|branch| this.operand(branch)));
                    return None;
                };
                Some(self.evaluate(if holds { then } else { otherwise }))
            }
            Expression::Call(kind, call) => self.call(*kind, call),
            Expression::Unsupported => None,
        }
    }

    fn short_circuit(&mut self, [left, right]: &[Expression; 2], stops_at: bool) -> Option<Value> {
        let left = self.operand(left);
        let Some(is_true) = python::truth(&left) else {
            self.perhaps(|this| this.operand(right));
            return None;
        };
        Some(if is_true == stops_at { left } else { self.evaluate(right) })
    }

    /// Follows `a.b[0]` through a variable as it is written, so that only the member that is used is evaluated.
    fn path(&mut self, expression: &Expression) -> Option<Binding> {
        let (container, key) = match expression {
            Expression::Name(name) => return Some(self.binding(name)),
            Expression::Attribute(container, name) if DICT_METHODS.contains(&&**name) => {
                let dict = self.evaluate(container);
                self.refuse(misuse::of_method_as_key(&dict, name));
                return None;
            }
            Expression::Attribute(container, name) => (&**container, name.clone().into()),
            Expression::Item(parts) => (&parts[0], self.operand(&parts[1])),
            other => return Some(Binding::Final(self.evaluate(other))),
        };
        let span = self.frame.span;
        let has_plain_keys = |raw: &Value| {
            raw.as_entries().is_some_and(|entries| {
                key.as_str().is_some_and(|key| entries.contains_key(key)) || !entries.keys().any(|key| is_template(key))
            })
        };
        match self.descend(|this| this.path(container))? {
            Binding::Raw(raw) if (raw.as_items().is_some() || has_plain_keys(&raw)) && !is_unsafe(&raw) => {
                operators::member(&raw, &key, span).map(Binding::Raw)
            }
            Binding::Raw(raw) => {
                let whole = self.unheeded(|this| this.resolve(&raw));
                operators::member(&whole, &key, span).map(Binding::Final)
            }
            Binding::Final(value) => operators::member(&value, &key, span).map(Binding::Final),
        }
    }
}
