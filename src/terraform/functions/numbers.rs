use bigdecimal::num_bigint::BigInt;
use bigdecimal::{RoundingMode, Signed};
use value::{Number, Type, Value, convert};

use super::call::{Call, Outcome, fail, list, representable, unseen};
use super::function::Shape::{Any, List, Number as Num};
use super::function::{Function, function};

pub const FUNCTIONS: &[Function] = &[
    function("abs", &[Num], Num, |call| number(Number::from_decimal(call.number(0).to_decimal().abs()))),
    function("ceil", &[Num], Num, |call| rounded(call, RoundingMode::Ceiling)),
    function("floor", &[Num], Num, |call| rounded(call, RoundingMode::Floor)),
    function("log", &[Num, Num], Num, |call| from_float(libm::log(float(call, 0)) / libm::log(float(call, 1)))),
    function("max", &[Num], Num, |call| number(numbers(call).max().cloned())).at_least(1),
    function("min", &[Num], Num, |call| number(numbers(call).min().cloned())).at_least(1),
    function("parseint", &[Any, Num], Num, parse_int),
    function("pow", &[Num, Num], Num, pow),
    function("range", &[Num], List(&Num), range).between(1, 3),
    function("signum", &[Num], Num, |call| Ok(call.integer(0)?.signum().into())),
    function("sum", &[Any], Num, sum),
];

fn number(number: Option<Number>) -> Outcome {
    representable(number).map(Value::from)
}

fn numbers<'a>(call: &Call<'a>) -> impl Iterator<Item = &'a Number> {
    call.arguments.iter().filter_map(Value::as_number)
}

fn rounded(call: &Call, mode: RoundingMode) -> Outcome {
    number(Number::from_decimal(call.number(0).to_decimal().with_scale_round(0, mode)))
}

fn float(call: &Call, index: usize) -> f64 {
    call.number(index).to_string().parse().unwrap_or(f64::INFINITY)
}

/// Past 2^53, the digits that Terraform prints are not the number that it goes on to compute with.
fn from_float(float: f64) -> Outcome {
    if float.is_nan() {
        return fail("result is not a number");
    }
    number(Number::parse(&float.to_string()).filter(|_| float.abs() <= (1_u64 << f64::MANTISSA_DIGITS) as f64))
}

/// Multiplies in the order that Go does, so that the last digit agrees.
fn pow(call: &Call) -> Outcome {
    let (mut base, mut product) = (float(call, 0), 1.0);
    let Some(exponent) = call.number(1).as_integer() else {
        return if float(call, 1) == 0.5 { from_float(base.sqrt()) } else { unseen(Number::BEYOND) };
    };
    let bits = exponent.unsigned_abs();
    for bit in 0..u64::BITS - bits.leading_zeros() {
        product *= if bits >> bit & 1 == 1 { base } else { 1.0 };
        base *= base;
    }
    if !product.is_normal() && float(call, 0) != 0.0 {
        return unseen(Number::BEYOND);
    }
    from_float(if exponent < 0 { 1.0 / product } else { product })
}

fn parse_int(call: &Call) -> Outcome {
    const DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const MOST_LENGTH: usize = 1_000;
    let Some(text) = call.arguments[0].as_str() else { return call.wrong_type(0, "a string") };
    let Ok(base @ 2..=62) = usize::try_from(call.integer(1)?) else {
        return fail("base must be a whole number between 2 and 62 inclusive");
    };
    if text.len() > MOST_LENGTH {
        return unseen(Number::BEYOND);
    }
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let digit = |digit: char| DIGITS[..base].find(if base <= 36 { digit.to_ascii_lowercase() } else { digit });
    match digits.chars().try_fold(BigInt::ZERO, |sum, next| Some(sum * base + digit(next)?)) {
        Some(sum) if !digits.is_empty() => {
            number(Number::from_decimal(if text.starts_with('-') { -sum } else { sum }.into()))
        }
        _ => fail(format!("cannot parse {} as a base {base} integer", call.arguments[0])),
    }
}

fn range(call: &Call) -> Outcome {
    const MOST_VALUES: usize = 1_024;
    let (start, end) = match call.arguments.len() {
        1 => (&Number::Integer(0), call.number(0)),
        _ => (call.number(0), call.number(1)),
    };
    let by_one = Number::Integer(if end < start { -1 } else { 1 });
    let step = numbers(call).nth(2).unwrap_or(&by_one);
    let is_down = step.to_decimal().is_negative();
    if is_down && end > start {
        return fail("end must be less than start when step is negative");
    } else if !is_down && end < start {
        return fail("end must be greater than start when step is positive");
    }
    let (mut next, mut values) = (start.clone(), Vec::new());
    while if is_down { next > *end } else { next < *end } {
        if values.len() == MOST_VALUES {
            return fail(format!("more than {MOST_VALUES} values were generated"));
        }
        values.push(next.clone().into());
        next = representable(next.plus(step))?;
    }
    Ok(list(Type::Number, values))
}

fn sum(call: &Call) -> Outcome {
    let items = &call.sequence(0)?.items;
    if items.is_empty() {
        return fail("cannot sum an empty list");
    }
    let total = items.iter().try_fold(Number::Integer(0), |total, item| match convert(item, &Type::Number) {
        Ok(item) if !item.is_null() => representable(item.as_number().and_then(|number| total.plus(number))),
        _ => fail("argument must be list, set, or tuple of number values"),
    });
    total.map(Value::from)
}
