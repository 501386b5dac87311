//! `split`, `replace` and `trimspace` of a document that has unknown values in it.
//!
//! As where YAML is decoded, an unknown within a line is taken to be a plain value, which holds no `---` and no
//! placeholder.

use syntax::Span;
use value::{Cause, Type, Unknown, Value};

use super::call::{Call, list};

const MOST_PIECES: usize = 1_000;
/// No limit sees into an unknown text, which `replace` could make grow without end.
const MOST_WEIGHT: usize = 5_000;

pub fn split(call: &Call) -> Option<Value> {
    // What Terraform itself does not know, it cannot split.
    let is_seen = call.arguments[1].unknown_within() != Some(Cause::UntilApply);
    let pieces = cut(call, &call.arguments[1], Some(call.text(0)).filter(|text| is_seen && text.contains("---"))?)?;
    Some(list(Type::String, pieces.into_iter().map(|parts| joined(call, parts))))
}

pub fn replace(call: &Call) -> Option<Value> {
    let is_placeholder = |text: &&str| text.len() > 2 && !text.starts_with('/');
    let pieces = cut(call, &call.arguments[0], Some(call.text(1)).filter(is_placeholder)?)?;
    let replacement = &call.arguments[2];
    let parts = pieces.into_iter().flat_map(|piece| [replacement.clone()].into_iter().chain(piece));
    (replacement.weight() < MOST_PIECES).then(|| joined(call, parts.skip(1).collect())).filter(Value::is_unknown)
}

pub fn trim_space(call: &Call) -> Option<Value> {
    let is_blank = |part: &Value| part.as_str().is_some_and(|text| text.trim().is_empty());
    let mut parts: Vec<_> = document(&call.arguments[0])?.into_iter().cloned().skip_while(is_blank).collect();
    while parts.pop_if(|last| is_blank(last)).is_some() {}
    let first = parts.first_mut()?;
    *first = with_text(first, first.as_str()?.trim_start());
    let last = parts.last_mut()?;
    if let Some(text) = last.as_str() {
        *last = with_text(last, text.trim_end());
    }
    Some(joined(call, parts))
}

/// The parts of a text of several lines, unless an unknown one may be whole lines itself.
fn document(text: &Value) -> Option<Vec<&Value>> {
    let (parts, mut has_lines, mut is_line_start) = (text.parts_if_unknown(), false, true);
    if parts.iter().map(|part| part.weight()).sum::<usize>() > MOST_WEIGHT {
        return None;
    }
    for part in &parts {
        match part.as_str() {
            Some(text) => {
                let line = text.rsplit('\n').next()?;
                has_lines |= line.len() < text.len();
                is_line_start = line.trim().is_empty() && (is_line_start || line.len() < text.len());
            }
            None if is_line_start || part.call().is_some_and(|(function, _)| function == "%{}") => return None,
            None => {}
        }
    }
    has_lines.then_some(parts)
}

/// The parts of each piece between the separators.
fn cut(call: &Call, text: &Value, separator: &str) -> Option<Vec<Vec<Value>>> {
    let mut pieces = vec![Vec::new()];
    // A separator may reach over several parts.
    for run in document(text)?.chunk_by(|a, b| !a.is_unknown() && !b.is_unknown()) {
        let text: String = run.iter().filter_map(|part| part.as_str()).collect();
        if !text.contains(separator) {
            pieces.last_mut()?.extend(run.iter().copied().cloned());
            continue;
        }
        // Text that stands in a file as it is keeps its place there.
        let is_literal = run.len() == 1 && run[0].call().is_none();
        let mut rest = run[0].made_at().filter(|span| is_literal && span.bytes().len() == text.len());
        for (index, text) in text.split(separator).enumerate() {
            if pieces.len() > MOST_PIECES {
                return None;
            }
            pieces.extend((index > 0).then(Vec::new));
            pieces.last_mut()?.push(match &mut rest {
                Some(rest) => {
                    let span = Span { end: rest.start + text.len() as u32, ..*rest };
                    rest.start = span.end + separator.len() as u32;
                    Value::from(text).written_at(span)
                }
                None => Value::from(text).computed(call.function.name, vec![run[0].clone()], call.span),
            });
        }
    }
    Some(pieces)
}

fn with_text(part: &Value, text: &str) -> Value {
    part.with_data(Value::from(text).data)
}

fn joined(call: &Call, parts: Vec<Value>) -> Value {
    match Cause::of(&parts) {
        Some(cause) => call.rendered(Unknown::new(Type::String, cause).never_null(), parts),
        None => Value::from(parts.iter().filter_map(Value::as_str).collect::<String>()).rendered(parts, call.span),
    }
}
