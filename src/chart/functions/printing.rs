//! Functions that lay text out. They keep its parts, so that a value's origin survives them, and an unknown's too.

use super::{Builtin, Invocation, MANY};
use crate::datum::{Attempt, Datum, Halt, Sort};
use crate::rope::{Rope, derived};

const MOST_INDENT: i64 = 1_000;

pub const BUILTINS: &[Builtin] = &[
    ("indent", 2..=2, |it| indented("", it)),
    ("nindent", 2..=2, |it| indented("\n", it)),
    ("quote", 0..=MANY, |it| joined(it.arguments, " ", it, |text| text.quoted("\"", escaped))),
    ("squote", 0..=MANY, |it| joined(it.arguments, " ", it, |text| text.quoted("'", str::to_string))),
    ("cat", 0..=MANY, |it| joined(it.arguments, " ", it, |text| text)),
    ("join", 2..=2, |it| joined(listed(&it[1])?, &it[0].text()?, it, |text| text)),
    ("toString", 1..=1, |it| it[0].printed(it.heap).map(Datum::from)),
    ("toStrings", 1..=1, |it| strings(&it[0], it).map(|texts| Datum::list(texts.into_iter().map(Datum::from)))),
    ("trim", 1..=1, |it| Ok(it[0].rope()?.trim().into())),
    ("print", 0..=MANY, print),
    ("println", 0..=MANY, |it| {
        let mut line = Rope::clone(&*joined(it.arguments, " ", it, |text| text)?.rope()?);
        line.push("\n");
        Ok(line.into())
    }),
    ("printf", 1..=MANY, printf),
];

/// Sprig takes what is no list as a list of one.
fn listed(datum: &Datum) -> Attempt<&[Datum]> {
    datum.type_name().map(|_| datum.items().unwrap_or(std::slice::from_ref(datum)))
}

pub(super) fn strings(list: &Datum, it: &Invocation) -> Attempt<Vec<Rope>> {
    listed(list)?.iter().filter(|item| !item.is_nil()).map(|item| item.printed(it.heap)).collect()
}

fn joined(items: &[Datum], separator: &str, it: &Invocation, each: fn(Rope) -> Rope) -> Attempt {
    let mut all = Rope::default();
    for (index, item) in items.iter().filter(|item| !item.is_nil()).enumerate() {
        it.heap.spend(separator.len())?;
        all.push(if index == 0 { "" } else { separator });
        all.append(&each(item.printed(it.heap)?));
    }
    Ok(all.into())
}

fn indented(start: &str, it: &Invocation) -> Attempt {
    let width = Some(it[0].int()?).filter(|width| (0..MOST_INDENT).contains(width)).ok_or(Halt::Unknown)?;
    let (margin, text) = (" ".repeat(width as usize), it[1].rope()?);
    it.heap.spend(text.sketch().matches('\n').count().saturating_mul(1 + margin.len() / 16))?;
    let mut all = Rope::from(&*format!("{start}{margin}"));
    all.append(&text.replace("\n", &format!("\n{margin}")));
    Ok(all.into())
}

/// As Go writes it between double quotes.
pub(super) fn escaped(text: &str) -> String {
    let escape = |character: char| match character {
        '"' | '\\' | '\n' | '\r' | '\t' => character.escape_default().to_string(),
        '\0'..' ' | '\x7f' => format!("\\x{:02x}", character as u8),
        _ => character.into(),
    };
    text.chars().map(escape).collect()
}

/// Go puts a space between two operands if neither is a string.
fn print(it: &Invocation) -> Attempt {
    let mut all = Rope::default();
    let is_text = |datum: &Datum| matches!(datum.sort, Sort::Text(_));
    for (index, argument) in it.arguments.iter().enumerate() {
        if index > 0 && !is_text(&it[index - 1]) && !is_text(argument) {
            it[index - 1].type_name().and(argument.type_name())?;
            all.push(" ");
        }
        all.append(&argument.printed(it.heap)?);
    }
    Ok(all.into())
}

fn printf(it: &Invocation) -> Attempt {
    let format = it[0].text()?;
    if !format.contains('%') && it.arguments.len() == 1 {
        return Ok(it[0].clone());
    }
    let (mut all, mut rest, mut arguments) = (Rope::default(), &*format, it.arguments[1..].iter());
    let own = |text| derived(text, &it[0].outline());
    while let Some((text, directive)) = rest.split_once('%') {
        all.push(own(text));
        let verb = directive.chars().next().ok_or(Halt::Unknown)?;
        rest = &directive[verb.len_utf8()..];
        match verb {
            '%' => all.push(own("%")),
            _ => all.append(&formatted(verb, arguments.next().ok_or(Halt::Unknown)?, it)?),
        }
    }
    all.push(own(rest));
    if arguments.next().is_none() { Ok(all.into()) } else { Err(Halt::Unknown) }
}

fn formatted(verb: char, argument: &Datum, it: &Invocation) -> Attempt<Rope> {
    let text = argument.printed(it.heap)?;
    match (verb, &argument.sort) {
        ('v', _) | ('s', Sort::Text(_)) | ('d', Sort::Int(_)) | ('t', Sort::Bool(_)) | ('g', Sort::Float(_)) => {
            Ok(text)
        }
        ('s' | 'd' | 't', Sort::Unknown) => Ok(text),
        ('q', Sort::Text(_) | Sort::Unknown) => Ok(text.quoted("\"", escaped)),
        // Go writes its complaint into the text.
        ('s' | 'd' | 'q', Sort::Nil | Sort::Bool(_) | Sort::Float(_) | Sort::Text(_)) => {
            let mut complaint = Rope::from(&*format!("%!{verb}({}", argument.type_name()?));
            if !argument.is_nil() {
                complaint.push("=");
                complaint.append(&text);
            }
            complaint.push(")");
            Ok(complaint)
        }
        _ => Err(Halt::Unknown),
    }
}
