//! What libyaml takes and YAML 1.2 does not. The parser gets a copy of the same length in which that is mended.

use std::borrow::Cow;

use granit_parser::ErrorKind;

/// Each costs another pass over the text.
pub(super) const MOST_MENDS: usize = 100;

/// Whether the text that the parser refused at `offset` could be mended.
pub(super) fn mend(text: &mut Cow<str>, kind: &ErrorKind, offset: usize) -> bool {
    let (before, rest) = text.split_at(text.floor_char_boundary(offset));
    let (start, mended) = match kind {
        ErrorKind::CommentNotSeparated | ErrorKind::InvalidBlockScalarHeader if rest.starts_with('#') => {
            (offset, " ".repeat(rest.find(['\r', '\n']).unwrap_or(rest.len())))
        }
        // The scalar gets its dash back from the source.
        ErrorKind::PlainScalarStartsWithDashFlowIndicator if rest.starts_with('-') => (offset, "_".into()),
        // That is right only between brackets or quotes, which the caller has to confirm.
        ErrorKind::TabInBlockIndentation => {
            let start = before.rfind('\n').map_or(0, |end| end + 1);
            let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
            let lines = text[start..].split_inclusive('\n').take_while(|line| line[..indent(line)].contains('\t'));
            (start, lines.map(|line| " ".repeat(indent(line)) + &line[indent(line)..]).collect())
        }
        _ => return false,
    };
    text.to_mut().replace_range(start..start + mended.len(), &mended);
    !mended.is_empty()
}
