//! The manual of the rules, made from the rules' own files.

use std::collections::BTreeMap;

use diagnostic::{Example, RuleInfo, Severity, Stage, Variant, did_you_mean};
use options::UsageError;
use serde::Serialize;

#[derive(Serialize)]
pub struct Entry {
    pub id: &'static str,
    pub family: &'static str,
    pub severity: Severity,
    pub fails_at: Stage,
    pub summary: String,
    pub details: String,
    pub real_errors: &'static [&'static str],
    pub bad: BTreeMap<&'static str, String>,
    pub good: BTreeMap<&'static str, String>,
    pub partial: bool,
}

pub fn entries() -> Vec<Entry> {
    let entry = |(family, rule): (_, &'static rules::Rule)| {
        let RuleInfo { id, severity, fails_at, real_errors, example, .. } = rule.info;
        let (summary, details) = (rule.info.summary(), rule.info.details());
        let [mut bad, mut good] = [Variant::Bad, Variant::Good].map(|twin| BTreeMap::from_iter(example.files(twin)));
        let partial = bad.remove(Example::PARTIAL).or(good.remove(Example::PARTIAL)).is_some();
        Entry { id, family, severity, fails_at, summary, details, real_errors, bad, good, partial }
    };
    rules::all().map(entry).collect()
}

pub fn find(id: &str) -> Result<&'static RuleInfo, UsageError> {
    let all = || rules::all().map(|(_, rule)| &rule.info);
    all().find(|rule| rule.id == id).ok_or_else(|| {
        let help = did_you_mean(id, all().map(|rule| rule.id)).unwrap_or("`preapply rules` lists them".into());
        UsageError(format!("there is no rule {id:?}; {help}"))
    })
}

pub fn page(rule: &RuleInfo) -> String {
    let facts = format!("Severity: {}. Shows at: {}.", rule.severity.name(), rule.fails_at.name());
    let mut parts = vec![format!("# {}", rule.id), rule.summary(), facts, rule.details()];
    if !rule.real_errors.is_empty() {
        parts.push(format!("## What the real tools print\n\n```text\n{}\n```", rule.real_errors.join("\n")));
    }
    parts.push("## Example\n\nThe `-` lines have the fault, and the `+` lines mend it.".into());
    parts.extend(diffs(rule.example));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n") + "\n"
}

/// The list of all rules, which links to their pages.
pub fn index() -> String {
    let mut index = "# Rules\n\n`preapply explain RULE` prints the page of a rule.\n".to_string();
    for family in entries().chunk_by(|a, b| a.family == b.family) {
        index += &format!("\n## {}\n\n| Rule | Severity | Fault |\n|---|---|---|\n", family[0].family);
        for Entry { id, severity, summary, .. } in family {
            index += &format!("| [{id}]({id}.md) | {} | {} |\n", severity.name(), summary.replace('|', "\\|"));
        }
    }
    index
}

fn diffs(example: Example) -> impl Iterator<Item = String> {
    let mut files = vec![("main.tf", String::new())];
    for (mark, line) in example.lines().filter(|(mark, _)| *mark != Variant::Unknown.mark()) {
        match files.last_mut() {
            Some((_, diff)) if mark != '=' => diff.extend([format!("{mark} {line}").trim_end(), "\n"]),
            _ => files.push((line, String::new())),
        }
    }
    files.retain(|(path, diff)| *path != Example::PARTIAL && !diff.trim().is_empty());
    files.into_iter().map(|(path, diff)| format!("`{path}`\n\n```diff\n{}\n```", diff.trim_end()))
}
