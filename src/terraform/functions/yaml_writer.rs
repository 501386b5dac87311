//! `yamlencode`, laid out as Terraform does, to the byte.

use value::{Data, Value};

use super::call::{Call, Outcome, allow_bytes, unseen};

const FOLD_COLUMN: usize = 80;
const LONGEST_SIMPLE_KEY: usize = 128;
const UNICODE_BREAKS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

pub fn encode(call: &Call) -> Outcome {
    let (value, mut writer) = (&call.arguments[0], Writer::default());
    writer.value(value, if is_block(value) { 0 } else { 2 })?;
    writer.start_line(0);
    if matches!(value.data, Data::Null(_) | Data::Bool(_) | Data::Number(_)) {
        writer.push("...\n");
    }
    Ok(writer.out.into())
}

fn is_block(value: &Value) -> bool {
    value.as_items().is_some_and(|items| !items.is_empty()) || value.as_entries().is_some_and(|all| !all.is_empty())
}

fn is_printable(character: char) -> bool {
    matches!(character, '\n' | ' '..='~' | '\u{a0}'..='\u{fffd}') && character != '\u{feff}'
}

#[derive(Default)]
struct Writer {
    out: String,
    column: usize,
}

impl Writer {
    fn push(&mut self, text: &str) {
        self.out.push_str(text);
        self.column += text.chars().count();
    }

    fn break_line(&mut self) {
        self.out.push('\n');
        self.column = 0;
    }

    fn start_line(&mut self, indent: usize) {
        // After `- ` or `: `, the line has already started.
        if self.column > indent {
            self.break_line();
        }
        self.push(&" ".repeat(indent - self.column));
    }

    /// `indent` is that of the lines which the value goes on in.
    fn value(&mut self, value: &Value, indent: usize) -> Outcome<()> {
        allow_bytes(self.out.len())?;
        match &value.data {
            Data::Sequence(_) if !is_block(value) => self.push("[]"),
            Data::Mapping(_) if !is_block(value) => self.push("{}"),
            Data::Sequence(sequence) => {
                for item in &sequence.items {
                    self.start_line(indent);
                    self.push("- ");
                    self.value(item, indent + 2)?;
                }
            }
            Data::Mapping(mapping) => {
                for (key, entry) in &mapping.entries {
                    self.entry(key, entry, indent)?;
                }
            }
            Data::String(text) => self.string(text, indent)?,
            _ => self.push(value.to_text().as_deref().unwrap_or("null")),
        }
        Ok(())
    }

    fn entry(&mut self, key: &str, value: &Value, indent: usize) -> Outcome<()> {
        self.start_line(indent);
        if key.len() > LONGEST_SIMPLE_KEY || key.contains(['\n', '\r']) || key.contains(UNICODE_BREAKS) {
            self.push("? ");
            self.string(key, indent + 2)?;
            self.start_line(indent);
            self.push(": ");
            return self.value(value, indent + 2);
        }
        self.quoted(key, None);
        self.push(if is_block(value) { ":" } else { ": " });
        self.value(value, if is_block(value) && value.as_items().is_some() { indent } else { indent + 2 })
    }

    fn string(&mut self, text: &str, indent: usize) -> Outcome<()> {
        let has_trailing_space = text.ends_with(' ') || text.contains(" \n");
        if !text.contains('\n') || has_trailing_space || !text.chars().all(is_printable) {
            self.quoted(text, Some(indent));
        } else if text.contains(UNICODE_BREAKS) {
            return unseen("preapply does not lay out Unicode line breaks");
        } else {
            allow_bytes(text.matches('\n').count().saturating_mul(indent))?;
            self.literal(text, indent);
        }
        Ok(())
    }

    fn literal(&mut self, text: &str, indent: usize) {
        self.push(if text.starts_with([' ', '\n']) { "|2" } else { "|" });
        self.push(match text.strip_suffix('\n') {
            None => "-",
            Some(rest) if rest.is_empty() || rest.ends_with('\n') => "+",
            Some(_) => "",
        });
        for line in text.split('\n') {
            self.break_line();
            if !line.is_empty() {
                self.push(&" ".repeat(indent));
                self.push(line);
            }
        }
    }

    /// A long line folds at a space, to `fold_indent`.
    fn quoted(&mut self, text: &str, fold_indent: Option<usize>) {
        self.push("\"");
        for (at, character) in text.char_indices() {
            let is_inner_space = character == ' ' && at > 0 && at + 1 < text.len() && !text[..at].ends_with(' ');
            match fold_indent.filter(|_| is_inner_space && self.column > FOLD_COLUMN) {
                Some(indent) => {
                    self.break_line();
                    self.push(&" ".repeat(indent));
                    self.push(if text[at + 1..].starts_with(' ') { "\\" } else { "" });
                }
                None => match escape(character) {
                    Some(escape) => self.push(&escape),
                    None => self.push(character.encode_utf8(&mut [0; 4])),
                },
            }
        }
        self.push("\"");
    }
}

fn escape(character: char) -> Option<String> {
    const NAMED: &str = "\0\x07\x08\t\n\x0b\x0c\r\x1b\"\\\u{85}\u{2028}\u{2029}";
    const NAMES: &str = "0abtnvfre\"\\NLP";
    if let Some((_, name)) = NAMED.chars().zip(NAMES.chars()).find(|(named, _)| *named == character) {
        return Some(format!("\\{name}"));
    }
    (!is_printable(character)).then(|| match u32::from(character) {
        code @ ..=0xff => format!("\\x{code:02X}"),
        code @ ..=0xffff => format!("\\u{code:04X}"),
        code => format!("\\U{code:08X}"),
    })
}
