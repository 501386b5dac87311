//! Keeps secrets out of a report: values that are marked sensitive, and those under a key that names a secret.

mod derived;
mod names;
mod ranges;
mod scan;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use derived::Derived;
pub use derived::Settings;
use diagnostic::{Finding, RuleInfo};
pub use ranges::Ranges;
use scan::Scan;
use syntax::{FileId, SourceFile, Sources, Span};
use value::Value;

pub const HIDDEN: &str = "(sensitive)";

/// Shorter text occurs by chance, so it is hidden only where it is quoted.
const SHORTEST_UNQUOTED: usize = 4;
/// A message cuts a long value, so that only its start is there to be found.
const START_CHARACTERS: usize = 24;
const MOST_TEXTS: usize = 200;

/// Where the secrets are, in the files that findings point at.
pub struct Secrets<'a> {
    sources: &'a Sources,
    sensitive: HashMap<FileId, Vec<Span>>,
    files: HashMap<FileId, FileSecrets>,
}

struct FileSecrets {
    values: Ranges,
    literals: Ranges,
    /// Literals that are secret only for where they flow.
    traced: Vec<Range<usize>>,
}

/// The secrets that the words of one finding might hold.
#[derive(Default)]
pub struct Censor {
    texts: BTreeSet<String>,
    derived: Derived,
}

impl<'a> Secrets<'a> {
    /// `sensitive` is where values that are marked as such are written.
    pub fn new(sources: &'a Sources, sensitive: &[Span]) -> Self {
        let mut by_file: HashMap<_, Vec<_>> = HashMap::new();
        for span in sensitive.iter().collect::<BTreeSet<&Span>>() {
            by_file.entry(span.file).or_default().push(*span);
        }
        Self { sources, sensitive: by_file, files: HashMap::new() }
    }

    /// Learns the secrets of `finding`, which from now on are hidden in their files too.
    pub fn learn(&mut self, finding: &Finding, censor: &mut Censor) {
        let way: Vec<_> = finding.trail.iter().map(|label| label.span).chain([finding.span]).collect();
        let last_secret = way.iter().rposition(|span| self.of(span.file).values.covers(span.bytes()));
        // All that flows into a secret is secret.
        let secret_steps = if finding.secrets.is_empty() { last_secret.unwrap_or(0) } else { finding.trail.len() };
        censor.texts.extend(finding.secrets.iter().map(|text| text.to_string()));
        for (step, span) in way.into_iter().chain(finding.related.iter().map(|label| label.span)).enumerate() {
            let file = self.sources.file(span.file);
            let mut scan = Scan::new(&file);
            if step < secret_steps {
                scan.value_at(span.bytes());
            }
            let written = file.text.get(span.bytes()).unwrap_or_default();
            let copies = finding.secrets.iter().flat_map(|secret| written.match_indices(&**secret));
            let copies = copies.map(|(at, secret)| span.start as usize + at..span.start as usize + at + secret.len());
            let traced: Vec<_> = scan.literals.into_iter().chain(copies).collect();
            let secrets = self.of(span.file);
            let literals = secrets.literals.overlapping(span.bytes()).chain(&traced);
            let room = MOST_TEXTS.saturating_sub(censor.texts.len());
            censor.texts.extend(literals.take(room).map(|bytes| file.text[bytes.clone()].to_string()));
            secrets.traced.extend(traced);
        }
    }

    /// The secrets in the project's files that `value` is made from.
    pub fn censor_of(&mut self, value: &Value) -> Censor {
        let mut censor = Censor::default();
        for span in value.spans() {
            let file = self.sources.file(span.file);
            if self.sources.was_read(&file) {
                let literals = self.of(span.file).literals.overlapping(span.bytes()).take(MOST_TEXTS);
                censor.texts.extend(literals.map(|bytes| file.text[bytes.clone()].to_string()));
            }
        }
        censor
    }

    pub fn hidden_in(&mut self, file: &SourceFile) -> Ranges {
        let secrets = self.of(file.id);
        secrets.literals.overlapping(0..file.text.len()).chain(&secrets.traced).cloned().collect()
    }

    fn of(&mut self, id: FileId) -> &mut FileSecrets {
        self.files.entry(id).or_insert_with(|| {
            let file = self.sources.file(id);
            let mut scan = Scan::whole(&file);
            self.sensitive.get(&id).into_iter().flatten().for_each(|span| scan.value_at(span.bytes()));
            let (values, literals) = (Ranges::from_iter(scan.values), Ranges::from_iter(scan.literals));
            FileSecrets { values, literals, traced: Vec::new() }
        })
    }
}

impl Censor {
    /// Hides also what the rule may have derived from the sensitive values that `finding` is about.
    pub fn cover_derived(&mut self, finding: &Finding, rule: &RuleInfo, settings: &Settings) {
        settings.in_finding(finding).for_each(|secret| self.derived.add(secret, rule));
    }

    pub fn apply(&self, words: &str) -> String {
        let whole = self.texts.iter().flat_map(|secret| occurrences(secret, words));
        let found: Ranges = whole.chain(self.derived.occurrences(words)).collect();
        masked(words, &found).replace(&format!("\"{HIDDEN}\""), HIDDEN)
    }
}

/// The text of a file that no finding has described, such as a fixed one, with `known` secrets hidden too.
pub fn without_secrets(file: &SourceFile, known: &[String]) -> String {
    let literals = Scan::whole(file).literals;
    let plain: BTreeSet<_> = literals.iter().map(|bytes| &file.text[bytes.clone()]).collect();
    let others = known.iter().filter(|secret| !plain.contains(secret.as_str()));
    let copies: Vec<_> = others.flat_map(|secret| occurrences(secret, &file.text)).collect();
    masked(&file.text, &literals.into_iter().chain(copies).collect())
}

fn masked(text: &str, secrets: &Ranges) -> String {
    let (mut masked, mut at) = (String::new(), 0);
    for bytes in secrets.overlapping(0..text.len()) {
        masked.extend([&text[at..bytes.start], HIDDEN]);
        at = bytes.end;
    }
    masked + &text[at..]
}

/// Where `words` hold `secret`, as it is or with escapes, whole or cut.
fn occurrences(secret: &str, words: &str) -> Vec<Range<usize>> {
    let quoted = format!("{secret:?}");
    let mut found = Vec::new();
    for form in [secret, &quoted[1..quoted.len() - 1]] {
        let start = form.char_indices().nth(START_CHARACTERS).map_or(form, |(cut, _)| &form[..cut]);
        for (at, _) in words.match_indices(start) {
            let shared = words[at..].chars().zip(form.chars()).take_while(|(a, b)| a == b);
            let end = at + shared.map(|(c, _)| c.len_utf8()).sum::<usize>();
            let is_quoted = words[..at].ends_with(['"', '`', '\'']) && words[end..].starts_with(['"', '`', '\'']);
            if form.len() >= SHORTEST_UNQUOTED || is_quoted || form == words {
                found.push(at..end);
            }
        }
    }
    found
}
