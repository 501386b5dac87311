use time::{Date, Duration, OffsetDateTime, Time, UtcOffset};

use value::pattern::compile;

use super::call::{Call, Failure, Outcome, fail, unseen};
use super::function::Shape::{Number, Str};
use super::function::{Function, function};

pub const FUNCTIONS: &[Function] = &[
    function("formatdate", &[Str, Str], Str, |call| format(call.text(0), timestamp(call, 1)?)),
    function("plantimestamp", &[], Str, |_| unseen("it is the time of the run")),
    function("timeadd", &[Str, Str], Str, add),
    function("timecmp", &[Str, Str], Number, |call| Ok((timestamp(call, 0)?.cmp(&timestamp(call, 1)?) as i64).into())),
    function("timestamp", &[], Str, |_| unseen("it is the time of the run")),
];

const ODD: Failure = Failure::Unseen("the time is at the edge of what Terraform takes");
/// Wider than RFC 3339, as Go's parser is.
const TIMESTAMP: &str = r"^(\d{4})-(\d\d)-(\d\d)T(\d\d?):(\d\d):(\d\d)(?:[.,](\d+))?(?:Z|([+-])(\d\d):(\d\d))$";
const NANOSECONDS: [(&str, f64); 8] =
    [("ns", 1.0), ("us", 1e3), ("µs", 1e3), ("μs", 1e3), ("ms", 1e6), ("s", 1e9), ("m", 6e10), ("h", 3.6e12)];

fn timestamp(call: &Call, index: usize) -> Outcome<OffsetDateTime> {
    parse(call.text(index))
}

pub fn seconds_since_epoch(timestamp: &str) -> Option<i64> {
    parse(timestamp).ok().map(OffsetDateTime::unix_timestamp)
}

fn parse(text: &str) -> Outcome<OffsetDateTime> {
    let invalid = || Failure::Refused("not a valid RFC3339 timestamp".into());
    let fields = compile(TIMESTAMP, text)?.captures(text).ok_or_else(invalid)?;
    let field = |index| fields.get(index).map_or("", |field| field.as_str());
    let small = |index| field(index).parse::<u8>().unwrap_or(0);
    if field(4).len() < 2 || text.contains(',') || small(9) > 23 || small(10) > 59 {
        return Err(ODD);
    }
    let sign = if field(8) == "-" { -1 } else { 1 };
    let read = || {
        let date = Date::from_calendar_date(field(1).parse().ok()?, small(2).try_into().ok()?, small(3)).ok()?;
        let time =
            Time::from_hms_nano(small(4), small(5), small(6), format!("{:0<9.9}", field(7)).parse().ok()?).ok()?;
        let offset = UtcOffset::from_hms(sign * small(9) as i8, sign * small(10) as i8, 0).ok()?;
        Some(OffsetDateTime::new_in_offset(date, time, offset))
    };
    read().ok_or_else(invalid)
}

fn add(call: &Call) -> Outcome {
    let sum = timestamp(call, 0)?.checked_add(duration(call.text(1))?).filter(|sum| sum.year() >= 0);
    format("YYYY-MM-DD'T'hh:mm:ssZ", sum.ok_or(ODD)?)
}

fn duration(text: &str) -> Outcome<Duration> {
    let is_numeric = |character: char| character.is_ascii_digit() || character == '.';
    let (mut rest, mut total) = (text.strip_prefix(['+', '-']).unwrap_or(text), 0_i64);
    if rest == "0" {
        return Ok(Duration::ZERO);
    }
    loop {
        let (amount, after) = rest.split_at(rest.find(|next| !is_numeric(next)).unwrap_or(rest.len()));
        let (unit, after) = after.split_at(after.find(is_numeric).unwrap_or(after.len()));
        let unit = NANOSECONDS.iter().find(|(name, _)| *name == unit).filter(|_| amount.parse::<f64>().is_ok());
        let Some((_, unit)) = unit else { return fail("invalid duration: the units are ns, us, ms, s, m and h") };
        let (whole, fraction) = amount.split_once('.').unwrap_or((amount, ""));
        let fraction = (format!("0.{fraction}").parse().unwrap_or(0.0) * unit).round() as i64;
        let whole = format!("0{whole}").parse::<i64>().ok().and_then(|whole| whole.checked_mul(*unit as i64));
        total = whole.and_then(|whole| total.checked_add(whole)?.checked_add(fraction)).ok_or(ODD)?;
        rest = after;
        if rest.is_empty() {
            return Ok(Duration::nanoseconds(if text.starts_with('-') { -total } else { total }));
        }
    }
}

fn format(mut rest: &str, time: OffsetDateTime) -> Outcome {
    let mut out = String::new();
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\'' => quoted(rest, &mut out)?,
            _ if first.is_ascii_alphabetic() => {
                let length = rest.len() - rest.trim_start_matches(first).len();
                let Some(text) = verb(&rest[..length], time) else {
                    return fail(format!("invalid date format verb \"{}\"", &rest[..length.min(8)]));
                };
                out.push_str(&text);
                length
            }
            _ => {
                out.push(first);
                first.len_utf8()
            }
        };
        rest = &rest[length..];
    }
    Ok(out.into())
}

/// Writes the quoted text that `format` starts with, and gives its length.
fn quoted(format: &str, out: &mut String) -> Outcome<usize> {
    if format.starts_with("''") {
        out.push('\'');
        return Ok(2);
    }
    let mut rest = format;
    while let Some(inner) = rest.strip_prefix('\'') {
        let Some((run, after)) = inner.split_once('\'') else {
            return if format.len() > 1 && format.ends_with('\'') { Err(ODD) } else { fail("unterminated literal '") };
        };
        out.extend([run, if after.starts_with('\'') { "'" } else { "" }]);
        rest = after;
    }
    Ok(format.len() - rest.len())
}

fn verb(verb: &str, time: OffsetDateTime) -> Option<String> {
    let padded = |number: u8| format!("{number:0width$}", width = verb.len());
    let offset = |separator| {
        let (offset, sign) = (time.offset(), if time.offset().is_negative() { '-' } else { '+' });
        format!("{sign}{:02}{separator}{:02}", offset.whole_hours().abs(), offset.minutes_past_hour().abs())
    };
    Some(match verb {
        "YYYY" => format!("{:04}", time.year()),
        "YY" => format!("{:02}", time.year() % 100),
        "MMMM" => time.month().to_string(),
        "MMM" => time.month().to_string()[..3].into(),
        "MM" | "M" => padded(time.month().into()),
        "DD" | "D" => padded(time.day()),
        "EEEE" => time.weekday().to_string(),
        "EEE" => time.weekday().to_string()[..3].into(),
        "hh" | "h" => padded(time.hour()),
        "HH" | "H" => padded((time.hour() + 11) % 12 + 1),
        "AA" => if time.hour() < 12 { "AM" } else { "PM" }.into(),
        "aa" => if time.hour() < 12 { "am" } else { "pm" }.into(),
        "mm" | "m" => padded(time.minute()),
        "ss" | "s" => padded(time.second()),
        "Z" if time.offset().is_utc() => "Z".into(),
        "ZZZ" if time.offset().is_utc() => "UTC".into(),
        "ZZZ" | "ZZZZ" => offset(""),
        "Z" | "ZZZZZ" => offset(":"),
        _ => return None,
    })
}
