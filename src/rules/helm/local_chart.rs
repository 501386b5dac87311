//! How the templates of a chart in the project use its values.

use std::rc::Rc;

use syntax::{SourceFile, limits};

use super::charts::Writing;
use crate::chart_folder::{ChartFolder, actions, value_path};

/// The fields of an object whose values must all be strings.
const STRING_MAPS: &[&str] = &["annotations:", "labels:", "matchLabels:", "nodeSelector:"];

/// An `if`, `with`, `range` or `define` that is open.
struct Section<'t> {
    keyword: &'t str,
    /// It is about the map that we look for.
    binds_map: bool,
    is_rendered: Option<bool>,
}

impl ChartFolder<'_> {
    /// Whether no template can read this key at the top of the values.
    pub(super) fn never_reads(&self, key: &str) -> bool {
        let (field, quoted) = (format!(".Values.{key}"), format!("\"{key}\""));
        let ends_name = |after: &str| !after.starts_with(|next: char| next.is_alphanumeric() || next == '_');
        let may_read = |file: &Rc<SourceFile>| {
            let takes_all_values = file.text.split(".Values").skip(1).any(|after| !after.starts_with('.'));
            let names_it = !key.contains('.') && file.text.split(&field).skip(1).any(ends_name);
            takes_all_values || names_it || file.text.contains(&quoted) || file.text.contains("tpl ")
        };
        !self.has_unseen_parts && self.defaults.key(key).is_absent() && !self.templates.iter().any(may_read)
    }

    /// How the map at a dotted path is written: the worst of all its uses.
    pub(super) fn writing(&self, path: &str) -> Writing {
        let objects = self.templates.iter().filter(|file| !file.path.ends_with(".txt"));
        objects.flat_map(|file| self.writings(&file.text, path)).max().unwrap_or(Writing::Unknown)
    }

    fn writings(&self, template: &str, path: &str) -> Vec<Writing> {
        let is_map = |word: &str| value_path(word) == Some(path);
        let (mut writings, mut open, mut field) = (Vec::new(), Vec::<Section>::new(), "");
        for (text, action) in actions(template).map(|(text, action)| (&template[text], action)) {
            field = text.lines().map(str::trim).rfind(|line| line.ends_with(':') && *line != ":").unwrap_or(field);
            let words: Vec<&str> =
                action.split([' ', '\t', '\r', '\n', '|', '(', ')']).filter(|word| !word.is_empty()).collect();
            let binder = open.iter().rfind(|section| section.keyword != "if").filter(|section| section.binds_map);
            let binder = binder.map(|section| section.keyword);
            match words[..] {
                _ if open.len() > limits::NESTING => return vec![Writing::Unknown],
                [keyword @ ("if" | "with" | "range" | "define" | "block"), ref subject @ ..] => {
                    let is_rendered = if let [word] = subject { self.is_true(word) } else { None };
                    open.push(Section {
                        keyword,
                        binds_map: subject.last().is_some_and(|word| is_map(word)),
                        is_rendered,
                    });
                }
                ["else", ..] => {
                    let is_rendered = open.pop().and_then(|section| section.is_rendered).filter(|was_true| *was_true);
                    open.push(Section { keyword: "if", binds_map: false, is_rendered: is_rendered.map(|_| false) });
                }
                ["end"] => drop(open.pop()),
                ["toYaml", word, ..] | [word, "toYaml", ..]
                    if is_map(word) || word == "." && binder == Some("with") =>
                {
                    writings.push(match open.iter().map(|section| section.is_rendered).collect::<Vec<_>>() {
                        states if states.contains(&Some(false)) => Writing::Harmless,
                        states if states.contains(&None) || !STRING_MAPS.contains(&field) => Writing::Unknown,
                        _ => Writing::Verbatim,
                    });
                }
                _ if binder == Some("range") && (action.contains("quote") || text.ends_with(['"', '\''])) => {
                    writings.push(Writing::Harmless);
                }
                _ => {}
            }
        }
        writings
    }
}
