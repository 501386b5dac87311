//! The objects that a chart in the project holds, as far as the lines of its templates tell.

use model::{Field, Release};
use syntax::{SourceFile, Sources, Span, limits, path};
use value::Value;
use value::logic::all;

use super::kinds::Scope;
use crate::chart_folder::{ChartFolder, actions};

#[derive(Default)]
pub struct LocalChart {
    pub documents: Vec<Document>,
    /// A subchart or a template may give objects that we cannot make out.
    pub has_unseen_parts: bool,
}

/// An object that the release does not certainly leave out.
#[derive(Default)]
pub struct Document {
    pub api_version: Option<Field>,
    pub kind: Option<Field>,
    /// No condition that we cannot decide surrounds it.
    pub is_certain: bool,
    pub is_template: bool,
    pub is_hook: bool,
    /// What a CRD defines.
    group: Option<String>,
    defined_kind: Option<String>,
    pub scope: Option<Scope>,
}

impl LocalChart {
    pub fn of(release: &Release, sources: &Sources) -> Option<Self> {
        let folder = ChartFolder::of(release, sources)?;
        let mut chart = Self { documents: Vec::new(), has_unseen_parts: folder.has_unseen_parts };
        let has_crds = release.skips_crds.clone().or_default(false).flag().map(|skips| !skips);
        for (files, is_template, is_installed) in
            [(&folder.crds, false, has_crds), (&folder.templates, true, Some(true))]
        {
            for file in files.iter().filter(|file| holds_objects(path::file_name(&file.path))) {
                let mut scan = Scan { is_template, conditions: vec![is_installed], ..Scan::default() };
                scan.read(file, &folder);
                chart.has_unseen_parts |= scan.has_unseen_parts;
                chart.documents.append(&mut scan.documents);
            }
        }
        Some(chart)
    }
}

fn holds_objects(name: &str) -> bool {
    !name.starts_with('_') && (name.ends_with(".yaml") || name.ends_with(".yml"))
}

/// The reading of one file.
#[derive(Default)]
struct Scan {
    is_template: bool,
    /// One for each `if`, `with` or `range` that is open.
    conditions: Vec<Option<bool>>,
    /// The keys that lead to the current line, each with its indentation.
    keys: Vec<(usize, String)>,
    current: Document,
    documents: Vec<Document>,
    has_unseen_parts: bool,
}

impl Scan {
    fn read(&mut self, file: &SourceFile, folder: &ChartFolder) {
        if self.is_template {
            for (text, action) in actions(&file.text) {
                self.lines(file, text.start, text.end);
                self.action(action, folder);
            }
        } else {
            self.lines(file, 0, file.text.len());
        }
        self.end_document();
    }

    fn action(&mut self, action: &str, folder: &ChartFolder) {
        let words: Vec<&str> = action.split_whitespace().take(4).collect();
        let is_open = self.conditions.len() > 1;
        match words[..] {
            _ if self.conditions.len() > limits::NESTING => self.has_unseen_parts = true,
            ["if", word] => self.conditions.push(folder.is_true(word)),
            ["if", "not", word] => self.conditions.push(folder.is_true(word).map(|is_true| !is_true)),
            ["if" | "with" | "range" | "define" | "block", ..] => self.conditions.push(None),
            ["else", ..] if is_open => {
                let otherwise = self.conditions.pop().flatten().map(|was_true| !was_true);
                self.conditions.push(otherwise.filter(|_| words.len() == 1));
            }
            ["end"] if is_open => drop(self.conditions.pop()),
            ["include" | "template" | "toYaml" | "tpl", ..] | [_, "|", ..] => {
                self.has_unseen_parts |= self.keys.is_empty()
            }
            _ => {}
        }
    }

    /// Reads the lines that start between two actions.
    fn lines(&mut self, file: &SourceFile, start: usize, end: usize) {
        let mut offset = start;
        for line in file.text[start..end].split_inclusive('\n') {
            let is_at_start = offset == 0 || file.text[..offset].ends_with('\n');
            let is_whole = line.ends_with('\n') || end == file.text.len();
            if is_at_start && all(self.conditions.iter().copied()) != Some(false) {
                self.line(
                    line.trim_start_matches('\u{feff}'),
                    is_whole,
                    Span::new(file.id, offset..offset + line.trim_end().len()),
                );
            }
            offset += line.len();
        }
    }

    fn line(&mut self, line: &str, is_whole: bool, span: Span) {
        if line.starts_with("---") {
            return self.end_document();
        }
        let Some((key, rest)) = line.split_once(':').filter(|_| !line.trim_start().starts_with('#')) else { return };
        let unquoted = |text: &str| text.trim().trim_matches(['"', '\'']).to_string();
        let indentation = key.len() - key.trim_start().len();
        self.keys.retain(|(outer, _)| *outer < indentation);
        self.keys.push((indentation, unquoted(key)));
        let text = is_whole.then(|| unquoted(rest.split(" #").next().unwrap_or_default()));
        let field = || text.clone().map(|text| Field::new(Value::from(text).written_at(span), span));
        let is_certain = all(self.conditions.iter().copied()) == Some(true);
        let document = &mut self.current;
        match self.keys.iter().take(4).map(|(_, key)| key.as_str()).collect::<Vec<_>>()[..] {
            // Under a condition, it is one of several that the template chooses from.
            ["apiVersion"] => (document.api_version, document.is_certain) = (field(), is_certain),
            ["kind"] => {
                self.has_unseen_parts |= text.is_none();
                document.is_certain = is_certain && (document.is_certain || document.api_version.is_none());
                document.kind = field();
            }
            ["metadata", "annotations", "helm.sh/hook"] => document.is_hook = true,
            ["spec", "group"] => document.group = text,
            ["spec", "names", "kind"] => document.defined_kind = text,
            ["spec", "scope"] => document.scope = text.as_deref().and_then(Scope::named),
            _ => {}
        }
        self.keys.truncate(4);
    }

    fn end_document(&mut self) {
        self.keys.clear();
        let document = Document { is_template: self.is_template, ..std::mem::take(&mut self.current) };
        self.has_unseen_parts |= document.is("CustomResourceDefinition") && document.definition().is_none();
        self.documents.extend(document.kind.is_some().then_some(document));
    }
}

impl Document {
    pub fn is(&self, kind: &str) -> bool {
        self.kind.as_ref().and_then(Field::text) == Some(kind)
    }

    /// The group and the kind that it defines, if it is a CRD.
    pub fn definition(&self) -> Option<(&str, &str)> {
        self.group.as_deref().zip(self.defined_kind.as_deref()).filter(|_| self.is("CustomResourceDefinition"))
    }
}
