//! `format` and `formatlist`.

use bigdecimal::Signed;
use unicode_segmentation::UnicodeSegmentation;
use value::{Cause, Data, Notation, Number, Type, Unknown, Value, convert};

use super::call::{Call, Failure, Outcome, allow_bytes, fail, list, unseen};
use super::function::Shape::{Any, List, Nullable, Str};
use super::function::{Function, Unknowns, function};
use super::json;

pub const FUNCTIONS: &[Function] = &[
    function("format", &[Str, Nullable(&Any)], Str, |call| format(call, &call.arguments[1..]))
        .at_least(1)
        .unknowns(Unknowns::All),
    function("formatlist", &[Str, Nullable(&Any)], List(&Str), format_list).at_least(1).unknowns(Unknowns::All),
];

fn format(call: &Call, values: &[Value]) -> Outcome {
    let Some(cause) = Cause::of(call.arguments[..1].iter().chain(values)) else {
        return Ok(parts(call, values)?.iter().filter_map(Value::as_str).collect::<String>().into());
    };
    // Terraform looks for faults only once everything is known.
    let unknown = Unknown { is_refined: !call.text(0).starts_with('%'), ..Unknown::new(Type::String, cause) };
    match parts(call, values) {
        Ok(parts) if !call.arguments[0].is_unknown() => Ok(call.rendered(unknown.never_null(), parts)),
        _ => Ok(unknown.never_null().into()),
    }
}

fn format_list(call: &Call) -> Outcome {
    let values = &call.arguments[1..];
    if let Some(cause) =
        Cause::of(&call.arguments[..1]).or_else(|| values.iter().filter_map(open_length).reduce(Cause::and))
    {
        return Ok(call.unknown(cause).into());
    }
    let mut lengths = values.iter().filter_map(Value::as_items).map(<[Value]>::len);
    let length = lengths.next().unwrap_or(1);
    if let Some(other) = lengths.find(|other| *other != length) {
        return fail(format!("one argument has length {other}, which is inconsistent with another of length {length}"));
    }
    let (mut items, mut bytes) = (Vec::new(), 0);
    for index in 0..length {
        let row: Vec<_> =
            values.iter().map(|value| value.as_items().map_or(value, |all| &all[index]).clone()).collect();
        let item = format(call, &row)?;
        bytes += item.as_str().map_or(call.text(0).len(), str::len);
        allow_bytes(bytes)?;
        items.push(item);
    }
    Ok(list(Type::String, items))
}

/// Why we cannot tell how many rows an argument of `formatlist` makes.
fn open_length(value: &Value) -> Option<Cause> {
    match value.as_unknown() {
        Some(unknown) => unknown.cause_as_sequence(),
        None => value.open_length(),
    }
}

/// The pieces of text, and an unknown string for each unknown value.
fn parts(call: &Call, values: &[Value]) -> Outcome<Vec<Value>> {
    let (mut rest, mut parts, mut bytes) = (call.text(0), Vec::<Value>::new(), 0);
    let (mut position, mut highest) = (0, 0);
    while let Some((text, after)) = rest.split_once('%') {
        parts.push(text.into());
        rest = after;
        if let Some(after) = rest.strip_prefix('%') {
            parts.push("%".into());
            rest = after;
            continue;
        }
        let verb = Verb::parse(&mut rest)?;
        position = verb.position.unwrap_or(position + 1);
        highest = highest.max(position);
        let Some(value) = values.get(position - 1) else {
            return fail(format!("not enough arguments: need index {position} but have {} total", values.len()));
        };
        let part = verb.apply(value, call)?;
        bytes += part.as_str().map_or(0, str::len);
        allow_bytes(bytes)?;
        parts.push(part);
    }
    if highest < values.len() {
        return fail(format!("too many arguments; only {highest} used by format string"));
    }
    parts.push(rest.into());
    Ok(parts)
}

/// What follows a `%`.
struct Verb<'a> {
    flags: &'a str,
    width: usize,
    precision: Option<usize>,
    /// From 1.
    position: Option<usize>,
    letter: char,
}

