//! Helm's `--set` grammar: `a.b[0].c=x,d={y,z}`, where a backslash makes the next character mere text.

use value::{Cause, Key, SubjectKind, Type, Value};

use crate::Field;

const MOST_DOTS: usize = 30;
const MOST_INDEX: usize = 65_536;
/// Deeper paths are not followed.
const MOST_KEYS: usize = 64;
/// Attributes that hold none of the grammar's characters.
const IDENTIFIERS: &[&str] = &["id", "arn", "certificate_arn", "allocation_id"];

/// Helm is given `name=value`, so the grammar holds in the value too.
#[derive(Clone)]
pub struct Set {
    pub name: Field,
    pub value: Field,
    pub kind: SetKind,
    /// What it is written in, such as a `set` block.
    pub entry: Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetKind {
    /// Bools, integers and `null` are recognised.
    Auto,
    String,
    /// The name is one top-level key, dots and all, and the value is YAML.
    Literal,
    /// The value is a list, whose items are joined into `{a,b}`.
    List,
    /// We cannot tell how the value is read.
    Unknown,
}

pub struct Assignment {
    pub path: Vec<Key>,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetError {
    /// What follows a comma or a list in the value is taken for a name, and has no `=`.
    NoValue,
    UnclosedList,
    BadIndex,
    TooDeep,
}

#[derive(Clone, Copy)]
enum Token<'a> {
    Syntax(char),
    Text(char),
    Unknown(&'a Value),
}

struct Parser<'a> {
    set: &'a Set,
    tokens: &'a [Token<'a>],
    /// How many tokens the value has.
    value_length: usize,
}

impl Set {
    pub(super) fn assignments(&self) -> Result<Vec<Assignment>, SetError> {
        let unknown_at = |path| Ok(vec![Assignment { path, value: Value::unseen("a `set` that is known in part") }]);
        if self.kind == SetKind::Literal {
            let Some(name) = self.name.text() else { return unknown_at(Vec::new()) };
            let value = Value::unseen("a literal `set`").keyed(self.name.span, self.value.span);
            return Ok(vec![Assignment { path: vec![Key::Name(name.into())], value }]);
        }
        let (name, value) = (pieces(&self.name.value), self.value_pieces());
        let (name, value) = (tokens(&name), tokens(&value));
        let all = [&name[..], &[Token::Syntax('=')], &value].concat();
        let parser = || Parser { set: self, tokens: &all, value_length: value.len() };
        let may_hold_syntax = |token: &Token| matches!(token, Token::Unknown(value) if !is_identifier(value));
        match parser().assignments() {
            Err(_) if all.iter().any(may_hold_syntax) => unknown_at(parser().path().unwrap_or_default().0),
            Ok(mut assignments) if self.kind == SetKind::Unknown => unknown_at(assignments.swap_remove(0).path),
            outcome => outcome,
        }
    }

    fn value_pieces(&self) -> Vec<Value> {
        match (self.kind, self.value.value.as_items()) {
            (SetKind::List, Some(items)) => [vec!["{".into()], joined(&",".into(), items), vec!["}".into()]].concat(),
            _ if self.value.is_absent() => Vec::new(),
            _ => pieces(&self.value.value),
        }
    }
}

/// The known text and the unknowns that a string is made of, by templates or by `join`.
pub fn pieces(text: &Value) -> Vec<Value> {
    let parts = if text.is_unknown() { text.parts() } else { vec![text] };
    let expand = |part: &Value| match part.call().filter(|_| part.is_unknown()) {
        Some(("join", [separator, list])) if let Some(items) = list.as_items() => joined(separator, items),
        _ => vec![part.clone()],
    };
    parts.into_iter().flat_map(expand).collect()
}

fn joined(separator: &Value, items: &[Value]) -> Vec<Value> {
    items.iter().filter(|item| !item.is_null()).flat_map(|item| [separator, item]).skip(1).cloned().collect()
}

fn is_identifier(value: &Value) -> bool {
    value.references().iter().any(|reference| {
        matches!(reference.subject.kind, SubjectKind::Resource | SubjectKind::DataSource)
            && IDENTIFIERS.contains(&reference.attribute().as_str())
    })
}

fn tokens(pieces: &[Value]) -> Vec<Token<'_>> {
    let (mut tokens, mut is_escaped) = (Vec::new(), false);
    for piece in pieces {
        let Some(text) = piece.to_text() else {
            is_escaped = false;
            tokens.push(Token::Unknown(piece));
            continue;
        };
        for character in text.chars() {
            match (std::mem::take(&mut is_escaped), character) {
                (false, '\\') => is_escaped = true,
                (false, _) => tokens.push(Token::Syntax(character)),
                (true, _) => tokens.push(Token::Text(character)),
            }
        }
    }
    tokens
}

