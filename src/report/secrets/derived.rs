//! Rules cut values up and compute with them. This finds what a message may have taken from a sensitive one.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use diagnostic::{Finding, RuleInfo};
use rules::Project;
use syntax::{Span, Text};
use value::Value;

/// Shorter words occur in any text.
const SHORTEST_PLAIN_WORD: usize = 4;

/// The known text of each sensitive setting, by the place that a finding would show for it.
#[derive(Default)]
pub struct Settings(HashMap<Span, BTreeSet<Text>>);

impl Settings {
    pub fn of(project: &Project) -> Self {
        let mut settings = Self::default();
        for plan in project.terraform.roots.iter().flat_map(|root| &root.plans) {
            plan.instances.iter().for_each(|instance| settings.add(&instance.config.value, false));
            plan.providers.iter().for_each(|provider| settings.add(&provider.config.value, false));
            plan.remote_calls.iter().for_each(|call| settings.add(&call.config.value, false));
        }
        project.ansible.tasks.iter().for_each(|task| settings.add(&task.options.value, false));
        settings
    }

    fn add(&mut self, value: &Value, is_within_sensitive: bool) {
        let is_sensitive = is_within_sensitive || value.is_sensitive;
        if !is_sensitive && !value.has_sensitive() {
            return;
        }
        if let Some(span) = value.span().filter(|_| is_sensitive) {
            self.0.entry(span).or_default().extend(value.known_texts());
        }
        let entries = value.as_entries().into_iter().flat_map(|entries| entries.values());
        value.as_items().into_iter().flatten().chain(entries).for_each(|member| self.add(member, is_sensitive));
    }

    /// Those that `finding` points at or carries.
    pub fn in_finding<'a>(&'a self, finding: &'a Finding) -> impl Iterator<Item = &'a Text> {
        let spans = finding.related.iter().map(|label| label.span).chain([finding.span]);
        spans.filter_map(|span| self.0.get(&span)).flatten().chain(&finding.secrets)
    }
}

/// What tells the words that come from the sensitive values of one fault.
#[derive(Default)]
pub struct Derived {
    secrets: BTreeSet<String>,
    /// The rule's own vocabulary gives nothing away.
    prose: String,
}

impl Derived {
    pub fn add(&mut self, secret: &str, rule: &RuleInfo) {
        self.secrets.insert(pieces(secret));
        if self.prose.is_empty() {
            self.prose = pieces(&rule.documentation);
        }
    }

    /// The words that are a stretch of a secret, in any case and punctuation, and the figures that may be computed
    /// from one.
    pub fn occurrences(&self, words: &str) -> Vec<Range<usize>> {
        let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
        let may_compute = self.secrets.iter().any(|secret| has_digit(secret));
        let (mut found, mut at) = (Vec::new(), 0);
        for run in words.split(is_separator).filter(|_| !self.secrets.is_empty()) {
            let word = run.trim_end_matches(['.', ':']);
            let (bytes, own) = (at..at + word.len(), pieces(word));
            let is_quoted = words[..at].ends_with('"');
            let is_plain = !is_quoted && word.chars().all(char::is_alphabetic);
            let is_vocabulary = is_plain && (word.len() < SHORTEST_PLAIN_WORD || self.prose.contains(&own));
            let is_stretch = own.len() > 1 && self.secrets.iter().any(|secret| secret.contains(&own));
            let is_figure = has_digit(word) && word.chars().all(|c| c.is_ascii_hexdigit() || ".:/-".contains(c));
            if is_stretch && !is_vocabulary || is_figure && may_compute {
                found.push(bytes);
            }
            at += run.len() + 1;
        }
        found
    }
}

/// Each is one byte long.
fn is_separator(c: char) -> bool {
    c.is_ascii_whitespace() || "\"`'()[]{},;=?".contains(c)
}

/// `Eu_West-1` as ` eu west 1 `.
fn pieces(text: &str) -> String {
    let pieces = text.split(|c: char| !c.is_alphanumeric()).filter(|piece| !piece.is_empty());
    pieces.fold(" ".into(), |all, piece| all + &piece.to_lowercase() + " ")
}
