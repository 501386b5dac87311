use super::printing::strings;
use super::{Builtin, Invocation, MANY};
use crate::datum::{Attempt, Datum, Halt, Sort};

pub const BUILTINS: &[Builtin] = &[
    ("list", 0..=MANY, |it| Ok(Datum::list(it.arguments.to_vec()))),
    ("tuple", 0..=MANY, |it| Ok(Datum::list(it.arguments.to_vec()))),
    ("first", 1..=1, |it| Ok(it[0].items()?.first().cloned().unwrap_or(Sort::Nil.into()))),
    ("last", 1..=1, |it| Ok(it[0].items()?.last().cloned().unwrap_or(Sort::Nil.into()))),
    ("rest", 1..=1, |it| Ok(Datum::list(it[0].items()?.iter().skip(1).cloned()))),
    ("initial", 1..=1, |it| Ok(Datum::list(it[0].items()?.iter().rev().skip(1).rev().cloned()))),
    ("reverse", 1..=1, |it| Ok(Datum::list(it[0].items()?.iter().rev().cloned()))),
    ("append", 2..=2, append),
    ("push", 2..=2, append),
    ("prepend", 2..=2, |it| Ok(Datum::list([&it.arguments[1..], it[0].items()?].concat()))),
    ("concat", 0..=MANY, |it| {
        Ok(Datum::list(it.arguments.iter().map(Datum::items).collect::<Attempt<Vec<_>>>()?.concat()))
    }),
    ("has", 2..=2, |it| Ok((!it[1].is_nil() && holds(it[1].items()?, &it[0], it)?).into())),
    ("without", 1..=MANY, |it| kept(it, |_, item| Ok(!holds(&it.arguments[1..], item, it)?))),
    ("uniq", 1..=1, |it| kept(it, |earlier, item| Ok(!holds(earlier, item, it)?))),
    ("compact", 1..=1, |it| kept(it, |_, item| item.truth())),
    ("sortAlpha", 1..=1, |it| {
        let keyed = strings(&it[0], it)?.into_iter().map(|text| Ok((text.known().ok_or(Halt::Unknown)?, text)));
        let mut texts = keyed.collect::<Attempt<Vec<_>>>()?;
        texts.sort_by(|(a, _), (b, _)| a.cmp(b));
        Ok(Datum::list(texts.into_iter().map(|(_, text)| text.into())))
    }),
    ("slice", 1..=3, |it| {
        let items = it[0].items()?;
        let bound = |index: usize| it.arguments.get(index).map(|bound| bound.int().map(|at| at as usize)).transpose();
        let part = items.get(bound(1)?.unwrap_or(0)..bound(2)?.unwrap_or(items.len()));
        part.map(|part| Datum::list(part.to_vec())).ok_or(Halt::Unknown)
    }),
    ("len", 1..=1, |it| {
        let length = match &it[0].sort {
            Sort::Text(_) => it[0].text()?.len(),
            Sort::List(items, _) => items.len(),
            Sort::Dict(dict) => dict.entries()?.len(),
            Sort::Files(files) => files.len(),
            _ => return it[0].fails(format!("error calling len: len of type {}", it[0].type_name()?)),
        };
        Ok((length as i64).into())
    }),
    ("index", 1..=MANY, |it| it.arguments[1..].iter().try_fold(it[0].clone(), index)),
];

fn append(it: &Invocation) -> Attempt {
    Ok(Datum::list([it[0].items()?, &it.arguments[1..]].concat()))
}

fn holds(items: &[Datum], wanted: &Datum, it: &Invocation) -> Attempt<bool> {
    it.heap.spend(items.len())?;
    let mut answer = Ok(false);
    for item in items {
        match item.equals(wanted, it.heap) {
            Ok(false) => {}
            Err(Halt::Unknown) => answer = Err(Halt::Unknown),
            decided => return decided,
        }
    }
    answer
}

/// `is_kept` is given the items that were kept so far, and the next.
fn kept(it: &Invocation, is_kept: impl Fn(&[Datum], &Datum) -> Attempt<bool>) -> Attempt {
    let mut kept = Vec::new();
    for item in it[0].items()? {
        if is_kept(&kept, item)? {
            kept.push(item.clone());
        }
    }
    Ok(Datum::list(kept))
}

fn index(container: Datum, key: &Datum) -> Attempt {
    match (&container.sort, &key.sort) {
        (Sort::Dict(dict), Sort::Text(rope)) if let Some(key) = rope.known() => {
            Ok(dict.get(&key).unwrap_or(Sort::Nil.into()))
        }
        // Any key may be the one that is read.
        (Sort::Dict(dict), _) => dict.entries().and(Err(Halt::Unknown)),
        (Sort::List(items, _), Sort::Int(position)) => match usize::try_from(*position).map(|at| items.get(at)) {
            Ok(Some(item)) => Ok(item.clone()),
            _ => container.fails("error calling index: index out of range"),
        },
        (Sort::Nil, _) => container.fails("error calling index: index of nil pointer"),
        _ => Err(Halt::Unknown),
    }
}
