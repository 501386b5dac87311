use syntax::hcl::{Expr, ExprKind};
use syntax::{Span, limits};
use value::{Cause, Data, Type, Unknown, Value, convert, unify};

use super::{Evaluator, Outcome, Suspicion, caught, too_large};
use crate::Fault;

/// One of the two results.
struct Branch {
    /// `None` if it fails and the condition is unknown.
    value: Option<Value>,
    /// It may fail unnoticed in the real run, and then has no type to disagree with.
    may_vanish: bool,
}

impl Evaluator<'_> {
    /// Both results are evaluated, since together they decide the type. Only the chosen one's errors count.
    pub(super) fn conditional(&mut self, [condition, then, otherwise]: &[Expr; 3], span: Span) -> Outcome {
        let condition = self.condition(condition)?;
        let choice = condition.as_bool();
        let then = self.branch(then, choice)?;
        let otherwise = self.branch(otherwise, choice.map(|choice| !choice))?;
        let may_vanish = then.may_vanish || otherwise.may_vanish;
        let is_sensitive = then.value.iter().chain(&otherwise.value).chain([&condition]).any(|it| it.is_sensitive);
        let result = match (choice, then.value, otherwise.value) {
            (Some(true), Some(chosen), Some(other)) | (Some(false), Some(other), Some(chosen))
                if matches!(other.data, Data::Null(Type::Any)) =>
            {
                chosen
            }
            (_, Some(then), Some(otherwise)) => {
                let ty = self.common_type(&then, &otherwise, may_vanish, span)?;
                match choice {
                    Some(true) => settle(then, &otherwise, &ty),
                    Some(false) => settle(otherwise, &then, &ty),
                    None => undecided(ty, vec![condition, then, otherwise], span),
                }
            }
            (_, then, otherwise) => {
                undecided(Type::Any, [Some(condition), then, otherwise].into_iter().flatten().collect(), span)
            }
        };
        Ok(result.sensitive_if(is_sensitive))
    }

    fn branch(&mut self, expr: &Expr, is_chosen: Option<bool>) -> Outcome<Branch> {
        let doubts = self.doubts;
        let value = match is_chosen {
            Some(true) => Some(self.evaluate(expr)?),
            Some(false) => Some(self.unsuspecting(|this| this.for_its_type(expr))?),
            None if self.environment.is_planning => caught(self.unsuspecting(|this| this.evaluate(expr)))?.ok(),
            // With every input unknown, what fails here fails whenever the branch is taken.
            None => {
                let environment = self.environment;
                let suspect = |problem| environment.suspicions.borrow_mut().push(Suspicion::Branch(problem));
                caught(self.evaluate(expr))?.map_err(suspect).ok()
            }
        };
        self.doubts += usize::from(value.is_none());
        let may_vanish = is_chosen != Some(true) && self.doubts != doubts && !is_template(expr);
        if is_chosen == Some(false) {
            self.doubts = doubts;
        }
        Ok(Branch { value, may_vanish })
    }

    /// A result that is not chosen. What fails in it becomes null, and the rest still has its say in the type.
    fn for_its_type(&mut self, expr: &Expr) -> Outcome {
        let value = match &expr.kind {
            ExprKind::Parenthesis(inner) => self.for_its_type(inner)?,
            ExprKind::Tuple(items) => {
                Value::tuple(items.iter().map(|item| self.for_its_type(item)).collect::<Outcome<Vec<_>>>()?)
            }
            ExprKind::Object(entries) if entries.iter().all(|(key, _)| key.as_str().is_some()) => {
                let named = entries.iter().filter_map(|(key, value)| Some((key.as_str()?, value)));
                let entries = named.map(|(name, value)| Ok((name.into(), self.for_its_type(value)?)));
                Value::object(entries.collect::<Outcome<_>>()?)
            }
            _ => {
                return Ok(caught(self.evaluate(expr))?.unwrap_or_else(|_| {
                    self.doubts += 1;
                    Data::Null(if is_template(expr) { Type::String } else { Type::Any }).into()
                }));
            }
        };
        if value.is_within_limits() { Ok(value.written_at(expr.span)) } else { Err(too_large(expr.span)) }
    }

    fn common_type(&mut self, then: &Value, otherwise: &Value, may_vanish: bool, span: Span) -> Outcome<Type> {
        self.environment.spend((then.weight() + otherwise.weight()) / 4, span)?;
        let types = [then.ty(), otherwise.ty()];
        if types.iter().any(|ty| ty.size_within(limits::VALUE_WEIGHT).is_none()) {
            return Err(too_large(span));
        }
        let is_open = Cause::of([then, otherwise]).is_some() && !types.iter().all(Type::is_decided);
        // The types may yet turn out to disagree.
        self.doubts += usize::from(is_open && !types.iter().any(Type::is_primitive));
        match (&then.data, &otherwise.data) {
            (Data::Null(Type::Any), _) => Ok(types[1].clone()),
            (_, Data::Null(Type::Any)) => Ok(types[0].clone()),
            _ if types.contains(&Type::Any) => Ok(Type::Any),
            _ => (unify(&types).or((is_open || may_vanish).then_some(Type::Any)))
                .ok_or_else(|| Fault::ConditionalTypes { then: then.clone(), otherwise: otherwise.clone() }.at(span)),
        }
    }
}

/// Whether it is a string even if it fails.
fn is_template(expr: &Expr) -> bool {
    matches!(&expr.kind, ExprKind::Template(parts) if parts.len() > 1)
}

/// The chosen result in the type of both.
fn settle(chosen: Value, other: &Value, ty: &Type) -> Value {
    let undecided = || chosen.with_data(Value::unseen("a result whose type rests on an unknown").data);
    // The other result may be a set, which would sort these items and change what `for_each` makes of them.
    if chosen.as_items().is_some() && *ty == Type::Any {
        return undecided();
    }
    // The other's entries may change the type of those under unknown keys.
    let has_pairs = chosen.as_unknown().is_some_and(|unknown| unknown.pairs.is_some());
    if has_pairs && *ty == Type::Any && other.as_entries().is_none_or(|entries| !entries.is_empty()) {
        return undecided();
    }
    convert(&chosen, ty).unwrap_or_else(|_| undecided())
}

/// `inputs` are the unknown condition and the results. Where those are alike, Terraform may know the outcome at plan.
fn undecided(ty: Type, inputs: Vec<Value>, span: Span) -> Value {
    let size = |value: &Value| value.as_items().map(<[_]>::len).or(value.as_entries().map(|entries| entries.len()));
    let differ = |a: &Value, b: &Value| size(a) != size(b) || size(a).is_none() && a.equals(b) != Some(true);
    let is_open = matches!(inputs.as_slice(), [_, a, b] if differ(a, b));
    let cause = Cause::of(&inputs).filter(|cause| is_open || *cause != Cause::UntilApply);
    let unknown = Unknown::new(ty, cause.unwrap_or(Cause::Unseen("a condition that is unknown")));
    // It keeps bounds on a number, and on a length where both results are of one collection type.
    let is_collection = |value: &Value| value.ty().element().is_some();
    let is_refined = unknown.cause == Cause::UntilApply
        && (matches!(unknown.ty, Type::Number | Type::Any) || inputs[1..].iter().all(is_collection));
    Value::from(Unknown { is_refined, ..unknown }).computed("?:", inputs, span)
}
