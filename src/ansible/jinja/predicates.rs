//! Jinja's tests: what follows `is`.

use std::cmp::Ordering;

use value::Value;

use super::arguments::Arguments;
use super::special::is_defined;
use super::{filters, python};

pub fn test(name: &str, given: &Arguments) -> Option<bool> {
    if !given.named.is_empty() {
        return None;
    }
    match (name, &given.positional[..]) {
        (_, [value]) => unary(name, value),
        ("in", [value, container]) => python::contains(container, value),
        ("contains", [container, value]) => python::contains(container, value),
        ("match", [text, pattern]) => filters::regex(pattern.as_str()?)?
            .find(text.as_str()?)
            .map_or(Some(false), |found| Some(found.start() == 0)),
        ("search" | "regex", [text, pattern]) => Some(filters::regex(pattern.as_str()?)?.is_match(text.as_str()?)),
        ("divisibleby", [a, b]) => Some(python::integer(a)?.checked_rem(python::integer(b)?)? == 0),
        ("subset", [a, b]) | ("superset", [b, a]) => {
            python::all(filters::comparable(a, b)?.iter().map(|item| python::contains(b, item)))
        }
        ("version" | "version_compare", [a, b, relation]) => holds(relation.as_str()?, version(a)?.cmp(&version(b)?)),
        ("eq" | "equalto" | "==", [a, b]) => python::equal(a, b),
        ("ne" | "!=", [a, b]) => python::equal(a, b).map(|is_equal| !is_equal),
        (_, [a, b]) => holds(name, python::compare(a, b)?),
        _ => None,
    }
}

fn unary(name: &str, value: &Value) -> Option<bool> {
    let is_one_of = |types: &[&str]| python::type_name(value).map(|ty| types.contains(&ty));
    let is_skipped = || value.known_entries()?.get("skipped")?.as_bool();
    match name {
        "defined" => is_defined(value),
        "undefined" => is_defined(value).map(|is_defined| !is_defined),
        "none" => is_one_of(&["NoneType"]),
        "string" => is_one_of(&["str"]),
        "boolean" => is_one_of(&["bool"]),
        "integer" => is_one_of(&["int"]),
        "float" => is_one_of(&["float"]),
        "number" => is_one_of(&["int", "float", "bool"]),
        "mapping" => is_one_of(&["dict"]),
        "sequence" | "iterable" => is_one_of(&["list", "dict", "str"]),
        "true" | "false" => python::type_name(value).map(|_| value.as_bool() == Some(name == "true")),
        "truthy" => python::truth(value),
        "falsy" => python::truth(value).map(|is_true| !is_true),
        "even" => Some(python::integer(value)? % 2 == 0),
        "odd" => Some(python::integer(value)? % 2 != 0),
        "any" => python::any(value.as_items()?.iter().map(python::truth)),
        "all" => python::all(value.as_items()?.iter().map(python::truth)),
        "skipped" | "skip" => is_skipped(),
        "changed" | "change" | "failed" | "failure" => is_skipped()?.then_some(false),
        _ => None,
    }
}

fn holds(relation: &str, order: Ordering) -> Option<bool> {
    Some(match relation {
        "==" | "=" | "eq" => order.is_eq(),
        "!=" | "<>" | "ne" => order.is_ne(),
        "<" | "lt" | "lessthan" => order.is_lt(),
        "<=" | "le" => order.is_le(),
        ">" | "gt" | "greaterthan" => order.is_gt(),
        ">=" | "ge" => order.is_ge(),
        _ => return None,
    })
}

/// Only versions of numbers alone: Python cannot always order the others.
fn version(value: &Value) -> Option<Vec<u64>> {
    python::text(value)?.split('.').map(|part| part.parse().ok()).collect()
}
