use std::cmp::Ordering;

use syntax::Span;
use syntax::hcl::{BinaryOperator, Expr, UnaryOperator};
use value::{Cause, Data, Number, Type, Unknown, Value};

use super::{Evaluator, Outcome, caught, number_or_unknown};

const OPERAND: &str = "the operand";
const BOUNDED: &str = "Terraform may know enough of the operands";
/// Computing with 512 bits is this much slower than a step.
const FRACTION_STEPS: usize = 100;

impl Evaluator<'_> {
    pub(super) fn unary(&mut self, operator: UnaryOperator, operand: &Expr, span: Span) -> Outcome {
        let (ty, symbol) = match operator {
            UnaryOperator::Negate => (Type::Number, "-"),
            UnaryOperator::Not => (Type::Bool, "!"),
        };
        let operand = self.operand(operand, &ty)?;
        let negated = operand.as_number().map(|number| number_or_unknown(Number::Integer(0).minus(number)));
        let known = negated.or_else(|| operand.as_bool().map(|flag| (!flag).into()));
        Ok(result(known, ty, symbol, vec![operand], span))
    }

    pub(super) fn binary(&mut self, operator: BinaryOperator, operands: &[Expr; 2], span: Span) -> Outcome {
        match operator {
            BinaryOperator::Or => self.logical("||", true, operands, span),
            BinaryOperator::And => self.logical("&&", false, operands, span),
            BinaryOperator::Equal => self.equality("==", true, operands, span),
            BinaryOperator::NotEqual => self.equality("!=", false, operands, span),
            BinaryOperator::Less => self.comparison("<", Ordering::is_lt, operands, span),
            BinaryOperator::LessOrEqual => self.comparison("<=", Ordering::is_le, operands, span),
            BinaryOperator::Greater => self.comparison(">", Ordering::is_gt, operands, span),
            BinaryOperator::GreaterOrEqual => self.comparison(">=", Ordering::is_ge, operands, span),
            BinaryOperator::Add => self.arithmetic("+", Number::plus, operands, span),
            BinaryOperator::Subtract => self.arithmetic("-", Number::minus, operands, span),
            BinaryOperator::Multiply => self.arithmetic("*", Number::times, operands, span),
            BinaryOperator::Divide => self.arithmetic("/", Number::divided_by, operands, span),
            BinaryOperator::Remainder => self.arithmetic("%", Number::remainder, operands, span),
        }
    }

    /// An operand that is `decisive` settles the result, and what went wrong within the other is then discarded.
    fn logical(&mut self, symbol: &'static str, decisive: bool, operands: &[Expr; 2], span: Span) -> Outcome {
        let (doubts, mut values, mut failure, mut doubts_of_decisive) = (self.doubts, Vec::new(), None, None);
        for expr in operands {
            let before = self.doubts;
            let value = match caught(self.evaluate(expr))? {
                // Since it began to short-circuit, `&&` takes null for false.
                Ok(value) if !decisive && matches!(value.data, Data::Null(Type::Any | Type::Bool | Type::String)) => {
                    value.with_data(Data::Bool(false))
                }
                Ok(value) if value.is_null() => {
                    failure = failure.or(self.as_primitive(value, &Type::Bool, OPERAND, expr.span).err());
                    continue;
                }
                Ok(value) => self.as_primitive(value, &Type::Bool, OPERAND, expr.span)?,
                Err(problem) => {
                    failure = failure.or(Some(problem));
                    continue;
                }
            };
            if value.as_bool() == Some(decisive) {
                doubts_of_decisive = doubts_of_decisive.or(Some(self.doubts - before));
            }
            values.push(value);
        }
        let is_known = Cause::of(&values).is_none();
        match (doubts_of_decisive, failure) {
            (Some(own), _) => self.doubts = doubts + own,
            (None, Some(problem)) if is_known => return Err(problem),
            (None, failure) => self.doubts += usize::from(failure.is_some()),
        }
        let known = doubts_of_decisive.map(|_| decisive).or(is_known.then_some(!decisive));
        Ok(result(known.map(Value::from), Type::Bool, symbol, values, span))
    }

    fn equality(&mut self, symbol: &'static str, when_equal: bool, [left, right]: &[Expr; 2], span: Span) -> Outcome {
        let (left, right) = (self.evaluate(left)?, self.evaluate(right)?);
        self.environment.spend(left.weight().min(right.weight()), span)?;
        let differs = || (cannot_become(&left, &right) || cannot_become(&right, &left)).then_some(false);
        let answer =
            match left.equals(&right).or_else(differs).or_else(|| is_one_unseen_text(&left, &right).then_some(true)) {
                Some(is_equal) => (is_equal == when_equal).into(),
                None => {
                    unknown_bool(cause_of_equality(&left, &right).into_iter().chain(cause_of_equality(&right, &left)))
                }
            };
        // A comparison with null does not look inside.
        let is_shallow = left.is_null() || right.is_null();
        let is_sensitive =
            [&left, &right].iter().any(|it| if is_shallow { it.is_sensitive } else { it.has_sensitive() });
        Ok(answer.computed(symbol, vec![left, right], span).sensitive_if(is_sensitive))
    }

    fn comparison(
        &mut self,
        symbol: &'static str,
        holds: fn(Ordering) -> bool,
        [left, right]: &[Expr; 2],
        span: Span,
    ) -> Outcome {
        let (left, right) = (self.operand(left, &Type::Number)?, self.operand(right, &Type::Number)?);
        let answer = match left.as_number().zip(right.as_number()) {
            Some((a, b)) => holds(a.cmp(b)).into(),
            None if is_settled_as_length(&left, &right, holds)
                || is_settled_as_length(&right, &left, |order| holds(order.reverse())) =>
            {
                unknown_bool(std::iter::empty())
            }
            None => unknown_bool([&left, &right].into_iter().filter_map(Value::as_unknown).map(Unknown::cause_of_test)),
        };
        Ok(result(Some(answer), Type::Bool, symbol, vec![left, right], span))
    }

    fn arithmetic(
        &mut self,
        symbol: &'static str,
        apply: fn(&Number, &Number) -> Option<Number>,
        [left, right]: &[Expr; 2],
        span: Span,
    ) -> Outcome {
        let (left, right) = (self.operand(left, &Type::Number)?, self.operand(right, &Type::Number)?);
        let known = left.as_number().zip(right.as_number()).map(|(a, b)| number_or_unknown(apply(a, b)));
        let is_fraction = |value: &&Value| value.as_number().is_some_and(|number| number.as_integer().is_none());
        self.environment
            .spend([&left, &right].into_iter().chain(&known).filter(is_fraction).count() * FRACTION_STEPS, span)?;
        Ok(result(known, Type::Number, symbol, vec![left, right], span))
    }

    fn operand(&mut self, expr: &Expr, ty: &Type) -> Outcome {
        self.primitive(expr, ty, OPERAND)
    }
}

