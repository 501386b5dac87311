//! Conditions. Since ansible-core 2.19, that of a task must end as a boolean.

use value::{Data, Type, Value};

use super::arguments::short_name;
use super::tree::{CallKind, Expression};
use super::{Evaluator, python};
use crate::Fault;

/// Filters that never give a boolean, by what they give.
const NEVER_BOOLEAN: &[(&str, &[&str])] = &[
    ("a number", &["abs", "count", "float", "int", "length", "sum"]),
    ("text or null", &["regex_search"]),
    ("text", &["join", "lower", "regex_replace", "replace", "string", "trim", "upper"]),
    (
        "a list",
        &["difference", "intersect", "list", "map", "regex_findall", "reject", "rejectattr", "select", "selectattr"],
    ),
];

/// Whether an operand is the result of the whole condition if it is false, and if it is true.
type IsResult = [bool; 2];

impl Evaluator<'_> {
    /// Whether a `when`, or a list of them, holds.
    pub fn holds(&mut self, condition: &Value) -> Option<bool> {
        let frame = self.frame_of(condition);
        match &condition.data {
            Data::Null(_) => Some(true),
            Data::Sequence(list) => self.in_turn(&list.items, false, |this, (_, each)| this.holds(each)),
            Data::String(text) if text.trim().is_empty() => {
                self.fail(frame.span, Fault::NotBoolean { value: condition.clone(), kind: "text" });
                None
            }
            // Before 2.19 the braces are filled in first. Since then, only those of a text that is all template are.
            Data::String(text) if text.contains("{{") || text.contains("{%") => {
                let is_all_template = text.starts_with('{') && text.trim_end().ends_with('}');
                if !is_all_template && self.engine.condition(text).is_err() {
                    self.fail(frame.span, Fault::BracesInCondition);
                }
                self.tolerating_undefined(|this| this.resolve(condition)).as_bool()
            }
            Data::String(text) => {
                let parsed = self.engine.condition(text);
                self.within(frame, |this| this.compile(&parsed).and_then(|tree| this.decide(tree, [true; 2])))
            }
            _ => self.within(frame, |this| this.truth_of(condition, None, [true; 2])),
        }
    }

    /// Whether an expression is true. That may be known where its value is not, as with `unknown and false`.
    pub(super) fn truth(&mut self, condition: &Expression) -> Option<bool> {
        self.decide(condition, [false; 2])
    }

    fn decide(&mut self, condition: &Expression, is_result: IsResult) -> Option<bool> {
        self.descend(|this| match condition {
            Expression::And(operands) | Expression::Or(operands) => {
                let stops_at = matches!(condition, Expression::Or(_));
                let of_first = [is_result[0] && !stops_at, is_result[1] && stops_at];
                this.in_turn(&operands[..], stops_at, |this, (position, operand)| {
                    this.decide(operand, if position == 0 { of_first } else { is_result })
                })
            }
            _ => {
                let value = this.operand(condition);
                this.truth_of(&value, given_by(condition), is_result)
            }
        })
    }

    /// Goes through `parts` until one gives `stops_at`. Those after one that we cannot decide may not be reached.
    fn in_turn<T>(
        &mut self,
        parts: &[T],
        stops_at: bool,
        mut decide: impl FnMut(&mut Self, (usize, &T)) -> Option<bool>,
    ) -> Option<bool> {
        let mut whole = Some(!stops_at);
        for part in parts.iter().enumerate() {
            match if whole.is_some() { decide(self, part) } else { self.perhaps(|this| decide(this, part)) } {
                Some(is_true) if is_true == stops_at => return Some(stops_at),
                Some(_) => {}
                None => whole = None,
            }
        }
        whole
    }

    fn truth_of(&mut self, value: &Value, kind: Option<&'static str>, is_result: IsResult) -> Option<bool> {
        let truth = python::truth(value);
        if let Some(kind) = (is_result != [false; 2]).then(|| kind.or_else(|| other_than_boolean(value))).flatten() {
            let fail = |this: &mut Self| this.fail(this.frame.span, Fault::NotBoolean { value: value.clone(), kind });
            match truth.map(|is_true| is_result[usize::from(is_true)]) {
                Some(false) => {}
                None if is_result != [true; 2] => self.perhaps(fail),
                _ => fail(self),
            }
        }
        truth
    }
}

fn given_by(expression: &Expression) -> Option<&'static str> {
    let Expression::Call(CallKind::Filter, call) = expression else { return None };
    NEVER_BOOLEAN.iter().find(|(_, filters)| filters.contains(&short_name(&call.name))).map(|(kind, _)| *kind)
}

fn other_than_boolean(value: &Value) -> Option<&'static str> {
    Some(match value.outer_type() {
        _ if value.is_null() => "null",
        Type::String => "text",
        Type::Number => "a number",
        Type::Tuple(_) | Type::List(_) => "a list",
        _ => value.known_entries().map(|_| "a dict")?,
    })
}
