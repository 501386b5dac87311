//! Applies fixes to a copy of the files. Writing them is the host's business.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use diagnostic::Severity;
use options::{Options, UsageError};
use serde::Serialize;
use syntax::{Entry, FileSystem, SourceFile, Sources, Span, Unreadable, hcl};

use super::document::Document;
use super::secrets::Ranges;
use super::words::{one_line, printable};
use super::{Edit, Fix, Report};

/// One fix may uncover another fault, or stand in the way of another fix.
const MOST_ROUNDS: usize = 10;
/// Each is a check of the whole project, and more.
const MOST_TRIALS: usize = 16;
const CONTEXT_LINES: usize = 3;

#[derive(Default, Serialize)]
pub struct Fixed {
    pub files: BTreeMap<String, String>,
    pub diff: String,
    pub applied: usize,
    pub withheld: usize,
}

/// Checks and fixes until no fix is left.
pub fn until_stable(
    original: Sources,
    options: &Options,
    allow_unsafe: bool,
    validate: impl Fn(&Sources, &Options) -> Result<Report, UsageError>,
) -> Result<Fixed, UsageError> {
    let original = Rc::new(original);
    let run =
        |left_out: &[String]| Rounds::run(&original, allow_unsafe, left_out, &|sources| validate(sources, options));
    let mut rounds = run(&[])?;
    // A fix that is due again in every round chases its own effect, so the work starts anew without it.
    let endless = rounds.times_applied.iter().filter(|(_, times)| **times == MOST_ROUNDS);
    let endless: Vec<_> = endless.map(|(fingerprint, _)| fingerprint.clone()).collect();
    if !endless.is_empty() {
        rounds = run(&endless)?;
    }
    if !allow_unsafe && rounds.fixed.applied > 0 {
        let whole = Options { targets: [&options.targets[..], &[".".into()]].concat(), ..options.clone() };
        let tally_with = |files: &BTreeMap<String, String>| {
            let sources = Sources::new(Overlay { base: original.clone(), files: files.clone() });
            // A mistake in the configuration of other paths is no concern of this run.
            validate(&sources, &whole).or_else(|_| validate(&sources, options)).map(|report| tally(&report))
        };
        let before = tally_with(&BTreeMap::new())?;
        let is_harmless = |rounds: &Rounds| {
            tally_with(&rounds.fixed.files)
                .map(|after| after.iter().all(|(kind, count)| before.get(kind) >= Some(count)))
        };
        if !is_harmless(&rounds)? {
            rounds = harmless_part(rounds, endless, &run, &is_harmless)?;
        }
    }
    let Rounds { mut fixed, shown, .. } = rounds;
    for (path, Shown { before, hidden, was_aligned }) in shown {
        let Some(text) = fixed.files.get_mut(&path) else { continue };
        let paddings = if was_aligned { hcl::misalignments(text) } else { Vec::new() };
        paddings.iter().rev().for_each(|(spaces, length)| text.replace_range(spaces.clone(), &" ".repeat(*length)));
        let after = Document::new(original.add(&path, text), hidden.after_edits(&paddings));
        fixed.diff += &diff(&one_line(&options.shown_path(&path)), &before, &after.shown(0..after.file.text.len()));
    }
    Ok(fixed)
}

/// How many errors and warnings each rule has in each file and run.
fn tally(report: &Report) -> BTreeMap<[String; 3], usize> {
    let mut tally = BTreeMap::new();
    for each in report.diagnostics.iter().filter(|each| each.severity > Severity::Note) {
        for run in each.extent.runs.iter().cloned().chain([String::new()]) {
            *tally.entry([each.rule.id.to_string(), each.location.path().into(), run]).or_default() += 1;
        }
    }
    tally
}

/// Together, the fixes of `all` bring a new finding. This admits them half by half, as long as none does.
fn harmless_part(
    all: Rounds,
    mut left_out: Vec<String>,
    run: &dyn Fn(&[String]) -> Result<Rounds, UsageError>,
    is_harmless: &dyn Fn(&Rounds) -> Result<bool, UsageError>,
) -> Result<Rounds, UsageError> {
    let (fixes, mut best) = (Vec::from_iter(all.times_applied.into_keys()), Rounds::default());
    left_out.extend(fixes.iter().cloned());
    let mut pending = VecDeque::from_iter(halves(&fixes));
    for _ in 0..MOST_TRIALS {
        let Some(group) = pending.pop_front() else { break };
        let others = Vec::from_iter(left_out.iter().filter(|fix| group.binary_search(fix).is_err()).cloned());
        match run(&others)? {
            trial if is_harmless(&trial)? => (best, left_out) = (trial, others),
            _ => pending.extend(halves(group)),
        }
    }
    best.fixed.withheld = (all.fixed.withheld + all.fixed.applied).saturating_sub(best.fixed.applied);
    Ok(best)
}

fn halves(fixes: &[String]) -> impl Iterator<Item = &[String]> {
    fixes.chunks(fixes.len().div_ceil(2).max(1)).filter(|half| half.len() < fixes.len())
}

