//! What Terragrunt may add to a module. We do not evaluate its files, but a name that they never mention is not theirs.

use std::collections::{HashMap, HashSet};

use syntax::{Folder, Sources, path};

#[derive(Default)]
pub struct Terragrunt {
    words: HashSet<String>,
    /// The folders with a `terragrunt.hcl` of their own.
    units: HashSet<String>,
    /// Those of them that may be laid over another module, and those from which a `generate` block reads a file.
    assembled_folders: HashSet<String>,
    /// The version constraints that `generate` blocks write, by the folder of their file and the provider's name.
    versions: HashMap<(String, String), String>,
}

impl Terragrunt {
    pub fn read(sources: &Sources, folders: &[Folder]) -> Self {
        let mut terragrunt = Self::default();
        let is_unit = |folder: &&Folder| {
            folder.files.iter().any(|file| matches!(&*file.name, "terragrunt.hcl" | "terragrunt.stack.hcl"))
        };
        terragrunt.units = folders.iter().filter(is_unit).map(|folder| folder.path.clone()).collect();
        if terragrunt.units.is_empty() {
            return terragrunt;
        }
        // The folders under which some file's `source` may hold. Any unit may include a file of another name.
        let mut sourced = HashSet::new();
        for folder in folders {
            let entries = folder.files.iter().filter(|entry| entry.name.ends_with(".hcl"));
            for file in entries.filter_map(|entry| sources.read_entry(&folder.path, entry).ok()) {
                terragrunt.add_words(&file.text);
                if file.text.lines().any(brings_other_code) {
                    sourced.insert(if path::file_name(&file.path) == "terragrunt.hcl" { &*folder.path } else { "." });
                }
                for (provider, version) in generated_versions(&file.text) {
                    terragrunt.versions.insert((folder.path.clone(), provider.into()), version.into());
                }
                let generated = generated_from(&file.text).map(|name| sources.read(&path::join(&folder.path, name)));
                generated.flatten().for_each(|file| terragrunt.add_words(&file.text));
                let snippets = file.text.split('"').filter(|quoted| quoted.ends_with(".tf") && quoted.contains('/'));
                terragrunt
                    .assembled_folders
                    .extend(snippets.map(|snippet| path::join(&folder.path, path::parent(snippet))));
            }
        }
        let is_laid_over = |unit: &&String| path::ancestors(unit).any(|above| sourced.contains(above));
        terragrunt.assembled_folders.extend(terragrunt.units.iter().filter(is_laid_over).cloned());
        terragrunt
    }

    fn add_words(&mut self, text: &str) {
        self.words.extend(text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-').map(String::from));
    }

    /// Whether it may set a variable of this name, or generate a declaration of it.
    pub fn mentions(&self, name: &str) -> bool {
        self.words.contains(name)
    }

    /// The constraint that the nearest file at or above `folder` generates for a provider.
    pub fn version_of(&self, provider: &str, folder: &str) -> Option<&str> {
        let mut folders = path::ancestors(folder).filter(|_| !self.versions.is_empty() && self.may_run(folder));
        folders.find_map(|above| self.versions.get(&(above.into(), provider.into()))).map(String::as_str)
    }

    pub fn is_unit(&self, folder: &str) -> bool {
        self.units.contains(folder)
    }

    /// Whether the folder's files are only a part of what runs.
    pub fn assembles(&self, folder: &str) -> bool {
        self.assembled_folders.contains(folder)
    }

    /// Whether it may run the module in `folder`, with providers and inputs of its own.
    pub fn may_run(&self, folder: &str) -> bool {
        self.is_unit(folder) || self.assembles(folder) || self.mentions(path::file_name(folder))
    }
}

/// The files that `generate` blocks take their contents from. A computed start of a path is taken for the own folder.
fn generated_from(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().filter(|line| line.trim_start().starts_with("contents"));
    let paths = lines.filter_map(|line| line.split_once("file(")?.1.split('"').nth(1));
    paths.map(|path| path.rsplit_once("}/").map_or(path, |(_, rest)| rest))
}

/// Each provider with a `version` in the heredoc of a `generate` block, in its own block or in `required_providers`.
fn generated_versions(text: &str) -> Vec<(&str, &str)> {
    let (mut versions, mut heredoc_end, mut provider) = (Vec::new(), None, "");
    for line in text.lines().map(str::trim) {
        if heredoc_end.is_none() {
            let marker = line.strip_prefix("contents").and_then(|rest| rest.split_once("<<"));
            heredoc_end = marker.map(|(_, marker)| marker.trim_start_matches('-'));
        } else if heredoc_end == Some(line) {
            heredoc_end = None;
        } else if !line.starts_with(['#', '/']) {
            if let Some((opening, _)) = line.split_once('{').filter(|(opening, _)| !opening.ends_with('$')) {
                provider = opening.trim_start_matches("provider ").trim_matches([' ', '"', '=']);
            }
            let version = line.split_once("version").filter(|(before, _)| !before.ends_with('_'));
            versions.extend(version.and_then(|(_, rest)| Some((provider, rest.split('"').nth(1)?))));
        }
    }
    versions
}

/// Whether a line may name a module other than the unit itself, or a hook that puts files there. A provider's source is none.
fn brings_other_code(line: &str) -> bool {
    let Some((start, value)) = line.split_once("source").filter(|(_, rest)| rest.trim_start().starts_with('=')) else {
        return line.trim_start().starts_with("before_hook");
    };
    let value = value.trim_matches(['=', ' ', '\t', '"']);
    let is_provider = value.split('/').count() == 2 && value.chars().all(|c| c.is_alphanumeric() || "/-".contains(c));
    let is_itself = value.trim_end_matches(['/', '.']).is_empty() && !value.contains("..")
        || value.ends_with("//${get_path_from_repo_root()}");
    !start.trim_start().starts_with(['#', '/']) && !is_provider && !is_itself
}
