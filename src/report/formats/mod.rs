//! A file for each format.

mod excerpt;
mod github;
mod gitlab;
mod line;
mod markdown;
mod rdjson;
mod sarif;
pub(super) mod text;

use options::Format;
use serde::Serialize;

use super::{Report, words};

const TOOL: &str = "preapply";

impl Report {
    pub fn render(&self, format: Format, color: bool) -> String {
        match format {
            Format::Text => text::render(self, color),
            Format::Line => line::render(self),
            Format::Json => json(self),
            Format::Sarif => json(&sarif::log(self)),
            Format::Github => github::render(self),
            Format::Gitlab => json(&gitlab::issues(self)),
            Format::Rdjson => json(&rdjson::result(self)),
            Format::Markdown => markdown::render(self),
        }
    }
}

/// JSON that is also safe to print: it escapes what a terminal or a workflow runner would act on.
pub(super) fn json(value: &impl Serialize) -> String {
    let plain = serde_json::to_string_pretty(value).expect("all keys are strings").replace("##[", "#\\u0023[");
    let mut escaped = String::with_capacity(plain.len() + 1);
    for c in plain.chars() {
        if words::is_unprintable(c) { escaped.push_str(&format!("\\u{:04x}", u32::from(c))) } else { escaped.push(c) }
    }
    escaped + "\n"
}

impl crate::Diagnostic {
    /// As the text format shows it.
    pub fn render(&self, color: bool) -> String {
        text::diagnostic(self, color)
    }
}
