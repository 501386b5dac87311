//! The YAML documents in what a template has written.

use syntax::Span;
use value::Value;
use value::yaml::{self, Dialect, YamlError};

use crate::gaps::{has_gaps, readable};
use crate::rope::{Rope, Strand, slice, undecided};

pub struct Manifest {
    pub text: Value,
    /// Null where there are only comments.
    pub body: Result<Value, YamlError>,
    /// No condition that we cannot decide surrounds it.
    pub is_certain: bool,
}

/// `file` is the template as a whole.
pub fn manifests(output: &Rope, file: Span) -> Vec<Manifest> {
    let mut texts = Vec::new();
    split(output, true, &mut texts);
    let manifest = |(text, is_certain): (Rope, bool)| {
        let (mut lines, is_guessed) = (readable(&text), has_gaps(&text));
        lines.push("\n");
        let text = lines.to_value(Some(file));
        let body = match yaml::decode_first(&text, Dialect::Helm) {
            Err(error) if error.is_limit || is_guessed => Ok(Value::unseen("a template is known only in part")),
            body => body,
        };
        Manifest { text, body, is_certain }
    };
    texts.into_iter().filter(|(text, _)| !text.0.is_empty()).map(manifest).collect()
}

/// Helm cuts at each line that starts with `---`, whatever follows, and trims each part.
fn split(output: &Rope, is_certain: bool, texts: &mut Vec<(Rope, bool)>) {
    let (mut current, mut is_at_start) = (Rope::default(), true);
    for (index, strand) in output.0.iter().enumerate() {
        match (strand, strand.as_str()) {
            (Strand::Choice(options), _) if options.iter().any(holds_whole_document) => {
                let (before, after) = (current.sketch(), Rope(output.0[index + 1..].iter().take(8).cloned().collect()));
                let is_apart =
                    |option: &Rope| is_break(&before, &option.sketch()) && is_break(&option.sketch(), &after.sketch());
                if !options.iter().all(is_apart) {
                    // The lines around it belong to one document or another, as the condition falls.
                    return texts.push((Rope::of(&undecided()), is_certain));
                }
                texts.push((std::mem::take(&mut current).trim(), is_certain));
                options.iter().for_each(|option| split(option, false, texts));
            }
            (Strand::Part(part), Some(text)) => {
                let mut start = 0;
                for (at, _) in text.match_indices("---") {
                    let is_first = || current.sketch().trim().is_empty() && text[start..at].trim().is_empty();
                    if text[..at].ends_with('\n') || at == 0 && is_at_start || current.0.len() < 8 && is_first() {
                        current.push(slice(part, start..at));
                        texts.push((std::mem::take(&mut current).trim(), is_certain));
                        start = at + "---".len();
                    }
                }
                current.push(slice(part, start..text.len()));
            }
            _ => current.0.push(strand.clone()),
        }
        is_at_start = strand.as_str().is_none_or(|text| text.ends_with('\n'));
    }
    texts.push((current.trim(), is_certain));
}

fn holds_whole_document(text: &Rope) -> bool {
    let sketch = text.sketch();
    let has = |start| sketch.lines().any(|line| line.starts_with(start));
    has("---") || has("kind:") && has("metadata:")
}

/// Whether no document runs on from `before` into `after`.
fn is_break(before: &str, after: &str) -> bool {
    let counts = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with('#');
    before.lines().rfind(counts).is_none_or(|last| last.starts_with("---"))
        || after.lines().find(counts).is_none_or(|first| first.starts_with("---") || first.starts_with("apiVersion:"))
}