fn result(known: Option<Value>, ty: Type, symbol: &'static str, operands: Vec<Value>, span: Span) -> Value {
    let cause = Cause::of(&operands).unwrap_or(Cause::Unseen("an operation on an unknown"));
    let is_sensitive = operands.iter().any(Value::has_sensitive);
    // Terraform carries the bounds of a number through arithmetic, and knows anything times zero.
    let is_refined = operands.iter().filter_map(Value::as_unknown).any(|unknown| unknown.is_refined);
    let is_zero = |value: &Value| value.as_number() == Some(&Number::Integer(0));
    let cause = if symbol == "*" && operands.iter().any(is_zero) { cause.and(Cause::Unseen(BOUNDED)) } else { cause };
    let value = known.unwrap_or_else(|| Unknown { is_refined, ..Unknown::new(ty, cause).never_null() }.into());
    value.computed(symbol, operands, span).sensitive_if(is_sensitive)
}

fn unknown_bool(causes: impl Iterator<Item = Cause>) -> Value {
    Unknown::new(Type::Bool, causes.reduce(Cause::and).unwrap_or(Cause::Unseen(BOUNDED))).never_null().into()
}

/// Whether the comparison comes out the same for every length, as `length(x) >= 0` does.
fn is_settled_as_length(side: &Value, other: &Value, holds: impl Fn(Ordering) -> bool) -> bool {
    let at_zero = other.as_number().map(|number| Number::Integer(0).cmp(number)).filter(|order| order.is_ge());
    matches!(side.call(), Some(("length", _))) && at_zero.is_some_and(|order| holds(order) == holds(Ordering::Greater))
}

/// Why `side` leaves `==` open, if it does. Terraform may settle it from the types, or know a result to be not null.
fn cause_of_equality(side: &Value, other: &Value) -> Option<Cause> {
    let cause = side.unknown_within()?;
    let is_attribute = || !side.references().is_empty();
    Some(match side.as_unknown() {
        _ if is_settled_as_length(side, other, Ordering::is_eq) => Cause::Unseen(BOUNDED),
        Some(unknown) if other.is_null() && is_attribute() => unknown.cause,
        Some(unknown) if !other.is_null() && unknown.ty.is_primitive() && unknown.ty == other.ty() => {
            unknown.cause_of_test()
        }
        Some(unknown) if unknown.ty == Type::Any && other.as_str().is_some() && is_attribute() => unknown.cause,
        _ => cause.and(Cause::Unseen(BOUNDED)),
    })
}

/// Whether both read the same variable or attribute, whose value Terraform has and we do not.
fn is_one_unseen_text(left: &Value, right: &Value) -> bool {
    let is_text = |unknown: &Unknown| matches!(unknown.ty, Type::String | Type::Any);
    let is_unseen = |unknown: &Unknown| unknown.cause != Cause::UntilApply && unknown.attributes.is_none();
    [left, right].iter().all(|side| side.as_unknown().is_some_and(|unknown| is_text(unknown) && is_unseen(unknown)))
        && left.is_same_as(right)
}

/// Whether the known start of a partly unknown string rules `other` out.
fn cannot_become(unknown: &Value, other: &Value) -> bool {
    let Some(text) = other.as_str() else { return false };
    let start: String = unknown.parts().iter().map_while(|part| part.as_str()).collect();
    !text.starts_with(&start)
}
