//! `toYaml`, laid out as go-yaml does. Each key and scalar keeps its origin.

use syntax::Text;
use value::Value;
use value::yaml::{self, Dialect};

use super::printing::escaped;
use crate::datum::{Attempt, Datum, Halt, Sort};
use crate::gaps::unknown_entry;
use crate::heap::Heap;
use crate::rope::{Rope, derived, undecided};

const FOLD_COLUMN: usize = 80;

pub fn to_yaml(datum: &Datum, heap: &Heap) -> Attempt<Rope> {
    let mut writer = YamlWriter { heap, out: Rope::default(), column: 0 };
    writer.datum(datum, if is_block(datum) { 0 } else { 2 })?;
    let text = writer.out;
    // Helm takes off the last line end, which only a literal scalar has written.
    let ends_line = text.0.last().and_then(|last| last.as_str()) == Some("\n");
    Ok(Rope(text.0[..text.0.len() - usize::from(ends_line)].to_vec()))
}

struct YamlWriter<'a> {
    heap: &'a Heap,
    out: Rope,
    column: usize,
}

fn is_block(datum: &Datum) -> bool {
    matches!(datum.sort, Sort::List(..) | Sort::Dict(_)) && !matches!(datum.truth(), Ok(false))
}

impl YamlWriter<'_> {
    fn push(&mut self, part: impl Into<Value>) {
        let part = part.into();
        let text = part.as_str().unwrap_or_default();
        self.column = text.rsplit_once('\n').map_or(self.column + text.len(), |(_, last)| last.len());
        self.out.push(part);
    }

    fn append(&mut self, text: &Rope) {
        text.parts().into_iter().for_each(|part| self.push(part));
    }

    fn start_line(&mut self, indent: usize) {
        // After `- `, the line has already started.
        let start = if self.column > indent { "\n" } else { "" };
        self.push(format!("{start}{}", " ".repeat(indent - if start.is_empty() { self.column } else { 0 })));
    }

    /// `indent` is that of the lines which the datum goes on in.
    fn datum(&mut self, datum: &Datum, indent: usize) -> Attempt<()> {
        let heap = self.heap;
        match &datum.sort {
            Sort::Nil => self.push(derived("null", &datum.origin)),
            Sort::Float(number) => self.push(datum.origin.with_data(Value::from(number.to_string()).data)),
            Sort::Text(_) => self.string(&datum.printed(heap)?, Some(indent))?,
            Sort::List(..) if !is_block(datum) => self.push(derived("[]", &datum.origin)),
            Sort::Dict(_) if !is_block(datum) => self.push(derived("{}", &datum.origin)),
            Sort::List(items, _) => {
                for item in items.iter() {
                    self.start_line(indent);
                    self.push("- ");
                    heap.deeper(|| self.datum(item, indent + 2))?;
                }
            }
            Sort::Dict(dict) => {
                let mut entries = dict.known_entries();
                entries.sort_by_cached_key(|(key, _)| natural_order(key));
                for (key, member) in &entries {
                    heap.deeper(|| self.entry(key, member, indent))?;
                }
                if dict.is_open.get() {
                    self.start_line(indent);
                    self.append(&unknown_entry());
                }
            }
            Sort::Unknown | Sort::Truth(_) | Sort::Files(_) | Sort::ApiVersions => {
                self.push(if datum.origin.is_unknown() { datum.origin.clone() } else { undecided() });
                self.column += 1;
            }
            Sort::Bool(_) | Sort::Int(_) => self.append(&datum.printed(heap)?),
        }
        Ok(())
    }

    fn entry(&mut self, key: &Text, member: &Datum, indent: usize) -> Attempt<()> {
        self.start_line(indent);
        self.string(&*member.key(key).rope()?, None)?;
        self.push(if is_block(member) { ":" } else { ": " });
        if is_block(member) {
            self.push("\n");
        }
        self.datum(member, if is_block(member) && member.items().is_ok() { indent } else { indent + 2 })
    }

    /// A key has no `indent`, as it stays on one line.
    fn string(&mut self, rope: &Rope, indent: Option<usize>) -> Attempt<()> {
        let Some(text) = rope.known() else {
            self.append(&rope.quoted("\"", escaped));
            return Ok(());
        };
        let source = rope.to_value(None);
        let is_special = text.contains(|it: char| it.is_control() && it != '\n' || it > '\u{fffd}');
        let laid_out = match indent {
            Some(indent) if text.contains('\n') && !is_special && !text.ends_with(' ') && !text.contains(" \n") => {
                self.heap.spend(text.matches('\n').count().saturating_mul(1 + indent / 16))?;
                self.push(derived(&literal(&text, indent), &source));
                if text.ends_with('\n') {
                    self.push("\n");
                }
                return Ok(());
            }
            _ if text.contains(|it: char| it > '\u{fffd}') => return Err(Halt::Unknown),
            _ if is_special || text.contains('\n') || !reads_as_string(&text) => {
                self.folded(&format!("\"{}\"", escaped(&text)), indent)
            }
            _ if needs_quotes(&text) => self.folded(&format!("'{}'", text.replace('\'', "''")), indent),
            _ => self.folded(&text, indent),
        };
        self.push(if laid_out == text { source } else { derived(&laid_out, &source) });
        Ok(())
    }

    /// A long line goes on below, at a lone space.
    fn folded(&self, text: &str, indent: Option<usize>) -> String {
        let (mut out, mut column) = (String::new(), self.column);
        let is_in_double_quotes = text.starts_with('"');
        for (at, character) in text.char_indices() {
            let is_before_space = text[at + character.len_utf8()..].starts_with(' ');
            let is_inner = at > 1 && at + 2 < text.len() || !text.starts_with(['"', '\'']);
            let folds = character == ' ' && column > FOLD_COLUMN && is_inner && !text[..at].ends_with(' ');
            match indent.filter(|_| folds && (is_in_double_quotes || !is_before_space)) {
                Some(indent) => {
                    out += &format!("\n{}{}", " ".repeat(indent), if is_before_space { "\\" } else { "" });
                    column = indent + usize::from(is_before_space);
                }
                None => {
                    out.push(character);
                    column += 1;
                }
            }
        }
        out
    }
}

