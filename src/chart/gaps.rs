//! Makes rendered text readable as YAML where lines of it are unknown.
//!
//! Unknown lines become an entry with an unknown key, or an unknown item, at the depth where they stand. So only the
//! map or the list that they are in is known in part.

use crate::rope::{Rope, Strand, undecided};

/// `?: ?`, with a known first character, so that the reader takes it for one key and not for any lines at all.
pub fn unknown_entry() -> Rope {
    let mut entry = unknown_scalar();
    entry.push(": ");
    entry.push(undecided());
    entry
}

fn unknown_scalar() -> Rope {
    let mut scalar = Rope::from("_");
    scalar.push(undecided());
    scalar
}

fn unknown_item() -> Rope {
    let mut item = Rope::from("- ");
    item.push(undecided());
    item
}

/// Whether `readable` has to guess at the lines of `text`, so that a fault in their layout proves nothing.
pub fn has_gaps(text: &Rope) -> bool {
    let mut line = Lines::default();
    text.0.iter().any(|strand| match strand.as_str() {
        Some(text) => {
            line.add(text);
            false
        }
        None => matches!(strand, Strand::Choice(_)) || line.is_blank(),
    })
}

pub fn readable(text: &Rope) -> Rope {
    let mut lines = Lines::default();
    for (index, strand) in text.0.iter().enumerate() {
        match strand {
            Strand::Choice(_) => lines.outline(&Rope(vec![strand.clone()]).sketch()),
            Strand::Part(part) if part.is_unknown() && lines.is_blank() => {
                let after: String = text.0[index + 1..].iter().take(8).map(|it| it.as_str().unwrap_or("?")).collect();
                match after.lines().next().unwrap_or_default().trim().is_empty() {
                    true => lines.any_lines(&after),
                    false => lines.append(&Rope(vec![strand.clone()])),
                }
            }
            Strand::Part(_) => lines.append(&Rope(vec![strand.clone()])),
        }
    }
    lines.out
}

#[derive(Default)]
struct Lines {
    out: Rope,
    /// The line that is being written.
    current: String,
    /// The lines that it may lie within or follow: the last one at each depth.
    outer: Vec<Opening>,
}

/// How a line starts.
#[derive(Clone, Copy, PartialEq)]
struct Opening {
    indent: usize,
    is_item: bool,
    /// It is a key whose value is still to come.
    awaits_value: bool,
}

impl Opening {
    fn of(line: &str) -> Option<Self> {
        let text = Some(line.trim()).filter(|text| !text.is_empty() && !text.starts_with('#'))?;
        let is_item = text == "-" || text.starts_with("- ");
        Some(Self { indent: line.len() - line.trim_start().len(), is_item, awaits_value: text.ends_with(':') })
    }

    fn unknown_sibling(self) -> Rope {
        if self.is_item { unknown_item() } else { unknown_entry() }
    }
}

impl Lines {
    fn is_blank(&self) -> bool {
        self.current.trim().is_empty()
    }

    fn append(&mut self, text: &Rope) {
        self.add(&text.sketch());
        self.out.append(text);
    }

    fn add(&mut self, text: &str) {
        for part in text.split_inclusive('\n') {
            self.current += part;
            if part.ends_with('\n')
                && let Some(opening) = Opening::of(&std::mem::take(&mut self.current))
            {
                self.outer.retain(|outer| outer.indent < opening.indent);
                self.outer.push(opening);
            }
        }
    }

    /// Stands for lines of which we know nothing, by the look of their neighbours.
    fn any_lines(&mut self, after: &str) {
        let indent = self.current.len();
        let next = after.lines().skip(1).find_map(Opening::of).filter(|next| next.indent == indent);
        let stand_in = match (self.outer.last(), self.outer.iter().find(|outer| outer.indent == indent), next) {
            // A list may stand as deep as its key.
            (Some(last), Some(_), _) if last.indent == indent && last.awaits_value && !last.is_item => {
                self.append(&" ".into());
                unknown_scalar()
            }
            (_, Some(&sibling), _) | (_, None, Some(sibling)) => sibling.unknown_sibling(),
            (Some(last), None, None) if last.is_item && !last.awaits_value => unknown_entry(),
            _ => unknown_scalar(),
        };
        self.append(&stand_in);
    }

    /// Stands for text that may or may not be there, by those of its lines that lie within no other of them.
    fn outline(&mut self, sketch: &str) {
        let (first, rest) = sketch.split_once('\n').unwrap_or((sketch, ""));
        let mut last: Option<Opening> = None;
        if !first.trim().is_empty() {
            last =
                Opening::of(&format!("{}{first}", self.current)).filter(|_| self.is_blank() && sketch.contains('\n'));
            let mut start = Rope::from(&first[..first.len() - first.trim_start().len()]);
            start.append(&last.map_or_else(|| Rope::of(&undecided()), Opening::unknown_sibling));
            self.append(&start);
        }
        for opening in rest.lines().filter_map(Opening::of) {
            let is_outer = |last: Opening| {
                opening.indent < last.indent || opening.indent == last.indent && last.is_item && !opening.is_item
            };
            if last.is_none_or(is_outer) {
                self.append(&Rope::from(&*format!("\n{}", " ".repeat(opening.indent))));
                self.append(&opening.unknown_sibling());
                last = Some(opening);
            }
        }
        if let Some((_, end)) = sketch.rsplit_once('\n').filter(|(_, end)| end.trim().is_empty()) {
            self.append(&Rope::from(&*format!("\n{end}")));
        }
    }
}
