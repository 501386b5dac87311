//! The GitHub Actions workflows and the scripts that may run a root.

use std::collections::HashSet;
use std::rc::Rc;

use syntax::{SourceFile, Unreadable, discover, path};

use super::Project;

/// The files in `.github/workflows` of the root's folder and of those above it.
pub fn workflows(root: &str, project: &Project) -> Vec<Rc<SourceFile>> {
    let sources = project.sources;
    let mut files = Vec::new();
    for folder in path::ancestors(root).map(|folder| path::join(folder, ".github/workflows")) {
        let entries = sources.list(&folder).unwrap_or_default();
        let workflows = entries.iter().filter(|entry| path::is_yaml(&entry.name));
        files.extend(workflows.filter_map(|entry| sources.read_entry(&folder, entry).ok()));
    }
    files
}

/// The workflows, scripts and Makefiles in `folder` and above it.
pub fn steps(folder: &str, project: &Project) -> Vec<Rc<SourceFile>> {
    let mut files = workflows(folder, project);
    files.extend(path::ancestors(folder).flat_map(|folder| scripts_in(folder, project)));
    files
}

fn scripts_in(folder: &str, project: &Project) -> Vec<Rc<SourceFile>> {
    let sources = project.sources;
    let is_script = |name: &str| {
        name.ends_with(".sh") || matches!(name, "Makefile" | "Taskfile.yml" | "justfile" | ".gitlab-ci.yml" | ".envrc")
    };
    let entries = sources.list(folder).unwrap_or_default();
    let scripts = entries.iter().filter(|entry| is_script(&entry.name));
    scripts.filter_map(|entry| sources.read_entry(folder, entry).ok()).collect()
}

fn all_scripts(project: &Project) -> Vec<Rc<SourceFile>> {
    let Project { sources, options, .. } = project;
    discover(sources, &options.targets, &options.exclude)
        .iter()
        .flat_map(|folder| scripts_in(&folder.path, project))
        .collect()
}

/// The names in each `TF_VAR_name` and `-var name=…` of the project's workflows, scripts and Makefiles.
pub fn variables_set_by_steps(project: &Project) -> HashSet<String> {
    let mut names = HashSet::new();
    for file in steps(".", project).into_iter().chain(all_scripts(project)) {
        let rests = ["TF_VAR_", "-var ", "-var="].into_iter().flat_map(|mark| file.text.split(mark).skip(1));
        let starts = rests.map(|rest| rest.trim_start_matches([' ', '\\', '"', '\'']));
        let words = starts.filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).next());
        names.extend(words.map(String::from));
    }
    names
}

/// Whether a workflow, a script or a Makefile, in `folder` or above it, seems to make something of this name.
pub fn is_made_by_a_step(name: &str, folder: &str, project: &Project) -> bool {
    const MAKERS: [&str; 9] = [">", " -o ", " -O ", "--output", "clone ", "cp ", "ln ", "mv ", "tee "];
    let makes = |line: &str| {
        let last_word =
            line.trim_end_matches([' ', ';', '\\', '"', '\'', '/']).rsplit([' ', '/', '>', '"', '\'']).next();
        let is_packed = line.split_once("zip ").is_some_and(|(_, rest)| rest.contains(name));
        is_packed
            || last_word.is_some_and(|word| may_expand_to(word, name))
                && MAKERS.iter().any(|maker| line.contains(maker))
    };
    steps(folder, project).iter().any(|file| file.text.lines().any(makes))
}

/// Whether `word` is `name`, or may become it, as `keys.$(SITE).json` may. One that starts with a variable tells nothing.
fn may_expand_to(word: &str, name: &str) -> bool {
    let Some((start, _)) = word.split_once('$').filter(|(start, _)| !start.is_empty()) else { return word == name };
    let last_variable = word.rsplit('$').next().unwrap_or_default();
    let end = match last_variable.split_once([')', '}']) {
        Some((_, end)) => end,
        None => last_variable.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_'),
    };
    name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end))
}

/// Whether one of these files is absent from `folder` and git ignores it, so that a step or each user puts it there.
pub fn is_withheld(names: &[&str], folder: &str, project: &Project) -> bool {
    let is_ignored = |name: &&str| project.sources.read(&path::join(folder, name)).err() == Some(Unreadable::Refused);
    // Where git ignores the whole folder, that tells nothing.
    names.iter().any(is_ignored) && !is_ignored(&"any-other-name.tf")
}

/// The names of the folders whose files some script of the project copies into another, as `cp plays/* "$OTHER"` does.
pub fn overlays(project: &Project) -> Vec<String> {
    let mut names = Vec::new();
    for script in all_scripts(project) {
        let copies = script.text.lines().filter_map(|line| line.trim_start().strip_prefix("cp ")?.split_once("/* "));
        names.extend(
            copies.filter_map(|(from, _)| from.trim_end_matches('"').rsplit(['/', ' ', '"']).next()).map(String::from),
        );
    }
    names
}

/// Whether the module in `folder` has no caller, and a step of another root takes one of its files as its own.
pub fn is_copied_by_a_step(folder: &str, project: &Project) -> bool {
    let modules = || project.terraform.roots.iter().map(|root| root.module());
    let Some(module) = modules().find(|module| module.folder == folder && module.variables.is_empty()) else {
        return false;
    };
    let name = path::file_name(folder);
    let tails: Vec<_> = module.files.iter().map(|file| format!("/{name}/{}", path::file_name(&file.path))).collect();
    let copies = |line: &str| {
        let mut halves = tails.iter().filter_map(|tail| line.split_once(tail));
        halves.any(|(before, after)| {
            after.contains('>') || !after.trim().is_empty() && (before.contains("cp ") || before.contains("ln "))
        })
    };
    let mut others = modules().filter(|other| other.folder != folder);
    others.any(|other| scripts_in(&other.folder, project).iter().any(|file| file.text.lines().any(copies)))
}

/// Whether one of them writes a Terraform file, and seems to declare `name` in it.
pub fn is_declared_by_a_step(name: &str, folder: &str, project: &Project) -> bool {
    let writes_code = |line: &str| {
        let mut targets = line.split('>').skip(1).filter_map(|rest| rest.split_whitespace().next());
        targets.any(|target| target.trim_end_matches(['"', '\'']).ends_with(".tf"))
    };
    let declares = |text: &str| {
        text.match_indices(name).any(|(at, _)| {
            let (before, after) = (&text[..at], &text[at + name.len()..]);
            let is_label = before.ends_with('"') && after.starts_with(['"', '\\']);
            is_label || before.ends_with([' ', '\t', '\n', '{']) && after.starts_with(" =")
        })
    };
    steps(folder, project).iter().any(|file| declares(&file.text) && file.text.lines().any(writes_code))
}