/// Without its last line end.
fn literal(text: &str, indent: usize) -> String {
    let chomping = match text.strip_suffix('\n') {
        None => "-",
        Some(rest) if rest.is_empty() || rest.ends_with('\n') => "+",
        Some(_) => "",
    };
    let line = |line: &str| format!("\n{}{line}", " ".repeat(if line.is_empty() { 0 } else { indent }));
    let lines: String = text.strip_suffix('\n').unwrap_or(text).split('\n').map(line).collect();
    format!("|{}{chomping}{lines}", if text.starts_with([' ', '\n']) { "2" } else { "" })
}

/// Whether the bare text would not be taken for a number, a bool, null, a date or a time.
fn reads_as_string(text: &str) -> bool {
    let is_moment = |mark| {
        let mut numbers = text.split(mark);
        let is_number = |it: &str| !it.is_empty() && it.bytes().all(|byte| byte.is_ascii_digit());
        match mark {
            ':' => {
                text.contains(':')
                    && numbers.clone().all(is_number)
                    && numbers.skip(1).all(|it| it.len() < 3 && it < "6")
            }
            _ => {
                text.len() >= 10
                    && numbers.next().is_some_and(|year| year.len() == 4 && is_number(year))
                    && text.matches('-').count() == 2
            }
        }
    };
    yaml::plain_scalar(&text.into(), Dialect::Helm).as_str().is_some() && !is_moment(':') && !is_moment('-')
}

fn needs_quotes(text: &str) -> bool {
    text.starts_with(|first| " #,[]{}&*!|>'\"%@`".contains(first))
        || ["- ", "? ", "---", "..."].iter().any(|start| text.starts_with(start))
        || matches!(text, "-" | "?")
        || text.ends_with([' ', ':'])
        || text.contains(": ")
        || text.contains(" #")
}

/// go-yaml puts letters after all else, and compares runs of digits as numbers.
fn natural_order(key: &str) -> Vec<(bool, u64, char)> {
    let mut order: Vec<(bool, u64, char)> = Vec::new();
    for character in key.chars() {
        match (order.last_mut(), character.to_digit(10)) {
            (Some((_, number, '0')), Some(digit)) => *number = number.saturating_mul(10).saturating_add(digit.into()),
            (_, Some(digit)) => order.push((false, digit.into(), '0')),
            (_, None) => order.push((character.is_alphabetic(), 0, character)),
        }
    }
    order
}
