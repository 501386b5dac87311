//! A file of variable values, as far as it tells whose it is.

use std::collections::BTreeSet;

use syntax::hcl::is_identifier;
use syntax::{Sources, Text, is_filtered_by_git, path};

use super::outline::{Fallback, Outline};
use super::placeholders::awaits_rendering;

pub struct VarFile {
    pub path: String,
    /// A link, and so likely shared by several roots.
    pub is_link: bool,
    /// `None` where it is absent or encrypted, or a tool has yet to render it.
    pub names: Option<BTreeSet<Text>>,
}

impl VarFile {
    pub fn read(sources: &Sources, path: &str) -> Self {
        let target = sources.entry(path).ok().and_then(|entry| entry.target);
        let names = sources.read(target.as_deref().unwrap_or(path)).ok().and_then(|file| {
            let body = sources.body(&file).ok().filter(|body| body.blocks.is_empty());
            match body.filter(|body| body.attributes.iter().all(|each| each.value.first_not_constant().is_none())) {
                Some(body) => Some(body.attributes.iter().map(|each| each.name.text.clone()).collect()),
                None if awaits_rendering(&file.text) || is_filtered_by_git(sources, path) => None,
                None => Some(names_in_broken(&file.text)).filter(|names| !names.is_empty()),
            }
        });
        Self { path: path.into(), is_link: target.is_some(), names }
    }

    pub fn names(&self) -> impl Iterator<Item = &Text> {
        self.names.iter().flatten()
    }

    pub fn sets(&self, name: &str) -> bool {
        self.names.as_ref().is_some_and(|names| names.contains(name))
    }

    pub fn file_name(&self) -> &str {
        path::file_name(&self.path)
    }

    /// Its names that `root` does not declare.
    pub fn undeclared<'a>(&'a self, root: &'a Outline) -> impl Iterator<Item = &'a Text> {
        self.names().filter(|name| !root.variables.contains_key(*name))
    }

    /// Whether it may be meant for `root`, unlike a backend's configuration or another root's values.
    pub fn suits(&self, root: &Outline) -> bool {
        let declared = self.declared(root);
        declared > 0 && declared * 2 >= self.names().count()
    }

    /// Whether it sets most variables of `root`, as a file does that several roots share.
    pub fn covers(&self, root: &Outline) -> bool {
        self.declared(root) > 1 && self.declared(root) * 2 > root.variables.len()
    }

    /// Whether a run takes one of the two and not both: this one is enough by itself, or they set much the same.
    pub fn is_alternative_to(&self, other: &Self, root: &Outline) -> bool {
        let mut required = root.variables_with(Fallback::Required).peekable();
        let is_enough = required.peek().is_some() && required.all(|name| self.sets(name));
        is_enough || self.shared_with(other) * 2 > self.names().count().min(other.names().count())
    }

    /// Whether it is another environment's version of `other`: in a like place, and with half of its names at least.
    pub fn is_peer_of(&self, other: &Self) -> bool {
        let is_in_like_place =
            path::parent(&self.path) == path::parent(&other.path) || self.file_name() == other.file_name();
        is_in_like_place && self.shared_with(other) * 2 >= other.names().count()
    }

    /// How many names both set.
    pub fn shared_with(&self, other: &Self) -> usize {
        self.names().filter(|name| other.sets(name)).count()
    }

    fn declared(&self, root: &Outline) -> usize {
        self.names().filter(|name| root.variables.contains_key(*name)).count()
    }
}

/// The names that start a line as `name =` or, in JSON, as `"name":`, at the least indentation.
fn names_in_broken(text: &str) -> BTreeSet<Text> {
    let named = |line: &str| {
        let (name, value) = line.split_once(['=', ':'])?;
        let bare = name.trim().trim_matches('"');
        // A line of Base64 may end in `=`.
        let is_setting = is_identifier(bare) && !value.trim_matches(['=', ' ']).is_empty();
        is_setting.then(|| (name.len() - name.trim_start().len(), Text::from(bare)))
    };
    let settings: Vec<_> = text.trim_start_matches('\u{feff}').lines().filter_map(named).collect();
    let least = settings.iter().map(|(indent, _)| *indent).min();
    settings.into_iter().filter(|(indent, _)| Some(*indent) == least).map(|(_, name)| name).collect()
}
