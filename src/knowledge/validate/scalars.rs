//! Demands on one string, number or bool.

use syntax::Text;
use value::{Value, pattern};

use crate::Demand;

pub fn breaks(value: &Value, demand: &Demand) -> bool {
    let Some(text) = value.to_text() else {
        return value.is_unknown() && is_broken_by_parts(&value.known_texts(), demand);
    };
    let is_string = value.as_str().is_some();
    let matches = |pattern: &str| pattern::compile(pattern, &text).ok().map(|pattern| pattern.is_match(&text));
    match demand {
        Demand::Enum(choices) => !choices.contains(&text),
        Demand::EnumAnyCase(choices) => !choices.iter().any(|choice| choice.to_lowercase() == text.to_lowercase()),
        Demand::NotEnum(refused) => refused.contains(&text),
        Demand::Range(bounds) => !is_string && text.parse().is_ok_and(|number| !bounds.holds(number)),
        Demand::MultipleOf(factor) => {
            let rest = value.as_number().and_then(|number| number.remainder(&(*factor).into()));
            rest.is_some_and(|rest| rest.as_integer() != Some(0))
        }
        Demand::Length(bounds) => is_string && !bounds.holds(text.chars().count() as f64),
        Demand::Bytes(bounds) => is_string && !bounds.holds(text.len() as f64),
        Demand::Pattern(pattern) => is_string && matches(pattern) == Some(false),
        Demand::NotPattern(pattern) => is_string && matches(pattern) == Some(true),
        Demand::Format(format) => is_string && !format.admits(&text),
        _ => false,
    }
}

/// Whether the known `parts` of a string break the demand, whatever stands between them.
fn is_broken_by_parts(parts: &[Text], demand: &Demand) -> bool {
    let total = |measure: fn(&str) -> usize| parts.iter().map(|part| measure(part)).sum::<usize>() as f64;
    match demand {
        Demand::Length(bounds) => bounds.is_exceeded_by(total(|part| part.chars().count())),
        Demand::Bytes(bounds) => bounds.is_exceeded_by(total(str::len)),
        Demand::Pattern(pattern) => parts.iter().any(|part| pattern::stray_character(pattern, part).is_some()),
        // A longer match could depend on what stands around it.
        Demand::NotPattern(pattern) if is_one_class(pattern) => {
            parts.iter().any(|part| pattern::compile(pattern, part).is_ok_and(|class| class.is_match(part)))
        }
        _ => false,
    }
}

fn is_one_class(pattern: &str) -> bool {
    let members = pattern.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    members.is_some_and(|members| !members.replace(r"\\", "").replace(r"\]", "").contains(']'))
}
