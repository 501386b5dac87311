//! Which folders a check looks into.

use glob_match::glob_match;

use super::{Entry, EntryKind, Sources, limits, path};

pub struct Folder {
    pub path: String,
    pub files: Vec<Entry>,
}

/// One line of a `.gitignore`, or one of the user's `exclude` globs.
struct Pattern {
    glob: String,
    /// It is for the last name of a path, at any depth. Any other is for the whole path, relative to the project.
    is_for_names: bool,
    is_exception: bool,
    is_for_folders: bool,
}

/// Every folder that is not hidden, git-ignored or excluded, parents first. Hidden files are left out, but not
/// git-ignored ones: a run loads `terraform.tfvars` whatever git thinks of it.
///
/// Where all `targets` are folders, only they are looked into. A file may be used from anywhere.
pub fn discover(sources: &Sources, targets: &[String], exclude: &[String]) -> Vec<Folder> {
    let is_narrowed = !targets.is_empty() && targets.iter().all(|target| sources.list(target).is_ok());
    let excluded = exclude.iter().filter_map(|line| Pattern::parse(".", line)).collect();
    let mut walk = Walk { sources, targets, is_narrowed, excluded, ignored: Vec::new(), found: Vec::new() };
    walk.visit(".", 0);
    walk.found
}

/// git-crypt and its like keep a file encrypted in any checkout that lacks the key.
pub fn is_filtered_by_git(sources: &Sources, file: &str) -> bool {
    path::ancestors(path::parent(file)).any(|folder| {
        let Some(attributes) = sources.read_optional(folder, ".gitattributes") else { return false };
        let mut patterns = attributes
            .text
            .lines()
            .filter(|line| line.contains("filter="))
            .filter_map(|line| line.split_whitespace().next());
        patterns.any(|pattern| glob_match(&path::git_glob(folder, pattern), file))
    })
}

struct Walk<'a> {
    sources: &'a Sources,
    targets: &'a [String],
    is_narrowed: bool,
    excluded: Vec<Pattern>,
    ignored: Vec<Pattern>,
    found: Vec<Folder>,
}

impl Walk<'_> {
    fn visit(&mut self, folder: &str, depth: usize) {
        let Ok(entries) = self.sources.list(folder) else { return };
        let inherited = self.ignored.len();
        let ignore_file = entries.iter().find(|entry| entry.name == ".gitignore");
        if let Some(file) = ignore_file.and_then(|entry| self.sources.read_entry(folder, entry).ok()) {
            let lines = file.text.trim_start_matches('\u{feff}').lines();
            self.ignored.extend(lines.filter_map(|line| Pattern::parse(folder, line)));
        }
        if self.is_wanted(folder) {
            let is_kept = |file: &&Entry| {
                file.kind == EntryKind::File
                    && !file.name.starts_with('.')
                    && (self.excluded.is_empty() || !matches(&self.excluded, &path::join(folder, &file.name), false))
            };
            self.found.push(Folder { path: folder.into(), files: entries.iter().filter(is_kept).cloned().collect() });
        }
        for entry in entries.iter().filter(|entry| entry.kind == EntryKind::Folder && depth < limits::NESTING) {
            let inner = path::join(folder, &entry.name);
            if !matches(&self.excluded, &inner, true)
                && (self.leads_to_target(&inner) || self.is_visible(entry, &inner))
            {
                self.visit(&inner, depth + 1);
            }
        }
        self.ignored.truncate(inherited);
    }

    fn is_wanted(&self, folder: &str) -> bool {
        !self.is_narrowed || self.targets.iter().any(|target| path::is_within(folder, target))
    }

    fn leads_to_target(&self, folder: &str) -> bool {
        self.targets.iter().any(|target| path::is_within(target, folder))
    }

    /// A linked folder is found under its own name.
    fn is_visible(&self, entry: &Entry, folder: &str) -> bool {
        let is_hidden = entry.name.starts_with('.') || entry.name == "node_modules";
        !is_hidden && entry.target.is_none() && self.is_wanted(folder) && !matches(&self.ignored, folder, true)
    }
}

fn matches(patterns: &[Pattern], path: &str, is_folder: bool) -> bool {
    let name = path::file_name(path);
    let last = patterns.iter().rfind(|pattern| {
        (is_folder || !pattern.is_for_folders)
            && glob_match(&pattern.glob, if pattern.is_for_names { name } else { path })
    });
    last.is_some_and(|pattern| !pattern.is_exception)
}

impl Pattern {
    fn parse(folder: &str, line: &str) -> Option<Self> {
        let line = Some(line.trim_end()).filter(|line| !line.is_empty() && !line.starts_with('#'))?;
        let (is_exception, line) = line.strip_prefix('!').map_or((false, line), |rest| (true, rest));
        let glob = line.trim_end_matches('/');
        let is_for_folders = glob.len() < line.len();
        let is_for_names = !glob.contains('/');
        let glob = if is_for_names { glob.into() } else { path::git_glob(folder, glob) };
        Some(Self { glob, is_for_names, is_exception, is_for_folders })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::MemoryFileSystem;

    fn folders(targets: &[&str], exclude: &[&str]) -> Vec<String> {
        let sources = Sources::new(MemoryFileSystem::from_iter([
            (".gitignore", "build/\r\n/out*\r\n!outputs\r\n"),
            (".hidden/main.tf", ""),
            ("a/.gitignore", "tmp"),
            ("a/build/main.tf", ""),
            ("a/out/main.tf", ""),
            ("a/tmp/main.tf", ""),
            ("out/main.tf", ""),
            ("outputs/main.tf", ""),
            ("tmp/main.tf", ""),
        ]));
        let owned = |texts: &[&str]| texts.iter().map(|text| text.to_string()).collect::<Vec<_>>();
        discover(&sources, &owned(targets), &owned(exclude)).into_iter().map(|folder| folder.path).collect()
    }

    #[test]
    fn skips_what_is_hidden_ignored_or_excluded() {
        assert_eq!(folders(&[], &[]), [".", "a", "a/out", "outputs", "tmp"]);
        assert_eq!(folders(&[], &["a/out", "tmp"]), [".", "a", "outputs"]);
    }

    #[test]
    fn a_named_folder_is_looked_into_even_if_hidden() {
        assert_eq!(folders(&[".hidden", "a"], &[]), [".hidden", "a", "a/out"]);
    }

    #[test]
    fn a_named_file_leaves_every_folder_in_view() {
        assert_eq!(folders(&["tmp/main.tf"], &[]), folders(&[], &[]));
    }
}
