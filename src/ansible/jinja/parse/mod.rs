//! Jinja's grammar. What is refused here is reported as an error, so it has to be Jinja's own and not a dialect's.

mod delimiters;
mod expressions;
mod statements;
mod tokens;

use std::ops::Range;

pub use delimiters::Delimiters;
use tokens::{Kind, Token};

use super::tree::{Expression, Parsed, PluginUse, Statement};

/// Tags within tags, and brackets within brackets. It keeps the stack small.
const MOST_DEPTH: usize = 40;

/// Why there is no tree.
#[derive(Clone, Debug)]
pub enum Refusal {
    Invalid {
        bytes: Range<usize>,
        message: String,
    },
    /// The text may be valid, and is more than we read.
    Unread,
}

impl Refusal {
    fn new(bytes: Range<usize>, message: String) -> Self {
        Self::Invalid { bytes, message }
    }
}

type Parse<T> = Result<T, Refusal>;

/// `is_inline` is for a string in a YAML file: within its `{{ }}`, Ansible takes a backslash as it stands.
pub fn template(text: &str, mut delimiters: Delimiters, is_inline: bool) -> Parse<Parsed<Vec<Statement>>> {
    let start = delimiters.read_header(text).ok_or(Refusal::Unread)?;
    let mut parser = Parser { is_inline, ..Parser::new(tokens::of_template(text, start, &delimiters)?) };
    let tree = parser.statements(None, &[])?.0;
    Ok(Parsed { tree, plugins: parser.plugins })
}

/// The text of a `when`, which has no braces.
pub fn condition(text: &str) -> Parse<Parsed<Expression>> {
    let delimiters = Delimiters::default();
    let mut parser = Parser::new(tokens::of_expression(text, &delimiters)?);
    let tree = parser.tuple(Parser::expression)?;
    parser.take(Kind::End, "the end of the condition")?;
    Ok(Parsed { tree: if parser.mutations > 0 { Expression::Unsupported } else { tree }, plugins: parser.plugins })
}

#[derive(Default)]
struct Parser<'a> {
    tokens: Vec<Token<'a>>,
    at: usize,
    depth: usize,
    /// The operators, filters and the like so far in the current tag.
    links: usize,
    /// How many calls so far may change a value in place.
    mutations: usize,
    plugins: Vec<PluginUse>,
    is_inline: bool,
    keeps_backslashes: bool,
}

impl<'a> Parser<'a> {
    fn new(tokens: Vec<Token<'a>>) -> Self {
        Self { tokens, ..Self::default() }
    }

    fn peek(&self, ahead: usize) -> Token<'a> {
        self.tokens[(self.at + ahead).min(self.tokens.len() - 1)]
    }

    fn next(&mut self) -> Token<'a> {
        let token = self.peek(0);
        self.at += 1;
        token
    }

    /// Whether these names or signs come next.
    fn sees(&self, words: &[&str]) -> bool {
        let is_at = |(ahead, word): (usize, &&str)| {
            let token = self.peek(ahead);
            matches!(token.kind, Kind::Name | Kind::Sign) && token.text == *word
        };
        words.iter().enumerate().all(is_at)
    }

    fn skips(&mut self, words: &[&str]) -> bool {
        let is_there = self.sees(words);
        self.at += if is_there { words.len() } else { 0 };
        is_there
    }

    fn expect(&mut self, word: &str) -> Parse<()> {
        if self.skips(&[word]) { Ok(()) } else { Err(self.unexpected(&format!("`{word}`"))) }
    }

    fn take(&mut self, kind: Kind, wanted: &str) -> Parse<Token<'a>> {
        if self.peek(0).kind == kind { Ok(self.next()) } else { Err(self.unexpected(wanted)) }
    }

    fn name(&mut self) -> Parse<&'a str> {
        Ok(self.take(Kind::Name, "a name")?.text)
    }

    /// A name or a string may be part of a secret, so only signs are quoted.
    fn unexpected(&self, wanted: &str) -> Refusal {
        let token = self.peek(0);
        let found = match token.kind {
            Kind::End => "nothing".into(),
            Kind::Name => "a name".into(),
            Kind::Text | Kind::String => "text".into(),
            Kind::Integer | Kind::Float => "a number".into(),
            _ => format!("`{}`", token.text),
        };
        Refusal::new(token.bytes(), format!("Jinja expects {wanted} and finds {found}"))
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parse<T>) -> Parse<T> {
        if self.depth == MOST_DEPTH {
            return Err(Refusal::Unread);
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    /// What commas part, up to and with `end`.
    fn listed<T>(&mut self, end: &str, mut item: impl FnMut(&mut Self) -> Parse<T>) -> Parse<Vec<T>> {
        let mut items = Vec::new();
        while !self.skips(&[end]) {
            items.push(item(self)?);
            if !self.sees(&[end]) && !self.skips(&[","]) {
                return Err(self.unexpected(&format!("`,` or `{end}`")));
            }
        }
        Ok(items)
    }
}
