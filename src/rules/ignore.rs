//! `# preapply:ignore RULE reason`.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use diagnostic::{Finding, nearest};
use syntax::hcl::Body;
use syntax::{SourceFile, Sources, Span};

use super::Found;

pub const VERB: &str = "ignore";
const PREFIX: &str = "preapply:";
const OPENERS: &[&str] = &["{#", "#", "//", "/*"];
/// What other tools call it.
const OTHER_VERBS: &[&str] = &["ignore", "disable", "skip", "noqa"];
/// How far a comment looks for its code, and how long a block may be that only its indentation marks.
const MOST_LINES: usize = 2_000;

/// One rule that one comment names.
pub struct Ignore {
    pub verb: Span,
    /// Empty where the comment names none.
    pub rule: Span,
    /// What to delete to be rid of it, if it is a line comment for this rule alone.
    pub removal: Option<Span>,
    /// Code that it may be for was not checked, as a file does not parse.
    pub may_be_needed: bool,
    scope: Range<usize>,
}

pub struct Sifted {
    pub standing: Vec<Found>,
    /// Those that a comment covers.
    pub silenced: Vec<Found>,
    /// The comments that silence nothing.
    pub idle: Vec<Ignore>,
}

/// Applies the comments in `files`.
pub fn sift<'a>(found: Vec<Found>, files: impl Iterator<Item = &'a SourceFile>, sources: &Sources) -> Sifted {
    let mut ignores: Vec<_> = files.flat_map(|file| ignores_in(file, sources)).collect();
    if ignores.is_empty() {
        return Sifted { standing: found, silenced: Vec::new(), idle: ignores };
    }
    let places = found.iter().enumerate().flat_map(|(index, (rule, finding))| {
        spans(finding).map(move |span| (&*rule.id, span.file, span.start as usize, index))
    });
    let places = places.collect::<BTreeSet<_>>();
    let mut is_silenced = vec![false; found.len()];
    ignores.retain(|Ignore { verb, rule, scope, .. }| {
        let (id, file) = (&*sources.text(*rule), rule.file);
        let covered = places.range((id, file, scope.start, 0)..(id, file, scope.end, 0));
        let mut is_idle = true;
        for (.., index) in covered.take_while(|_| sources.text(*verb) == VERB) {
            (is_silenced[*index], is_idle) = (true, false);
        }
        is_idle
    });
    let mut is_silenced = is_silenced.into_iter();
    let (silenced, standing) = found.into_iter().partition(|_| is_silenced.next() == Some(true));
    Sifted { standing, silenced, idle: ignores }
}

fn spans(finding: &Finding) -> impl Iterator<Item = Span> {
    let labels = finding.related.iter().chain(&finding.trail).map(|label| label.span);
    labels.chain(finding.place.iter().flat_map(|place| place.calls.iter().copied())).chain([finding.span])
}

fn ignores_in(file: &SourceFile, sources: &Sources) -> Vec<Ignore> {
    if !file.contains(PREFIX) {
        return Vec::new();
    }
    let items = LazyCell::new(|| hcl_items(file, sources));
    let (mut ignores, mut start, mut scope) = (Vec::new(), 0, 0..0);
    for line in file.text.split_inclusive('\n') {
        let bytes = start..start + line.len();
        start = bytes.end;
        let Some(comment) = Comment::in_line(line) else { continue };
        let span = |within: Range<usize>| Span::new(file.id, bytes.start + within.start..bytes.start + within.end);
        let code = line[..comment.start].trim_end();
        let stands_alone = code.trim_start_matches('\u{feff}').is_empty();
        // Comments above one line share their scope.
        if !stands_alone || scope.start < bytes.end {
            let first = if stands_alone { next_code_line(&file.text, bytes.end) } else { bytes.clone() };
            let item = items.range(first.clone()).next().map(|(_, end)| *end);
            scope = first.start..item.unwrap_or_else(|| end_of_block(&file.text, first.clone())).max(first.end);
        }
        let removal = span(code.len()..if stands_alone { line.len() } else { line.trim_end().len() });
        let removal = (comment.rules.len() == 1 && comment.ends_with_line).then_some(removal);
        let verb = span(comment.verb);
        let ignore = |rule| Ignore { verb, rule: span(rule), removal, may_be_needed: false, scope: scope.clone() };
        ignores.extend(comment.rules.into_iter().map(ignore));
    }
    ignores
}

/// Offsets are within the line.
struct Comment {
    start: usize,
    ends_with_line: bool,
    verb: Range<usize>,
    rules: Vec<Range<usize>>,
}

