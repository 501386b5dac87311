//! Turns faults into diagnostics.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use diagnostic::{LabelRole, Run};
use options::Options;
use rules::{Findings, Found};
use syntax::{FileId, Sources, Span};

use super::censor::Censor;
use super::document::Document;
use super::faults::{self, Fault};
use super::fingerprint::{Extent, Fingerprints, first_line};
use super::owners::Owners;
use super::secrets::Secrets;
use super::{
    Diagnostic, Edit, Fix, Inspection, Location, Range, Related, Relation, Report, Summary, coverage, severity,
};

const MOST_OTHER_ORIGINS: usize = 10;

impl Report {
    pub fn new(inspection: &Inspection, Findings { standing, silenced }: Findings) -> Self {
        let suppressed = faults::gather(silenced, inspection.sources, inspection.options).len();
        let (not_checked, summary) =
            (coverage::gaps(inspection, &standing), Summary { suppressed, ..coverage::size(inspection) });
        let mut report = Self {
            version: 1,
            diagnostics: diagnostics(standing, inspection),
            not_checked,
            summary,
            baseline: None,
            rendered: None,
        };
        report.count();
        report
    }
}

fn diagnostics(found: Vec<Found>, inspection: &Inspection) -> Vec<Diagnostic> {
    if found.is_empty() {
        return Vec::new();
    }
    let Inspection { sources, options, .. } = *inspection;
    let mut secrets = Secrets::of(inspection);
    let faults = faults::gather(found, sources, options);
    // One fault's secret may stand in another's excerpt, so all are learnt first.
    let mut learn = |fault: &Fault| fault.findings().fold(false, |is_secret, each| secrets.learn(each) | is_secret);
    let censors: Vec<_> = faults.iter().map(|fault| Censor { is_secret: learn(fault) }).collect();
    let owners = Owners::new(inspection.roots());
    let mut builder =
        Builder { sources, options, secrets, owners, documents: HashMap::new(), fingerprints: Fingerprints::default() };
    faults.iter().zip(&censors).map(|(fault, censor)| builder.diagnostic(fault, censor)).collect()
}

struct Builder<'a> {
    sources: &'a Sources,
    options: &'a Options,
    secrets: Secrets<'a>,
    owners: Owners<'a>,
    documents: HashMap<FileId, Rc<Document>>,
    fingerprints: Fingerprints,
}

