use ipnet::Ipv4Net;
use value::{Data, Number, Value};

use crate::jinja::arguments::{Arguments, Callable};
use crate::jinja::python;

pub static FILTERS: &[Callable] = &[
    ("bool", &[], |given| flag(given.input()?).map(Value::from)),
    ("int", &["default"], int),
    ("float", &[], |given| Some(python::float(Number::parse(given.text(0)?.trim())?.into(), given.span))),
    ("abs", &[], |given| Some(python::integer(given.input()?)?.checked_abs()?.into())),
    ("ternary", &["true_val", "false_val"], |given| match python::truth(given.input()?)? {
        true => given.get(1, "true_val").cloned(),
        false => given.get(2, "false_val").cloned(),
    }),
    ("ipsubnet", &["query", "index"], subnet),
];

fn flag(value: &Value) -> Option<bool> {
    match &value.data {
        // 2.18 leaves null as it is.
        Data::Null(_) | Data::Sequence(_) | Data::Mapping(_) => None,
        _ => Some(matches!(&*python::text(value)?.to_lowercase(), "true" | "yes" | "on" | "1")),
    }
}

fn int(given: &Arguments) -> Option<Value> {
    let input = given.input()?;
    let fallback = || given.get(1, "default").cloned().unwrap_or_else(|| 0_i64.into());
    let text = python::text(input)?;
    let whole = match text.trim().split_once('.') {
        Some((whole, fraction)) if fraction.bytes().all(|digit| digit.is_ascii_digit()) => whole,
        _ => text.trim(),
    };
    match (input.as_bool(), whole.parse::<i64>()) {
        (Some(flag), _) => Some(i64::from(flag).into()),
        (None, Ok(integer)) => Some(integer.into()),
        (None, Err(_)) => (!text.contains(char::is_numeric)).then(fallback),
    }
}

/// One of the subnets of a network. Given an address, the filter does something else.
fn subnet(given: &Arguments) -> Option<Value> {
    let network = given.text(0)?.parse::<Ipv4Net>().ok().filter(|network| *network == network.trunc())?;
    let (prefix, index) = (given.text(1)?.parse::<u8>().ok()?, given.text(2)?.parse::<i64>().ok()?);
    let count = 1_i64 << prefix.checked_sub(network.prefix_len()).filter(|bits| *bits > 0 && prefix <= 32)?;
    let index = Some(if index < 0 { index + count } else { index }).filter(|index| (0..count).contains(index))?;
    let address = u32::from(network.addr()) + u32::try_from(index << (32 - prefix)).ok()?;
    Some(Ipv4Net::new(address.into(), prefix).ok()?.to_string().into())
}
