//! The values of a file's expressions in each environment, as an editor shows them. `js/src/types.ts` documents them.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::Serialize;
use syntax::{SourceFile, Span};
use value::Value;
use value::watch::{MOST_VALUES, Round, Seen};

use super::document::Document;
use super::secrets::{HIDDEN, Ranges, secret_values};
use super::{Position, Range, printing};

#[derive(Serialize)]
pub struct Evaluated {
    pub range: Range,
    pub environments: Vec<Environments>,
}

/// Those in which an expression has the same values.
#[derive(Serialize)]
pub struct Environments {
    pub names: Vec<String>,
    pub values: Vec<String>,
}

/// What was seen of one file in each unit that reads it, by the unit's path.
pub struct Values {
    units: Vec<(String, Seen)>,
    document: Document,
    /// What stands under a key that names a secret, whatever it evaluates to.
    secret: Ranges,
}

impl Values {
    pub fn new(file: Rc<SourceFile>, units: Vec<(String, Seen)>) -> Self {
        let secret = secret_values(&file);
        Self { units, secret, document: Document::new(file, Ranges::default()) }
    }

    /// The innermost expression at `position`, in full. The name of an argument stands for its value.
    pub fn at(&self, position: Position) -> Option<Evaluated> {
        let is_around = |span: &&Span| {
            let Range { start, end } = self.range(**span);
            (start.line, start.column) <= (position.line, position.column)
                && (position.line, position.column) < (end.line, end.column)
        };
        let is_after_name = |span: &&Span| {
            let start = self.range(**span).start;
            start.line == position.line && start.column > position.column && self.is_assigned(**span)
        };
        let spans = self.spans();
        let around = spans.iter().filter(is_around).min_by_key(|span| span.bytes().len());
        let is_on_line = |span: &&Span| self.range(**span).start.line == position.line;
        let named = spans.iter().filter(is_after_name).min_by_key(|span| (span.start, u32::MAX - span.end));
        self.evaluated(*around.filter(is_on_line).or(named).or(around)?, &printing::in_full)
    }

    /// Each on one line: the known values of the arguments whose text does not show them.
    pub fn of_arguments(&self) -> Vec<Evaluated> {
        let mut spans = Vec::from_iter(self.spans().into_iter().filter(|span| self.is_assigned(*span)));
        // Of those that start together the last is the whole, and a collection of several lines leaves it to its members.
        spans.reverse();
        spans.dedup_by_key(|span| span.start);
        spans.reverse();
        let text = &self.document.file.text;
        spans.retain(|span| !is_collection(&text[span.bytes()]) || !text[span.bytes()].contains('\n'));
        spans.retain(|span| !self.secret.covers(span.bytes()));
        let is_telling = |span: &Span| {
            self.values(*span).any(|(_, values)| values.iter().any(|it| !it.is_unknown() && !it.is_secret()))
        };
        spans.into_iter().filter(is_telling).filter_map(|span| self.evaluated(span, &printing::on_one_line)).collect()
    }

    /// Those of the expressions that are more than a literal.
    fn spans(&self) -> BTreeSet<Span> {
        let text = |span: &Span| self.document.file.text.get(span.bytes()).unwrap_or_default();
        let all = self.units.iter().flat_map(|(_, seen)| seen.keys().copied());
        let (collections, mut others): (BTreeSet<_>, BTreeSet<_>) = all.partition(|span| is_collection(text(span)));
        others.retain(|span| !is_literal(text(span)));
        let has_more = |span: &Span| others.range(span.before()..span.after()).next().is_some();
        let collections: Vec<_> = collections.into_iter().filter(has_more).collect();
        others.into_iter().chain(collections).collect()
    }

    /// Each environment's name, and the values there. What validation sees counts only where no run gets.
    fn values(&self, span: Span) -> impl Iterator<Item = (String, &[Value])> {
        let rounds = move || {
            self.units
                .iter()
                .flat_map(move |(unit, seen)| seen.get(&span).into_iter().flatten().map(move |it| (unit, it)))
        };
        let is_run = rounds().any(|(_, (round, _))| *round != Round::Validation);
        let has_one_unit = rounds().map(|(unit, _)| unit).collect::<BTreeSet<_>>().len() == 1;
        rounds().filter_map(move |(unit, (round, values))| {
            let name = match round {
                Round::Validation if is_run => return None,
                Round::Run(Some(scenario)) if has_one_unit => scenario.clone(),
                Round::Run(Some(scenario)) => format!("{unit} with {scenario}"),
                _ => unit.clone(),
            };
            Some((name, &values[..]))
        })
    }

    fn evaluated(&self, span: Span, print: &dyn Fn(&Value) -> String) -> Option<Evaluated> {
        let is_secret = self.secret.covers(span.bytes());
        let mut environments: Vec<Environments> = Vec::new();
        for (name, seen) in self.values(span) {
            let mut values = Vec::from_iter(
                seen.iter().take(MOST_VALUES).map(|it| if is_secret { HIDDEN.into() } else { print(it) }),
            );
            values.dedup();
            values.extend((seen.len() > MOST_VALUES && values.len() > 1).then(|| "…".into()));
            match environments.iter_mut().find(|earlier| earlier.values == values) {
                Some(earlier) => earlier.names.push(name),
                None => environments.push(Environments { names: vec![name], values }),
            }
        }
        (!environments.is_empty()).then(|| Evaluated { range: self.range(span), environments })
    }

    /// Whether it follows `name =` or `name:` at the start of its line.
    fn is_assigned(&self, span: Span) -> bool {
        let (_, before) = self.document.line_and_bytes_before(span.start as usize);
        let before = self.document.file.text[before].trim().trim_start_matches("- ");
        before.strip_suffix(['=', ':']).is_some_and(|name| !name.trim().is_empty() && !name.trim().contains([' ', '=']))
    }

    fn range(&self, span: Span) -> Range {
        Range { start: self.document.position(span.start as usize), end: self.document.position(span.end as usize) }
    }
}

fn is_collection(text: &str) -> bool {
    text.starts_with(['[', '{']) && !text.starts_with("{{")
}

fn is_literal(text: &str) -> bool {
    let is_text = text.starts_with(['"', '<']) && !["${", "%{", "{{", "{%"].iter().any(|opener| text.contains(opener));
    is_text && !text.ends_with(')') || text.parse::<f64>().is_ok() || ["true", "false", "null"].contains(&text)
}
