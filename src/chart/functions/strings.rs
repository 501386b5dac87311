//! Functions of known text.

use regex_lite::{NoExpand, Regex};
use syntax::path;
use value::pattern;

use super::{Builtin, Invocation};
use crate::datum::{Attempt, Datum, Halt};

pub const BUILTINS: &[Builtin] = &[
    ("upper", 1..=1, |it| changed(&it[0], it[0].text()?.to_uppercase())),
    ("lower", 1..=1, |it| changed(&it[0], it[0].text()?.to_lowercase())),
    ("title", 1..=1, |it| changed(&it[0], title(&it[0].text()?))),
    ("nospace", 1..=1, |it| changed(&it[0], it[0].text()?.replace(char::is_whitespace, ""))),
    ("trimAll", 2..=2, trim_all),
    ("trimall", 2..=2, trim_all),
    ("trimPrefix", 2..=2, |it| two(it, |start, text| changed(&it[1], text.strip_prefix(start).unwrap_or(text)))),
    ("trimSuffix", 2..=2, |it| two(it, |end, text| changed(&it[1], text.strip_suffix(end).unwrap_or(text)))),
    ("contains", 2..=2, |it| two(it, |wanted, text| Ok(text.contains(wanted).into()))),
    ("hasPrefix", 2..=2, |it| two(it, |start, text| Ok(text.starts_with(start).into()))),
    ("hasSuffix", 2..=2, |it| two(it, |end, text| Ok(text.ends_with(end).into()))),
    ("splitList", 2..=2, |it| two(it, |separator, text| Ok(Datum::list(split(separator, text).map(Datum::from))))),
    ("split", 2..=2, |it| {
        two(it, |separator, text| {
            let is_secret = it[1].outline().is_secret();
            let entry = |(index, part): (usize, &str)| {
                (format!("_{index}").into(), if is_secret { Datum::unknown() } else { part.into() })
            };
            Ok(it.heap.dict(split(separator, text).enumerate().map(entry)).into())
        })
    }),
    ("replace", 3..=3, |it| {
        let (old, new, text) = (it[0].text()?, it[1].text()?, it[2].text()?);
        it.heap.spend(text.matches(&old).count().saturating_mul(new.len()))?;
        changed(&it[2], text.replace(&old, &new))
    }),
    ("repeat", 2..=2, |it| {
        let (count, text) = (usize::try_from(it[0].int()?).map_err(|_| Halt::Unknown)?, it[1].text()?);
        it.heap.spend(count.saturating_mul(text.len())).map(|_| text.repeat(count).into())
    }),
    ("trunc", 2..=2, |it| {
        let (count, text) = (it[0].int()?, it[1].text()?);
        let kept = count.unsigned_abs().min(text.len() as u64) as usize;
        changed(&it[1], if count < 0 { text.get(text.len() - kept..) } else { text.get(..kept) }.ok_or(Halt::Unknown)?)
    }),
    ("substr", 3..=3, |it| {
        let (start, end, text) = (it[0].int()?.max(0), it[1].int()?, it[2].text()?);
        let end = usize::try_from(end).map_or(text.len(), |end| end.min(text.len()));
        changed(&it[2], text.get(start as usize..end).ok_or(Halt::Unknown)?)
    }),
    ("base", 1..=1, |it| Ok(path::file_name(&clean_path(it)?).into())),
    ("dir", 1..=1, |it| {
        Some(path::parent(&clean_path(it)?)).filter(|it| !it.is_empty()).map(Datum::from).ok_or(Halt::Unknown)
    }),
    ("ext", 1..=1, |it| {
        let text = it[0].text()?;
        let name = path::file_name(&text);
        Ok(name.rfind('.').map_or("", |dot| &name[dot..]).into())
    }),
    ("regexMatch", 2..=2, |it| searching(it, |regex, text| Ok(regex.is_match(text).into()))),
    ("regexFind", 2..=2, |it| {
        searching(it, |regex, text| Ok(regex.find(text).map_or("", |found| found.as_str()).into()))
    }),
    ("regexFindAll", 3..=3, |it| {
        searching(it, |regex, text| Ok(Datum::list(regex.find_iter(text).take(most(it)?).map(|it| it.as_str().into()))))
    }),
    ("regexSplit", 3..=3, |it| {
        searching(it, |regex, text| match regex.is_match("") {
            true => Err(Halt::Unknown),
            false => Ok(Datum::list(regex.splitn(text, most(it)?).map(Datum::from))),
        })
    }),
    ("regexReplaceAll", 3..=3, |it| {
        searching(it, |regex, text| changed(&it[1], regex.replace_all(text, replacement(it, text)?)))
    }),
    ("regexReplaceAllLiteral", 3..=3, |it| {
        searching(it, |regex, text| changed(&it[1], regex.replace_all(text, NoExpand(&replacement(it, text)?))))
    }),
];

/// Text that a function leaves as it is keeps its origin.
fn changed(before: &Datum, after: impl AsRef<str>) -> Attempt {
    Ok(if before.text()? == after.as_ref() { before.clone() } else { after.as_ref().into() })
}

fn two(it: &Invocation, body: impl Fn(&str, &str) -> Attempt) -> Attempt {
    body(&it[0].text()?, &it[1].text()?)
}

fn trim_all(it: &Invocation) -> Attempt {
    two(it, |set, text| changed(&it[1], text.trim_matches(|character| set.contains(character))))
}

fn split<'a>(separator: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(separator).filter(|part| !separator.is_empty() || !part.is_empty())
}

fn title(text: &str) -> String {
    let words = text.split_inclusive(|character: char| !character.is_alphanumeric() && character != '_');
    words.flat_map(|word| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1))).collect()
}

fn clean_path(it: &Invocation) -> Attempt<String> {
    Some(it[0].text()?).filter(|text| path::normalize(text) == *text && text != "/").ok_or(Halt::Unknown)
}

fn searching(it: &Invocation, body: impl Fn(&Regex, &str) -> Attempt) -> Attempt {
    two(it, |pattern, text| {
        it.heap.spend(pattern.len().saturating_mul(1 + text.len() / 16))?;
        body(&*pattern::compile(pattern, text).map_err(|_| Halt::Unknown)?, text)
    })
}

fn most(it: &Invocation) -> Attempt<usize> {
    Ok(usize::try_from(it[2].int()?).unwrap_or(usize::MAX))
}

fn replacement(it: &Invocation, text: &str) -> Attempt<String> {
    let replacement = it[2].text()?;
    it.heap.spend(replacement.len().saturating_mul(1 + text.len() / 16)).map(|_| replacement)
}
