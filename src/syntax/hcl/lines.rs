//! Tells code from text line by line, which needs no file that parses.

/// What a line starts in.
#[derive(Clone, Copy, PartialEq)]
pub enum Within<'a> {
    Code,
    Heredoc(&'a str),
    Comment,
}

impl<'a> Within<'a> {
    /// What the next line starts in.
    pub fn after(self, line: &'a str) -> Self {
        match self {
            Self::Code => code_of(line).1,
            Self::Heredoc(marker) if line.trim() == marker => Self::Code,
            Self::Heredoc(_) => self,
            Self::Comment => line.split_once("*/").map_or(self, |(_, rest)| code_of(rest).1),
        }
    }
}

/// The line up to its comment or heredoc, with `_` for each byte of a string or an inner comment, and what follows it.
pub fn code_of(line: &str) -> (String, Within<'_>) {
    let (mut code, mut is_quoted) = (String::new(), false);
    loop {
        let at = code.len();
        let hidden = match (line.as_bytes().get(at..).unwrap_or_default(), is_quoted) {
            ([], _) | ([b'#', ..] | [b'/', b'/', ..], false) => return (code, Within::Code),
            ([b'<', b'<', ..], false) => return (code, Within::Heredoc(line[at + 2..].trim_start_matches('-').trim())),
            ([b'/', b'*', ..], false) => match line[at + 2..].find("*/") {
                Some(length) => length + 4,
                None => return (code, Within::Comment),
            },
            ([b'\\', _, ..], true) => 2,
            ([b'"', ..], _) => {
                is_quoted = !is_quoted;
                1
            }
            ([byte, ..], false) if byte.is_ascii() => {
                code.push(char::from(*byte));
                0
            }
            _ => 1,
        };
        code.extend(std::iter::repeat_n('_', hidden));
    }
}
