//! What a web page or a chat leaves in code that is copied from it.

use std::ops::Range;

use syntax::{SourceFile, Span};

use crate::prelude::*;

const SPACES: [char; 4] = ['\u{a0}', '\u{2007}', '\u{202f}', '\u{200b}'];
const ELLIPSES: [&str; 4] = ["...", "…", "[...]", "(...)"];

#[derive(Clone, Copy, PartialEq)]
enum Debris {
    Fence,
    Ellipsis,
    Space,
}

/// The finding for a syntax error at `span`, if debris on its line or next to it explains it. The fix takes out all.
pub fn behind_error(file: &SourceFile, span: Span) -> Option<Finding> {
    let all = debris_in(file);
    let at = span.start as usize;
    let is_near = |bytes: &Range<usize>| {
        let between = file.text.get(bytes.start.min(at)..bytes.start.max(at));
        between.is_some_and(|text| text.matches('\n').nth(1).is_none())
    };
    let (kind, bytes) = all.iter().find(|(_, bytes)| is_near(bytes))?;
    let (message, help) = match kind {
        Debris::Fence => ("this line of backticks is Markdown, and no part of the code", "remove it"),
        Debris::Ellipsis => ("`...` stands for code that was left out", "remove it, or write that code"),
        Debris::Space => ("this is a non-breaking or invisible space, as web pages use", "use plain spaces"),
    };
    let edit = |(kind, bytes): &(Debris, Range<usize>)| {
        let blanks = file.text[bytes.clone()].chars().filter(|c| *kind == Debris::Space && *c != '\u{200b}');
        Edit::replace(Span::new(file.id, bytes.clone()), " ".repeat(blanks.count()))
    };
    let length = if *kind == Debris::Space { bytes.len() } else { file.text[bytes.clone()].trim_end().len() };
    let finding = Finding::new(Span::new(file.id, bytes.start..bytes.start + length), message);
    Some(finding.help(help).fix(Fix::guess(all.iter().map(edit))))
}

/// By the look of the lines, as the file does not parse. Heredocs, block scalars and strings may hold anything.
fn debris_in(file: &SourceFile) -> Vec<(Debris, Range<usize>)> {
    let (mut found, mut next) = (Vec::new(), 0);
    let (mut heredoc, mut scalar_indent) = (None, None);
    for line in file.text.split_inclusive('\n') {
        let (start, text, indent) = (next, line.trim(), line.len() - line.trim_start().len());
        next += line.len();
        scalar_indent = scalar_indent.filter(|outer| text.is_empty() || indent > *outer);
        if heredoc.is_some() || scalar_indent.is_some() {
            heredoc = heredoc.filter(|end| *end != text);
        } else if text.starts_with("```") {
            found.push((Debris::Fence, start..next));
        } else if ELLIPSES.contains(&text) && (file.is_hcl() || indent > 0) {
            found.push((Debris::Ellipsis, start..next));
        } else {
            let code =
                line.split_inclusive('"').scan(start, |at, part| Some((std::mem::replace(at, *at + part.len()), part)));
            for (at, part) in code.step_by(2) {
                found.extend(part.find("{ ... }").map(|brace| (Debris::Ellipsis, at + brace + 1..at + brace + 6)));
                let spaces = part.match_indices(SPACES);
                found.extend(spaces.map(|(offset, space)| (Debris::Space, at + offset..at + offset + space.len())));
            }
            let opener = text.rsplit_once("<<").map(|(_, name)| name.trim_start_matches('-'));
            heredoc = opener.filter(|name| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_'));
            scalar_indent =
                (!file.is_hcl() && text.trim_end_matches(['-', '+']).ends_with(['|', '>'])).then_some(indent);
        }
    }
    found
}
