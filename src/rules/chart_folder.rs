//! A Helm chart that lies in the project. Its templates are not YAML until Helm renders them, so they are read as text.

use std::ops::Range;
use std::rc::Rc;

use model::{Field, Release};
use syntax::{EntryKind, SourceFile, Sources, limits, path};
use value::yaml::{self, Dialect};
use value::{Data, Value};

pub struct ChartFolder<'a> {
    release: &'a Release,
    /// Its `values.yaml`.
    pub defaults: Field,
    pub crds: Vec<Rc<SourceFile>>,
    /// With helpers and notes, and without tests.
    pub templates: Vec<Rc<SourceFile>>,
    /// It has subcharts, or files that we cannot read.
    pub has_unseen_parts: bool,
}

impl<'a> ChartFolder<'a> {
    pub fn of(release: &'a Release, sources: &Sources) -> Option<Self> {
        let folder = release.chart_folder.as_deref()?;
        let at = |name| path::join(folder, name);
        let documents = sources.read(&at("values.yaml")).ok().and_then(|file| sources.yaml(&file).ok());
        let defaults = documents.and_then(|documents| Some(yaml::to_value(documents.first()?, Dialect::Helm)));
        let (crds, templates) = (files(&at("crds"), sources, 0), files(&at("templates"), sources, 0));
        let has_unseen_parts = crds.iter().chain(&templates).any(Option::is_none)
            || sources.read(&at("Chart.yaml")).is_ok_and(|file| file.text.contains("dependencies:"))
            || sources.list(&at("charts")).is_ok_and(|entries| !entries.is_empty());
        let [crds, templates] = [crds, templates].map(|files| files.into_iter().flatten().collect());
        let defaults = Field::new(defaults.unwrap_or_else(Value::null), release.site.span);
        Some(Self { release, defaults, crds, templates, has_unseen_parts })
    }

    /// What a template makes of `.Values.a.b` as a condition.
    pub fn is_true(&self, word: &str) -> Option<bool> {
        let path = value_path(word)?;
        match self.release.values.merged.get(path).or(self.defaults.get(path)).value.data {
            Data::Null(_) => Some(false),
            Data::Bool(flag) => Some(flag),
            Data::Mapping(map) if !map.entries.is_empty() => Some(true),
            _ => None,
        }
    }
}

/// `None` stands for what is not read. A link to a folder is not, as it may lead in a circle.
fn files(folder: &str, sources: &Sources, depth: usize) -> Vec<Option<Rc<SourceFile>>> {
    let mut found = Vec::new();
    for entry in sources.list(folder).unwrap_or_default().iter().filter(|entry| !entry.name.starts_with('.')) {
        match entry.kind {
            EntryKind::File => found.push(sources.read_entry(folder, entry).ok()),
            EntryKind::Folder if entry.name == "tests" => {}
            EntryKind::Folder if entry.target.is_some() || depth >= limits::MODULE_DEPTH => found.push(None),
            EntryKind::Folder => found.extend(files(&path::join(folder, &entry.name), sources, depth + 1)),
        }
    }
    found
}

/// `a.b`, of `.Values.a.b`.
pub fn value_path(word: &str) -> Option<&str> {
    word.trim_start_matches('$').strip_prefix(".Values.")
}

/// Each stretch of text in a template, with the inside of the `{{ }}` that ends it. A comment's inside is empty.
pub fn actions(template: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next.take()?;
        let Some((text, rest)) = template[start..].split_once("{{") else { return Some((start..template.len(), "")) };
        let is_comment = rest.trim_start_matches(['-', ' ']).starts_with("/*");
        let (action, rest) = if is_comment { rest.split_once("*/")?.1 } else { rest }.split_once("}}")?;
        next = Some(template.len() - rest.len());
        Some((start..start + text.len(), action.trim_matches('-')))
    })
}