impl<'a> Verb<'a> {
    fn parse(rest: &mut &'a str) -> Outcome<Self> {
        fn take<'a>(rest: &mut &'a str, characters: &str) -> &'a str {
            let taken;
            (taken, *rest) = rest.split_at(rest.find(|next| !characters.contains(next)).unwrap_or(rest.len()));
            taken
        }
        let skip = |rest: &mut &str, mark| rest.strip_prefix(mark).map(|after| *rest = after).is_some();
        let count = |rest: &mut &str| match take(rest, "0123456789") {
            "" => 0,
            digits => digits.parse().unwrap_or(usize::MAX),
        };
        let (flags, width) = (take(rest, "0#-+ "), count(rest));
        let precision = skip(rest, '.').then(|| count(rest));
        let position = skip(rest, '[').then(|| if rest.starts_with('0') { 0 } else { count(rest) });
        let is_closed = position.is_none_or(|position| position > 0 && skip(rest, ']'));
        let Some(letter) = rest.chars().next().filter(|letter| is_closed && letter.is_ascii_alphabetic()) else {
            return fail("invalid format string: a `%` starts no verb; write `%%` for a percent sign");
        };
        *rest = &rest[1..];
        Ok(Self { flags, width, precision, position, letter })
    }

    fn has(&self, flag: char) -> bool {
        self.flags.contains(flag)
    }

    fn apply(&self, value: &Value, call: &Call) -> Outcome {
        let ty = match self.letter {
            'v' => Type::Any,
            't' => Type::Bool,
            's' | 'q' => Type::String,
            'b' | 'd' | 'o' | 'x' | 'X' | 'e' | 'E' | 'f' | 'g' | 'G' => Type::Number,
            letter => return fail(format!("unsupported format verb '{letter}'")),
        };
        let refused = |why: &str| Failure::Refused(format!("unsupported value for \"%{}\": {why}", self.letter));
        let converted = convert(value, &ty).map_err(|why| refused(&why.to_string()))?;
        if let Some(cause) = converted.unknown_within() {
            let is_plain = self.flags.is_empty() && self.width == 0 && self.precision.is_none();
            return match value.is_unknown() {
                true if is_plain && matches!(self.letter, 's' | 'v' | 'd') => Ok(value.clone()),
                _ if value.is_unknown() || ty == Type::Any => {
                    Ok(Value::unknown(Type::String, cause).computed("format", vec![value.clone()], call.span))
                }
                _ => unseen(Number::BEYOND),
            };
        }
        allow_bytes(self.width.max(self.precision.unwrap_or(0)))?;
        let text = match (&converted.data, self.letter) {
            (Data::String(text), 'v') if !self.has('#') => self.padded(text),
            (Data::Number(number), 'v') if !self.has('#') => self.padded(&number.written(Notation::General, None)),
            (_, 'v') => self.padded(&json::encode(&converted)),
            (Data::Bool(flag), _) => flag.to_string(),
            (Data::String(text), 's') => self.padded(self.cut(text)),
            (Data::String(text), _) => self.padded(&json::encode(&self.cut(text).into())),
            (Data::Number(number), 'e' | 'E' | 'f' | 'g' | 'G') => self.fraction(number)?,
            (Data::Number(number), _) => self.integer(number).ok_or_else(|| refused("an integer is required"))?,
            _ => return Err(refused("null value cannot be formatted")),
        };
        // Text that goes in unchanged keeps its origin.
        Ok(if value.as_str() == Some(&text) { value.clone() } else { text.into() })
    }

    fn cut<'t>(&self, text: &'t str) -> &'t str {
        let end = self.precision.filter(|most| *most > 0).and_then(|most| text.grapheme_indices(true).nth(most));
        end.map_or(text, |(end, _)| &text[..end])
    }

    fn padded(&self, text: &str) -> String {
        let missing = self.width - text.graphemes(true).take(self.width).count();
        let padding = if self.has('0') { "0" } else { " " }.repeat(missing);
        if self.has('-') { format!("{text}{padding}") } else { format!("{padding}{text}") }
    }

    fn integer(&self, number: &Number) -> Option<String> {
        let integer = number.to_big_integer()?;
        let (radix, prefix) = match self.letter {
            'b' => (2, "0b"),
            'o' => (8, "0"),
            'x' | 'X' => (16, "0x"),
            _ => (10, ""),
        };
        let digits = integer.magnitude().to_str_radix(radix);
        if self.precision == Some(0) && digits == "0" {
            return Some(String::new());
        }
        let zeros = "0".repeat(self.precision.unwrap_or(0).saturating_sub(digits.len()));
        let head = format!("{}{}", self.sign(integer.is_negative()), if self.has('#') { prefix } else { "" });
        Some(self.aligned(&head, &(zeros + &digits), self.has('0') && !self.has('-') && self.precision.is_none()))
    }

    fn fraction(&self, number: &Number) -> Outcome<String> {
        const MOST_PRECISION: usize = 1_000;
        if self.precision > Some(MOST_PRECISION) {
            return unseen(Number::BEYOND);
        }
        let text = match self.letter {
            'f' => number.written(Notation::Plain, self.precision.or(Some(6))),
            'e' | 'E' => number.written(Notation::Scientific, self.precision.or(Some(6))),
            _ => number.written(Notation::General, self.precision),
        };
        let sign = if self.has(' ') && !text.starts_with('-') { " " } else { self.sign(text.starts_with('-')) };
        Ok(self.aligned(sign, text.trim_start_matches('-'), self.has('0')))
    }

    fn sign(&self, is_negative: bool) -> &'static str {
        let signs = [("-", is_negative), ("+", self.has('+')), (" ", self.has(' '))];
        signs.into_iter().find(|(_, applies)| *applies).map_or("", |(sign, _)| sign)
    }

    fn aligned(&self, head: &str, digits: &str, with_zeros: bool) -> String {
        let missing = self.width.saturating_sub(head.len() + digits.len());
        let text = match (with_zeros, self.has('-')) {
            (true, _) => format!("{head}{}{digits}", "0".repeat(missing)),
            (false, true) => format!("{head}{digits}{}", " ".repeat(missing)),
            (false, false) => format!("{}{head}{digits}", " ".repeat(missing)),
        };
        if self.letter.is_ascii_uppercase() { text.to_ascii_uppercase() } else { text }
    }
}
