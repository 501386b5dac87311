//! A value as HCL would have it, cut when long and without its secrets.

use syntax::Text;
use value::{Cause, Data, Value};

use super::secrets::{HIDDEN, shows_secret};
use super::words::{one_line, printable};

/// Of a collection on one line, about so many bytes are shown.
const LINE_BYTES: usize = 100;
const MOST_LINES: usize = 40;
const MOST_TEXT_BYTES: usize = 4000;

type Members<'v> = Vec<(Option<&'v Text>, &'v Value)>;

pub fn on_one_line(value: &Value) -> String {
    let mut line = String::new();
    write_inline(value, &mut line);
    one_line(&line)
}

/// A collection has a line for each member, a document is a heredoc, and an unknown says why it is one.
pub fn in_full(value: &Value) -> String {
    let line = on_one_line(value);
    match (&value.data, members(value)) {
        _ if value.is_secret() => line,
        (_, Some(([open, close], members))) if line.len() > LINE_BYTES / 2 => {
            let lines = members.iter().map(|(key, member)| format!("{}{}", assignment(*key), on_one_line(member)));
            format!("{open}\n{}{close}", first_lines(lines, "  "))
        }
        (Data::String(text), _) if line.ends_with('…') && text.len() <= MOST_TEXT_BYTES && !shows_secret(text) => {
            format!("<<END\n{}END", first_lines(text.lines().map(|line| printable(line).to_string()), ""))
        }
        (Data::Unknown(unknown), _) => {
            let why = match unknown.cause {
                Cause::Unseen(why) => why,
                Cause::UntilApply => "known only after apply",
            };
            format!("{} (unknown: {why})", line.trim_start_matches("(unknown)").trim_matches('`')).trim_start().into()
        }
        _ => line,
    }
}

fn first_lines(mut lines: impl Iterator<Item = String>, indent: &str) -> String {
    let shown: String = lines.by_ref().take(MOST_LINES).map(|line| format!("{indent}{line}\n")).collect();
    lines.next().map_or(shown.clone(), |_| format!("{shown}{indent}…\n"))
}

/// With their brackets. No more are taken than could be shown.
fn members(value: &Value) -> Option<([&'static str; 2], Members<'_>)> {
    match &value.data {
        Data::Sequence(list) => Some((["[", "]"], list.items.iter().map(|it| (None, it)).take(LINE_BYTES).collect())),
        Data::Mapping(map) => {
            Some((["{", "}"], map.entries.iter().map(|(key, it)| (Some(key), it)).take(LINE_BYTES).collect()))
        }
        _ => None,
    }
}

fn assignment(key: Option<&Text>) -> String {
    key.map(|key| format!("{} = ", one_line(key))).unwrap_or_default()
}

fn write_inline(value: &Value, line: &mut String) {
    if value.is_secret() {
        return line.push_str(HIDDEN);
    }
    let Some(([open, close], members)) = members(value) else { return line.push_str(&value.to_string()) };
    line.push_str(open);
    for (index, (key, member)) in members.into_iter().enumerate() {
        line.push_str(if index > 0 { ", " } else { "" });
        if line.len() > LINE_BYTES {
            line.push('…');
            break;
        }
        line.push_str(&assignment(key));
        write_inline(member, line);
    }
    line.push_str(close);
}
