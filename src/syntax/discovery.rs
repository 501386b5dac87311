//! Which folders a check looks into.

use glob_match::glob_match;

use super::{Entry, EntryKind, Sources, limits, path};

pub struct Folder {
    pub path: String,
    pub files: Vec<Entry>,
    /// The paths of its subfolders that git ignores.
    pub ignored: Vec<String>,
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
/// What lies at one of `targets` is looked into even if it is hidden or git-ignored and, for a folder, even if excluded.
pub fn discover(sources: &Sources, targets: &[String], exclude: &[String]) -> Vec<Folder> {
    let targets = Vec::from_iter(targets.iter().map(|target| path::normalize(target)));
    let excluded: Vec<_> = exclude.iter().filter_map(|line| Pattern::parse(".", line)).collect();
    let is_excluded = |folder: &str| {
        let inner = path::join(folder, "any");
        path::ancestors(&inner).any(|above| matches(&excluded, above, true)) && sources.list(folder).is_ok()
    };
    let admitted = targets.iter().filter(|target| *target != "." && is_excluded(target)).cloned().collect();
    let (ignored, found, outside) = Default::default();
    let mut walk = Walk { sources, targets, admitted, excluded, ignored, found, outside };
    walk.visit(".", 0, true);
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
    targets: Vec<String>,
    /// The targets that would be excluded.
    admitted: Vec<String>,
    excluded: Vec<Pattern>,
    ignored: Vec<Pattern>,
    found: Vec<Folder>,
    /// How many folders it has been to that lie in no target.
    outside: usize,
}

impl Walk<'_> {
    /// A folder that is not `is_in_view` only lies on the way to a target.
    fn visit(&mut self, folder: &str, depth: usize, is_in_view: bool) {
        let Ok(entries) = self.sources.list(folder) else { return };
        let inherited = self.ignored.len();
        let ignore_file = entries.iter().find(|entry| entry.name == ".gitignore");
        if let Some(file) = ignore_file.and_then(|entry| self.sources.read_entry(folder, entry).ok()) {
            let lines = file.text.trim_start_matches('\u{feff}').lines();
            self.ignored.extend(lines.filter_map(|line| Pattern::parse(folder, line)));
        }
        let is_kept = |file: &&Entry| {
            file.kind == EntryKind::File && !file.name.starts_with('.') && !self.is_excluded(folder, &file.name, false)
        };
        let index = self.found.len();
        let own = || Folder {
            path: folder.into(),
            files: entries.iter().filter(is_kept).cloned().collect(),
            ignored: Vec::new(),
        };
        self.found.extend(is_in_view.then(own));
        self.outside += usize::from(!self.is_targeted(folder));
        for entry in entries.iter().filter(|entry| entry.kind == EntryKind::Folder && depth < limits::NESTING) {
            let inner = path::join(folder, &entry.name);
            let is_allowed = !self.is_excluded(folder, &entry.name, true);
            let is_within_limit = self.outside < limits::FOLDERS_AROUND || self.is_targeted(&inner);
            // A linked folder is found under its own name.
            let is_plain = !entry.name.starts_with('.') && entry.name != "node_modules" && entry.target.is_none();
            let is_near = is_in_view && is_allowed && is_plain && is_within_limit;
            let holds = |targets: &[String]| targets.iter().any(|target| path::is_within(target, &inner));
            if is_near && !matches(&self.ignored, &inner, true) {
                self.visit(&inner, depth + 1, true);
            } else if holds(if is_allowed { &self.targets } else { &self.admitted }) {
                let is_named = |target: &String| {
                    *target == inner || path::parent(target) == inner && self.sources.list(target).is_err()
                };
                self.visit(&inner, depth + 1, self.targets.iter().any(is_named));
            } else if is_near {
                self.found[index].ignored.push(inner);
            }
        }
        self.ignored.truncate(inherited);
    }

    fn is_targeted(&self, folder: &str) -> bool {
        self.targets.is_empty() || self.targets.iter().any(|target| path::is_within(folder, target))
    }

    fn is_excluded(&self, folder: &str, name: &str, is_folder: bool) -> bool {
        !self.excluded.is_empty() && {
            let path = path::join(folder, name);
            matches(&self.excluded, &path, is_folder) && !self.admitted.iter().any(|top| path::is_within(&path, top))
        }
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
    fn a_named_folder_is_looked_into_even_if_hidden_or_excluded() {
        assert_eq!(folders(&[".hidden"], &[]), [".", ".hidden", "a", "a/out", "outputs", "tmp"]);
        assert_eq!(folders(&["a/out"], &["a"]), [".", "a/out", "outputs", "tmp"]);
        assert_eq!(folders(&["a"], &["a/**"]), folders(&[], &[]));
    }

    #[test]
    fn other_paths_change_nothing() {
        for target in ["a", "tmp/main.tf", "a/out/main.tf"] {
            assert_eq!(folders(&[target], &["out"]), folders(&[], &["out"]));
        }
    }
}
