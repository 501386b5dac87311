//! Keeps secrets out of a report.
//!
//! A value hides itself by its mark. This hides the text that it is written as, and tells which findings are about a
//! secret, so that nothing computed from it is shown.

mod declared;
mod keys;
mod places;
mod ranges;
mod scan;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use declared::Declared;
use diagnostic::Finding;
pub use ranges::Ranges;
use scan::Scan;
use syntax::{FileId, SourceFile, Sources, Span, path};
use terraform::Fault;

use super::Inspection;

pub const HIDDEN: &str = "(sensitive)";

/// Where the secrets are, in the files that findings point at.
pub struct Secrets<'a> {
    sources: &'a Sources,
    declared: Declared,
    settings: HashSet<Span>,
    /// Where the values of sensitive variables are made.
    sensitive: HashMap<FileId, BTreeSet<Span>>,
    files: HashMap<FileId, FileSecrets>,
}

struct FileSecrets {
    values: Ranges,
    literals: Ranges,
    /// Literals that are secret only for where they flow.
    traced: Vec<Range<usize>>,
}

impl<'a> Secrets<'a> {
    pub fn of(inspection: &Inspection<'a>) -> Self {
        let analyses = || inspection.projects.iter().map(|project| project.terraform);
        let (mut declared, mut seen) = (Declared::default(), HashSet::new());
        let modules = inspection.roots().flat_map(|root| &root.tree).map(|node| &node.module);
        for module in modules.filter(|module| seen.insert(&module.folder)) {
            module.variables.iter().filter(|(_, it)| it.is_sensitive).for_each(|(name, _)| declared.add(name));
        }
        for unparsed in analyses().flat_map(|it| &it.problems).filter(|it| matches!(it.fault, Fault::Syntax(_))) {
            declared.learn(&inspection.sources.file(unparsed.span.file));
        }
        let mut sensitive: HashMap<_, BTreeSet<_>> = HashMap::new();
        for span in analyses().flat_map(|it| &it.secrets) {
            sensitive.entry(span.file).or_default().insert(*span);
        }
        let settings = inspection.projects.iter().flat_map(places::secret_settings).collect();
        Self { sources: inspection.sources, declared, settings, sensitive, files: HashMap::new() }
    }

    /// Whether `finding` is about a secret. What flows into that is hidden in its files from now on.
    pub fn learn(&mut self, finding: &Finding) -> bool {
        let way: Vec<_> = finding.trail.iter().map(|label| label.span).chain([finding.span]).collect();
        let last_secret = way.iter().rposition(|span| self.in_file(span.file).values.covers(span.bytes()));
        for span in way[..last_secret.unwrap_or(0)].iter().chain(&finding.secrets) {
            let file = self.sources.file(span.file);
            let mut scan = Scan::new(&file);
            scan.value_at(span.bytes());
            self.in_file(span.file).traced.extend(scan.literals);
        }
        let mut places = finding.related.iter().map(|label| label.span).chain([finding.span]);
        !finding.secrets.is_empty()
            || finding.message.has_secret()
            || places.any(|span| self.settings.contains(&span) || self.in_file(span.file).touches(span))
            || way.iter().any(|span| self.in_file(span.file).surrounds(*span))
    }

    pub fn hidden_in(&mut self, file: &SourceFile) -> Ranges {
        let secrets = self.in_file(file.id);
        secrets.literals.overlapping(0..file.text.len()).chain(&secrets.traced).cloned().collect()
    }

    fn in_file(&mut self, id: FileId) -> &mut FileSecrets {
        self.files.entry(id).or_insert_with(|| {
            let file = self.sources.file(id);
            let mut scan = Scan::whole(&file, &self.declared, is_damaged(&file, self.sources));
            self.sensitive.get(&id).into_iter().flatten().for_each(|span| scan.value_at(span.bytes()));
            let (values, literals) = (Ranges::from_iter(scan.values), Ranges::from_iter(scan.literals));
            FileSecrets { values, literals, traced: Vec::new() }
        })
    }
}

impl FileSecrets {
    fn touches(&self, span: Span) -> bool {
        self.literals.overlapping(span.bytes()).next().is_some()
    }

    fn surrounds(&self, span: Span) -> bool {
        self.touches(span) && self.values.covers(span.bytes())
    }
}

/// Those of the files at `paths` whose text shows a secret, whether or not a run reads them.
pub fn files_with_secrets<'p>(sources: &Sources, paths: impl Iterator<Item = &'p str>) -> Vec<&'p str> {
    let files: Vec<_> = paths.filter_map(|path| Some((path, sources.read(path).ok()?))).collect();
    let mut declared = Declared::default();
    files.iter().for_each(|(_, file)| declared.learn(file));
    let has_secret = |file: &SourceFile| !Scan::whole(file, &declared, false).literals.is_empty();
    files.into_iter().filter(|(_, file)| has_secret(file)).map(|(path, _)| path).collect()
}

/// What stands under a key of `file` that names a secret.
pub fn secret_values(file: &SourceFile) -> Ranges {
    Ranges::from_iter(Scan::whole(file, &Declared::default(), false).values)
}

/// Whether a document that evaluation has made has a secret in it, by its look.
pub fn shows_secret(text: &str) -> bool {
    let file = Sources::new(syntax::MemoryFileSystem::default()).add("document", text);
    !Scan::whole(&file, &Declared::default(), false).literals.is_empty()
}

fn is_damaged(file: &SourceFile, sources: &Sources) -> bool {
    match &file.path {
        name if path::is_yaml(name) => sources.yaml(file).is_err(),
        name if name.ends_with(".json") => syntax::json::parse(file).is_err(),
        _ => file.is_hcl() && sources.body(file).is_err(),
    }
}
