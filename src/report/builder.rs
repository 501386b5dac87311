//! Turns faults into diagnostics.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use diagnostic::NotChecked;
use options::Options;
use rules::{Findings, Found, Project};
use syntax::{FileId, Sources, Span};

use super::censor::Censor;
use super::document::Document;
use super::faults::{self, Fault};
use super::fingerprint::Fingerprints;
use super::owners::Owners;
use super::secrets::Secrets;
use super::{Diagnostic, Edit, Fix, Location, Range, Related, Relation, Report, Summary};

const MOST_OTHER_ORIGINS: usize = 10;

impl Report {
    pub fn new(project: &Project, findings: Findings) -> Self {
        let Project { sources, options, .. } = *project;
        let diagnostics = diagnostics(findings.standing, project);
        let summary =
            Summary { suppressed: faults::gather(findings.silenced, sources, options).len(), ..size(project) };
        let not_checked = not_checked(project);
        let mut report = Self { version: 1, diagnostics, not_checked, summary, rendered: None };
        report.count();
        report
    }
}

fn diagnostics(found: Vec<Found>, project: &Project) -> Vec<Diagnostic> {
    if found.is_empty() {
        return Vec::new();
    }
    let Project { sources, options, .. } = *project;
    let mut secrets = Secrets::of(project);
    let faults = faults::gather(found, sources, options);
    // One fault's secret may stand in another's excerpt, so all are learnt first.
    let mut learn = |fault: &Fault| fault.findings().fold(false, |is_secret, each| secrets.learn(each) | is_secret);
    let censors: Vec<_> = faults.iter().map(|fault| Censor { is_secret: learn(fault) }).collect();
    let owners = Owners::new(&project.terraform.roots);
    let mut builder =
        Builder { sources, options, secrets, owners, documents: HashMap::new(), fingerprints: Fingerprints::default() };
    faults.iter().zip(&censors).map(|(fault, censor)| builder.diagnostic(fault, censor)).collect()
}

fn not_checked(project: &Project) -> Vec<NotChecked> {
    let mut gaps = project.not_checked();
    gaps.sort();
    gaps.dedup();
    gaps.into_iter().map(|gap| NotChecked { file: project.options.shown_path(&gap.file), ..gap }).collect()
}

fn size(project: &Project) -> Summary {
    let roots = &project.terraform.roots;
    let resources = roots.iter().filter_map(|root| root.plans.iter().map(|plan| plan.instances.len()).max()).sum();
    let (playbooks, tasks) = (project.ansible.playbook_count, project.ansible.task_count);
    Summary {
        files: project.sources.files_read().len(),
        roots: roots.len(),
        resources,
        playbooks,
        tasks,
        ..Summary::default()
    }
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
        let Fault { rule, severity, first, .. } = fault;
        let places = || fault.findings().filter_map(|finding| finding.place.as_ref());
        let addresses = distinct(places().map(|place| &*place.address).filter(|address| !address.is_empty()));
        let instances: Vec<_> = censor.addresses(addresses);
        let scenarios = distinct(places().filter_map(|place| place.run.scenario.as_deref()));
        let root = places().next().map(|place| place.run.root.clone()).or_else(|| self.owners.root(first));
        let location = self.locate(first.span);
        let related = self.related(fault, censor);
        let when = if first.first_run_only && !first.message.to_string().contains("first run") {
            " (on the first run only)"
        } else {
            ""
        };
        Diagnostic {
            rule: rule.clone(),
            severity: *severity,
            message: censor.message(&first.message, rule) + when,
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
            instances,
            related,
            location,
        }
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

        let mut seen = HashSet::from([first.span]);
        (places.chain(trail).chain(other_origins).chain(calls))
            .filter(|(_, span, _)| !span.is_builtin() && seen.insert(*span))
            .map(|(kind, span, message)| Related { kind, location: self.locate(span), message })
            .collect()
    }

    /// There is none that would print a secret, change anything but the user's own files, or lose bytes of one.
    fn fix(&mut self, fault: &Fault, censor: &Censor) -> Option<Fix> {
        let fix = fault.first.fix.as_ref().filter(|fix| !fix.edits.is_empty() && (fix.safe || !censor.is_secret))?;
        let mut edits = Vec::new();
        for edit in &fix.edits {
            let file = self.sources.file(edit.span.file);
            let is_users = self.sources.was_read(&file) && !file.path.split('/').any(|name| name == ".terraform");
            if !is_users || file.is_lossy || file.text.get(edit.span.bytes()).is_none() {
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