impl Comment {
    fn in_line(line: &str) -> Option<Self> {
        let at = line.find(PREFIX)?;
        let before = line[..at].trim_end();
        let opener = OPENERS.iter().find(|opener| before.ends_with(**opener))?;
        let start = before.len() - opener.len();
        let word_at = |from: usize| {
            let word = line[from..].trim_start_matches([' ', '\t']);
            let rest = word.trim_start_matches(|c: char| c.is_alphanumeric() || "-_".contains(c));
            line.len() - word.len()..line.len() - rest.len()
        };
        let verb = word_at(at + PREFIX.len());
        let word = &line[verb.clone()];
        let is_meant = OTHER_VERBS.iter().any(|verb| word.starts_with(verb)) || nearest(word, [VERB]).is_some();
        let is_quoted = line[..start].ends_with(['"', '\'', '`']);
        let next = |last: &Range<usize>| line[last.end..].starts_with(',').then(|| word_at(last.end + 1));
        let rules = std::iter::successors(Some(word_at(verb.end)), next).collect();
        (is_meant && !is_quoted).then_some(Self { start, ends_with_line: matches!(*opener, "#" | "//"), verb, rules })
    }
}

/// Where each block and attribute starts and ends.
fn hcl_items(file: &SourceFile, sources: &Sources) -> BTreeMap<usize, usize> {
    fn spans(body: &Body) -> Vec<Span> {
        let blocks = body.blocks.iter().flat_map(|block| [block.span].into_iter().chain(spans(&block.body)));
        body.attributes.iter().map(|attribute| attribute.span()).chain(blocks).collect()
    }
    let body = file.is_hcl().then(|| sources.body(file).ok()).flatten().unwrap_or_default();
    spans(&body).into_iter().map(|span| (span.start as usize, span.end as usize)).collect()
}

fn is_code(line: &str) -> bool {
    let line = line.trim();
    !line.is_empty() && line != "---" && !OPENERS.iter().any(|opener| line.starts_with(opener))
}

fn next_code_line(text: &str, from: usize) -> Range<usize> {
    let mut lines = text[from..].split_inclusive('\n').take(MOST_LINES);
    let start = from + lines.clone().take_while(|line| !is_code(line)).map(str::len).sum::<usize>();
    start..start + lines.find(|line| is_code(line)).map_or(0, str::len)
}

/// The end of the lines that are indented under `first`.
fn end_of_block(text: &str, first: Range<usize>) -> usize {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_item = |line: &str| line.trim_start().starts_with("- ");
    let head = text[first.clone()].trim_start_matches('\u{feff}');
    // In YAML a list may stand as far left as its key.
    let is_within = |line: &&str| {
        !is_code(line) || indent(line) > indent(head) || indent(line) == indent(head) && is_item(line) && !is_item(head)
    };
    first.end
        + text[first.end..].split_inclusive('\n').take(MOST_LINES).take_while(is_within).map(str::len).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use syntax::{MemoryFileSystem, Sources};

    use super::ignores_in;

    /// Which of the words `one`, `two` and `three` each comment covers.
    fn covered(path: &str, text: &str) -> Vec<String> {
        let sources = Sources::new(MemoryFileSystem::from_iter([(path, text)]));
        let words =
            |scope: &str| Vec::from_iter(["one", "two", "three"].into_iter().filter(|w| scope.contains(w))).join(" ");
        ignores_in(&sources.read(path).unwrap(), &sources)
            .into_iter()
            .map(|ignore| words(&text[ignore.scope]))
            .collect()
    }

    #[test]
    fn a_comment_covers_its_line_or_the_next_with_its_block() {
        let files = [
            ("a.tf", "one = 1 # preapply:ignore r\ntwo = 2\n", "one"),
            ("a.tf", "one = 1\n// preapply:ignore r why\n# more\n\ntwo = 2\nthree = 3\n", "two"),
            ("a.tf", "\u{feff}# preapply:ignore r\r\none {\r\ntwo = 2\r\n}\r\nthree = 3\r\n", "one two"),
            ("a.tf", "a = {\n  one = { /* preapply:ignore r */\n    two = 2\n  }\n  three = 3\n}\n", "one two"),
            ("a.yml", "# preapply:ignore r\n- name: one\n  debug: two\n- name: three\n", "one two"),
            ("a.yml", "one: # preapply:ignore r\n- two\nthree: 3\n", "one two"),
        ];
        for (path, text, expected) in files {
            assert_eq!(covered(path, text), [expected], "{text}");
        }
    }

    #[test]
    fn a_comment_may_name_several_rules() {
        assert_eq!(covered("a.tf", "one = 1 # preapply:ignore r,s, t why, really\n"), ["one"; 3]);
    }

    #[test]
    fn other_text_is_no_ignore_comment() {
        assert!(covered("a.tf", "# preapply: found this\none = \"# preapply:ignore r\"\n").is_empty());
    }
}
