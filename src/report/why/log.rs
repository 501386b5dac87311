//! Splits a log into its errors, and leaves out all else: progress, plans, commit messages and what did not stop the run.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::failure::Failure;
use super::line::{content, pattern};

/// Errors stand at the end of a long log.
const MOST_BYTES: usize = 4 * 1024 * 1024;
const MOST_FAILURES: usize = 100;
const MOST_LINES_OF_A_FAILURE: usize = 200;

static ERROR: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"^(Error: |error: |Error from server|ERROR[!:] |\[ERROR\]: |(fatal|failed): \[|\* [\w.\[\]"-]+\.[\w\[\]"-]+: |\{"@level":"error")"#,
    )
});
/// These only say that something above has failed.
static ECHO: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^((Error|error|ERROR): )?(Process completed with exit code|(Terraform|OpenTofu) exited with|Job failed|exit status \d|script returned exit code|Error applying plan:$)",
    )
});
static PROGRESS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(TASK \[|RUNNING HANDLER \[|PLAY |(ok|changed|skipping): \[|Plan: \d|\S+\.\S+: (Still )?(Creating|creating|Modifying|Destroying|Reading|Refreshing|Creation complete|Read complete))",
    )
});
static PLAN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(will perform|planned) the following actions|^Changes to Outputs:|^diff --git "));
static COMMIT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^commit [0-9a-f]{7,40}\b"));
/// A line of a diff, or the subject of a commit.
static QUOTED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"^([+~] |-/\+ |- \S+ += |HEAD is now at |[0-9a-f]{7,40} |\[\S+ [0-9a-f]{7,}\] |(?i:commit message:))"#)
});

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    Error,
    /// A warning, or a failure that the playbook ignored.
    Harmless,
    /// A plan or a commit message. It may quote any error, on lines that are indented.
    Quotation,
    #[default]
    Other,
}

#[derive(Default)]
struct Part {
    kind: Kind,
    /// The Ansible task that was running.
    task: Option<String>,
    lines: Vec<String>,
}

/// The errors of a log, each once. If nothing in it is marked as one, it is a paste of an error's words.
pub fn failures(raw: &str) -> Vec<Failure> {
    let parts = parts(&raw[raw.ceil_char_boundary(raw.len().saturating_sub(MOST_BYTES))..]);
    let has_errors = parts.iter().any(|part| part.kind == Kind::Error);
    let is_wanted = |part: &Part| if has_errors { part.kind == Kind::Error } else { part.kind != Kind::Quotation };
    let mut seen = HashSet::new();
    let wanted = parts.into_iter().filter(is_wanted).filter(|part| part.lines.iter().any(|line| !line.is_empty()));
    let all = wanted.map(|part| Failure::new(&part.lines, part.task, part.kind == Kind::Error));
    all.filter(|failure| seen.insert(failure.identity()))
        .take(if has_errors { MOST_FAILURES } else { usize::MAX })
        .collect()
}

fn parts(log: &str) -> Vec<Part> {
    let (mut parts, mut part) = (Vec::new(), Part::default());
    let (mut task, mut is_boxed) = (None, false);
    for raw in log.lines() {
        let (line, is_indented) = content(raw);
        if let Some((name, _)) = line.strip_prefix("TASK [").and_then(|rest| rest.rsplit_once(']')) {
            task = Some(name.rsplit(" : ").next().unwrap_or(name).to_string());
        }
        let is_edge = line.starts_with(['╷', '╵']);
        is_boxed = if is_edge { line.starts_with('╷') } else { is_boxed && raw.contains('│') };
        let next = match part.kind {
            _ if is_edge => Some(Kind::Other),
            Kind::Quotation if is_indented || line.is_empty() || is_header(&line) => None,
            // What a script or Helm printed is part of the error that holds it.
            Kind::Error if is_boxed => None,
            // Ansible tells of one failure twice: in words, and as the task's result.
            Kind::Error if line.starts_with("fatal: [") && is_unanswered(&part) => None,
            Kind::Quotation => kind_of(&line).or(Some(Kind::Other)),
            _ => kind_of(&line),
        };
        let is_full = part.lines.len() >= MOST_LINES_OF_A_FAILURE;
        if let Some(kind) = next.or(is_full.then_some(Kind::Other).filter(|_| part.kind != Kind::Quotation)) {
            parts.push(std::mem::replace(&mut part, Part { kind, task: task.clone(), lines: Vec::new() }));
        }
        if line.starts_with("...ignoring") {
            part.kind = Kind::Harmless;
        } else if part.kind == Kind::Error
            || !(is_edge || [&QUOTED, &ECHO, &PROGRESS].iter().any(|it| it.is_match(&line)))
        {
            part.lines.push(line);
        }
    }
    parts.push(part);
    parts
}

/// The kind of part that `line` starts, if it starts one.
fn kind_of(line: &str) -> Option<Kind> {
    match line {
        _ if ECHO.is_match(line) || PROGRESS.is_match(line) => Some(Kind::Other),
        _ if ERROR.is_match(line) => Some(Kind::Error),
        _ if line.starts_with("Warning: ") || line.starts_with("[WARNING]: ") => Some(Kind::Harmless),
        _ => (COMMIT.is_match(line) || PLAN.is_match(line)).then_some(Kind::Quotation),
    }
}

fn is_header(line: &str) -> bool {
    ["Author:", "Date:", "Merge:"].iter().any(|name| line.starts_with(name))
}

fn is_unanswered(part: &Part) -> bool {
    part.lines.first().is_some_and(|first| first.starts_with("[ERROR]: "))
        && !part.lines.iter().any(|line| line.starts_with("fatal: ["))
}
