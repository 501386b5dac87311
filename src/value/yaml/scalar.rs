//! The type that a plain scalar's text gives it.

use syntax::Text;

use super::Dialect;
use crate::{Cause, Number, Type, Value};

const NULLS: &[&str] = &["", "~", "null", "Null", "NULL"];
const TRUTHS: &[&str] = &["true", "True", "TRUE", "yes", "Yes", "YES", "on", "On", "ON"];
const FALSEHOODS: &[&str] = &["false", "False", "FALSE", "no", "No", "NO", "off", "Off", "OFF"];
const NOT_FINITE: &[&str] = &[".inf", ".Inf", ".INF", ".nan", ".NaN", ".NAN"];

pub fn typed(text: &Text, dialect: Dialect) -> Value {
    match &**text {
        word if NULLS.contains(&word) => Value::null(),
        word if TRUTHS.contains(&word) => true.into(),
        word if FALSEHOODS.contains(&word) => false.into(),
        "y" | "Y" if dialect != Dialect::Ansible => true.into(),
        "n" | "N" if dialect != Dialect::Ansible => false.into(),
        word if NOT_FINITE.contains(&unsigned(word)) => number(None),
        word if word.starts_with(|first: char| first.is_ascii_digit() || "+-.".contains(first)) => {
            let read = match dialect {
                Dialect::Terraform => terraform_number(word).or_else(|| timestamp(word)),
                Dialect::Helm => helm_number(&word.replace('_', "")),
                Dialect::Ansible => ansible_number(word),
            };
            read.unwrap_or_else(|| text.clone().into())
        }
        _ => text.clone().into(),
    }
}

fn terraform_number(text: &str) -> Option<Value> {
    integer(text, "0x", 16).or_else(|| integer(text, "0o", 8)).filter(|_| text == unsigned(text)).or(decimal(text))
}

fn helm_number(text: &str) -> Option<Value> {
    let prefixes = [("0x", 16), ("0X", 16), ("0o", 8), ("0O", 8), ("0b", 2), ("0B", 2), ("0", 8)];
    prefixes.iter().find_map(|(prefix, radix)| integer(text, prefix, *radix)).or_else(|| decimal(text))
}

fn ansible_number(written: &str) -> Option<Value> {
    let starts_with_digit = |text: &str| text.starts_with(|first: char| first.is_ascii_digit());
    if !starts_with_digit(written.strip_prefix('.').unwrap_or(unsigned(written))) {
        return None;
    }
    let text = &written.replace('_', "");
    if text.contains(':') {
        return base_sixty(text);
    }
    let has_unsigned_exponent = text.split_once(['e', 'E']).is_some_and(|(_, exponent)| exponent == unsigned(exponent));
    match unsigned(text) {
        digits if digits.contains('.') => decimal(text).filter(|_| !has_unsigned_exponent),
        digits if digits.starts_with('0') && digits != "0" => {
            [("0x", 16), ("0b", 2), ("0", 8)].iter().find_map(|(prefix, radix)| integer(text, prefix, *radix))
        }
        digits => decimal(text).filter(|_| is_digits(digits)),
    }
}

/// `1:30` is 90.
fn base_sixty(text: &str) -> Option<Value> {
    let (whole, fraction) = unsigned(text).split_once('.').map_or((unsigned(text), None), |(a, b)| (a, Some(b)));
    let mut places = whole.split(':');
    let first = places.next().filter(|first| is_digits(first) && (fraction.is_some() || !first.starts_with('0')))?;
    let mut total = first.parse::<i64>().ok();
    for place in places {
        let digit = place.parse::<i64>().ok().filter(|digit| is_digits(place) && place.len() <= 2 && *digit < 60)?;
        total = total.and_then(|total| total.checked_mul(60)?.checked_add(digit));
    }
    let sign = if text.starts_with('-') { "-" } else { "" };
    let fraction = Some(fraction.unwrap_or_default()).filter(|digits| digits.is_empty() || is_digits(digits))?;
    Some(number(total.and_then(|total| Number::parse(&format!("{sign}{total}.{fraction}0")))))
}

fn integer(text: &str, prefix: &str, radix: u32) -> Option<Value> {
    let digits = unsigned(text).strip_prefix(prefix)?;
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let is_integer = !digits.is_empty() && digits.chars().all(|digit| digit.is_digit(radix));
    is_integer.then(|| number(i64::from_str_radix(digits, radix).ok().map(|magnitude| (sign * magnitude).into())))
}

fn decimal(text: &str) -> Option<Value> {
    let (mantissa, exponent) = unsigned(text).split_once(['e', 'E']).unwrap_or((unsigned(text), "0"));
    let is_decimal = is_digits(&mantissa.replacen('.', "", 1)) && is_digits(unsigned(exponent));
    is_decimal.then(|| number(Number::parse(text)))
}

/// Terraform rewrites a date or a time in one form.
fn timestamp(text: &str) -> Option<Value> {
    let (date, time) = text.split_once(['T', 't', ' ']).unwrap_or((text, "00:00:00Z"));
    let [year, month, day] = date.split('-').collect::<Vec<_>>()[..] else { return None };
    let small = |digits: &str| digits.parse::<u8>().ok().filter(|_| digits.len() <= 2 && is_digits(digits));
    let (month, day) = (small(month).filter(|month| (1..=12).contains(month))?, small(day)?);
    if year.len() != 4 || !is_digits(year) || !time.contains(':') {
        return None;
    }
    let is_in_every_year = day >= 1 && day <= [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][usize::from(month - 1)];
    Some(match is_in_every_year && time.len() == "00:00:00Z".len() && time.ends_with('Z') {
        true => format!("{year}-{month:02}-{day:02}T{time}").into(),
        false => Value::unknown(Type::String, Cause::Unseen("a time that `yamldecode` rewrites")),
    })
}

fn number(number: Option<Number>) -> Value {
    number.map_or_else(|| Value::unknown(Type::Number, Cause::Unseen(Number::BEYOND)), Value::from)
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
