//! Which keys hold a secret because of what is declared elsewhere.

use std::collections::BTreeSet;

use diagnostic::nearest;
use syntax::SourceFile;

/// The names of variables that are marked `sensitive`.
#[derive(Clone, Default)]
pub struct Declared(BTreeSet<String>);

impl Declared {
    /// By the look of the text, since the block may not parse.
    pub fn learn(&mut self, file: &SourceFile) {
        let mut variable = None;
        for line in file.text.lines().filter(|_| file.path.ends_with(".tf") || file.path.ends_with(".tofu")) {
            let mut words = line.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).filter(|it| !it.is_empty());
            match words.next() {
                Some("variable") => variable = words.next(),
                Some("output") => variable = None,
                _ => {}
            }
            let is_marked =
                |(_, rest): (_, &str)| rest.trim_start_matches([' ', '\t', '=', ':', '"']).starts_with("true");
            if let Some(name) = variable.filter(|_| line.rsplit_once("sensitive").is_some_and(is_marked)) {
                self.add(name);
            }
        }
    }

    pub fn add(&mut self, name: &str) {
        self.0.insert(name.into());
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.contains(name)
    }

    /// Whether `name` is one of them, or a slip for one.
    pub fn may_mean(&self, name: &str) -> bool {
        self.contains(name) || nearest(name, self.0.iter().map(String::as_str)).is_some()
    }
}
