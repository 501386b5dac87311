//! A parser notices a lost brace only at the end of a block or of the file. The indentation shows where it was lost.

use syntax::{SourceFile, Span};

/// The first closing bracket that starts its line, and is not indented like the line that it closes.
pub fn misaligned_closer(file: &SourceFile) -> Option<Span> {
    let (mut open, mut start) = (Vec::new(), 0);
    for line in file.text.split_inclusive('\n') {
        let (code, indent) = (line.trim(), line.len() - line.trim_start().len());
        if code.starts_with(['}', ']', ')']) && open.pop() != Some(indent) {
            return Some(Span::new(file.id, start + indent..start + indent + 1));
        }
        if code.ends_with(['{', '[', '(']) && !code.starts_with(['#', '/']) {
            open.push(indent);
        }
        start += line.len();
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_brace_shows_at_the_next_closer() {
        let place = |text: &str| misaligned_closer(&SourceFile::detached(text)).map(|span| span.start as usize);
        assert_eq!(place("a {\n  b = [{\n  }]\n}\n"), None);
        assert_eq!(place("a {\n  b {\n  c {\n  }\n}\n"), Some(20));
        assert_eq!(place("a {\n    b = 1\n  }\n}\n"), Some(16));
    }
}
