//! What is left of a file that does not parse, so that one half-typed line hides nothing else.

use std::ops::Range;

use super::Body;
use super::lines::Within;
use super::parse::body_in;
use crate::excerpt::Excerpt;
use crate::{SourceFile, Span, SyntaxError};

/// A line that starts with one of these and opens a block is taken for the start of a top-level block.
const KINDS: [&str; 15] = [
    "action",
    "check",
    "data",
    "ephemeral",
    "import",
    "locals",
    "module",
    "moved",
    "output",
    "provider",
    "removed",
    "resource",
    "symbols",
    "terraform",
    "variable",
];
const MOST_ERRORS: usize = 20;

#[derive(Default)]
pub struct Salvage {
    /// The blocks that parse on their own.
    pub body: Body,
    /// The text between them, each stretch with its first error.
    pub broken: Vec<(Span, SyntaxError)>,
}

/// `error` is that of the whole file.
pub fn salvage(file: &SourceFile, error: SyntaxError) -> Salvage {
    let source = Excerpt::of(&file.text, file.span());
    let mut salvage = Salvage::default();
    // Both sides of a conflict would seem to be declared.
    let has_conflict = source.text.lines().any(|line| line.starts_with("<<<<<<<") || line == "=======");
    for bytes in stretches(source.text).into_iter().filter(|_| !has_conflict && !error.is_limit) {
        let stretch = Excerpt { text: &source.text[bytes.clone()], place: source.span(bytes) };
        match body_in(stretch) {
            Ok(body) => salvage.body.blocks.extend(body.blocks),
            Err(error) => salvage.broken.push((stretch.place, error)),
        }
    }
    match salvage.broken.len() {
        1..=MOST_ERRORS => salvage,
        _ => Salvage { body: Body::default(), broken: vec![(file.span(), error)] },
    }
}

/// The text, cut before each top-level block that stands in no heredoc and no comment.
fn stretches(text: &str) -> Vec<Range<usize>> {
    let (mut starts, mut at, mut within) = (vec![0], 0, Within::Code);
    for line in text.split_inclusive('\n') {
        starts.extend((at > 0 && within == Within::Code && is_header(line)).then_some(at));
        within = within.after(line);
        at += line.len();
    }
    starts.iter().zip(starts[1..].iter().chain([&text.len()])).map(|(start, end)| *start..*end).collect()
}

fn is_header(line: &str) -> bool {
    let (kind, rest) = line.split_at(line.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(0));
    KINDS.contains(&kind) && rest.trim_start().starts_with(['"', '{'])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hcl::parse_body;
    use crate::{MemoryFileSystem, Sources};

    /// The names of the blocks that are left, and the lines of the errors.
    fn salvaged(text: &str) -> Option<(Vec<String>, Vec<usize>)> {
        let file = Sources::new(MemoryFileSystem::default()).add("main.tf", text);
        let Salvage { body, broken } = salvage(&file, parse_body(&file).err()?);
        assert!(body.blocks.iter().all(|block| text[block.span.bytes()].starts_with(&*block.kind.text)), "{text}");
        let names = body.blocks.iter().filter_map(|block| Some(block.label(0)?.to_string())).collect();
        Some((names, broken.iter().map(|(_, it)| 1 + text[..it.span.start as usize].matches('\n').count()).collect()))
    }

    #[test]
    fn each_broken_block_has_its_own_error() {
        let text =
            "\u{feff}output \"a\" {\r\n  value = [\r\noutput \"b\" {}\r\noutput \"c\" { value = }\r\noutput \"d\" {}";
        assert_eq!(salvaged(text), Some((vec!["b".into(), "d".into()], vec![2, 4])));
    }

    #[test]
    fn text_that_only_looks_like_a_block_is_none() {
        for hidden in ["x = <<-E\noutput \"no\" {}\n  E", "/*\noutput \"no\" {}\n*/", "x = \"/*\""] {
            let text = format!("locals {{\n  a =\n{hidden}\n}}\noutput \"yes\" {{}}\n");
            assert_eq!(salvaged(&text), Some((vec!["yes".into()], vec![2])), "{hidden}");
        }
        let conflict = "<<<<<<< HEAD\noutput \"a\" {}\n=======\noutput \"a\" {}\n>>>>>>> main\n";
        assert_eq!(salvaged(conflict), Some((Vec::new(), vec![1])));
    }

    #[test]
    fn any_text_keeps_an_error() {
        const PIECES: [&str; 14] = [
            "\noutput \"a\" {",
            "\nlocals {",
            "}",
            "\n",
            "a = 1",
            "\"",
            "\\",
            "/*",
            "*/",
            "<<E\n",
            "\nE",
            "é",
            "#",
            "\r",
        ];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..3_000 {
            let text = String::from_iter((0..random.usize(..14)).filter_map(|_| random.choice(PIECES)));
            assert!(salvaged(&text).is_none_or(|(_, errors)| !errors.is_empty()), "{text}");
        }
    }
}
