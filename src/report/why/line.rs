//! A line of a log, without what the terminal, the CI system or JSON added.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

/// A line's timestamp lies within this many bytes of its start.
const MOST_PREFIX_BYTES: usize = 120;

/// Colour codes, also where the escape character is spelt out or lost.
static COLOUR: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(\x1b|\\+(u001[bB]|x1[bB]|033|e)|\^\[)\[[0-9;?]*[A-Za-z]|\[[0-9;]+m"));
static ESCAPE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\\+(?:u([0-9a-fA-F]{4})|([nrt]))"));
static TIMESTAMP: LazyLock<Regex> = LazyLock::new(|| pattern(r"^.*?\d\d:\d\d:\d\d\S*\s(\s*\[[A-Z]+\])?"));
/// What a wrapper, a forum or a CI system puts before each line.
static PREFIX: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(##\[\w+\]|\[[a-z][^\]]{0,40}\]:? |\S+ \(\w+-exec\):|==> \S+:|#\d+ [\d.]+ |[\w.-]+ +\| |>+(\s|$)|[|\s])*",
    )
});

/// Also tells whether it was indented.
pub fn content(line: &str) -> (String, bool) {
    let line = if line.contains('[') { COLOUR.replace_all(line, "") } else { line.into() };
    let head = &line[..line.floor_char_boundary(MOST_PREFIX_BYTES)];
    let start = head.find(['│', '╷', '╵']).or_else(|| TIMESTAMP.find(head).map(|stamp| stamp.end()));
    // In a paste that lost its line ends, or in JSON, the error itself may come first.
    let start = start.filter(|start| !["Error", "\\", "\""].iter().any(|sign| head[..*start].contains(sign)));
    let line = line[start.unwrap_or(0)..].trim_start_matches('│');
    let (prefix, line) = line.split_at(PREFIX.find(line).map_or(0, |prefix| prefix.end()));
    let decode = |escape: &Captures| {
        let code = escape.get(1).and_then(|digits| u32::from_str_radix(digits.as_str(), 16).ok());
        code.and_then(char::from_u32).unwrap_or(' ').to_string()
    };
    let line = if line.contains('\\') { ESCAPE.replace_all(line, decode) } else { line.into() };
    (line.trim_end().into(), prefix.ends_with("  "))
}

pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}