/// The text of `tokens`, if all are known.
fn text_of(tokens: &[Token]) -> Option<String> {
    let character = |token: &Token| match token {
        Token::Syntax(character) | Token::Text(character) => Some(*character),
        Token::Unknown(_) => None,
    };
    tokens.iter().map(character).collect()
}

impl<'a> Parser<'a> {
    /// There is at least one.
    fn assignments(mut self) -> Result<Vec<Assignment>, SetError> {
        let mut assignments = Vec::new();
        while !self.tokens.is_empty() {
            let (path, is_whole) = self.path()?;
            let value = self.value()?.keyed(self.set.name.span, self.set.value.span);
            let value = if is_whole { value } else { Value::unseen("a `set` whose name is known in part") };
            assignments.push(Assignment { path, value });
        }
        Ok(assignments)
    }

    /// The keys before `=`, as far as they are known, and whether that is all of them.
    fn path(&mut self) -> Result<(Vec<Key>, bool), SetError> {
        let (mut keys, mut dots, mut follows_index) = (Vec::new(), 0, false);
        loop {
            let (name, stop) = self.until("=[,.");
            match (follows_index, name.is_empty()) {
                (true, false) => return Err(SetError::BadIndex),
                (true, true) => {}
                (false, _) => keys.push(text_of(name).map(|name| Key::Name(name.into()))),
            }
            match stop {
                Some('=') => break,
                Some('.') if dots == MOST_DOTS => return Err(SetError::TooDeep),
                Some('.') => dots += 1,
                Some('[') => keys.push(self.index()?),
                // Helm lets the text end after a dot or an index, and drops that name.
                None if name.is_empty() => return Ok((vec![Key::Name("".into())], false)),
                _ => return Err(SetError::NoValue),
            }
            follows_index = stop == Some('[');
        }
        let known: Vec<Key> = keys.iter().take(MOST_KEYS).map_while(Clone::clone).collect();
        let is_whole = known.len() == keys.len();
        Ok((known, is_whole))
    }

    fn index(&mut self) -> Result<Option<Key>, SetError> {
        match self.until("]") {
            (digits, Some(_)) => {
                let parse = |digits: String| digits.parse().ok().filter(|index| *index <= MOST_INDEX).map(Key::Index);
                text_of(digits).map(|digits| parse(digits).ok_or(SetError::BadIndex)).transpose()
            }
            (_, None) => Err(SetError::BadIndex),
        }
    }

    fn value(&mut self) -> Result<Value, SetError> {
        if !self.skip('{') {
            let (tokens, _) = self.until(",");
            return Ok(self.scalar(tokens));
        }
        let mut items = Vec::new();
        loop {
            let (tokens, stop) = self.until(",}");
            items.push(self.scalar(tokens));
            if stop.ok_or(SetError::UnclosedList)? == '}' {
                self.skip(',');
                return Ok(self.derived(Value::tuple(items)));
            }
        }
    }

    fn scalar(&self, tokens: &[Token]) -> Value {
        let given = &self.set.value.value;
        let is_all = tokens.len() == self.value_length && !given.is_null();
        let scalar = match (text_of(tokens), tokens) {
            (Some(text), _) if self.set.kind == SetKind::String => text.into(),
            (Some(text), _) => typed(text),
            (None, [Token::Unknown(only)]) if !is_all => return (*only).clone().sensitive_if(given.has_sensitive()),
            (None, _) => Value::unknown(Type::Any, given.unknown_within().unwrap_or(Cause::Unseen("not text"))),
        };
        if is_all { given.with_data(scalar.data) } else { self.derived(scalar) }
    }

    fn derived(&self, value: Value) -> Value {
        let given = &self.set.value;
        value.computed("--set", vec![given.value.clone()], given.span).sensitive_if(given.value.has_sensitive())
    }

    /// Takes the tokens before the first of `stops`, and that one.
    fn until(&mut self, stops: &str) -> (&'a [Token<'a>], Option<char>) {
        let is_stop = |token: &Token| matches!(token, Token::Syntax(character) if stops.contains(*character));
        let (taken, rest) = self.tokens.split_at(self.tokens.iter().position(is_stop).unwrap_or(self.tokens.len()));
        self.tokens = rest.get(1..).unwrap_or_default();
        (taken, if let Some(Token::Syntax(stop)) = rest.first() { Some(*stop) } else { None })
    }

    fn skip(&mut self, wanted: char) -> bool {
        let is_there = matches!(self.tokens, [Token::Syntax(first), ..] if *first == wanted);
        self.tokens = &self.tokens[usize::from(is_there)..];
        is_there
    }
}

fn typed(text: String) -> Value {
    match text.to_ascii_lowercase().as_str() {
        "true" => true.into(),
        "false" => false.into(),
        "null" => Value::null(),
        digits => match digits.parse::<i64>() {
            Ok(integer) if digits == "0" || !digits.starts_with('0') => integer.into(),
            _ => text.into(),
        },
    }
}
