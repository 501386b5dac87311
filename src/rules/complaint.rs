//! Words for a value that does not fit its shape, in a manifest or in the values of a chart.

use knowledge::{Breach, Demand, Shape, Violation};
use syntax::{Span, Text};
use value::Key;

use crate::prelude::*;

/// How many levels down a misplaced field is looked for.
const MOST_LEVELS: usize = 3;

/// A finding whose fix is yet to be held against the source.
#[derive(Clone)]
pub struct Complaint {
    pub finding: Finding,
    slip: Option<Slip>,
}

/// `written`, which may stand at `span`, is a slip for `meant`.
#[derive(Clone)]
struct Slip {
    span: Span,
    written: Text,
    meant: String,
}

impl Complaint {
    /// `whole` is what was validated against `root`, as in `the Deployment`.
    pub fn new(violation: &Violation, root: &Shape, whole: &Message, site: &Site) -> Self {
        let Violation { breach, value, shape, path, .. } = violation;
        let span = violation.span.unwrap_or(site.span);
        let own_key = value.key_and_value_spans().map_or(span, |(key, _)| key);
        let (parent, name) = match &path[..] {
            [parent @ .., Key::Name(name)] => (parent, Value::from(name.clone()).sensitive_if(value.is_sensitive)),
            _ => (&path[..], Value::null()),
        };
        let (here, around) = (place(path, whole), place(parent, whole));
        // What a template puts in is written elsewhere, but is mended here.
        let is_beside_key = own_key.file == span.file && own_key.start <= span.start;
        let field = Field { value: value.clone(), span: if is_beside_key { span } else { own_key } };
        let about = |message| site.finding(&field, message);
        let (finding, meant) = match breach {
            Breach::FieldUnknown => {
                let (finding, written) =
                    (site.finding_at(span, message!("{around} has no field {name}")), name.to_text());
                let meant = written.as_deref().and_then(|name| meant_field(name, shape));
                let home = written.and_then(|name| home_of(&name, parent, root));
                let help = home.map(|home| message!("it belongs in {}", place(&home, whole)));
                (finding.maybe_help(help), meant.map(|meant| (span, name, meant)))
            }
            Breach::FieldOfOtherVersions => {
                let message = message!("{around} has no field {name} in the version that is declared here");
                let since = shape.since.map(|it| message!("it came in {}.{}", Public(it.major), Public(it.minor)));
                (site.finding_at(span, message).maybe_help(since), None)
            }
            Breach::FieldMissing(wanted) => {
                let message = message!("{here} must set `{}`", Public(wanted));
                match misspelling(violation).and_then(|(key, it)| Some((key, it.key_and_value_spans()?.0))) {
                    Some((key, span)) => (site.finding_at(span, message), Some((span, key.clone().into(), &***wanted))),
                    None => (site.finding_at(own_key, message), None),
                }
            }
            Breach::Relation { check, given, .. } => {
                let span = if given.is_empty() { own_key } else { span };
                (site.finding_at(span, message!("{here} must {}", Public(check.words()))), None)
            }
            Breach::Kind => {
                let message = message!("{here} must be {}, but is {}", Public(shape.kind.name()), described(value));
                (about(message).maybe_help(conversion(value, shape)), None)
            }
            Breach::Check(check) => {
                let words = Public(check.words());
                let is_key = value.as_str().is_some() && value.as_str() == name.as_str();
                let message = match &check.demand {
                    _ if is_key => message!("the key {value} in {around} must {words}"),
                    Demand::Unique(_) => message!("{} must {words}", place(&path[..path.len() - 1], whole)),
                    _ if value.to_text().is_none() && !value.is_unknown() => message!("{here} must {words}"),
                    _ => message!("{here} must {words}, but is {value}"),
                };
                let choices = if let Demand::Enum(choices) = &check.demand { &choices[..] } else { &[] };
                let meant = value.as_str().and_then(|text| near(text, choices.iter().map(|choice| &**choice)));
                (about(message), meant.zip(value.made_at()).map(|(meant, span)| (span, value.clone(), meant)))
            }
        };
        let slip = meant.filter(|(_, written, _)| !written.is_secret());
        let slip = slip
            .and_then(|(span, written, meant)| Some(Slip { span, written: written.to_text()?, meant: meant.into() }));
        let help = slip.as_ref().map(|slip| message!("did you mean `{}`?", Public(&slip.meant)));
        Self { finding: finding.maybe_help(help).warning_unless(violation.is_certain), slip }
    }

