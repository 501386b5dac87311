use std::fmt::Write;

use syntax::{Span, Text};
use value::{Key, Value};

use crate::{Bounds, Check, Demand, Kind, Shape};

const MOST_LISTED: usize = 12;

/// One way in which a value does not fit its shape.
#[derive(Clone, Debug)]
pub struct Violation<'a> {
    pub breach: Breach<'a>,
    /// The way to `value` from the value that was validated.
    pub path: Vec<Key>,
    /// For a missing field or a relation, the object.
    pub value: Value,
    /// For an unknown or missing field or a relation, that of the object.
    pub shape: &'a Shape,
    /// The key of a field that should not be there, and else where the value, or the nearest around it, was given.
    pub span: Option<Span>,
    /// The knowledge is confirmed, and holds for every version that may be in use.
    pub is_certain: bool,
}

#[derive(Clone, Debug)]
pub enum Breach<'a> {
    Kind,
    FieldUnknown,
    FieldOfOtherVersions,
    FieldMissing(&'a Text),
    Check(&'a Check),
    /// `given` exclude each other, or need what is `missing`.
    Relation {
        check: &'a Check,
        given: Vec<(&'a Text, Value)>,
        missing: Vec<&'a Text>,
    },
}

impl Breach<'_> {
    pub(super) fn place(&self, value: &Value) -> Option<Span> {
        let key = |value: &Value| value.key_and_value_spans().map(|(key, _)| key).or_else(|| value.span());
        match self {
            Self::FieldUnknown | Self::FieldOfOtherVersions => key(value),
            Self::Relation { given, .. } => {
                let whole = |value: &Value| value.key_and_value_spans().map(|(key, value)| key.to(value));
                given
                    .iter()
                    .filter_map(|(_, value)| whole(value).or_else(|| value.span()))
                    .max()
                    .or_else(|| place(value))
            }
            _ => place(value),
        }
    }
}

pub(super) fn place(value: &Value) -> Option<Span> {
    value.key_and_value_spans().map(|(_, written)| written).or_else(|| value.span())
}

impl Violation<'_> {
    /// As in `spec.ports[0].name`.
    pub fn path_text(&self) -> String {
        self.path.iter().fold(String::new(), |mut text, key| {
            _ = match key {
                Key::Name(name) => write!(text, "{}{name}", if text.is_empty() { "" } else { "." }),
                Key::Index(index) => write!(text, "[{index}]"),
            };
            text
        })
    }
}

impl Kind {
    /// With its article.
    pub fn name(self) -> &'static str {
        match self {
            Self::Any => "any value",
            Self::Bool => "a bool",
            Self::Integer => "a whole number",
            Self::Number => "a number",
            Self::String => "a string",
            Self::List | Self::Set => "a list",
            Self::Map => "a map",
            Self::Object => "an object",
        }
    }
}

impl Check {
    /// What it demands, in words that follow "must": `be from 1 to 5`.
    pub fn words(&self) -> String {
        if let Some(words) = &self.must {
            return words.to_string();
        }
        let values = |values: &[Text]| listed(values.iter().map(|value| format!("{value:?}")).collect(), "or");
        let fields = |names: &[Text], last| listed(names.iter().map(|name| format!("`{name}`")).collect(), last);
        match &self.demand {
            Demand::Enum(choices) | Demand::EnumAnyCase(choices) => format!("be {}", values(choices)),
            Demand::NotEnum(refused) if refused.iter().all(|text| text.is_empty()) => "not be empty".into(),
            Demand::NotEnum(refused) => format!("not be {}", values(refused)),
            Demand::Range(bounds) => format!("be {}", bounds.words()),
            Demand::MultipleOf(1) => "be a whole number".into(),
            Demand::MultipleOf(factor) => format!("be a multiple of {factor}"),
            Demand::Length(Bounds(Some(1.0), None)) => "not be empty".into(),
            Demand::Length(Bounds(Some(0.0), most)) => format!("be {} characters long", Bounds(None, *most).words()),
            Demand::Length(bounds) | Demand::Bytes(bounds) => format!("be {} characters long", bounds.words()),
            Demand::Count(bounds) => format!("have {} items", bounds.words()),
            Demand::Pattern(pattern) => format!("match `{pattern}`"),
            Demand::NotPattern(pattern) => format!("not match `{pattern}`"),
            Demand::Format(format) => format!("be {}", format.name()),
            Demand::Unique(names) if names.is_empty() => "not repeat an item".into(),
            Demand::Unique(names) => format!("not repeat the {} of an item", fields(names, "and")),
            Demand::Keys(keys) => format!("have keys that {}", keys.words()),
            Demand::AnyOf(shapes) => {
                let ways = shapes.iter().map(Shape::words).filter(|words| words != r#"be """#);
                ways.collect::<Vec<_>>().join(", or ")
            }
            Demand::Required(names) => format!("set {}", fields(names, "and")),
            Demand::Forbidden(names) => format!("not set {}", fields(names, "or")),
            Demand::Conflicts(names) => format!("set at most one of {}", fields(names, "and")),
            Demand::ExactlyOne(names) => format!("set exactly one of {}", fields(names, "and")),
            Demand::AtLeastOne(names) => format!("set at least one of {}", fields(names, "and")),
            Demand::Together(names) | Demand::Requires(names) => format!("set {} together", fields(names, "and")),
            Demand::When(condition) => condition.then.iter().map(Check::words).collect::<Vec<_>>().join(" and "),
        }
    }
}

impl Shape {
    fn words(&self) -> String {
        let checks: Vec<_> = self.checks.iter().map(Check::words).collect();
        if checks.is_empty() { format!("be {}", self.kind.name()) } else { checks.join(" and ") }
    }
}

impl Bounds {
    fn words(self) -> String {
        match self {
            Self(Some(least), Some(most)) if least == most => least.to_string(),
            Self(Some(least), Some(most)) => format!("from {least} to {most}"),
            Self(Some(least), None) => format!("at least {least}"),
            Self(None, most) => format!("at most {}", most.unwrap_or(f64::INFINITY)),
        }
    }
}

fn listed(mut items: Vec<String>, last_joint: &str) -> String {
    if items.len() > MOST_LISTED {
        let more = format!("{} others", items.len() - (MOST_LISTED - 2));
        items.splice(MOST_LISTED - 2.., [more]);
    }
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} {last_joint} {last}", others.join(", ")),
        _ => items.concat(),
    }
}
