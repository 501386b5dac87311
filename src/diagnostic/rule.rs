use std::borrow::Cow;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Note,
    /// The run likely fails, or silently does the wrong thing.
    Warning,
    /// A run from empty state certainly fails.
    Error,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

/// When the real tools show a fault. `Validate` includes `init`, and a playbook's run is `Apply`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Validate,
    Plan,
    Apply,
    Runtime,
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Validate => "validate",
            Self::Plan => "plan",
            Self::Apply => "apply",
            Self::Runtime => "runtime",
        }
    }
}

/// Borrowed for a rule in Rust, and owned for one that is read from a file.
pub type Prose = Cow<'static, str>;

#[derive(Clone, Debug)]
pub struct RuleInfo {
    /// Permanent once released.
    pub id: Prose,
    /// Markdown in which each line may start with a space, as in a doc comment. The first paragraph is the summary.
    pub documentation: Prose,
    /// The highest that the rule gives.
    pub severity: Severity,
    pub fails_at: Stage,
    /// Phrases that the real tools print for this fault, the most usual first. `…` stands for any text.
    pub real_errors: Cow<'static, [Prose]>,
    /// Rules that stay silent where this one speaks, since it sees the same fault more exactly.
    pub supersedes: Cow<'static, [Prose]>,
    /// The text of an [`Example`].
    pub example: Prose,
}

impl RuleInfo {
    /// The first paragraph of the documentation, on one line.
    pub fn summary(&self) -> String {
        self.documentation_lines().take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// The documentation that follows the summary.
    pub fn details(&self) -> String {
        self.documentation_lines().skip_while(|line| !line.is_empty()).skip(1).collect::<Vec<_>>().join("\n")
    }

    fn documentation_lines(&self) -> impl Iterator<Item = &str> {
        self.documentation.lines().map(|line| line.strip_prefix(' ').unwrap_or(line))
    }
}

/// A small project in the form of a diff.
///
/// Each line starts with a mark and a space: `-` for the faulty project only, `+` for the mended one, `?` for one in
/// which the deciding value is unknown, and a space for all three. `= path` starts a file; the first is `main.tf`.
#[derive(Clone, Copy, Debug)]
pub struct Example<'a>(pub &'a str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Bad,
    Good,
    Unknown,
}

impl Variant {
    pub fn mark(self) -> char {
        match self {
            Self::Bad => '-',
            Self::Good => '+',
            Self::Unknown => '?',
        }
    }
}

impl<'a> Example<'a> {
    /// A file of this name makes the project a fragment.
    pub const PARTIAL: &'static str = "partial";

    /// Each line's mark and text.
    pub fn lines(self) -> impl Iterator<Item = (char, &'a str)> {
        let lines = self.0.trim_start_matches('\n').trim_end().lines();
        lines.map(|line| (line.chars().next().unwrap_or(' '), line.get(2..).unwrap_or_default()))
    }

    pub fn has(self, variant: Variant) -> bool {
        self.lines().any(|(mark, _)| mark == variant.mark())
    }

    /// The path and text of each file.
    pub fn files(self, variant: Variant) -> Vec<(&'a str, String)> {
        let mut files = vec![("main.tf", String::new())];
        for (mark, line) in self.lines() {
            match files.last_mut() {
                Some((_, text)) if mark == ' ' || mark == variant.mark() => text.extend([line, "\n"]),
                _ if mark == '=' => files.push((line, String::new())),
                _ => {}
            }
        }
        files.retain(|(_, text)| !text.trim().is_empty());
        files
    }
}
