//! Where `terraform fmt` puts the `=` of neighbouring arguments, and the comments after neighbouring lines.

use std::ops::Range;

use super::lines::{Within, code_of};

/// A run of spaces, and the length that it should have.
pub type Padding = (Range<usize>, usize);

/// The runs that are too long or too short, in order.
pub fn misalignments(text: &str) -> Vec<Padding> {
    let mut lines = lines_of(text);
    let mut paddings = Vec::new();
    for chain in lines.chunk_by_mut(|a, b| a.before_sign.is_some() && b.before_sign.is_some()) {
        let widest = chain.iter().filter_map(|line| Some(line.width(text, line.before_sign.as_ref()?))).max();
        for line in chain {
            let Some((spaces, widest)) = line.before_sign.clone().zip(widest) else { continue };
            let length = widest + 1 - line.width(text, &spaces);
            line.growth = length as isize - spaces.len() as isize;
            paddings.push((spaces, length));
        }
    }
    for chain in lines.chunk_by(|a, b| a.before_comment.is_some() && b.before_comment.is_some()) {
        let widths = chain.iter().filter_map(|line| {
            let spaces = line.before_comment.clone()?;
            Some((line.width(text, &spaces).saturating_add_signed(line.growth), spaces))
        });
        let widest = widths.clone().map(|(width, _)| width).max().unwrap_or_default();
        paddings.extend(widths.map(|(width, spaces)| (spaces, widest + 1 - width)));
    }
    paddings.retain(|(spaces, length)| spaces.len() != *length);
    paddings.sort_by_key(|(spaces, _)| spaces.start);
    paddings
}

struct Line {
    start: usize,
    /// Absent unless it is an argument whose value ends on this line.
    before_sign: Option<Range<usize>>,
    before_comment: Option<Range<usize>>,
    /// By the padding of its `=`.
    growth: isize,
}

impl Line {
    fn width(&self, text: &str, spaces: &Range<usize>) -> usize {
        text[self.start..spaces.start].chars().count()
    }
}

/// The text of a heredoc belongs to the line that starts it.
fn lines_of(text: &str) -> Vec<Line> {
    let (mut lines, mut start, mut within) = (Vec::new(), 0, Within::Code);
    for line in text.split_inclusive('\n') {
        if within == Within::Code {
            let code = code_of(line).0;
            let spaces_before = |at: usize| start + line[..at].trim_end_matches(' ').len()..start + at;
            let count = |brackets: [char; 3], from: usize| code[from..].matches(brackets).count();
            let is_sign =
                |at: &usize| !code[..*at].ends_with(['=', '!', '<', '>']) && !code[at + 1..].starts_with(['=', '>']);
            let sign = code.match_indices('=').map(|(at, _)| at).find(is_sign);
            let sign = sign.filter(|at| *at > 0 && count(['(', '[', '{'], *at) == count([')', ']', '}'], *at));
            let has_comment = line[code.len()..].starts_with(['#', '/']) && !code.trim().is_empty();
            let before_comment = has_comment.then(|| spaces_before(code.len()));
            lines.push(Line { start, before_sign: sign.map(spaces_before), before_comment, growth: 0 });
        }
        within = within.after(line);
        start += line.len();
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::misalignments;

    /// As `terraform fmt` leaves it.
    const FORMATTED: &str = r#"locals {
  a     = "x = 1" # one
  three = 3 == 3  # two
  é     = <<EOT
b  = 1
EOT
  bb    = 1
  map = {
    c = [1]

    longer = 2
  }
}
"#;

    #[test]
    fn lost_padding_comes_back() {
        let mut text = FORMATTED.replace("a     =", "a =").replace("3  #", "3 #").replace("bb    =", "bb =");
        for (spaces, length) in misalignments(&text).into_iter().rev() {
            text.replace_range(spaces, &" ".repeat(length));
        }
        assert_eq!((&*text, misalignments(FORMATTED)), (FORMATTED, Vec::new()));
    }
}
