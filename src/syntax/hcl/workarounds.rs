//! Valid text that hcl-rs refuses, misreads or is slow on. It gets a copy with those bytes masked. The copy is of the
//! same length, so that spans hold.

use std::borrow::Cow;
use std::ops::Range;

use super::scan::is_in_word;

/// The library compares each key of an object with all before it.
const MOST_COMPARED_KEYS: usize = 48;
/// Past this, a tuple is read sooner than a string.
const LONGEST_SLOW_STRING: usize = 8;

pub(super) struct Mask<'a> {
    text: &'a str,
    copy: Option<Vec<u8>>,
}

#[derive(Default)]
pub(super) struct ObjectLayout<'a> {
    /// As written.
    pub keys: Vec<&'a str>,
    /// What follows each key and each value.
    pub separators: Vec<Range<usize>>,
}

impl<'a> Mask<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, copy: None }
    }

    pub fn finish(self) -> Cow<'a, str> {
        self.copy.and_then(|copy| String::from_utf8(copy).ok()).map_or(self.text.into(), Cow::Owned)
    }

    /// A line's end that means nothing. The library minds one in a `for` or a directive, and after `!` or `-`.
    pub fn line_end(&mut self, bytes: Range<usize>) {
        self.fill(bytes, b' ');
    }

    /// The library is slow to find the end of a `/* */`.
    pub fn comment(&mut self, bytes: Range<usize>) {
        self.fill(bytes, b' ');
    }

    /// The library refuses a carriage return within a comment.
    pub fn carriage_return(&mut self, offset: usize) {
        self.fill(offset..offset + 1, b' ');
    }

    /// The library is slow on text. A string or a heredoc without `${` or `%{` becomes an empty tuple.
    pub fn plain_text(&mut self, bytes: Range<usize>) {
        if bytes.len() > LONGEST_SLOW_STRING {
            self.blank(bytes, b"[]");
        }
    }

    /// The library refuses a repeated key, and takes a key such as `-1` to go on from the line before. Such an object,
    /// or a large one, becomes a tuple of its keys and values.
    pub fn object(&mut self, open: usize, close: usize, layout: &ObjectLayout) {
        if layout.keys.len() <= MOST_COMPARED_KEYS && are_simple_and_distinct(&layout.keys) {
            return;
        }
        self.fill(open..open + 1, b'[');
        self.fill(close..close + 1, b']');
        for separator in layout.separators.iter().filter(|separator| !separator.is_empty()) {
            self.fill(separator.clone(), b' ');
            self.fill(separator.start..separator.start + 1, b',');
        }
    }

    /// The library ends a heredoc at any line that starts with its marker.
    pub fn marker_in_text(&mut self, bytes: Range<usize>) {
        self.fill(bytes, b'.');
    }

    /// The library reads on past the end of an empty heredoc. It becomes a string, as a tuple would nest one deeper.
    pub fn empty_heredoc(&mut self, bytes: Range<usize>) {
        self.blank(bytes, b"\"\"");
    }

    /// The library refuses `1.e3`, a number too large for a float, and a leading zero in `list.01`.
    pub fn number(&mut self, bytes: Range<usize>, is_index: bool) {
        let digits = &self.text[bytes.clone()];
        if is_index && digits.len() > 1 {
            self.fill(bytes, b'1');
        } else if digits.contains(['e', 'E']) || digits.len() > f64::MAX_10_EXP as usize {
            self.fill(bytes, b'0');
        }
    }

    fn blank(&mut self, bytes: Range<usize>, &[open, close]: &[u8; 2]) {
        let masked = self.copy(bytes);
        masked.fill(b' ');
        (masked[0], masked[masked.len() - 1]) = (open, close);
    }

    fn fill(&mut self, bytes: Range<usize>, filler: u8) {
        self.copy(bytes).fill(filler);
    }

    fn copy(&mut self, bytes: Range<usize>) -> &mut [u8] {
        &mut self.copy.get_or_insert_with(|| self.text.into())[bytes]
    }
}

/// The library compares keys once they are parsed, so only names and simple strings can be told apart as written.
fn are_simple_and_distinct(keys: &[&str]) -> bool {
    let is_simple = |key: &str| match key.as_bytes() {
        [b'"', text @ .., b'"'] => !text.iter().any(|byte| matches!(byte, b'\\' | b'{' | b'"')),
        name @ [b'a'..=b'z' | b'A'..=b'Z', ..] => name.iter().all(|byte| is_in_word(*byte)),
        _ => false,
    };
    let is_repeated = |(index, key)| keys[..index].contains(key);
    keys.len() < 2 || keys.iter().all(|key| is_simple(key)) && !keys.iter().enumerate().any(is_repeated)
}

#[cfg(test)]
mod tests {
    use super::super::tests::shape;

    /// Once the library takes one of these as it is, its work-around can go.
    #[test]
    fn the_library_still_needs_each_work_around() {
        for (expression, expected) in [
            ("{for k in l : k => c # why\n? 1\n: 2}", "(for k l k (? c 1 2))"),
            ("[for k in a\n|| b : k]", "(for k (Or a b) k)"),
            ("\"%{ if a\n&& b }x%{ endif }\"", "<(if (And a b) <\"x\"> <>)>"),
            ("[for\r\n k in l : k]", "(for k l k)"),
            ("(!\ntrue)", "(Not true)"),
            ("{a = 1, a: c ? 2 : 3 # last\n\n null = 4\n}", "{\"a\" 1 \"a\" (? c 2 3) \"null\" 4}"),
            ("{a = f(1)\n-1 = 2}", "{\"a\" (f 1) -1 2}"),
            ("{(a) = 1, ( a ) = 2}", "{a 1 a 2}"),
            ("<<E\nx\nE: 1\nE", "<\"x\\n\" \"E: 1\\n\">"),
            ("<<E\nE", "<>"),
            ("[1.e3, 1e400]", "[1.e3 1e400]"),
            ("list.01", "list.1"),
            ("1 # one\rtwo", "1"),
        ] {
            let text = format!("a = {expression}\nb = <<E\ntext\nE\n");
            assert_eq!(shape(&text), format!("a={expected} b=<\"text\\n\">"));
            let is_read_well = hcl::edit::parser::parse_body(&text).is_ok_and(|body| body.len() == 2);
            assert!(!is_read_well, "the library now reads {expression:?}");
        }
    }

    #[test]
    fn the_library_still_refuses_a_byte_order_mark() {
        assert_eq!(shape("\u{feff}a = 1"), "a=1");
        assert!(hcl::edit::parser::parse_body("\u{feff}a = 1").is_err());
    }
}
