//! For people, in the manner of rustc.

use annotate_snippets::renderer::{AnsiColor, Style};
use annotate_snippets::{AnnotationKind, Level, Renderer};
use diagnostic::{NotChecked, Severity, counted};

use super::excerpt::{Mark, excerpts};
use crate::words::{one_line, printable};
use crate::{Diagnostic, Location, Related, Relation, Report};

const MOST_PLACES: usize = 8;
/// Of a longer trail, the start and the end are shown.
const MOST_STEPS: usize = 6;
const MOST_GAPS_OF_A_KIND: usize = 3;

pub fn render(report: &Report, color: bool) -> String {
    let mut text: String = report.diagnostics.iter().map(|each| diagnostic(each, color) + "\n").collect();
    text += &gaps(report, color);
    text.extend(report.baseline_advice().map(|advice| advice + "\n"));
    let fixable = report.diagnostics.iter().filter(|each| each.fix.as_ref().is_some_and(|fix| fix.safe)).count();
    if fixable > 0 {
        text += &format!("`--fix` mends {}.\n", counted(fixable, "fault"));
    }
    let shade = match report.summary {
        summary if summary.errors > 0 => AnsiColor::BrightRed,
        summary if summary.warnings > 0 => AnsiColor::Yellow,
        summary if !summary.has_checked_anything() => AnsiColor::Yellow,
        _ => AnsiColor::BrightGreen,
    };
    text + &format!("{}. {}\n", painted(&report.verdict(), shade.on_default().bold(), color), report.coverage())
}

/// By kind, the largest first.
fn gaps(report: &Report, color: bool) -> String {
    let mut kinds: Vec<_> = report.not_checked.chunk_by(|a, b| a.kind == b.kind).collect();
    kinds.sort_by_key(|gaps| std::cmp::Reverse(gaps.len()));
    let group = |gaps: &[NotChecked]| {
        let ((what, remedy), heading) = (gaps[0].kind.words(), painted("not checked", Style::new().bold(), color));
        let line = |gap: &NotChecked| format!("  {}: {}\n", one_line(&gap.file), one_line(&gap.message));
        let (shown, more) = gaps.split_at(gaps.len().min(MOST_GAPS_OF_A_KIND));
        let more = (!more.is_empty()).then(|| format!("  and {} more, which `--format json` lists\n", more.len()));
        let lines: String = shown.iter().map(line).chain(more).collect();
        format!("{heading}: {what} ({}); {remedy}\n{lines}", gaps.len())
    };
    kinds.into_iter().map(group).collect()
}

pub fn painted(text: &str, style: Style, color: bool) -> String {
    if color { format!("{style}{text}{style:#}") } else { text.into() }
}

pub fn diagnostic(diagnostic: &Diagnostic, color: bool) -> String {
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let primary = Mark { kind: AnnotationKind::Primary, location: &diagnostic.location, label: "" };
    let places = diagnostic.related_as(Relation::Place).take(MOST_PLACES).map(context);
    let mut marks: Vec<_> = [primary].into_iter().chain(places).collect();
    marks.extend(trail(diagnostic, &marks));
    let files: Vec<_> = marks.iter().map(|mark| mark.location.span.file).collect();
    marks.sort_by_key(|mark| files.iter().position(|file| *file == mark.location.span.file));

    let calls: Vec<_> = diagnostic.related_as(Relation::Call).map(|call| call.location.to_string()).collect();
    let calls = (!calls.is_empty()).then(|| format!("called from {}", calls.join(", then ")));
    let notes = [diagnostic.reach(), calls, diagnostic.outcome()].into_iter().flatten();
    let fix = diagnostic.fix.iter().map(|fix| match fix.safe {
        true => "`--fix` mends this",
        false => "`--unsafe-fixes` has a fix for you to review",
    });
    let help = diagnostic.help.as_deref().into_iter().chain(fix);

    let group = (level.primary_title(one_line(&diagnostic.message)).id(&*diagnostic.rule.id))
        .elements(excerpts(&marks))
        .elements(notes.map(|note| Level::NOTE.message(one_line(&note))))
        .elements(help.map(|help| Level::HELP.message(printable(help))));
    (if color { Renderer::styled() } else { Renderer::plain() }).render(&[group]) + "\n"
}

/// A step that shows no value is left out where its lines are marked anyway.
fn trail<'a>(diagnostic: &'a Diagnostic, others: &[Mark]) -> Vec<Mark<'a>> {
    let telling = diagnostic.related_as(Relation::Trail).filter(|step| !step.is_bare).map(|step| &step.location);
    let mut marked: Vec<_> = others.iter().map(|mark| mark.location).chain(telling).collect();
    let mut steps = Vec::new();
    for step in diagnostic.related_as(Relation::Trail) {
        let Location { span, range, .. } = &step.location;
        let is_within = |other: &&Location| {
            span.contains(other.span) || other.span.file == span.file && other.range.start.line == range.start.line
        };
        if !step.is_bare || !marked.iter().any(is_within) {
            marked.push(&step.location);
            steps.push(context(step));
        }
    }
    if steps.len() > MOST_STEPS {
        steps.drain(MOST_STEPS / 2..steps.len() - MOST_STEPS / 2);
    }
    steps
}

fn context(related: &Related) -> Mark<'_> {
    Mark { kind: AnnotationKind::Context, location: &related.location, label: &related.message }
}
