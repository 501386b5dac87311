//! Finds a phrase in an error, however that was wrapped and quoted.

use std::ops::Range;

/// The most that one `…` of a phrase stands for.
const MOST_GAP_BYTES: usize = 400;

/// Text in lower case, with single spaces, and without quotes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Plain(String);

/// Words to look for. `…` stands for any text, and between quotes for one word.
pub struct Phrase(Vec<Piece>);

struct Piece {
    text: String,
    follows_word: bool,
}

impl Phrase {
    pub fn new(phrase: &str) -> Self {
        let parts: Vec<_> = phrase.split('…').collect();
        let is_quoted = |index: usize| index > 0 && parts[index - 1].ends_with(['"', '\'']);
        let (mut pieces, mut is_word) = (Vec::new(), true);
        for (index, part) in parts.iter().enumerate() {
            let text = reduced(part);
            if text.is_empty() {
                // Two gaps in a row are more than a word.
                is_word = false;
            } else {
                pieces.push(Piece { text, follows_word: std::mem::replace(&mut is_word, true) && is_quoted(index) });
            }
        }
        Self(pieces)
    }

    /// How much it says.
    pub fn weight(&self) -> usize {
        self.0.iter().map(|piece| piece.text.len()).sum()
    }
}

impl Plain {
    pub fn new(text: &str) -> Self {
        Self(reduced(text))
    }

    pub fn says(&self, words: &str) -> bool {
        self.holds(&Phrase::new(words))
    }

    pub fn holds(&self, phrase: &Phrase) -> bool {
        let Some((first, rest)) = phrase.0.split_first() else { return false };
        let next = |from: usize, piece: &Piece| {
            let found = self.find(&piece.text, from, MOST_GAP_BYTES + piece.text.len()).next()?;
            (!piece.follows_word || !self.0[from..found.start].trim().contains(' ')).then_some(found.end)
        };
        self.0.contains(&first.text)
            && self.find(&first.text, 0, self.0.len()).any(|found| rest.iter().try_fold(found.end, next).is_some())
    }

    /// Where `piece` is within `length` bytes of `from`, and not part of a longer word.
    fn find(&self, piece: &str, from: usize, length: usize) -> impl Iterator<Item = Range<usize>> {
        let is_letter =
            |at: Option<usize>| at.and_then(|at| self.0.as_bytes().get(at)).is_some_and(u8::is_ascii_alphanumeric);
        let is_boundary = move |at: usize| !(is_letter(at.checked_sub(1)) && is_letter(Some(at)));
        let found = self.0[from..self.0.len().min(from + length)].match_indices(piece);
        let found = found.map(move |(at, piece)| from + at..from + at + piece.len());
        found.filter(move |found| is_boundary(found.start) && is_boundary(found.end))
    }
}

/// Only ASCII stays, which drops box characters and curly quotes however they were garbled. At the start of a wrapped
/// line, `>` and `|` are taken for a margin, so they count nowhere.
fn reduced(text: &str) -> String {
    let spaced = text.replace('\u{a0}', " ");
    let kept: String = spaced.chars().filter(|c| c.is_ascii() && !"\"'`\\>|".contains(*c)).collect();
    kept.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use crate::why::log::failures;

    const PHRASE: &str = "Secondary range \"…\" does not exist in network";

    fn holds(log: &str, phrase: &str) -> bool {
        failures(log).iter().any(|failure| failure.text.says(phrase))
    }

    #[test]
    fn a_phrase_is_found_however_it_was_printed() {
        let logs = [
            "Error: Secondary range \"pods\" does │ not exist in network │ │ with google_container_cluster.main,",
            "Error: Secondary range \"pods\" does not exist in network at 10:00:00 UTC",
            "> Error: Secondary range \"pods\" does\n> not exist in network",
            "[terraform]: Error: Secondary range \"pods\" does\n[terraform]: not exist in network",
            "#12 3.41 Error: Secondary range \"pods\" does\n#12 3.41 not exist in network",
            "deploy-1  | Error: Secondary range \"pods\" does\ndeploy-1  | not exist in network",
            "╷\n│ Error: Secondary range \"pods\" does not\n│ exist in network \"main\"\n╵",
            "\x1b[31m│\x1b[0m \x1b[0mSecondary range \"pods\" does\r\n\x1b[31m│\x1b[0m \x1b[0mnot exist in network",
            "2026-03-01T10:00:00.1234567Z Secondary range \"pods\" does not\n2026-03-01T10:00:00.1234568Z exist in network",
            "plan\tApply\t2026-03-01T10:00:00Z [31m│[0m Secondary range \"pods\"\nplan\tApply\t2026-03-01T10:00:00Z │ does not exist in network",
            "[10:00:00] â”‚ Secondary range “pods” does\n[10:00:01] â”‚ not exist in network",
            "10:00:00.123 STDERR terraform: │ Secondary range \"pods\" does\n10:00:00.124 STDERR terraform: │ not exist in network",
            r#"fatal: [localhost]: FAILED! => {"msg": "{'message': 'Secondary range \\\"pods\\\" does not\nexist in network'}"}"#,
            r#"{"stderr": "\u001b[31m\u2502\u001b[0m Secondary range \"pods\" does\n\u2502 not exist in network"}"#,
        ];
        for log in logs {
            assert!(holds(log, PHRASE), "{log}");
        }
    }

    #[test]
    fn a_phrase_is_not_pieced_together() {
        let far_apart =
            format!("Secondary range \"a\" created. {} It does not exist in network", "Working. ".repeat(100));
        assert!(!holds(&far_apart, PHRASE));
        assert!(!holds("lifecycle: done", "Cycle:"));
        assert!(!holds("Secondary range \"a\" is in use, and \"b\" does not exist in network", PHRASE));
        assert!(!holds("Error: Call to function f\nError: it failed", "Call to function … failed"));
        assert!(!holds("anything", "…"));
    }
}
