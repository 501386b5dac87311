//! The answers of `why`, for a terminal.

use annotate_snippets::renderer::Style;
use diagnostic::counted;

use super::resource::NamedResource;
use super::{Answer, Cause};
use crate::formats::text::{diagnostic, painted};
use crate::one_line;

const MOST_OTHER_RULES: usize = 4;
const MOST_FINDINGS: usize = 5;

pub fn render(errors: &[Answer], has_project: bool, color: bool) -> String {
    let writer = Writer { has_project, color };
    let told = |(index, answer): (usize, &Answer)| {
        let count = if errors.len() > 1 { format!("Error {} of {}. ", index + 1, errors.len()) } else { String::new() };
        format!("{count}The log says: {}\n\n{}", answer.quote, writer.answer(answer).join("\n"))
    };
    match errors {
        [] => "This log is not recognised: no error was found in it.\n".into(),
        _ => errors.iter().enumerate().map(told).collect::<Vec<_>>().join("\n\n"),
    }
}

struct Writer {
    has_project: bool,
    color: bool,
}

impl Writer {
    fn bold(&self, words: &str) -> String {
        painted(words, Style::new().bold(), self.color)
    }

    fn answer(&self, Answer { causes, is_undecided, outside, resources, .. }: &Answer) -> Vec<String> {
        let confirmed = causes.iter().filter(|cause| cause.is_confirmed).count();
        let has_favourite = outside.is_none() && !is_undecided;
        let (explained, others) = causes.split_at(confirmed.max(usize::from(has_favourite)).min(causes.len()));
        let mut parts: Vec<_> = explained.iter().flat_map(|cause| self.cause(cause)).collect();
        if let Some(outside) = outside {
            parts.push(format!("{} {}\n{}\n", self.bold("Not a fault of the files:"), outside.summary, outside.help));
        } else if *is_undecided {
            let words = "This error has several causes, and the files here show none of those that are known.";
            parts.push(format!("{} {words}\n", self.bold("No cause found:")));
        } else if causes.is_empty() {
            parts.push("This error is not recognised: no rule knows any of its phrases.\n".into());
        }
        if !others.is_empty() {
            let line = |cause: &Cause| format!("  {}: {}\n", cause.rule, cause.summary);
            let lines: String = others.iter().take(MOST_OTHER_RULES).map(line).collect();
            parts.push(format!("{}\n{lines}", self.bold(if *is_undecided { "Possible:" } else { "Also possible:" })));
        }
        parts.extend(resources.iter().map(|resource| self.resource(resource)));
        parts
    }

    fn cause(&self, Cause { rule, summary, details, diagnostics, is_confirmed, .. }: &Cause) -> Vec<String> {
        let heading = self.bold(if *is_confirmed { "Cause:" } else { "Likely cause:" });
        let doubt = match diagnostics.is_empty() {
            false if !is_confirmed => "The files have such a fault, but the log does not say enough to tie the two.\n",
            true if self.has_project => "The error is known, but the files here do not show its fault.\n",
            _ => "",
        };
        let mut parts = vec![format!("{heading} {summary} [{rule}]\n{doubt}")];
        parts.extend(diagnostics.iter().take(MOST_FINDINGS).map(|each| diagnostic(each, self.color)));
        if diagnostics.len() > MOST_FINDINGS {
            parts.push(format!("And {}.\n", counted(diagnostics.len() - MOST_FINDINGS, "more finding")));
        }
        if diagnostics.is_empty() {
            parts.extend((!details.is_empty()).then(|| format!("{details}\n")));
            parts.push(format!("`preapply explain {rule}` has an example and its remedy.\n"));
        }
        parts
    }

    fn resource(&self, NamedResource { address, file, range, scenario, values }: &NamedResource) -> String {
        let with = scenario.as_ref().map(|scenario| format!(", with {scenario}")).unwrap_or_default();
        let place = one_line(&format!("is at {file}:{}{with}", range.start.line));
        let width = values.keys().map(|name| name.chars().count()).max().unwrap_or(0);
        let lines: String =
            values.iter().map(|(name, value)| format!("  {:width$} = {value}\n", one_line(name))).collect();
        format!("{} {place}\n{lines}", self.bold(&one_line(address)))
    }
}
