use syntax::Text;
use value::Value;

use crate::data;

/// How tags are marked in a template. The `template` module's options change it, and so does a first line that
/// starts with `#jinja2:`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Delimiters {
    pub block: [Text; 2],
    pub variable: [Text; 2],
    pub comment: [Text; 2],
    pub trims_blocks: bool,
    pub strips_before_blocks: bool,
}

impl Default for Delimiters {
    fn default() -> Self {
        let [block, variable, comment] = [["{%", "%}"], ["{{", "}}"], ["{#", "#}"]].map(|pair| pair.map(Text::from));
        Self { block, variable, comment, trims_blocks: true, strips_before_blocks: false }
    }
}

impl Delimiters {
    /// `None` where an option that matters is unknown.
    pub fn of_options(options: &Value) -> Option<Self> {
        let mut delimiters = Self::default();
        for (name, value) in options.known_entries()?.iter().filter(|(_, value)| !value.is_null()) {
            delimiters.set(name, value)?;
        }
        Some(delimiters)
    }

    /// Takes on the header of `text`, and gives where the template starts. `None` for a header that we cannot read.
    pub(super) fn read_header(&mut self, text: &str) -> Option<usize> {
        let Some(rest) = text.strip_prefix("#jinja2:") else { return Some(0) };
        let (header, body) = rest.split_once('\n')?;
        for setting in header.split(',') {
            let (name, value) = setting.split_once(':').filter(|(name, _)| !name.trim().starts_with("line_"))?;
            self.set(name.trim(), &crate::words::unquoted(value.trim()).into())?;
        }
        Some(text.len() - body.len())
    }

    fn set(&mut self, name: &str, value: &Value) -> Option<()> {
        let mark = || value.to_text().filter(|mark| !mark.is_empty());
        match name {
            "block_start_string" => self.block[0] = mark()?,
            "block_end_string" => self.block[1] = mark()?,
            "variable_start_string" => self.variable[0] = mark()?,
            "variable_end_string" => self.variable[1] = mark()?,
            "comment_start_string" => self.comment[0] = mark()?,
            "comment_end_string" => self.comment[1] = mark()?,
            "trim_blocks" => self.trims_blocks = data::flag(value)?,
            "lstrip_blocks" => self.strips_before_blocks = data::flag(value)?,
            _ => {}
        }
        Some(())
    }
}
