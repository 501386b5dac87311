//! The manual of the rules, made from the rules' own files.

use std::collections::BTreeMap;
use std::rc::Rc;

use diagnostic::{Example, Prose, RuleInfo, Severity, Stage, Variant, did_you_mean};
use options::UsageError;
use serde::Serialize;

#[derive(Serialize)]
pub struct Entry {
    pub id: Prose,
    pub family: &'static str,
    pub severity: Severity,
    pub fails_at: Stage,
    pub summary: String,
    pub details: String,
    pub real_errors: Vec<Prose>,
    pub bad: BTreeMap<String, String>,
    pub good: BTreeMap<String, String>,
    pub partial: bool,
}

/// Those that ship, and then `own`.
pub fn entries(own: &[Rc<RuleInfo>]) -> Vec<Entry> {
    let entry = |(family, rule): (_, Rc<RuleInfo>)| {
        let RuleInfo { severity, fails_at, .. } = *rule;
        let (id, real_errors) = (rule.id.clone(), rule.real_errors.to_vec());
        let (summary, details) = (rule.summary(), rule.details());
        let files = |twin| Example(&rule.example).files(twin).into_iter().map(|(path, text)| (path.to_string(), text));
        let [mut bad, mut good] = [Variant::Bad, Variant::Good].map(|twin| BTreeMap::from_iter(files(twin)));
        let partial = bad.remove(Example::PARTIAL).or(good.remove(Example::PARTIAL)).is_some();
        Entry { id, family, severity, fails_at, summary, details, real_errors, bad, good, partial }
    };
    rules::all().into_iter().chain(own.iter().map(|rule| ("Your own", rule.clone()))).map(entry).collect()
}

pub fn find(id: &str, own: &[Rc<RuleInfo>]) -> Result<Rc<RuleInfo>, UsageError> {
    let in_rust = rules::in_rust().find(|(_, rule)| rule.info.id == id).map(|(_, rule)| Rc::new(rule.info.clone()));
    own.iter()
        .find(|rule| rule.id == id)
        .cloned()
        .or(in_rust)
        .or_else(|| Some(rules::shipped().find(|rule| rule.name == id)?.info()))
        .ok_or_else(|| {
            let help = did_you_mean(id, rules::ids()).unwrap_or("`preapply rules` lists them".into());
            UsageError(format!("there is no rule {id:?}; {help}"))
        })
}

pub fn page(rule: &RuleInfo) -> String {
    let facts = format!("Severity: {}. Shows at: {}.", rule.severity.name(), rule.fails_at.name());
    let mut parts = vec![format!("# {}", rule.id), rule.summary(), facts, rule.details()];
    if !rule.real_errors.is_empty() {
        parts.push(format!("## What the real tools print\n\n```text\n{}\n```", rule.real_errors.join("\n")));
    }
    if !rule.example.is_empty() {
        parts.push("## Example\n\nThe `-` lines have the fault, and the `+` lines mend it.".into());
    }
    parts.extend(diffs(Example(&rule.example)));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n") + "\n"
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
