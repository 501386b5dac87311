//! Questions about strings of which we may know only parts.

use diagnostic::nearest;
use value::Value;
use value::pattern::{compile, stray_character};

use super::lists::Items;

/// Stands beside known text for the unknown there, so that `^` and `$` do not match.
const GAP: char = '\u{1}';

/// The runs of known text in a string. An unknown lies between each two, so one that is known has a single run.
pub struct Runs(Vec<String>);

impl Runs {
    /// `None` for what is no string, number or bool.
    pub fn of(value: &Value) -> Option<Self> {
        let mut runs = vec![String::new()];
        for part in value.parts_if_unknown() {
            match part.to_text() {
                Some(text) => runs.last_mut()?.push_str(&text),
                None if part.is_unknown() => runs.push(String::new()),
                None => return None,
            }
        }
        Some(Self(runs))
    }

    fn whole(&self) -> Option<&str> {
        if let [only] = &self.0[..] { Some(only) } else { None }
    }

    fn start(&self) -> &str {
        &self.0[0]
    }

    fn end(&self) -> &str {
        &self.0[self.0.len() - 1]
    }

    pub fn least_length(&self) -> usize {
        self.0.iter().map(|run| run.chars().count()).sum()
    }

    pub fn starts_with(&self, prefix: &str) -> Option<bool> {
        let is_undecided =
            self.whole().is_none() && prefix.len() > self.start().len() && prefix.starts_with(self.start());
        (!is_undecided).then(|| self.start().starts_with(prefix))
    }

    pub fn ends_with(&self, suffix: &str) -> Option<bool> {
        let is_undecided = self.whole().is_none() && suffix.len() > self.end().len() && suffix.ends_with(self.end());
        (!is_undecided).then(|| self.end().ends_with(suffix))
    }

    pub fn contains(&self, part: &str) -> Option<bool> {
        let is_found = self.0.iter().any(|run| run.contains(part));
        (is_found || self.whole().is_some()).then_some(is_found)
    }

    /// Whether no values of the unknowns make both the same text.
    pub fn differs_from(&self, other: &Runs) -> bool {
        let rules_out = |own: &Runs, other: &Runs| {
            own.starts_with(other.start()) == Some(false)
                || own.ends_with(other.end()) == Some(false)
                || own.whole().is_some_and(|text| other.0.iter().any(|run| !text.contains(run)))
        };
        rules_out(self, other) || rules_out(other, self)
    }

    pub fn matches(&self, pattern: &str) -> Option<bool> {
        if self.whole().is_none() && self.0.iter().all(String::is_empty) {
            return None;
        }
        let text = self.0.join(&GAP.to_string());
        let regex = compile(pattern, &text).ok()?;
        if self.whole().is_some() {
            return Some(regex.is_match(&text));
        }
        // A match that holds no gap is there whatever fills them, unless it rests on what is beside it.
        let is_found = !pattern.contains("\\b") && regex.find_iter(&text).any(|found| !found.as_str().contains(GAP));
        if is_found { Some(true) } else { self.cannot_match(pattern).then_some(false) }
    }

    /// Whether the known text breaks the class or the word that `pattern` starts with, or holds a character that it has no place for.
    fn cannot_match(&self, pattern: &str) -> bool {
        let starts_wrongly = || {
            let (class, rest) = pattern.split_at(pattern.find(']')? + 1);
            let is_demanded = class.starts_with("^[") && !rest.starts_with(['*', '?']) && !rest.starts_with("{0");
            (is_demanded && !rest.contains('|') && !self.start().is_empty()).then_some(())?;
            Some(!compile(class, self.start()).ok()?.is_match(self.start()))
        };
        let lacks_prefix = || {
            let rest = pattern.strip_prefix('^').filter(|rest| !rest.contains('|'))?;
            let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && !"-_:/".contains(c)).unwrap_or(rest.len());
            let is_last_optional = rest[end..].starts_with(['*', '?', '{']);
            Some(!self.starts_with(&rest[..end.saturating_sub(is_last_optional.into())])?)
        };
        [starts_wrongly(), lacks_prefix()].contains(&Some(true))
            || self.0.iter().any(|run| stray_character(pattern, run).is_some())
    }
}

/// The candidate that `text` is a slip for. Null if it is among them, or near none.
pub fn near_miss(text: &Value, candidates: &Value) -> Option<Value> {
    let (written, candidates) = (text.as_str()?, Items::of(candidates).known);
    let texts = || candidates.iter().filter_map(Value::as_str);
    let near = texts().find(|it| it.eq_ignore_ascii_case(written)).or_else(|| nearest(written, texts()));
    let near = near.filter(|_| texts().all(|it| it != written));
    let candidate = candidates.iter().find(|it| near.is_some() && it.as_str() == near);
    Some(candidate.map_or_else(Value::null, |it| it.clone().secret_if(text.is_secret())))
}

#[test]
fn an_answer_holds_however_the_gaps_are_filled() {
    let patterns = [
        "^[a-z][a-z0-9-]*$",
        "^a?b",
        "^ab-",
        "^ab*1",
        "^ab{0,2}-$",
        "(?i)^[A-B]+$",
        "^(a|b)+$",
        "^a|_$",
        "[^a-z]",
        "--",
        "-$",
        r"^\d+\.a$",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let mut word =
        || String::from_iter((0..random.usize(..3)).filter_map(|_| random.choice(['a', 'b', '1', '-', '_', '.'])));
    let mut decided = 0;
    for _ in 0..2_000 {
        let (runs, gap, other) = (Runs(vec![word(), word()]), word(), word());
        let filled = Runs(vec![runs.0.join(&gap)]);
        assert!(!runs.differs_from(&filled));
        let answers = |text: &Runs| {
            let plain = [text.starts_with(&other), text.ends_with(&other), text.contains(&other)];
            Vec::from_iter(patterns.iter().map(|pattern| text.matches(pattern)).chain(plain))
        };
        for (at, (partial, whole)) in answers(&runs).into_iter().zip(answers(&filled)).enumerate() {
            assert!(partial.is_none() || partial == whole, "question {at} of {:?} with {gap:?}", runs.0);
            decided += usize::from(partial.is_some());
        }
    }
    assert!(decided > 6_000, "{decided}");
}
