use syntax::hcl::{Expr, TemplatePart};
use syntax::{Span, limits};
use value::{Cause, Data, Type, Unknown, Value, convert};

use super::{Evaluator, Outcome, caught, too_large, untyped_unless};
use crate::Fault;

/// An unknown takes the memory of so many plain values.
const UNKNOWN_STEPS: usize = 6;

/// The parts of a string in the making.
#[derive(Default)]
struct Rendering {
    parts: Vec<Value>,
    weight: usize,
    is_sensitive: bool,
}

impl Rendering {
    fn push(&mut self, part: Value, span: Span) -> Outcome<()> {
        self.weight += part.weight();
        self.is_sensitive |= part.is_sensitive;
        self.parts.push(part);
        if self.weight > limits::VALUE_WEIGHT { Err(too_large(span)) } else { Ok(()) }
    }

    /// Stands for the text of a directive that the first of `inputs` leaves undecided.
    fn push_undecided(&mut self, inputs: Vec<Value>, span: Span) -> Outcome<()> {
        let cause = inputs[0].unknown_within().unwrap_or(Cause::Unseen("a template directive"));
        self.push(Value::unknown(Type::String, cause).computed("%{}", inputs, span), span)
    }
}

impl Evaluator<'_> {
    pub(super) fn template(&mut self, parts: &[TemplatePart], span: Span) -> Outcome {
        if let [TemplatePart::Interpolation(only)] = parts {
            return self.evaluate(only);
        }
        let mut rendering = Rendering::default();
        self.render(parts, &mut rendering)?;
        self.environment.spend(rendering.weight, span)?;
        let joined = match Cause::of(&rendering.parts) {
            Some(cause) => {
                self.environment.spend(UNKNOWN_STEPS, span)?;
                let first = rendering.parts.iter().find(|part| part.as_str() != Some(""));
                let is_refined = first.is_some_and(|part| part.as_unknown().is_none_or(|unknown| unknown.is_refined));
                Unknown { is_refined, ..Unknown::new(Type::String, cause).never_null() }.into()
            }
            None => Value::from(rendering.parts.iter().filter_map(Value::as_str).collect::<String>()),
        };
        Ok(joined.rendered(rendering.parts, span).sensitive_if(rendering.is_sensitive))
    }

    fn render(&mut self, parts: &[TemplatePart], rendering: &mut Rendering) -> Outcome<()> {
        for part in parts {
            match part {
                TemplatePart::Literal(text, span) => {
                    rendering.push(Value::from(text.clone()).written_at(*span), *span)?
                }
                TemplatePart::Interpolation(expr) => rendering.push(self.interpolation(expr)?, expr.span)?,
                TemplatePart::If { condition, then, otherwise } => {
                    let choice = self.condition(condition)?;
                    rendering.is_sensitive |= choice.is_sensitive;
                    match choice.as_bool() {
                        Some(choice) => self.render(if choice { then } else { otherwise }, rendering)?,
                        None => {
                            self.doubts += 1;
                            let mut inputs = vec![choice];
                            if self.environment.renders_both_branches {
                                for branch in [then, otherwise] {
                                    inputs.extend(caught(self.template(branch, condition.span))?.ok());
                                }
                            }
                            rendering.push_undecided(inputs, condition.span)?;
                        }
                    }
                }
                TemplatePart::For { iteration, body } => {
                    let (collection, is_known) = self.iterate(iteration, true, |this| this.render(body, rendering))?;
                    rendering.is_sensitive |= collection.is_sensitive;
                    if !is_known {
                        rendering.push_undecided(vec![collection], iteration.collection.span)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn interpolation(&mut self, expr: &Expr) -> Outcome {
        let mut value = self.evaluate(expr)?;
        if value.unknown_within() == Some(Cause::UntilApply) {
            value = untyped_unless(value, |ty| ty.is_primitive() || *ty == Type::Any);
        }
        self.doubts += usize::from(value.as_unknown().is_some_and(|unknown| !unknown.is_never_null));
        let text = convert(&value, &Type::String).ok().filter(|text| !matches!(text.data, Data::Null(_)));
        text.ok_or_else(|| Fault::TemplateValueNotString { value }.at(expr.span))
    }
}