#[derive(Default)]
struct Rounds {
    fixed: Fixed,
    /// By path.
    shown: BTreeMap<String, Shown>,
    /// By fingerprint.
    times_applied: BTreeMap<String, usize>,
}

/// What a diff needs to show a file without its secrets.
struct Shown {
    before: String,
    /// In the fixed text.
    hidden: Ranges,
    /// As `terraform fmt` would have it.
    was_aligned: bool,
}

impl Rounds {
    fn run(
        original: &Rc<Sources>,
        allow_unsafe: bool,
        left_out: &[String],
        validate: &dyn Fn(&Sources) -> Result<Report, UsageError>,
    ) -> Result<Self, UsageError> {
        let Self { mut fixed, mut shown, mut times_applied } = Self::default();
        for _ in 0..MOST_ROUNDS {
            let sources = Sources::new(Overlay { base: original.clone(), files: fixed.files.clone() });
            let report = validate(&sources)?;
            let faults = report.diagnostics.iter().filter(|each| !left_out.contains(&each.fingerprint));
            let fixes = faults.filter_map(|each| Some((&*each.fingerprint, each.fix.as_ref()?)));
            let (wanted, withheld): (Vec<_>, Vec<_>) = fixes.partition(|(_, fix)| fix.safe || allow_unsafe);
            fixed.withheld = withheld.len();
            let (edits, mended) = compatible(wanted);
            let by_file = edits.chunk_by(|a, b| a.location.span.file == b.location.span.file);
            let changed: Vec<_> = by_file.map(|edits| (&edits[0].location.document, edited(edits), edits)).collect();
            if mended.is_empty() || changed.iter().any(|(document, text, _)| breaks(&document.file, text, &sources)) {
                break;
            }
            fixed.applied += mended.len();
            mended.into_iter().for_each(|fingerprint| *times_applied.entry(fingerprint.into()).or_default() += 1);
            for (document, text, edits) in changed {
                let first = || Shown {
                    before: document.shown(0..document.file.text.len()),
                    hidden: Ranges::default(),
                    was_aligned: document.file.is_hcl() && hcl::misalignments(&document.file.text).is_empty(),
                };
                let Shown { hidden, .. } = shown.entry(document.file.path.clone()).or_insert_with(first);
                let edits = Vec::from_iter(edits.iter().map(|edit| (edit.location.span.bytes(), edit.text.len())));
                *hidden = hidden.and(&document.hidden).after_edits(&edits);
                fixed.files.insert(document.file.path.clone(), text);
            }
        }
        Ok(Self { fixed, shown, times_applied })
    }
}

/// The edits, in order, of as many whole fixes as do not touch each other, and the fingerprints of their faults.
fn compatible<'a>(fixes: Vec<(&'a str, &'a Fix)>) -> (Vec<&'a Edit>, Vec<&'a str>) {
    let (mut taken, mut mended) = (BTreeMap::<Span, &Edit>::new(), Vec::new());
    for (fingerprint, fix) in fixes {
        let is_free = |Edit { location, .. }: &Edit| {
            let neighbours = [taken.range(..location.span).next_back(), taken.range(location.span..).next()];
            neighbours.into_iter().flatten().all(|(span, _)| !span.overlaps(location.span))
        };
        if fix.edits.iter().all(is_free) {
            taken.extend(fix.edits.iter().map(|edit| (edit.location.span, edit)));
            mended.push(fingerprint);
        }
    }
    (taken.into_values().collect(), mended)
}

/// The text of the one file that `edits` change.
fn edited(edits: &[&Edit]) -> String {
    let text = &edits[0].location.document.file.text;
    let (mut new, mut at) = (String::new(), 0);
    for Edit { location, text: replacement } in edits {
        new.extend([&text[at..location.span.start as usize], replacement]);
        at = location.span.end as usize;
    }
    new + &text[at..]
}

/// Whether a file of HCL that parses would no longer do so.
fn breaks(file: &SourceFile, text: &str, sources: &Sources) -> bool {
    file.is_hcl() && hcl::parse_body(&sources.add(&file.path, text)).is_err() && hcl::parse_body(file).is_ok()
}

fn diff(path: &str, before: &str, after: &str) -> String {
    let text = diffy::DiffOptions::new()
        .set_context_len(CONTEXT_LINES)
        .set_original_filename(format!("a/{path}"))
        .set_modified_filename(format!("b/{path}"))
        .create_patch(before, after)
        .to_string();
    // A patch must keep the file's carriage returns.
    text.split("\r\n").map(printable).collect::<Vec<_>>().join("\r\n")
}

struct Overlay {
    base: Rc<Sources>,
    files: BTreeMap<String, String>,
}

impl FileSystem for Overlay {
    fn read(&self, path: &str) -> Result<String, Unreadable> {
        if let Some(fixed) = self.files.get(path) {
            return Ok(fixed.clone());
        }
        match self.base.read(path) {
            // A schema or facts may be larger than a source file.
            Err(Unreadable::TooLarge) => self.base.read_data(path),
            file => Ok(file?.text.to_string()),
        }
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>, Unreadable> {
        Ok(self.base.list(folder)?.to_vec())
    }
}