    pub fn with(self, change: impl FnOnce(Finding) -> Finding) -> Self {
        Self { finding: change(self.finding), ..self }
    }

    pub fn into_finding(self, cx: &Context) -> Finding {
        let edit = self.slip.and_then(|Slip { span, written, meant }| {
            let text = cx.text(span);
            (text.trim_matches(['"', '\'']) == &*written)
                .then(|| Edit::replace(span, text.replacen(&*written, &meant, 1)))
        });
        self.finding.fix(edit.map(|edit| Fix::guess([edit])))
    }
}

/// For a missing field, the entry that was meant to be it.
pub fn misspelling<'v>(violation: &'v Violation) -> Option<&'v (Text, Value)> {
    let Breach::FieldMissing(wanted) = violation.breach else { return None };
    let is_slip = |name: &Text| {
        !violation.shape.fields.contains_key(name) && meant_field(name, violation.shape) == Some(&**wanted)
    };
    violation.value.known_entries()?.iter().find(|(name, _)| is_slip(name))
}

fn meant_field<'a>(name: &str, shape: &'a Shape) -> Option<&'a str> {
    near(name, shape.fields.keys().map(|field| &**field))
}

/// As `nearest`, but letter case and the marks between words count for nothing.
pub fn near<'a>(name: &str, candidates: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let alike = candidates.clone().find(|candidate| letters(candidate).eq(letters(name)));
    alike.or_else(|| nearest(name, candidates))
}

pub fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(|byte| !b"_-".contains(byte)).map(|byte| byte.to_ascii_lowercase())
}

/// The way to the nearest object that has a field of this name: one around `path`, or else one within it.
fn home_of(name: &str, path: &[Key], root: &Shape) -> Option<Vec<Key>> {
    let mut shapes = vec![root];
    for key in path {
        let last = shapes[shapes.len() - 1];
        let field = if let Key::Name(name) = key { last.fields.get(name) } else { None };
        shapes.push(field.or(last.items.as_deref())?);
    }
    let mut level = vec![(path.to_vec(), shapes.pop()?)];
    if let Some(depth) = shapes.iter().rposition(|shape| shape.fields.contains_key(name)) {
        return Some(path[..depth].to_vec());
    }
    for _ in 0..MOST_LEVELS {
        let mut below = Vec::new();
        for (path, shape) in level {
            for (key, field) in shape.fields.iter() {
                let inner = field.items.as_deref().filter(|_| field.fields.is_empty()).unwrap_or(field);
                let path = [&path[..], &[Key::Name(key.clone())]].concat();
                if inner.fields.contains_key(name) {
                    return Some(path);
                }
                below.extend((!inner.fields.is_empty()).then_some((path, inner)));
            }
        }
        level = below;
    }
    None
}

/// As in `` `spec.ports[0]` of the Service ``.
fn place(path: &[Key], whole: &Message) -> Message {
    let text = String::from_iter(path.iter().map(|key| match key {
        Key::Name(name) => format!(".{name}"),
        Key::Index(index) => format!("[{index}]"),
    }));
    if path.is_empty() { whole.clone() } else { message!("`{}` of {whole}", Public(text.trim_start_matches('.'))) }
}

fn described(value: &Value) -> Message {
    match (value.as_items(), value.as_entries()) {
        (Some(_), _) => "a list".into(),
        (_, Some(_)) => "a map".into(),
        _ => message!("the {} {value}", Public(value.ty())),
    }
}

fn conversion(value: &Value, shape: &Shape) -> Option<&'static str> {
    use knowledge::Kind::{Bool, Integer, List, Number, String};
    let text = value.to_text();
    match shape.kind {
        String if text.is_some() => Some("put it in quotes, or in a chart pass it through `quote`"),
        Integer | Number if text.as_ref().is_some_and(|text| text.parse::<i64>().is_ok()) => {
            Some("leave off the quotes")
        }
        Bool if text.is_some_and(|text| text.parse::<bool>().is_ok()) => Some("leave off the quotes"),
        List => Some("make it an item of a list: in YAML, start it with `- `"),
        _ => None,
    }
}
