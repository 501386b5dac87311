//! Functions of maps. `set`, `unset` and the merges change the map itself, for all who hold it.

use std::rc::Rc;

use syntax::Text;

use super::{Builtin, Invocation, MANY};
use crate::datum::{Attempt, Datum, Halt, Sort};
use crate::heap::{Dict, Heap};

pub const BUILTINS: &[Builtin] = &[
    ("dict", 0..=MANY, |it| {
        let entry = |pair: &[Datum]| {
            let key = pair[0].printed(it.heap)?.known().ok_or(Halt::Unknown)?;
            Ok((key.into(), pair.get(1).cloned().unwrap_or("".into())))
        };
        Ok(it.heap.dict(it.arguments.chunks(2).map(entry).collect::<Attempt<Vec<_>>>()?).into())
    }),
    ("get", 2..=2, |it| Ok(it[0].dict(it.heap)?.get(&it[1].text()?).unwrap_or("".into()))),
    ("hasKey", 2..=2, |it| it[0].dict(it.heap)?.has(&it[1].text()?).map(Datum::from)),
    ("set", 3..=3, |it| change(it, Some(it[2].clone()))),
    ("unset", 2..=2, |it| change(it, None)),
    ("keys", 0..=MANY, |it| Ok(Datum::list(all_entries(it)?.iter().map(|(key, value)| value.key(key))))),
    ("values", 1..=1, |it| Ok(Datum::list(all_entries(it)?.into_iter().map(|(_, value)| value)))),
    ("pick", 1..=MANY, |it| selected(it, true)),
    ("omit", 1..=MANY, |it| selected(it, false)),
    ("pluck", 1..=MANY, |it| {
        let (key, mut found) = (it[0].text()?, Vec::new());
        for argument in &it.arguments[1..] {
            let dict = argument.dict(it.heap)?;
            found.extend(dict.has(&key).map(|_| dict.get(&key))?);
        }
        Ok(Datum::list(found))
    }),
    ("dig", 3..=MANY, |it| {
        let [keys @ .., fallback, start] = it.arguments else { return Err(Halt::Unknown) };
        let mut found = start.clone();
        for key in keys {
            let Sort::Dict(dict) = &found.sort else { return Err(Halt::Unknown) };
            let Some(member) = dict.get(&key.text()?) else { return Ok(fallback.clone()) };
            found = member;
        }
        Ok(found)
    }),
    ("merge", 1..=MANY, |it| merge_all(it, false)),
    ("mergeOverwrite", 1..=MANY, |it| merge_all(it, true)),
    ("deepCopy", 1..=1, |it| copy(&it[0], it.heap)),
];

fn change(it: &Invocation, value: Option<Datum>) -> Attempt {
    let dict = it[0].dict(it.heap)?;
    match it[1].rope()?.known() {
        Some(key) => it.heap.change(&dict, &key, value),
        None => it.heap.forget(&dict),
    }
    Ok(dict.into())
}

fn all_entries(it: &Invocation) -> Attempt<Vec<(Text, Datum)>> {
    Ok(it.arguments.iter().map(|dict| dict.dict(it.heap)?.entries()).collect::<Attempt<Vec<_>>>()?.concat())
}

fn selected(it: &Invocation, are_kept: bool) -> Attempt {
    let (dict, names) = (it[0].dict(it.heap)?, it.arguments[1..].iter().map(Datum::text).collect::<Attempt<Vec<_>>>()?);
    let entries = dict.known_entries();
    it.heap.spend(entries.len())?;
    let selected =
        it.heap.dict(entries.into_iter().filter(|(key, _)| names.iter().any(|it| **it == **key) == are_kept));
    selected.is_open.set(dict.is_open.get());
    Ok(selected.into())
}

fn merge_all(it: &Invocation, overwrites: bool) -> Attempt {
    let target = it[0].dict(it.heap)?;
    for source in &it.arguments[1..] {
        match source.dict(it.heap) {
            Ok(source) => merge(&target, &source, overwrites, it.heap)?,
            Err(Halt::Unknown) => it.heap.forget(&target),
            Err(halt) => return Err(halt),
        }
    }
    Ok(target.into())
}

/// Maps merge key by key. Anything else replaces what is empty, or everything if it `overwrites`.
fn merge(target: &Rc<Dict>, source: &Dict, overwrites: bool, heap: &Heap) -> Attempt<()> {
    let entries = source.known_entries();
    heap.spend(entries.len())?;
    if source.is_open.get() {
        heap.forget(target);
    }
    for (key, new) in entries {
        let old = target.get(&key).unwrap_or(Sort::Nil.into());
        let merged = match (&old.sort, &new.sort, old.truth()) {
            (Sort::Dict(inner), Sort::Dict(more), _) => {
                heap.deeper(|| merge(inner, more, overwrites, heap))?;
                continue;
            }
            (Sort::Dict(inner), Sort::Unknown, _) => {
                heap.forget(inner);
                Datum::unknown()
            }
            (Sort::Unknown, Sort::Dict(_), _) => Datum::unknown(),
            _ if overwrites => new,
            (_, Sort::Nil, _) | (.., Ok(true)) => continue,
            (.., Ok(false)) => new,
            (.., Err(_)) => Datum::unknown(),
        };
        heap.change(target, &key, Some(merged));
    }
    Ok(())
}

fn copy(datum: &Datum, heap: &Heap) -> Attempt {
    let member = |member: &Datum| heap.deeper(|| copy(member, heap));
    let sort = match &datum.sort {
        Sort::List(items, _) => Datum::list(items.iter().map(member).collect::<Attempt<Vec<_>>>()?).sort,
        Sort::Dict(dict) => {
            let entries = dict.known_entries().into_iter().map(|(key, value)| Ok((key, member(&value)?)));
            let copied = heap.dict(entries.collect::<Attempt<Vec<_>>>()?);
            copied.is_open.set(dict.is_open.get());
            Sort::Dict(copied)
        }
        other => other.clone(),
    };
    Ok(Datum { sort, origin: datum.origin.clone() })
}
