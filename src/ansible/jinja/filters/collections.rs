use std::collections::BTreeMap;

use syntax::{Span, Text};
use value::{Entries, Value};

use super::text::{fits, join};
use crate::jinja::arguments::{ANY, Arguments, Callable, short_name};
use crate::jinja::special::is_defined;
use crate::jinja::{operators, predicates, python};

pub static FILTERS: &[Callable] = &[
    ("list", &[], |given| given.items(0).map(Value::tuple)),
    ("length", &[], |given| Some(given.items(0)?.len().into())),
    ("count", &[], |given| Some(given.items(0)?.len().into())),
    ("first", &[], |given| given.items(0)?.first().cloned()),
    ("last", &[], |given| given.items(0)?.pop()),
    ("reverse", &[], |given| Some(Value::tuple(given.input()?.as_items()?.iter().rev().cloned()))),
    ("join", &["d"], |given| join(given.items(0)?, given.get(1, "d").unwrap_or(&"".into()), given.span)),
    ("sort", &[], |given| sorted(given).map(Value::tuple)),
    ("min", &[], |given| sorted(given)?.first().cloned()),
    ("max", &[], |given| sorted(given)?.pop()),
    ("sum", &[], |given| {
        Some(given.items(0)?.iter().try_fold(0_i64, |sum, item| sum.checked_add(python::integer(item)?))?.into())
    }),
    ("unique", &[], unique),
    ("flatten", &["levels"], |given| {
        let levels = given.integer(1, "levels", i64::MAX)?.try_into().unwrap_or(usize::MAX);
        Some(Value::tuple(flattened(given.input()?.as_items()?, levels)?.into_iter().filter(|item| !is_nothing(item))))
    }),
    ("zip", &["other"], |given| {
        Some(Value::tuple(given.items(0)?.into_iter().zip(given.items(1)?).map(|(a, b)| Value::tuple([a, b]))))
    }),
    ("product", &["other"], |given| {
        let (left, right) = (comparable(given.input()?, given.rest().first()?)?, given.items(1)?);
        Some(Value::tuple(left.iter().flat_map(|a| right.iter().map(|b| Value::tuple([a.clone(), b.clone()])))))
    }),
    ("subelements", &["subelements"], subelements),
    ("map", ANY, map),
    ("select", ANY, |given| select(given, false, true)),
    ("reject", ANY, |given| select(given, false, false)),
    ("selectattr", ANY, |given| select(given, true, true)),
    ("rejectattr", ANY, |given| select(given, true, false)),
    ("extract", &["container"], |given| operators::member(given.get(1, "container")?, given.input()?, given.span)),
    ("combine", ANY, combine),
    ("dict2items", &["key_name", "value_name"], dict_to_items),
    ("items2dict", &["key_name", "value_name"], items_to_dict),
];

/// The items of `list`, unless pairing each with all of `other` is too much work.
pub fn comparable<'a>(list: &'a Value, other: &Value) -> Option<&'a [Value]> {
    list.as_items().filter(|_| fits(list.weight(), other.weight()))
}

/// `None` where an unknown item may be a list itself.
pub fn flattened(items: &[Value], levels: usize) -> Option<Vec<Value>> {
    let mut flat = Vec::new();
    for item in items {
        match (item.as_items(), item.as_unknown()) {
            (Some(inner), _) if levels > 0 => flat.extend(flattened(inner, levels - 1)?),
            (_, Some(unknown)) if levels > 0 && !unknown.ty.is_primitive() => return None,
            _ => flat.push(item.clone()),
        }
    }
    Some(flat)
}

fn is_nothing(item: &Value) -> bool {
    item.is_null() || matches!(item.as_str(), Some("None" | "null"))
}

/// Jinja ignores case when it sorts text or looks for duplicates.
fn sort_key(item: &Value) -> Option<Value> {
    item.as_str().map(|text| text.to_lowercase().into()).or_else(|| python::number(item).cloned().map(Value::from))
}

fn sorted(given: &Arguments) -> Option<Vec<Value>> {
    let mut keyed =
        given.items(0)?.into_iter().map(|item| Some((sort_key(&item)?, item))).collect::<Option<Vec<_>>>()?;
    keyed.sort_by(|(a, _), (b, _)| a.order(b));
    Some(keyed.into_iter().map(|(_, item)| item).collect())
}

fn unique(given: &Arguments) -> Option<Value> {
    let (mut seen, mut kept) = (Vec::new(), Vec::new());
    for item in comparable(given.input()?, given.input()?)? {
        let key = sort_key(item).unwrap_or_else(|| item.clone());
        if !python::any(seen.iter().map(|earlier| python::equal(earlier, &key)))? {
            seen.push(key);
            kept.push(item.clone());
        }
    }
    Some(Value::tuple(kept))
}