impl Builder<'_> {
    fn diagnostic(&mut self, fault: &Fault, censor: &Censor) -> Diagnostic {
        let Fault { rule, first, .. } = fault;
        let places = || fault.findings().filter_map(|finding| finding.place.as_ref());
        let addresses = distinct(places().map(|place| &*place.address).filter(|address| !address.is_empty()));
        let instances: Vec<_> = censor.addresses(addresses);
        let scenarios = distinct(places().filter_map(|place| place.run.scenario.as_deref()));
        let root = places().next().map(|place| place.run.root.clone()).or_else(|| self.owners.root(first));
        let location = self.locate(first.span);
        let related = self.related(fault, censor);
        let when = first.first_run_only.then_some("on the first run only");
        let doubt = severity::deciding_doubt(rule, first).map(|doubt| &*doubt.reason);
        let aside = when.into_iter().chain(doubt).map(String::from).reduce(|when, doubt| format!("{when}; {doubt}"));
        let aside = aside.map(|aside| format!(" ({aside})"));
        Diagnostic {
            rule: rule.clone(),
            severity: fault.severity,
            message: censor.message(&first.message, rule) + &aside.unwrap_or_default(),
            help: first.help.as_ref().and_then(|help| censor.words(help)),
            root: root.map(|root| self.options.shown_path(&root)),
            address: instances.first().cloned().or_else(|| self.owners.address(first)),
            scenarios: scenarios.map(String::from).collect(),
            fingerprint: self.fingerprints.next(rule, &location, &related),
            fails_at: first.fails_at.unwrap_or(rule.fails_at),
            real_error: first
                .real_error
                .as_deref()
                .or(rule.real_errors.first().map(|phrase| &**phrase))
                .filter(|phrase| !phrase.is_empty())
                .map(String::from),
            first_run_only: first.first_run_only,
            fix: self.fix(fault, censor),
            extent: self.extent(fault, &instances),
            instances,
            related,
            location,
        }
    }

    fn extent(&mut self, fault: &Fault, instances: &[String]) -> Extent {
        let mut extent = Extent::default();
        instances.iter().for_each(|address| extent.mark(address));
        for finding in fault.findings() {
            match finding.place.as_ref().map(|place| &*place.run) {
                Some(Run { root, scenario: Some(scenario) }) => extent.runs.extend([format!("{root} with {scenario}")]),
                Some(Run { root, .. }) => extent.runs.extend([root.clone()]),
                None => extent.runs.extend(self.owners.roots(finding)),
            }
            finding.message.arguments().for_each(|argument| extent.mark(argument));
        }
        let places = fault.findings().flat_map(|it| it.related.iter().map(|label| label.span).chain(it.origins()));
        for span in distinct(places).filter(|span| !span.is_builtin()) {
            extent.mark(&first_line(&self.locate(span)));
        }
        extent
    }

    fn related(&mut self, fault: &Fault, censor: &Censor) -> Vec<Related> {
        let first = &fault.first;
        let places = first.related.iter().map(|label| (Relation::Place, label.span, censor.label(&label.message)));
        let other_places = distinct(fault.others.iter().map(|other| other.span).filter(|span| *span != first.span));
        let places = places.chain(
            other_places.take(MOST_OTHER_ORIGINS).map(|span| (Relation::Place, span, "it shows here too".into())),
        );
        let trail = first.trail.iter().map(|label| (Relation::Trail, label.span, censor.label(&label.message)));
        let other_origins = distinct(fault.others.iter().filter_map(|other| Some(other.trail.first()?.span)));
        let other_origins = other_origins
            .take(MOST_OTHER_ORIGINS)
            .map(|span| (Relation::Trail, span, "it also comes from here".into()));
        let calls = first.place.iter().flat_map(|place| place.calls.iter());
        let calls = calls.map(|span| (Relation::Call, *span, "called from here".into()));

        let is_telling = |span| first.related.iter().any(|label| label.span == span);
        let bare = first.trail.iter().filter(|step| step.role != LabelRole::Telling && !is_telling(step.span));
        let bare: HashSet<_> = bare.map(|step| step.span).collect();
        let mut seen = HashSet::from([first.span]);
        (places.chain(trail).chain(other_origins).chain(calls))
            .filter(|(_, span, _)| !span.is_builtin() && seen.insert(*span))
            .map(|(kind, span, message)| Related {
                kind,
                location: self.locate(span),
                message,
                is_bare: bare.contains(&span),
            })
            .collect()
    }

    /// There is none that would print a secret, change anything but the user's own files, or lose bytes of one.
    fn fix(&mut self, fault: &Fault, censor: &Censor) -> Option<Fix> {
        let fix = fault.first.fix.as_ref().filter(|fix| !fix.edits.is_empty() && (fix.safe || !censor.is_secret))?;
        let mut edits = Vec::new();
        for edit in &fix.edits {
            let file = self.sources.file(edit.span.file);
            if !self.sources.was_read(&file) || file.is_lossy || file.text.get(edit.span.bytes()).is_none() {
                return None;
            }
            let location = self.locate(edit.span);
            if location.document.would_reveal(edit.span.bytes(), &edit.text, censor.is_secret) {
                return None;
            }
            let text = edit.text.replace("\r\n", "\n").replace('\n', location.document.line_end());
            edits.push(Edit { location, text });
        }
        edits.sort_by_key(|edit| edit.location.span);
        let spans = || edits.iter().map(|edit| edit.location.span);
        let is_apart = spans().zip(spans().skip(1)).all(|(a, b)| a.file != b.file || a.end <= b.start);
        let suits_all = fault.others.iter().all(|other| other.fix.as_ref() == Some(fix));
        is_apart.then_some(Fix { safe: fix.safe && suits_all, edits })
    }

    fn locate(&mut self, span: Span) -> Location {
        let document = self.documents.entry(span.file).or_insert_with(|| {
            let file = self.sources.file(span.file);
            let hidden = self.secrets.hidden_in(&file);
            Rc::new(Document::new(file, hidden))
        });
        let (start, end) = (span.start as usize, span.end.max(span.start) as usize);
        let range = Range { start: document.position(start), end: document.position(end) };
        Location { file: self.options.shown_path(&document.file.path), range, span, document: document.clone() }
    }
}

fn distinct<T: Copy + Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    let mut seen = HashSet::new();
    items.filter(move |item| seen.insert(*item))
}
