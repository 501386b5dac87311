use std::ops::Range;

use syntax::Span;
use value::{Entries, Value};

use super::special::{differs_by_version, watched};
use super::tree::{Loop, Statement};
use super::{Evaluator, operators, python};

impl Evaluator<'_> {
    pub(super) fn render_text(&mut self, template: &[Statement]) -> Option<Value> {
        self.parts(template).map(|parts| self.join(parts))
    }

    /// All that the template emits. `None` where an unknown decides which statements run.
    pub(super) fn parts(&mut self, template: &[Statement]) -> Option<Vec<Value>> {
        let mut parts = Vec::new();
        self.run(template, &mut parts).map(|()| parts)
    }

    pub(super) fn join(&self, parts: Vec<Value>) -> Value {
        let parts = parts.into_iter().map(|part| if part.is_null() { differs_by_version() } else { part });
        let text = operators::joined(parts.collect(), self.frame.span);
        self.engine.spend(text.weight());
        text
    }

    fn run(&mut self, statements: &[Statement], parts: &mut Vec<Value>) -> Option<()> {
        self.descend(|this| statements.iter().try_for_each(|statement| this.statement(statement, parts)))
    }

    fn statement(&mut self, statement: &Statement, parts: &mut Vec<Value>) -> Option<()> {
        self.engine.spend(1);
        match statement {
            Statement::Text(text, bytes) => parts.push(Value::from(text.clone()).written_at(self.span_of(bytes))),
            Statement::Emit(expression, bytes) => {
                let whole = self.frame.span;
                self.frame.span = self.span_of(bytes);
                let value = self.evaluate(expression).passed_at(self.frame.span);
                parts.push(if self.frame.is_verbatim { watched(self.frame.span, value) } else { value });
                self.frame.span = whole;
            }
            Statement::If { condition, then, otherwise } => {
                let holds = python::truth(&self.evaluate(condition))?;
                self.run(if holds { then } else { otherwise }, parts)?;
            }
            Statement::For(each) => self.repeat(each, parts)?,
            Statement::Set { name, value } => {
                let value = self.evaluate(value);
                self.frame.locals.push((name.clone(), value));
            }
        }
        Some(())
    }

    fn repeat(&mut self, each: &Loop, parts: &mut Vec<Value>) -> Option<()> {
        let (outer, whole) = (self.frame.locals.len(), self.evaluate(&each.items));
        let mut rounds = Vec::new();
        for item in python::items(&whole)? {
            self.engine.spend(1);
            let values = match each.names.len() {
                1 => vec![item],
                count => item.as_items().filter(|items| items.len() == count)?.to_vec(),
            };
            let values = values.into_iter().map(|value| value.sensitive_if(whole.is_sensitive));
            self.frame.locals.extend(each.names.iter().cloned().zip(values));
            let is_kept = each.filter.as_ref().map_or(Some(true), |filter| python::truth(&self.evaluate(filter)))?;
            rounds.extend(Some(self.frame.locals.split_off(outer)).filter(|_| is_kept));
        }
        let length = rounds.len();
        for (index, locals) in rounds.into_iter().enumerate() {
            self.frame.locals.extend(locals);
            self.frame.locals.push(("loop".into(), loop_variable(index, length)));
            self.run(&each.body, parts)?;
            self.frame.locals.truncate(outer);
        }
        if length == 0 { self.run(&each.otherwise, parts) } else { Some(()) }
    }

    fn span_of(&self, bytes: &Range<usize>) -> Span {
        if self.frame.is_verbatim { Span::new(self.frame.span.file, bytes.clone()) } else { self.frame.span }
    }
}

fn loop_variable(index: usize, length: usize) -> Value {
    let known = Entries::from([
        ("index".into(), (index + 1).into()),
        ("index0".into(), index.into()),
        ("first".into(), (index == 0).into()),
        ("last".into(), (index + 1 == length).into()),
        ("length".into(), length.into()),
    ]);
    Value::partly_known(known, "the template is not evaluated")
}