/// The member at a path such as `metadata.name` or `ports.0`.
fn attribute(item: &Value, path: &Value, span: Span) -> Option<Value> {
    path.to_text()?.split('.').try_fold(item.clone(), |value, name| {
        operators::member(&value, &name.parse::<i64>().map_or_else(|_| name.into(), Value::from), span)
    })
}

fn subelements(given: &Arguments) -> Option<Value> {
    let mut pairs = Vec::new();
    for item in given.input()?.as_items()? {
        let members = attribute(item, given.get(1, "subelements")?, given.span)?;
        pairs.extend(members.as_items()?.iter().map(|member| Value::tuple([item.clone(), member.clone()])));
    }
    Some(Value::tuple(pairs))
}

/// The arguments for the filter or test that `map` or `select` applies to one item.
fn applied_to(item: Value, others: &[Value], given: &Arguments) -> Arguments {
    Arguments {
        positional: [item].into_iter().chain(others.iter().cloned()).collect(),
        named: given.named.clone(),
        span: given.span,
    }
}

fn map(given: &Arguments) -> Option<Value> {
    let each = |item: &Value| match (given.rest(), given.named("attribute"), given.named("default")) {
        ([], Some(path), None) => attribute(item, path, given.span),
        ([], Some(path), Some(fallback)) => {
            let found = attribute(item, path, given.span)?;
            Some(if is_defined(&found)? { found } else { fallback.clone() })
        }
        // A filter that is itself `map` could nest without end.
        ([filter, others @ ..], ..) if short_name(filter.as_str()?) != "map" => {
            super::apply(short_name(filter.as_str()?), &applied_to(item.clone(), others, given))
        }
        _ => None,
    };
    let mut weight = 0;
    let items = given.items(0)?;
    let results = items.iter().map(|item| {
        let result = each(item)?;
        weight += result.weight();
        fits(weight, 1).then_some(result)
    });
    results.collect::<Option<Vec<_>>>().map(Value::tuple)
}

fn select(given: &Arguments, is_by_attribute: bool, keeps: bool) -> Option<Value> {
    let mut kept = Vec::new();
    let items = given.items(0).filter(|items| given.rest().iter().all(|other| fits(items.len(), other.weight())))?;
    for item in items {
        let (tested, test) = match given.rest() {
            [path, test @ ..] if is_by_attribute => (attribute(&item, path, given.span)?, test),
            test => (item.clone(), test),
        };
        let holds = match test {
            [] => python::truth(&tested)?,
            [name, others @ ..] => predicates::test(short_name(name.as_str()?), &applied_to(tested, others, given))?,
        };
        kept.extend((holds == keeps).then_some(item));
    }
    Some(Value::tuple(kept))
}

fn combine(given: &Arguments) -> Option<Value> {
    let is_recursive = given.named("recursive").map_or(Some(false), python::truth)?;
    let replaces_lists = given.named("list_merge").is_none_or(|how| how.as_str() == Some("replace"));
    let mut entries = BTreeMap::new();
    for dict in flattened(&given.positional, 1)? {
        merge(&mut entries, dict.as_entries()?, is_recursive, replaces_lists);
    }
    Some(Value::object(entries.into_iter().collect()))
}

fn merge(entries: &mut BTreeMap<Text, Value>, later: &Entries, is_recursive: bool, replaces_lists: bool) {
    for (key, value) in later {
        let merged = match (entries.get(key).filter(|_| is_recursive), value.as_entries()) {
            (Some(earlier), Some(_)) if earlier.is_unknown() => {
                earlier.with_data(Value::unseen("its input is unknown").data)
            }
            (Some(earlier), Some(inner)) => {
                let mut both = earlier.as_entries().into_iter().flatten().cloned().collect();
                merge(&mut both, inner, true, replaces_lists);
                value.with_data(Value::object(both.into_iter().collect()).data)
            }
            _ if !replaces_lists && value.as_items().is_some() && entries.contains_key(key) => {
                Value::unseen("`list_merge` joins the lists")
            }
            _ => value.clone(),
        };
        entries.insert(key.clone(), merged);
    }
}

fn dict_to_items(given: &Arguments) -> Option<Value> {
    let (key_name, value_name) = (given.text_or(1, "key_name", "key")?, given.text_or(2, "value_name", "value")?);
    Some(Value::tuple(python::named_pairs(given.input()?.as_entries()?, [key_name, value_name], given.span)))
}

fn items_to_dict(given: &Arguments) -> Option<Value> {
    let (key_name, value_name) = (given.text_or(1, "key_name", "key")?, given.text_or(2, "value_name", "value")?);
    let entry = |item: &Value| {
        let item = item.as_entries()?;
        Some([item.get(&key_name)?.clone(), item.get(&value_name)?.clone()])
    };
    python::dict(given.input()?.as_items()?.iter().map(entry).collect::<Option<_>>()?)
}
